"""Schemathesis sends each operation of our own OpenAPI what it allows, and what it does not."""

import pytest
import requests
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error

from tests.helpers.playing import TODAY, Player
from tests.helpers.shared_links import pupil, put_link

EXAMPLES = 30


def known_places(client):
    """Made-up ids would nearly all end at a 404, so most requests go to a real game, link and table."""
    Player(client).trace("BOWL")
    tables = [
        client.post("/api/loose-ends/tables", json={"seats": [{"kind": "here"}, {"kind": other}]}).json()
        for other in ("computer", "friend")
    ]
    link = put_link(client.app.state.site, asks_names=True)
    pupil(client, link, "Kim")
    return [
        {"date": day, "table_id": table["id"], "code": link.code}
        for day, table in zip([str(TODAY), link.code], tables, strict=True)
    ]


def fuzz(operation, client, session):
    """Returns the statuses that came back."""
    takes_input = operation.body or operation.query
    modes = list(GenerationMode) if takes_input else [GenerationMode.POSITIVE]
    statuses = set()

    @settings(max_examples=EXAMPLES, suppress_health_check=list(HealthCheck))
    @given(st.one_of(map(operation.as_strategy, modes)), st.sampled_from([*known_places(client), {}]))
    def send(case, known):
        case.path_parameters.update({name: known[name] for name in case.path_parameters if name in known})
        reply = case.call_and_validate(
            session=session, cookies=dict(client.cookies), checks=[not_a_server_error]
        )
        statuses.add(reply.status_code)

    send()
    return statuses


@pytest.mark.exhaustive
@pytest.mark.parametrize("settings_changes", [{"rate_limit": "off"}], ids=["unlimited"])
def test_no_request_gives_a_server_error(address, new_client):
    schema = schemathesis.openapi.from_url(f"{address}/openapi.json")

    with requests.Session() as session:
        seen = {
            each.ok().label: fuzz(each.ok(), new_client(), session) for each in schema.get_all_operations()
        }

    assert {409, 422} <= seen["POST /api/games/{date}/hint"]
    assert all(statuses - {404} for label, statuses in seen.items() if not label.endswith("/result"))
