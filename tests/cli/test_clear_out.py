from datetime import timedelta

import pytest
from sqlalchemy import delete, insert

from crumble.loose_ends.schema import matches
from crumble.services import clearing_out
from crumble.services.clearing_out import ROWS_AT_A_TIME
from crumble.storage import games as game_store
from crumble.storage.leftovers import abandoned_matches, empty_players
from crumble.storage.schema.play import games, players
from crumble.storage.whole_schema import metadata
from tests.helpers.desk import EDITOR, board_on, log_of, read
from tests.helpers.histories import count_rows, get_code, link, play
from tests.helpers.loose_ends_tables import COMPUTER, FRIEND, HERE, deal_as_in_the_example, listed, set_table
from tests.helpers.playing import TODAY, wait_for
from tests.helpers.table_contents import contents

MONTH = timedelta(days=30)


def clear_out(site):
    expected = wait_for(clearing_out.dry_run(site, MONTH))
    cleared = wait_for(clearing_out.clear_out(site, EDITOR, MONTH))
    assert cleared == expected
    return cleared


def test_the_command_needs_an_age_and_its_dry_run_only_counts(crumble, site, client, clock, database_url):
    clock.now = clock.now.replace(year=2020)
    set_table(client, HERE, COMPUTER)
    before, found = contents(database_url), "1 abandoned Loose Ends table and 1 player who owned nothing"

    for wrong in ([], ["--older-than", 0], ["--older-than", "month"], ["--older-than", 10**10]):
        assert crumble("clear-out", *wrong).code == 2
    dry_run = crumble("clear-out", "--older-than", 30, "--dry-run")
    assert dry_run == (0, f"Would clear out {found}. Nothing was deleted.\n")
    assert contents(database_url) == before

    assert crumble("clear-out", "--older-than", 30) == (0, f"Cleared out {found}.\n")
    assert log_of(site)[0] == f"(command line): Cleared out {found}, older than 30 days."
    assert listed(client) == []
    assert set_table(client, HERE, COMPUTER).table["turn"] == 0


def test_whatever_someone_would_miss_is_kept(site, new_client, clock, database_url):
    play(new_client(), hints=1, finish=False)
    get_code(new_client(), "recovery")
    link(new_client(), new_client())
    set_table(new_client(), HERE, COMPUTER).finish()
    about_to_link = new_client()
    get_code(about_to_link)
    clock.advance(days=31)
    get_code(about_to_link)
    before = contents(database_url)

    assert clear_out(site) == (0, 0)
    assert contents(database_url) == before


def test_a_player_whose_only_game_is_set_aside_is_kept(site, client, new_client, clock):
    other = new_client()
    play(client), play(other)
    link(client, other)
    client.post("/api/progress/unlink", json={"devices": "others"}).raise_for_status()
    wait_for(site.database.write(lambda db: db.execute(delete(games))))
    clock.advance(days=31)

    assert clear_out(site) == (0, 0)


def test_a_table_is_as_old_as_its_last_move_or_arrival(site, new_client, clock, monkeypatch):
    deal_as_in_the_example(monkeypatch)
    moved_at, joined = set_table(new_client(), HERE, HERE), set_table(new_client(), HERE, FRIEND)
    crumble_player = play(new_client())
    set_table(crumble_player.client, HERE, COMPUTER)
    get_code(new_client())
    clock.advance(days=2)
    moved_at.follow_the_example(1)
    joined.invite(new_client())
    clock.advance(days=29)

    assert clear_out(site) == (1, 1)
    assert (moved_at.table["turn"], joined.table["turn"], crumble_player.game["score"]) == (1, 0, 100)


def test_more_than_a_batch_of_each_is_cleared(site, clock):
    many, then = 2 * ROWS_AT_A_TIME + 1, clock() - 2 * MONTH
    table = {"revision": 0, "deal": "", "explain_yourself": False, "finished": False, "begun_at": then}
    with site.database.engine.begin() as db:
        db.execute(insert(players), [{"created_at": then}] * many)
        db.execute(insert(matches), [table | {"id": str(n), "moved_at": then} for n in range(many)])

    assert clear_out(site) == (many, many)
    assert count_rows(site, players) == count_rows(site, matches) == 0


def test_what_is_used_after_it_was_found_is_kept(site, client, new_client, clock, monkeypatch):
    deal_as_in_the_example(monkeypatch)
    guest = set_table(new_client(), HERE, HERE)
    get_code(client)
    clock.advance(days=31)
    kinds = abandoned_matches(clock() - MONTH), empty_players(clock() - MONTH, clock())
    found = read(site, lambda db: {kind: kind.find(db, 10) for kind in kinds})
    assert all(found.values())

    guest.follow_the_example(1)
    play(client, hints=1, finish=False)

    assert wait_for(site.database.write(lambda db: [kind.remove(db, found[kind]) for kind in kinds])) == [
        0,
        0,
    ]


@pytest.mark.only_on("postgresql")
def test_a_player_whose_first_move_is_being_stored_is_passed_over(site, client, clock):
    get_code(client)
    clock.advance(days=31)

    with site.database.engine.begin() as moving:
        game_store.begin(moving, 1, board_on(site, TODAY).id, TODAY, clock())
        assert wait_for(clearing_out.clear_out(site, EDITOR, MONTH)) == (0, 0)

    assert count_rows(site, games) == 1


def test_every_table_that_refers_to_a_player_has_a_say_in_who_owns_nothing(clock):
    referring = [
        table
        for table in metadata.sorted_tables
        if any(key.references(players) for key in table.foreign_keys)
    ]
    condition = str(empty_players(clock(), clock()).condition)

    assert [table.name for table in referring if f"{table.name}." not in condition] == []
