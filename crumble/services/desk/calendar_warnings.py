"""What an editor is told before a past day is used, or a played board leaves the calendar."""

from collections.abc import Iterable
from datetime import date

from crumble.days.wording import spell_date
from crumble.plurals import counted
from crumble.services.desk.changes import Change
from crumble.services.desk.questions import Question
from crumble.storage.stored_boards import Published


def ask_first(
    change: Change, days_used: Iterable[date], leaving: Iterable[tuple[Published, int]], agreed: str | None
) -> None:
    """Ask before a past day is used, or a played board leaves. Each board comes with its count of players."""
    past = [past_day_warning(day, change.today) for day in sorted(days_used) if day < change.today]
    if played := [(published, players) for published, players in leaving if players]:
        facts = [played_warning(published) for published, _ in played]
        remark = " ".join(about_players(players, published) for published, players in played)
        Question("Take a played board off its day?", [*facts, *past], "Take it off", remark).ask(agreed)
    elif past:
        remark = "Players would find the board only in the archive."
        Question("Use a day that is past?", past, "Use it anyway", remark).ask(agreed)


def played_warning(published: Published) -> str:
    return f"“{published.board.theme}”, on {spell_date(published.day)}, has been played."


def about_players(players: int, published: Published | None = None) -> str:
    """What becomes of the players of a board that leaves the calendar, or of several."""
    whose = f" of “{published.board.theme}”" if published else ""
    return (
        f"This affects {counted(players, 'player')}{whose}. "
        "They can still finish their games, and keep them in their stats and streaks."
    )


def past_day_warning(day: date, today: date) -> str:
    return f"{spell_date(day)} was {counted((today - day).days, 'day')} ago. Is the year right?"
