"""What an owner may choose for a link, and making its boards follow those choices."""

from dataclasses import dataclass, replace

from sqlalchemy import Connection

from crumble.engine.board import Board
from crumble.formats.titles import read_title
from crumble.services.desk.changes import Change
from crumble.services.desk.past_rulings import forgiving_ruled
from crumble.services.desk.refunding import refund_while_the_admin_waits
from crumble.sharing.storage import entrants, links
from crumble.sharing.storage.links import SharedLink
from crumble.storage.desk import refunds
from crumble.storage.stored_boards import Shows, Unlisted


@dataclass(frozen=True)
class LinkChoices:
    title: str = ""
    """If it is empty, the first board's theme."""
    no_decoys: bool = False
    asks_names: bool = False
    shows: Shows = Shows.CLUES
    """Boards that have no clues then show neither."""
    small_letters: bool = False

    @classmethod
    def of(cls, link: SharedLink) -> "LinkChoices":
        return cls(link.title, link.no_decoys, link.asks_names, link.shows, link.small_letters)


def apply_choices(change: Change, link: SharedLink, choices: LinkChoices) -> SharedLink:
    """Store a link's choices, as far as its boards allow them, and make the boards follow."""
    stored = links.boards_of(change.db, link.id)
    whole = [with_its_decoys(change.db, link, each) for each in stored]
    lacks_clues = choices.shows is Shows.CLUES and not any(board.has_clues for board in whole)
    chosen = replace(
        link,
        title=read_title(choices.title) if choices.title.strip() else whole[0].theme,
        no_decoys=choices.no_decoys or not any(board.decoys for board in whole),
        asks_names=choices.asks_names,
        shows=Shows.NEITHER if lacks_clues else choices.shows,
        small_letters=choices.small_letters,
    )

    def following(each: Unlisted, board: Board) -> Unlisted:
        board = board.sparing(board.decoys) if chosen.no_decoys else board
        return replace(
            each,
            board=board,
            difficulty=each.difficulty if chosen.no_decoys == link.no_decoys else board.difficulty,
            shows=chosen.shows,
            small_letters=chosen.small_letters,
        )

    links.save(change.db, chosen)
    refunds.correct(change.db, list(zip(stored, map(following, stored, whole), strict=True)))
    change.afterwards.append(refund_while_the_admin_waits)
    return chosen


def with_its_decoys(connection: Connection, link: SharedLink, stored: Unlisted) -> Board:
    """A link's board as it would be without “No decoys”."""
    if not link.no_decoys:
        return stored.board
    spared = stored.board.near.intersection(refunds.forgiven_words(connection, stored.id))
    return forgiving_ruled(connection, stored.board.charging(spared), link.owner)


def why_decoys_are_barred(connection: Connection, link: SharedLink) -> str:
    if not link.no_decoys:
        return ""
    stored = links.boards_of(connection, link.id)
    if not all(each.reviewed for each in stored):
        return "Nobody has reviewed these decoys, so they are free. To charge for them, use Share again."
    if not any(with_its_decoys(connection, link, each).decoys for each in stored):
        return "There are no decoys here, so every off-theme word is free."
    if entrants.count(connection, link.id):
        return "Players have begun with no decoys, so that stays. For a link with decoys, use Share again."
    return ""
