import re
from datetime import date

import pytest

from crumble.clock import system_clock
from crumble.days.midnight import last_live_day
from crumble.days.rotation import due_difficulty
from tests.helpers.choices import choose
from tests.helpers.desk import KITCHEN_FILE, SOON, board_on, drafts_titled, file_of, log_of
from tests.helpers.playing import CASES, NOISES, TODAY

BAD = CASES / "bad-boards"


@pytest.fixture
def saved(tmp_path):
    def save(data, name="board.json"):
        (tmp_path / name).write_bytes(data)
        return tmp_path / name

    return save


def test_check_accepts_good_files_and_prints_decoys_that_need_reading(crumble, saved):
    code, said = crumble("check", saved(file_of()), saved(KITCHEN_FILE, "kitchen.json"))

    assert code == 0 and said.count("accepted") == 2
    assert "some may fit the theme" in said and "SKILL" in said


def test_check_gives_the_reasons_for_every_bad_file(crumble, saved, tmp_path):
    code, said = crumble("check", BAD / "short-row.json", saved(file_of()), tmp_path / "missing.json")

    assert code == 1
    assert "short-row.json: refused\n  Row 3" in said and "cannot be read" in said and "accepted" in said


@pytest.mark.parametrize("command", ["check", "import"])
def test_a_spreadsheet_of_themes_is_sent_on_to_generate(crumble, command):
    code, said = crumble(command, CASES / "odd-files" / "themes-clean.csv")

    assert code == 1 and "crumble generate" in said


def test_an_undated_import_takes_the_next_day_due_its_difficulty(crumble, saved, site):
    code, said = crumble("import", saved(file_of()))

    day = date.fromisoformat(re.search(r"published for ([\d-]+)", said)[1])
    assert code == 0 and board_on(site, day).board == NOISES
    assert due_difficulty(day) is NOISES.difficulty
    assert 1 <= (day - last_live_day(system_clock())).days <= 3


def test_a_dated_import_needs_replace_and_what_it_displaces_becomes_a_draft(crumble, saved, site):
    shipped, path = board_on(site, SOON), saved(file_of(SOON))

    refused = crumble("import", path)
    assert refused.code == 1 and "--replace" in refused.said and board_on(site, SOON) == shipped

    assert crumble("import", path, "--replace").code == 0
    assert board_on(site, SOON).board == NOISES
    assert shipped.board in [draft.board for draft in drafts_titled(site, shipped.board.theme)]
    assert log_of(site)[0].startswith(f"(command line): Published “{NOISES.theme}” for {SOON}")


def test_a_played_day_stops_the_whole_import(crumble, saved, site, player):
    player.hint()
    shipped = board_on(site, SOON)

    code, said = crumble("import", saved(file_of(SOON)), saved(file_of(TODAY), "today.json"), "--replace")

    assert code == 1 and "has been played" in said and board_on(site, SOON) == shipped


def test_a_played_day_is_replaced_only_with_both_flags(crumble, saved, site, player):
    player.hint()
    file = saved(file_of(TODAY, board=NOISES.mirrored()))
    assert crumble("import", file, "--played") == (1, "--played goes with --replace.\n")

    code, said = crumble("import", file, "--replace", "--played")

    assert code == 0 and "This affects 1 player" in said
    assert board_on(site, TODAY).board == NOISES.mirrored()


def test_a_bad_file_stops_the_whole_import(crumble, saved, site):
    shipped = board_on(site, SOON)

    code, said = crumble("import", saved(file_of(SOON)), BAD / "cut-off.json", "--replace")

    assert code == 1 and "Nothing was published" in said and board_on(site, SOON) == shipped


def test_import_goes_by_the_sites_first_day_and_check_by_the_one_that_it_is_given(crumble, saved, site):
    early = saved(file_of(date(2025, 12, 1)))
    assert "before board 1" in crumble("check", early).said
    assert "before board 1" in crumble("import", early).said

    choose(site, first_day=date(2025, 12, 1))

    assert crumble("check", early, "--first-day", "2025-12-01").code == crumble("import", early).code == 0


def test_import_unlisted_prints_a_link_for_each_board_and_takes_no_day(crumble, saved, site, client):
    files = saved(file_of(SOON, theme="Party noises")), saved(KITCHEN_FILE, "kitchen.json")

    code, said = crumble("import", "--unlisted", *files)

    games = [client.get(f"/api/games/{each}").json() for each in re.findall(r"/play/(\w+)", said)]
    assert (code, [game["theme"] for game in games]) == (0, ["Party noises", "In the kitchen"])
    assert board_on(site, SOON).board.theme != "Party noises"


def test_import_unlisted_takes_a_links_choices(crumble, saved, client):
    _, said = crumble("import", "--unlisted", "--no-decoys", "--ask-names", saved(file_of()))

    link = client.get("/api/shared/" + re.search(r"/play/(\w+)", said)[1]).json()
    assert (link["no_decoys"], link["asks_names"]) == (True, True)


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        (["--unlisted", "--replace"], "leave out --replace"),
        (["--no-decoys"], "add --unlisted"),
        (["--unlisted", BAD / "short-row.json"], "Nothing was published"),
    ],
)
def test_import_unlisted_shares_nothing_if_anything_is_wrong(crumble, saved, site, flags, reason):
    before = log_of(site)

    code, said = crumble("import", *flags, saved(file_of()))

    assert (code, reason in said, log_of(site)) == (1, True, before)
