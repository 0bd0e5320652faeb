"""A player's games of Loose Ends, for their export. As in the match, it shows no secret or barred word."""

from dataclasses import replace
from typing import Any

from sqlalchemy import Connection

from crumble import lexicon
from crumble.loose_ends import storage
from crumble.loose_ends.rules.game import Turn
from crumble.loose_ends.storage import Listed


def exported_matches(connection: Connection, player: int) -> list[dict[str, Any]]:
    listed = [each for over in (False, True) for each in storage.of_player(connection, player, over)]
    allowed = frozenset(lexicon.crossword_words() if listed else ())
    return [_match(each, player, allowed) for each in sorted(listed, key=lambda each: each.begun_at)]


def _match(listed: Listed, player: int, allowed: frozenset[str]) -> dict[str, Any]:
    match = replace(listed.match, game=listed.match.game.with_words(lambda word: word in allowed))
    view = match.view_for(player)
    return {
        "id": match.id,
        "begun_at": listed.begun_at,
        "moved_at": listed.moved_at,
        "explain_yourself": match.explain_yourself,
        "seats": [
            {"name": name, "yours": seat.player == player, "computer": seat.strength, "paid": paid}
            for name, seat, paid in zip(match.names, match.seats, view.paid, strict=True)
        ],
        "rack": view.rack,
        "totals": view.final_count and view.final_count.totals,
        "moves": [_move(turn) for turn in view.history],
        "movers": [{"name": mover.name, "computer": mover.is_computer} for mover in match.movers],
        "rematch_of": match.rematch_of,
    }


def _move(turn: Turn) -> dict[str, Any]:
    if turn.placed is None:
        return {"seat": turn.seat, "passed": True, "swapped": turn.swapped}
    square, letter, words = turn.placed
    texts = [word.text for word in words]
    return {"seat": turn.seat, "letter": letter, "square": square, "words": texts, "cost": turn.cost}
