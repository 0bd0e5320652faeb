"""Every route is sent a field that it has never heard of, so no new field or route can go without a limit."""

import pytest
from fastapi import Request
from fastapi.routing import APIRoute, iter_route_contexts

from crumble.web.field_limits import MAX_ADDRESS_LENGTH, MAX_FIELD_LENGTH
from tests.helpers.costly_files import accents
from tests.helpers.desk import Editor, example_path, put_admin

pytestmark = pytest.mark.only_on("sqlite")

TOO_LONG = "x" * (MAX_FIELD_LENGTH + 1)
NAMES_THE_LIMIT = f"The limit is {MAX_FIELD_LENGTH:,}"


@pytest.fixture
def settings_changes():
    return {"rate_limit": "off"}


def test_no_route_is_given_an_address_a_json_field_or_a_form_field_past_its_limit(
    app, site, client, monkeypatch
):
    put_admin(site)
    csrf = {"csrf": Editor(client).csrf}
    routes = [each for each in iter_route_contexts(app.routes) if isinstance(each.original_route, APIRoute)]
    read_as_forms, refused_forms, with_json, form = set(), set(), 0, Request.form

    def noted(request, **limits):
        read_as_forms.add(request.url.path)
        return form(request, **limits)

    for route in routes:
        method, path = min(route.methods), example_path(route.path)
        assert client.request(method, path, params={"new": "x" * MAX_ADDRESS_LENGTH}).status_code == 414
        assert client.request(method, path + "x" * MAX_ADDRESS_LENGTH).status_code == 414
        if route.original_route.body_field:
            with_json += 1
            reply = client.request(method, path, params=csrf, json={"new": [{"inner": TOO_LONG}]})
            assert NAMES_THE_LIMIT in reply.text, path
        elif method != "GET":
            with monkeypatch.context() as patch:
                patch.setattr(Request, "form", noted)
                reply = client.request(method, path, data=csrf | {"new": TOO_LONG}, follow_redirects=False)
            if NAMES_THE_LIMIT in reply.text:
                refused_forms.add(path)

    assert read_as_forms == refused_forms
    assert with_json > 20 and len(refused_forms) > 30


@pytest.mark.parametrize("field", ["name", "password"])
def test_a_flood_of_accents_at_the_door_is_refused_before_it_is_normalised(field, client, monkeypatch):
    monkeypatch.delattr("crumble.services.desk.admins.unicodedata")
    monkeypatch.delattr("crumble.services.desk.passwords.unicodedata")
    fields = {"name": "Editor", "password": "a guess at it"} | {field: accents(20_000)}

    for parts in (None, {"": ("", b"")}):
        reply = client.post("/admin/sign-in", data=fields, files=parts)

        assert reply.status_code == 422 and NAMES_THE_LIMIT in reply.text


def test_a_field_may_reach_its_limit_and_lists_and_names_have_one_too(player):
    def status(**more):
        return player.send("trace", turn=0, path=[[0, 0]], **more).status_code

    assert status(new=TOO_LONG[1:]) == 200
    assert status(new=[0] * len(TOO_LONG)) == status(**{TOO_LONG: 0}) == 422


def test_json_nested_too_deeply_is_refused(client):
    reply = client.post("/api/demo", content="[" * 5000, headers={"content-type": "application/json"})

    assert reply.status_code == 422
