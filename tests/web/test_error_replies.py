import pytest

pytestmark = pytest.mark.only_on("sqlite")


def test_a_fault_is_logged_by_its_route_and_never_by_its_address(app, new_client, caplog):
    app.add_api_route("/broken/{code}", lambda code: 1 / 0)

    reply = new_client(raise_server_exceptions=False).get("/broken/a-secret")

    assert reply.status_code == 500
    assert caplog.messages == ["GET /broken/{code} failed"]


def test_a_wrong_choice_is_told_the_right_ones_and_no_name_of_a_type(client):
    reply = client.get("/api/archive?difficulty=hard")

    assert reply.json() == {"detail": "difficulty: Input should be 'gentle', 'fair' or 'tricky'"}
