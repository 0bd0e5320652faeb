from crumble.loose_ends.rules.board import Direction
from crumble.loose_ends.rules.closing_views import Obstacle, end_view
from tests.helpers.loose_ends_positions import play_out, position, put

ACROSS, DOWN = Direction


def marks(game, direction, explainer):
    return [(each.letter, each.obstacle) for each in end_view(game, direction, explainer).letters]


def test_a_word_can_run_into_the_completion_zone_and_need_a_second_z(explainer):
    game = put(position("ZL..A", at=(8, 4)), "E", (8, 6), explainer, {ACROSS: "puzzle"})

    assert marks(game, ACROSS, explainer) == [
        ("P", Obstacle.COMPLETION_ZONE),
        ("U", Obstacle.COMPLETION_ZONE),
        ("Z", Obstacle.NO_SUCH_TILE),
    ]


def test_a_letter_whose_tiles_are_all_on_the_board_is_marked(explainer):
    game = put(position("J", "", "M"), "A", (8, 9), explainer, {ACROSS: "jams"})

    assert marks(game, ACROSS, explainer) == [("M", Obstacle.USED_UP), ("S", None)]


def test_a_square_whose_row_and_column_imagine_different_letters_is_marked_in_both_views(explainer):
    game = position("..C", "...", "J..", at=(6, 8), racks=("A", "A"))
    game = put(put(game, "A", (8, 9), explainer, {ACROSS: "jam"}), "A", (7, 10), explainer, {DOWN: "cat"})

    assert marks(game, ACROSS, explainer) == [("M", Obstacle.LINES_DISAGREE)]
    assert marks(game, DOWN, explainer) == [("T", Obstacle.LINES_DISAGREE)]


def test_a_letter_that_the_crossing_line_could_not_take_is_marked(explainer):
    game = put(position("..Q", "J..", at=(7, 8)), "A", (8, 9), explainer, {ACROSS: "jam"})

    assert marks(game, ACROSS, explainer) == [("M", Obstacle.LINES_DISAGREE)]


def test_each_view_of_a_whole_game_reads_as_whole_words(explainer):
    game = play_out(4, 2, explainer)[2][-1]
    for direction in Direction:
        view, board = end_view(game, direction, explainer), game.board
        for square, letter, _ in view.letters:
            board = board.with_tile(square, letter)
        lines = board.rows if direction is ACROSS else board.columns

        runs = [run for run in ".".join(lines).split(".") if len(run) > 1]
        assert runs == [word.text for word in view.words] != []
