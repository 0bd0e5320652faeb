"""Pages and forms are not in the OpenAPI. Each gets the text that most often troubles a database."""

import re
from urllib.parse import quote

import pytest
from fastapi.routing import APIRoute, iter_route_contexts

from tests.helpers.desk import KITCHEN_FILE, PASSWORD, Editor, put_admin
from tests.helpers.playing import TODAY

ODD_TEXTS = ["a\0b", "9" * 30, "9999-12-31"]
FIELDS = (
    "admin before board_id byline day draft job month name note other_day q sign_in theme title token "
    "word words"
)


@pytest.mark.parametrize("settings_changes", [{"rate_limit": "off"}], ids=["unlimited"])
@pytest.mark.parametrize("odd", ODD_TEXTS, ids=ascii)
def test_no_page_or_form_gives_a_server_error(odd, app, site, new_client):
    put_admin(site)
    editor = Editor(new_client(raise_server_exceptions=False))
    draft_id = editor.draft(KITCHEN_FILE).rpartition("/")[2]
    real = {"text": TODAY, "date": TODAY, "draft_id": draft_id}
    fields = dict.fromkeys(FIELDS.split(), odd) | {"csrf": editor.csrf, "password": PASSWORD}
    routes = [each for each in iter_route_contexts(app.routes) if isinstance(each.original_route, APIRoute)]
    statuses = {}

    for route in sorted(routes, key=lambda route: route.path.endswith(("/delete", "/sign-out"))):
        for known in ({}, real):
            url = re.sub(
                r"\{(\w+)\}", lambda name, known=known: str(known.get(name[1], quote(odd))), route.path
            )
            if "GET" in route.methods:
                statuses["GET", url] = editor.client.get(url, params=fields).status_code
            else:
                statuses["POST", url] = editor.client.post(url, data=fields).status_code

    assert statuses["POST", f"/admin/drafts/{draft_id}/delete"] == 200  # still signed in
    assert {request: status for request, status in statuses.items() if status >= 500} == {}
