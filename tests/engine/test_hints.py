from crumble.engine.game import Move, Verdict, replay
from crumble.engine.hints import hint
from crumble.engine.view import view
from tests.helpers.playing import NOISES
from tests.helpers.positions import after, trace


def numbered_letters(game):
    seen = view(game)
    return "".join(seen.rows[row][column] for row, column in seen.hint)


def with_hints(game, count):
    for _ in range(count):
        game = hint(game).game
    return game


def begun(game, word, count=1):
    """As if hints had begun a word at some earlier time."""
    route = next(take.route for take in game.board.solver.longest_run() if take.word == word)
    return game.after(*(Move(Verdict.HINT, word, route[: n + 1]) for n in range(count)))


def test_hints_number_one_word_letter_by_letter_at_one_mistake_each():
    games = [with_hints(replay(NOISES), count) for count in (1, 2, 3)]

    assert [numbered_letters(game) for game in games] == ["R", "RU", "RUM"]
    assert [game.mistakes for game in games] == [1, 2, 3]


def test_a_hint_is_free_once_its_word_is_fully_numbered():
    game = with_hints(replay(NOISES), 6)

    assert hint(game)[:2] == (Verdict.NOTHING_TO_HINT, game)


def test_numbers_follow_their_tiles_through_a_fall():
    game = begun(replay(NOISES), "SPLASH", 2)
    assert view(game).hint == [(0, 2), (0, 1)]

    game = trace(game, "RUMBLE").game

    assert (view(game).hint, numbered_letters(game)) == ([(1, 2), (1, 1)], "SP")


def test_a_hint_prefers_a_word_that_its_slot_does_not_show():
    for shown, other in [("RUMBLE", "C"), ("CRASH", "R")]:
        game = after(NOISES, "SPLASH").after(Move(Verdict.NOT_YET, shown, ()))

        assert numbered_letters(hint(game).game) == other


def test_a_hint_takes_a_shown_word_when_no_other_can_be_taken():
    game = after(NOISES, "CRASH SPLASH RUMBLE BOOM KNOCK GROWL")

    assert numbered_letters(hint(game).game) == "C"


def test_numbers_wait_while_their_word_cannot_be_taken_and_then_return():
    game = begun(replay(NOISES), "CRASH", 2)
    assert numbered_letters(game) == ""

    game = hint(game).game
    assert numbered_letters(game) == "R"

    game = trace(game, "SPLASH").game
    assert numbered_letters(game) == "CR"
    assert numbered_letters(hint(game).game) == "CRA"
    assert numbered_letters(trace(game, "CRASH").game) == "R"


def test_the_checksum_cannot_be_used_to_test_guesses_at_a_hinted_word():
    def checksum_after(word, tile):
        return view(replay(NOISES, [Move(Verdict.HINT, word, (tile,))])).checksum

    assert checksum_after("SPLASH", 2) == checksum_after("RUMBLE", 2) != checksum_after("RUMBLE", 28)
