from crumble.days.numbering import FIRST_DAY
from crumble.formats.board_file import read_board
from tests.helpers.choices import choose
from tests.helpers.desk import Editor, board_on, file_of, log_of, words_on
from tests.helpers.histories import day
from tests.helpers.playing import TODAY, Player

NOTE = "Did you hear the <b>RUMBLE</b>?"


def test_a_byline_is_shown_at_once_and_the_note_only_with_the_result(editor, client, player):
    player.hint()
    editor.change_day(TODAY, "byline", byline="<i>Class 4</i>", note=NOTE).raise_for_status()

    assert "By <i>Class 4</i>" in words_on(client.get("/"))
    assert (player.game["byline"], player.game["hints"]) == ("<i>Class 4</i>", 1)
    for path in ("/", player.url, f"{player.url}/result", "/api/archive", "/api/progress/export"):
        assert "Did you hear" not in client.get(path).text

    player.finish()
    assert NOTE in words_on(client.get("/"))
    assert client.get(f"{player.url}/result").json()["note"] == NOTE


def test_a_byline_that_says_by_is_not_made_to_say_it_twice(editor, client):
    editor.change_day(TODAY, "byline", byline="Set by Class 4")

    assert "Set by Class 4" in words_on(client.get("/"))
    assert "By Set" not in words_on(client.get("/"))


def test_a_draft_keeps_them_through_publishing_and_download(site, editor):
    draft = editor.draft(file_of(theme="Ours"))

    editor.post(f"{draft}/byline", byline="Class 4", note="One.\r\n\r\nTwo.").raise_for_status()
    editor.post(f"{draft}/schedule", day=str(day(6))).raise_for_status()

    board = read_board(editor.get(f"/days/{day(6)}/download").content, FIRST_DAY).board
    assert (board.byline, board.note) == ("Class 4", "One.\nTwo.")


def test_an_encore_follows_its_original(site, editor, client, new_client, clock):
    choose(site, shipped_boards=False)
    clock.advance(days=7)
    editor = Editor(new_client())  # the first sign-in has ended
    encore = Player(client, day(7))
    assert encore.game["encore"]

    editor.change_day(TODAY, "byline", byline="Class 4")

    assert encore.game["byline"] == "Class 4"


def test_a_note_that_is_too_long_is_refused_and_kept_in_the_form(site, editor):
    page = editor.change_day(TODAY, "byline", byline="Class 4", note="x" * 501)

    assert "The note has 501 characters; the limit is 500." in words_on(page)
    assert "x" * 501 in page.text
    assert board_on(site, TODAY).board.byline == ""


def test_a_form_sent_twice_is_logged_once(site, editor):
    for _ in range(2):
        editor.change_day(TODAY, "byline", byline="Class 4").raise_for_status()

    assert sum("byline" in line for line in log_of(site)) == 1
