import pytest

from crumble.storage.whole_schema import metadata
from tests.helpers.histories import count_rows, crowd, enter_code, export, get_code, link, play, stats
from tests.helpers.playing import NOISES, paths_for


def erase(client):
    return client.post("/api/progress/erase", json={"confirm": "erase"}).raise_for_status()


def test_an_export_is_a_file_of_your_own_games_and_moves(player, new_client):
    play(new_client())
    player.trace("BOWL")
    player.finish()

    reply = player.client.get("/api/progress/export")

    assert reply.headers["content-disposition"].startswith("attachment")
    [game] = reply.json()["games"]
    assert (game["date"], game["score"], game["finished_at"]) == ("2026-03-14", 85, "2026-03-14T09:00:00Z")
    tiles = [list(cell) for cell in paths_for(NOISES.rows, "BOWL")[0]]
    assert game["moves"][0] == {"verdict": "decoy", "word": "BOWL", "tiles": tiles}
    assert [move["verdict"] for move in game["moves"][1:]] == ["cleared"] * 6


def test_an_export_gives_away_no_hinted_word(client, new_client):
    other = new_client()
    for device in (client, other):
        play(device, hints=1, finish=False)
    link(client, other)

    exported = export(client)

    assert len(exported["games"]) == len(exported["set_aside_games"]) == 1
    assert not any(word in str(exported) for word in NOISES.words)


def test_erasing_leaves_nothing_for_any_linked_device(site, client, new_client):
    other = new_client()
    play(client, hints=1)
    play(other)
    link(client, other)
    recovery_code = get_code(client, "recovery")

    erase(other)

    left = {table.name for table in metadata.tables.values() if count_rows(site, table)}
    assert left <= {"boards", "day_numbers", "shipped_days", "tallies", "throttles", "audit_log", "drafts"}
    assert (crowd(site).players, crowd(site).hints, crowd(site).finishers) == (0, 0, 0)
    assert enter_code(client, recovery_code).status_code == 422
    play(client)
    assert (stats(client)["played"], stats(other)["played"]) == (1, 0)


def test_erasing_touches_nobody_else(site, client, new_client):
    neighbour = new_client()
    play(neighbour, hints=1)
    play(client)

    erase(client)

    assert (stats(neighbour)["average"], crowd(site).scores) == (85, {85: 1})


@pytest.mark.parametrize("body", [None, {}, {"confirm": "no"}])
def test_erasing_needs_confirmation(client, body):
    play(client)

    assert client.post("/api/progress/erase", json=body).status_code == 422
    assert stats(client)["played"] == 1


def test_without_a_cookie_neither_claims_success_however_often_it_is_tried(client):
    for _ in range(2):
        erasure = client.post("/api/progress/erase", json={"confirm": "erase"})
        download = client.get("/api/progress/export")

        assert (erasure.status_code, download.status_code) == (422, 422)
        assert "Nothing was erased" in erasure.json()["detail"]
        assert "content-disposition" not in download.headers


def test_a_visitor_who_never_moved_can_look_export_and_erase_and_nothing_is_stored(site, client):
    for path in ("/progress", "/link", "/api/progress"):
        client.get(path).raise_for_status()
    assert export(client)["games"] == []
    assert count_rows(site, metadata.tables["players"]) == 0

    erase(client)

    assert count_rows(site, metadata.tables["players"]) == 0
