"""Changing a day that has a board: swapping, withdrawing, correcting its texts and voiding it."""

from dataclasses import replace
from datetime import date

from sqlalchemy import Connection

from crumble.days.midnight import last_live_day
from crumble.days.numbering import before_board_1
from crumble.errors import Refusal
from crumble.formats.titles import read_byline, read_note, read_reason, read_title
from crumble.owners import ADMINS, Actor
from crumble.plain_text import theme_key
from crumble.plurals import counted
from crumble.services.desk.calendar_warnings import ask_first
from crumble.services.desk.changes import Change, make_change
from crumble.services.desk.past_days import record_the_past
from crumble.services.desk.past_rulings import fitting, rulings_for
from crumble.services.desk.questions import Question
from crumble.services.desk.rulings import Reach, count_in_use, count_on_theme, rule
from crumble.services.publishing import return_to_drafts
from crumble.services.site import Site
from crumble.storage import boards, former_boards, owner_choices
from crumble.storage.desk import calendar, drafts, owned_boards, refunds
from crumble.storage.stored_boards import Published, Source


async def swap(site: Site, who: Actor, day: date, board_id: str, other_day: date, agreed: str | None) -> None:
    """Exchange the boards of two days. The other day may be empty, which makes it a move."""

    def exchange(change: Change) -> None:
        if day == other_day:
            raise Refusal("Choose a different day to swap with.")
        if other_day < (first_day := owner_choices.read(change.db).first_day):
            raise Refusal(before_board_1(other_day, first_day))
        here, there = _seen(change, day, board_id), boards.on_day(change.db, other_day)
        moves = [(here, other_day), *([(there, day)] if there else [])]
        record_the_past(change)
        leaving = [(published, former_boards.withdraw(change.db, published)) for published, _ in moves]
        ask_first(change, [other_day], leaving, agreed)
        for published, to in moves:
            # Now an admin's choice, which an undated upload will not displace.
            moved = Published.new(to, published.board, Source.ADMIN, reviewed=published.reviewed)
            former_boards.put_on(change.db, replace(moved, difficulty=published.difficulty))
            change.log(f"Moved “{published.board.theme}” from {published.day} to {to}.")

    await make_change(site, who, exchange)


async def withdraw(site: Site, who: Actor, day: date, board_id: str, agreed: str | None) -> None:
    """Take a board off its day, and keep it as a draft."""

    def to_draft(change: Change) -> None:
        published = _seen(change, day, board_id)
        record_the_past(change)
        players = return_to_drafts(change, published, "Withdrawn", spare=False)
        ask_first(change, [], [(published, players)], agreed)
        change.log(f"Withdrew “{published.board.theme}” from {day}.")

    await make_change(site, who, to_draft)


async def correct_title(
    site: Site, who: Actor, day: date, board_id: str, typed: str, agreed: str | None
) -> None:
    """Retitle a day's board and its encores. The words ruled to fit the old title fit the new."""
    title = read_title(typed)
    refunded = await site.database.read(lambda db: _count_refunds_on_retitling(db, day, title))

    def correct(change: Change) -> None:
        old = _seen(change, day, board_id).board.theme
        others = _others_titled(change, title) if theme_key(title) != theme_key(old) else None
        for each in _with_encores_titled(change.db, board_id, old):
            boards.revise(change.db, replace(each, board=replace(each.board, theme=title)))
        brought = fitting(rulings_for(change.db, old, ADMINS))
        found = fitting(rulings_for(change.db, title, ADMINS))
        reach = rule(change, title, dict.fromkeys(brought | found, True), refunded)
        if others:
            _question_about_merging(title, others, brought - found, found - brought, reach).ask(agreed)
        change.log(f"Corrected the title of {day} from “{old}” to “{title}”.")

    await make_change(site, who, correct)


def _with_encores_titled(db: Connection, board_id: str, title: str) -> list[Published]:
    family = calendar.with_encores(db, board_id)
    return [each for each in family if theme_key(each.board.theme) == theme_key(title)]


def _count_refunds_on_retitling(db: Connection, day: date, title: str) -> int:
    published = boards.on_day(db, day)
    if published is None:
        return 0
    old = published.board.theme
    free = fitting(rulings_for(db, old, ADMINS)) | fitting(rulings_for(db, title, ADMINS))
    joining = _with_encores_titled(db, published.id, old) if theme_key(old) != theme_key(title) else []
    return count_on_theme(db, title, free, ADMINS) + refunds.count_charged(db, joining, free)


def _others_titled(change: Change, title: str) -> str | None:
    """In words, what a title is used by already; None if it is new."""
    published = count_in_use(owned_boards.of_theme(change.db, title, ADMINS))
    waiting = drafts.of_theme(change.db, title, ADMINS)
    if not (published or waiting or rulings_for(change.db, title, ADMINS)):
        return None
    counts = {"other published board": published, "draft": len(waiting)}
    return " and ".join(counted(count, noun) for noun, count in counts.items() if count) or "earlier rulings"


def _question_about_merging(
    title: str, others: str, brought: set[str], gained: set[str], reach: Reach
) -> Question:
    facts = [f"“{title}” is a theme already, with {others}. Boards with one title share their rulings."]
    if brought:
        facts.append(f"Those would all free what was ruled to fit this board: {', '.join(sorted(brought))}.")
    if gained:
        facts.append(f"This board would free what was ruled to fit those: {', '.join(sorted(gained))}.")
    remark = (
        f"That would change {counted(reach.boards, 'published board')} and refund "
        f"{counted(reach.refunds, 'game')}. Changing the title back would not undo it."
    )
    return Question("Join another theme?", facts, "Change the title", remark if brought or gained else "")


async def set_byline_and_note(
    site: Site, who: Actor, day: date, board_id: str, byline: str, note: str
) -> None:
    """Change the byline and note of a day's board and its encores. Either may be empty."""
    byline, note = read_byline(byline), read_note(note)

    def write(change: Change) -> None:
        old = _seen(change, day, board_id).board
        if (old.byline, old.note) == (byline, note):
            return
        for each in calendar.with_encores(change.db, board_id):
            # The same grid may have been published again with words of its own.
            if (each.board.byline, each.board.note) == (old.byline, old.note):
                boards.revise(change.db, replace(each, board=replace(each.board, byline=byline, note=note)))
        was = f"They were “{old.byline}” and “{old.note}”."
        change.log(f"Changed the byline and note of {day} to “{byline}” and “{note}”. {was}")

    await make_change(site, who, write)


async def set_voided(site: Site, who: Actor, day: date, board_id: str, voided: bool, reason: str) -> None:
    """Void a day, or restore it. Players are shown the reason."""
    reason = read_reason(reason) if voided else ""

    def mark(change: Change) -> None:
        published = _seen(change, day, board_id)
        if voided and day > last_live_day(change.now):
            raise Refusal(f"{day} is not live yet. Withdraw or replace its board instead.")
        record_the_past(change)
        boards.revise(change.db, replace(published, voided=voided, void_reason=reason))
        because = f" Reason: {reason}" if reason else ""
        change.log(f"{'Voided' if voided else 'Restored'} {day}, “{published.board.theme}”.{because}")

    await make_change(site, who, mark)


def _seen(change: Change, day: date, board_id: str) -> Published:
    """The day's board, provided it is still the one that the admin was looking at."""
    published = boards.on_day(change.db, day)
    if published is None or published.id != board_id:
        raise Refusal(f"The board for {day} has changed since you opened the page, so nothing was done.")
    return published
