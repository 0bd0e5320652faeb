"""Finding boards at the desk by a title or an answer."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from sqlalchemy import Connection, select, true

from crumble.formats.board_values import board_from_values
from crumble.owners import Owner
from crumble.plain_text import theme_key
from crumble.storage.schema.desk import drafts
from crumble.storage.schema.play import boards
from crumble.storage.schema.shared_links import shared_links


class Hit(NamedTuple):
    key: int | date
    """The id of a draft or a link, or a day."""
    title: str
    answers: list[str]
    """Those that match."""


class Found(NamedTuple):
    """Each with the latest first."""

    drafts: list[Hit]
    links: list[Hit]
    days: list[Hit]


def search(connection: Connection, text: str, owner: Owner) -> Found:
    """The drafts, links and days whose title or answers match a text.

    Whatever its case, accents and spaces. A maker finds only their own drafts and links.
    """
    wanted = theme_key(text)

    def matches(name: str) -> bool:
        """From the start of any of its words, so that "ear" finds neither HEART nor "New Year"."""
        words = name.replace("-", " ").replace("’", " ").replace("'", " ").split()
        return wanted in theme_key(name) and any(
            theme_key(" ".join(words[first:])).startswith(wanted) for first in range(len(words))
        )

    def hits(candidates: Sequence[tuple[int | date, str, Sequence[str]]]) -> list[Hit]:
        found: dict[int | date, Hit] = {}  # a link has several boards
        for key, title, answers in candidates:
            if (matching := list(filter(matches, answers))) or matches(title):
                found.setdefault(key, Hit(key, title, [])).answers.extend(matching)
        return list(found.values())

    its_drafts = select(drafts.c.id, drafts.c.board).where(drafts.c.owner == owner.maker_key)
    on_links = (
        select(shared_links.c.id, shared_links.c.title, boards.c.words, boards.c.annotated)
        .join(boards, boards.c.link_id == shared_links.c.id)
        .where(shared_links.c.owner == owner.maker_key if owner.is_maker else true())
    )
    on_days = select(boards.c.day, boards.c.theme, boards.c.words, boards.c.annotated).where(
        boards.c.day.is_not(None)
    )
    waiting = [(key, board_from_values(values)) for key, values in connection.execute(its_drafts)]
    found = [hits([(key, board.theme, board.written_words) for key, board in waiting])]
    for query in on_links, on_days:
        rows = [] if owner.is_maker and query is on_days else connection.execute(query).all()
        found.append(
            hits([(key, title, _written(words, annotated)) for key, title, words, annotated in rows])
        )
    return Found(*(sorted(each, reverse=True) for each in found))


def _written(words: list[str], annotated: list[dict[str, str]]) -> Sequence[str]:
    values = {"theme": "", "rows": (), "words": words, "also_fits": (), "decoys": (), "annotated": annotated}
    return board_from_values(values).written_words if annotated else words
