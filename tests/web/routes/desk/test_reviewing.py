from dataclasses import replace

from crumble import lexicon
from crumble.days.numbering import FIRST_DAY
from crumble.engine.decoys import other_words
from crumble.formats.board_file import read_board
from crumble.lexicon.meanings.judgement import Judgement
from crumble.making.pictures import solution_steps
from crumble.making.review_sheet import review_sheet
from crumble.owners import ADMINS
from crumble.services.desk.past_rulings import rulings_for
from crumble.storage import tallies
from tests.helpers.desk import KITCHEN, KITCHEN_FILE, SOON, board_on, drafts_titled, file_of, read
from tests.helpers.playing import NOISES, TODAY, paths_for, solution
from tests.helpers.themes import theme_of

WORKED_OUT = read_board(KITCHEN_FILE, FIRST_DAY).board


def kitchen_draft(site):
    return drafts_titled(site, KITCHEN.theme)[0]


def test_the_sheet_shows_every_common_word_where_it_can_be_traced():
    sheet = review_sheet(WORKED_OUT, {})

    vocabulary = lexicon.vocabulary()
    assert {line.word for line in sheet} >= other_words(KITCHEN, vocabulary).keys() & vocabulary.common
    assert all(line.picture.path in paths_for(line.picture.rows, line.word) for line in sheet)


def test_likely_fits_come_first():
    board = replace(NOISES, theme="Noises of a monk")

    sheet = {line.word: line for line in review_sheet(board, {})}

    assert sheet["MONK"].doubt == "In the title" and sheet["GROW"].inside == "GROWL"
    order = list(sheet)
    assert order[0] == "MONK" and sheet["MONK"].comes_first
    assert max(map(order.index, ["CROW", "HORN"])) < order.index("BLANK")


def test_a_near_word_has_its_reason_and_a_far_one_has_none():
    sheet = {line.word: line for line in review_sheet(WORKED_OUT, {})}

    assert (sheet["PEEL"].doubt, sheet["PEEL"].comes_first) == ("Shares a stem with PEELER", False)
    assert (sheet["ASKED"].doubt, sheet["ASKED"].comes_first) == (None, False)
    assert not any(line.comes_first for line in sheet.values())
    order = list(sheet)
    assert order.index("PEEL") < order.index("SKILL") < order.index("ASKED")


def test_a_theme_that_only_happens_to_list_a_few_of_the_answers_is_no_sign():
    seaside = theme_of("At the seaside", "sand waves bucket spade crab pier shell")

    reasons = Judgement(seaside).reasons(["SHORTS", "RECESS", "CAPS"])

    assert reasons == {"SHORTS": "Fits a similar theme, “A day at the beach”"}


def test_a_close_word_that_a_file_lists_as_a_decoy_stays_one_and_comes_first():
    board = replace(NOISES, also_fits=frozenset(), decoys=frozenset(["HORN", "BLANK"]))

    [horn] = [line for line in review_sheet(board, {}) if line.word == "HORN"]

    assert horn.comes_first and not horn.fits


def decoys_after(editor, path, *choices):
    replies = [editor.send(f"{path}/mark", word=word, fits=fits) for word, fits in choices]
    return set(replies[-1].json()["decoys"])


def test_undoing_a_fits_undoes_the_forms_that_it_freed_even_if_a_choice_is_sent_twice(editor, site):
    path = editor.draft(KITCHEN_FILE)

    freed = WORKED_OUT.decoys - decoys_after(editor, path, ("SAIL", True), ("SAIL", True))
    assert freed == {"SAIL", "SAILS", "SAILED"}
    assert decoys_after(editor, path, ("SAIL", False), ("SAIL", False)) == WORKED_OUT.decoys

    editor.post(f"{path}/confirm")
    assert not any(read(site, lambda db: rulings_for(db, KITCHEN.theme, ADMINS)).values())


def test_making_a_freed_form_a_decoy_leaves_the_word_that_freed_it(editor):
    decoys = decoys_after(editor, editor.draft(KITCHEN_FILE), ("SAIL", True), ("SAILED", False))

    assert WORKED_OUT.decoys - decoys == {"SAIL", "SAILS"}


def test_undoing_a_fits_leaves_a_form_that_was_free_before(editor):
    board = replace(WORKED_OUT, also_fits=frozenset(["SAILS"]), decoys=frozenset(["SAIL", "SAILED"]))

    decoys = decoys_after(editor, editor.draft(file_of(board=board)), ("SAIL", True), ("SAIL", False))

    assert decoys == {"SAIL", "SAILED"}


def test_the_solution_steps_through_every_word():
    steps = solution_steps(NOISES)

    assert sorted(step.word for step in steps) == sorted(NOISES.words)
    assert all(step.path in paths_for(step.rows, step.word) for step in steps)


def test_each_choice_is_saved_and_answers_with_the_count_and_difficulty(editor, site):
    path = editor.draft(KITCHEN_FILE)

    for word in sorted(WORKED_OUT.decoys)[8:]:
        reply = editor.send(f"{path}/mark", word=word, fits=True).json()

    assert WORKED_OUT.difficulty != "gentle" == reply["difficulty"]
    assert set(reply["decoys"]) == kitchen_draft(site).board.decoys
    assert word in editor.send(f"{path}/mark", word=word, fits=False).json()["decoys"]


def test_a_word_that_is_not_on_the_sheet_cannot_be_marked(editor):
    assert editor.send(f"{editor.draft(KITCHEN_FILE)}/mark", word="SKILLET", fits=False).status_code == 422


def test_a_draft_is_published_only_once_its_sheet_is_confirmed(editor, site):
    path = editor.draft(KITCHEN_FILE)

    editor.post(f"{path}/schedule", day=str(SOON))
    assert "confirmed first" in editor.post("/drafts/publish", draft=kitchen_draft(site).id).text
    assert board_on(site, SOON).board.rows != KITCHEN.rows

    editor.post(f"{path}/confirm", saved_decoys="SKILL", **{"word:SKILL": "fits"})
    editor.post(f"{path}/schedule", day=str(SOON))
    assert board_on(site, SOON).board == WORKED_OUT.forgiving(["SKILL", "SKILLS"])
    assert editor.get(path).status_code == 404


def test_a_change_after_confirming_needs_confirming_again(editor, site):
    path = editor.draft(KITCHEN_FILE)
    editor.post(f"{path}/confirm")

    editor.send(f"{path}/mark", word="SKILL", fits=True)

    assert not kitchen_draft(site).reviewed


def test_rulings_reach_the_themes_other_boards_only_when_confirmed(editor, site):
    path = editor.draft(file_of(reviewed=False))
    editor.send(f"{path}/mark", word="BOWL", fits=True)
    assert "BOWL" in board_on(site, TODAY).board.decoys

    editor.post(f"{path}/confirm")

    assert "BOWL" in board_on(site, TODAY).board.also_fits


def test_rulings_both_ways_are_remembered_for_the_themes_next_board(editor, site):
    path = editor.draft(file_of(reviewed=False))
    editor.send(f"{path}/mark", word="BOWL", fits=True)
    editor.send(f"{path}/mark", word="CROW", fits=False)
    editor.post(f"{path}/confirm")

    page = editor.get(
        editor.draft(file_of(board=NOISES.mirrored(), theme="what was that noise", reviewed=False))
    )

    [draft] = drafts_titled(site, "what was that noise")
    assert "BOWL" in draft.board.also_fits and "CROW" in draft.board.decoys
    assert "Ruled before: it fits" in page.text
    assert "CROW" in board_on(site, TODAY).board.also_fits  # a published board is only ever forgiven


def test_a_play_test_judges_moves_and_touches_no_stats(editor, site):
    for path in (editor.draft(file_of()), f"/days/{TODAY}"):
        assert "play-test" in editor.get(f"{path}/play").text
        *history, last = [cells for _, cells in solution()]
        assert editor.send(f"{path}/play", history=history, path=last).json()["game"]["finished"]

    today = board_on(site, TODAY)
    assert read(site, lambda db: tallies.figures(db, today.id)).players == 0


def test_a_draft_can_be_renamed_downloaded_and_deleted(editor, site):
    path = editor.draft(file_of(SOON))

    editor.post(f"{path}/title", title="Din")
    assert editor.get(f"{path}/download").content == file_of(SOON, theme="Din")

    editor.post(f"{path}/delete")
    assert drafts_titled(site, "Din") == []
