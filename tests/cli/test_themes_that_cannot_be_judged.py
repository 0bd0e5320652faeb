"""By every route, such a board waits for review or charges nothing, and the editor is told which."""

import json

import pytest

from crumble.formats.theme_file import write_theme
from tests.helpers.desk import SOON, board_on, drafts_titled, file_of, words_on
from tests.helpers.playing import NOISES
from tests.helpers.themes import theme_of

PUN = "Current affairs"
UNREAD = file_of(SOON, reviewed=False, theme=PUN)


@pytest.fixture
def imported(crumble, tmp_path):
    def run(data):
        (tmp_path / "board.json").write_bytes(data)
        code, said = crumble("import", tmp_path / "board.json", "--replace")
        assert code == 0, said
        return said

    return run


def test_import_publishes_it_with_no_decoys_and_says_so(imported, site):
    said = imported(UNREAD)

    board = board_on(site, SOON).board
    assert (board.theme, board.decoys) == (PUN, set()) and "MONK" in board.near
    assert "This board charges nothing" in said and "MONK" in said


def test_decoys_that_a_person_has_listed_stand(imported, site):
    imported(file_of(SOON, theme=PUN))

    assert board_on(site, SOON).board.decoys == NOISES.decoys


def test_a_generated_board_charges_nothing_until_its_file_is_reviewed(crumble, imported, site, tmp_path):
    theme = theme_of(PUN, "volt wire socket plug fuse cable watt switch circuit meter bulb power")
    (tmp_path / "theme.json").write_text(write_theme(theme), encoding="utf-8")
    options = "--difficulty", "gentle", "--seed", 1, "--out", tmp_path / "made"

    assert "waits for review" in crumble("generate", tmp_path / "theme.json", *options).said

    [path] = (tmp_path / "made").iterdir()
    fields = json.loads(path.read_bytes()) | {"date": str(SOON)}
    assert "This board charges nothing" in imported(json.dumps(fields).encode())
    assert board_on(site, SOON).board.decoys == set()

    del fields["needs_review"]
    imported(json.dumps(fields).encode())
    assert board_on(site, SOON).board.decoys == set(fields["decoys"]) != set()


@pytest.mark.parametrize(
    "data", [UNREAD, json.dumps(json.loads(file_of(SOON, theme=PUN)) | {"needs_review": True}).encode()]
)
def test_at_the_desk_it_waits_for_review(editor, site, data):
    before = board_on(site, SOON)

    assert "needs its decoys reviewed first" in words_on(editor.upload({"board.json": data}, "publish"))
    sheet = editor.get(editor.draft(data))
    [draft] = drafts_titled(site, PUN)
    refusal = editor.post("/drafts/publish", draft=draft.id)

    assert "no word is charged until someone has reviewed the decoys" in words_on(sheet)
    assert "look safe" not in words_on(sheet)
    assert "needs its decoys confirmed first" in words_on(refusal)
    assert board_on(site, SOON) == before
