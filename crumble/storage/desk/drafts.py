"""Boards that are not on the calendar."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from datetime import date
from typing import Any

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from crumble.engine.audit import calendar_shape_faults
from crumble.engine.board import Board
from crumble.formats.board_values import board_from_values, board_to_values
from crumble.making.orders import Order
from crumble.owners import Owner
from crumble.plain_text import theme_key
from crumble.storage.schema.desk import drafts


@dataclass(frozen=True)
class Draft:
    board: Board
    day: date | None
    reviewed: bool
    origin: str = field(compare=False)
    """Where it came from, in words."""
    rulings: dict[str, bool] = field(default_factory=dict)
    """Whether each word fits, for those changed on its sheet since that was last confirmed."""
    id: int = field(default=0, compare=False)
    spare: bool = field(default=False, compare=False)
    """Whether it is no admin's own work: a displaced shipped board or encore, or left by a removed maker."""
    freed_forms: dict[str, list[str]] = field(default_factory=dict)
    """For each word marked as fitting since the sheet was last confirmed, the decoys freed as its forms."""
    set_key: str = ""
    """The same for all the boards of a set, and empty for a board on its own."""
    set_place: int = 0
    owner: Owner = field(kw_only=True)

    @property
    def suits_a_day(self) -> bool:
        """A board that is cut to a list can only be shared by link."""
        return not calendar_shape_faults(self.board)

    @property
    def urgency(self) -> tuple[date, int]:
        """Sorts drafts by their days, and then the undated from the oldest."""
        return self.day or date.max, self.id


@dataclass(frozen=True)
class Bundle:
    """What the desk lists as one thing: a draft on its own, or a set's in playing order."""

    drafts: Sequence[Draft]

    @property
    def first(self) -> Draft:
        return self.drafts[0]

    @property
    def ids(self) -> list[int]:
        return [draft.id for draft in self.drafts]

    @property
    def suits_a_day(self) -> bool:
        return all(draft.suits_a_day for draft in self.drafts)

    @property
    def to_review(self) -> Draft | None:
        return next((draft for draft in self.drafts if not draft.reviewed), None)


def bundled(listed: Iterable[Draft]) -> list[Bundle]:
    together = defaultdict[str | int, list[Draft]](list)
    for draft in listed:
        together[draft.set_key or draft.id].append(draft)
    return [Bundle(sorted(each, key=lambda draft: draft.set_place)) for each in together.values()]


def as_set(in_order: Sequence[Draft], key: str) -> list[Draft]:
    if len(in_order) == 1:
        return list(in_order)
    return [replace(draft, set_key=key, set_place=place) for place, draft in enumerate(in_order, 1)]


def is_copy(new: Board, reviewed: bool, earlier: Board) -> bool:
    """Whether a board adds nothing to an earlier one, whose lists a review may have changed since."""
    if reviewed:
        return new == earlier
    same_grid = (new.theme, new.rows, new.answers) == (earlier.theme, earlier.rows, earlier.answers)
    return same_grid and new.also_fits <= earlier.also_fits


def _row(draft: Draft) -> dict[str, Any]:
    row = {name: value for name, value in vars(draft).items() if name != "id"}
    row["theme_key"] = theme_key(draft.board.theme)
    return row | {"board": board_to_values(draft.board), "owner": draft.owner.maker_key}


def find(connection: Connection, *conditions: ColumnElement[bool]) -> list[Draft]:
    """The drafts that meet some conditions, newest first, whoever owns them."""
    query = select(*(drafts.c[each.name] for each in fields(Draft))).where(*conditions)
    return [
        Draft(**{**row._mapping, "board": board_from_values(row.board), "owner": Owner(row.owner)})
        for row in connection.execute(query.order_by(drafts.c.id.desc()))
    ]


def owned_by(connection: Connection, owner: Owner, *conditions: ColumnElement[bool]) -> list[Draft]:
    return find(connection, drafts.c.owner == owner.maker_key, *conditions)


def by_id(connection: Connection, draft_id: int, owner: Owner) -> Draft | None:
    return next(iter(owned_by(connection, owner, drafts.c.id == draft_id)), None)


def bundle_of(connection: Connection, draft: Draft) -> Bundle:
    its_set = owned_by(connection, draft.owner, drafts.c.set_key == draft.set_key) if draft.set_key else []
    return bundled(its_set or [draft])[0]


def of_theme(connection: Connection, title: str, owner: Owner) -> list[Draft]:
    return owned_by(connection, owner, drafts.c.theme_key == theme_key(title))


def count(connection: Connection, owner: Owner) -> int:
    return connection.execute(select(func.count()).where(drafts.c.owner == owner.maker_key)).scalar_one()


def twin_of(connection: Connection, draft: Draft) -> Draft | None:
    """The stored draft that a new one would only repeat."""
    for other in of_theme(connection, draft.board.theme, draft.owner):
        as_far_on = other.day == draft.day and (other.reviewed or not draft.reviewed)
        listed_alike = (other.spare, other.set_key) == (draft.spare, draft.set_key)
        if as_far_on and listed_alike and is_copy(draft.board, draft.reviewed, other.board):
            return other
    return None


def add(connection: Connection, draft: Draft) -> int:
    """Store a draft and return its id; or its twin's, so that a form sent twice makes one draft."""
    if twin := twin_of(connection, draft):
        return twin.id
    draft_id: int = connection.execute(insert(drafts).returning(drafts.c.id), _row(draft)).scalar_one()
    return draft_id


def save(connection: Connection, draft: Draft) -> None:
    connection.execute(update(drafts).where(drafts.c.id == draft.id).values(_row(draft)))


def made_from(connection: Connection, draft_id: int) -> Order | None:
    request = connection.scalar(select(drafts.c.made_from).where(drafts.c.id == draft_id))
    return Order.from_json(request) if request else None


def set_made_from(connection: Connection, draft_id: int, request: Mapping[str, Any]) -> None:
    connection.execute(update(drafts).where(drafts.c.id == draft_id).values(made_from=request))


def remove(connection: Connection, draft_id: int) -> None:
    connection.execute(delete(drafts).where(drafts.c.id == draft_id))


def leave_to_admins(connection: Connection, owner: Owner, origin: str) -> None:
    """Give a maker's drafts to the admins.

    A maker's review does not stand for an admin's, and their unconfirmed rulings lapse.
    """
    theirs = update(drafts).where(drafts.c.owner == owner.maker_key)
    unreviewed = theirs.values(reviewed=False, rulings={}, freed_forms={})
    connection.execute(unreviewed.values(owner=None, origin=origin, spare=True))
