from dataclasses import replace

from crumble.loose_ends.rules.game import Pass
from crumble.loose_ends.rules.view import seat_view
from tests.helpers.loose_ends_positions import play_out, position, put


def test_a_view_is_the_same_whatever_the_other_racks_and_the_bags_hold(explainer):
    for game in play_out(2, 3, explainer)[2]:
        racks = (game.racks[0], *("?" * len(rack) for rack in game.racks[1:]))
        disguised = replace(game, racks=racks, red="?" * len(game.red), white="?" * len(game.white))

        assert seat_view(game, 0) == seat_view(disguised, 0)
        assert seat_view(game, 0).rack == game.racks[0]


def test_a_swap_shows_nothing_of_the_old_rack_or_the_bag():
    one, other = (position("J", racks=(old, "MSTZ"), red="BCDF").after(Pass(old)) for old in ("AEIL", "QXVW"))

    assert seat_view(one, 1) == seat_view(other, 1)


def test_between_turns_the_table_sees_the_last_tile_and_no_rack(explainer):
    view = seat_view(put(position("J"), "A", (8, 9), explainer).after(Pass()), None)

    assert (view.rack, view.rack_sizes, view.history[-2].placed.square) == ("", (3, 4), (8, 9))
