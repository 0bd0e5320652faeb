from crumble.lexicon import common_crossword_words, crossword_words
from crumble.loose_ends.rules import example, lookahead
from crumble.loose_ends.rules import explainer as explaining
from crumble.loose_ends.rules.game import replay
from crumble.loose_ends.rules.play import legal_moves
from crumble.loose_ends.rules.view import seat_view


def moves_of(game, explainer):
    view = seat_view(game, game.to_move)
    return view, list(legal_moves(view.board, view.rack, explainer))


def test_the_hard_computer_weighs_only_its_first_options(explainer):
    view, options = moves_of(replay(example.DEAL, example.MOVES[:2]), explainer)
    best = lookahead.most_promising(view, options, explainer)
    dearest = best._replace(cost=100)

    for before, chosen in ((lookahead.MOVES_WEIGHED - 1, best), (lookahead.MOVES_WEIGHED, dearest)):
        assert lookahead.most_promising(view, [dearest] * before + [best], explainer) == chosen


def test_the_legal_moves_are_the_same_once_the_cache_of_lines_overflows(explainer, monkeypatch):
    monkeypatch.setattr(explaining, "CACHED_LINES", 2)
    forgetful = explaining.Explainer(crossword_words(), common_crossword_words())
    game = replay(example.DEAL, example.MOVES[:4])

    assert moves_of(game, forgetful) == moves_of(game, explainer)
    assert forgetful.letters_that_fit.cache_info().misses > 2
