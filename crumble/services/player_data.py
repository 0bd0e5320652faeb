"""Everything that is a player's. Whatever is stored for one needs a line in `merge`, `_gather` and `_erase`.

Rows that cascade from a game or a player are erased with it. Those of a game follow it in a merge, and need a
line in `player_games._pass_on` if they are to outlive its being set aside.
"""

from typing import Any

from sqlalchemy import Connection

from crumble.engine.board import Board
from crumble.engine.game import Move, Verdict
from crumble.loose_ends import storage as loose_ends
from crumble.loose_ends.services.export import exported_matches
from crumble.services.site import Site, Visitor
from crumble.sharing.services.progress import exported_links
from crumble.sharing.storage import entrants
from crumble.storage import pairing_codes, player_games, players
from crumble.storage.desk import appeals, refunds
from crumble.storage.player_games import KeptGame, Merged

EXPORT_FORMAT = 1


def merge(connection: Connection, source: int, target: int) -> Merged:
    """Hand all that is the source's to the target. The caller has locked both."""
    entrants.merge(connection, source, target)
    merged = player_games.merge(connection, source, target)
    loose_ends.transfer(connection, source, target)
    pairing_codes.move_recovery_codes(connection, source, target)
    players.move_devices(connection, source, target)
    players.remove(connection, source)
    return merged


def _gather(connection: Connection, device: str) -> dict[str, Any]:
    player = players.player_to_read(connection, device)
    return {
        "player_since": players.created_at(connection, player),
        "devices": players.count_devices(connection, player),
        "recovery_code_made_at": pairing_codes.recovery_made_at(connection, player),
        "games": [_game(game) for game in player_games.standing(connection, player)],
        "set_aside_games": [_game(game) for game in player_games.set_aside(connection, player)],
        "appeals": appeals.made_by(connection, player),
        "appeals_turned_down": [
            {"date": each.day, "word": each.word, "reason": each.reason, "told": each.told}
            for each in appeals.turned_down(connection, device)
        ],
        "refunds": _refunds(connection, player),
        "shared_links": exported_links(connection, player),
        "loose_ends": exported_matches(connection, player),
    }


def _erase(connection: Connection, player: int) -> None:
    player_games.remove_all(connection, player)
    loose_ends.unseat(connection, player)
    players.remove(connection, player)


async def export(site: Site, visitor: Visitor) -> dict[str, Any]:
    gathered = await site.database.read(lambda db: _gather(db, visitor.device))
    return {"format": EXPORT_FORMAT, "exported_at": site.clock(), **gathered}


async def erase(site: Site, visitor: Visitor) -> None:
    """Delete all that is a player's. Each device that was paired is then a new player of its own."""
    await site.database.write(lambda db: _erase(db, players.hold_player(db, visitor.device, site.clock())))


def _refunds(connection: Connection, player: int) -> list[dict[str, object]]:
    """A player's refunds. A word charged both in a game that stands and in one set aside is listed once."""
    both = refunds.made_to(connection, player) + player_games.set_aside_refunds(connection, player)
    return list({(each["date"], each.get("theme"), each["word"]): each for each in both}.values())


def _game(game: KeptGame) -> dict[str, Any]:
    return {
        "date": game.day,
        "theme": game.board.theme,
        "begun_on": game.begun_on,
        "begun_at": game.begun_at,
        "finished_at": game.finished_at,
        "score": game.score,
        "moves": [_move(move, game.board) for move in game.moves],
    }


def _move(move: Move, board: Board) -> dict[str, Any]:
    return {
        "verdict": move.verdict,
        # A hint is stored with its whole word, which its player has not been shown.
        "word": None if move.verdict is Verdict.HINT else board.written(move.word),
        "tiles": [divmod(tile, board.size.width) for tile in move.route],
    }
