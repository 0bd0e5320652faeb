"""What each seat is called, so that nobody can be taken for anyone else."""

import re
from collections import Counter

from crumble.loose_ends.rules.seats import Seat, Seats, SeatState
from crumble.typed_names import as_read, is_blank

# What the pages and the log call people, without spaces, numbers or punctuation.
_OUR_WORDS = re.compile("you|afriend|(the)?computer(for.*)?|player(left)?")


def seat_names(seats: Seats) -> list[str]:
    """Each seat's name. Namesakes are told apart by their seats' numbers."""
    names = [_name(seat, number) for number, seat in enumerate(seats, 1)]
    # Once may not do: beside two called Jo there may be a “Jo 2”.
    while len(uses := Counter(map(as_read, names))) < len(names):
        names = [name if uses[as_read(name)] == 1 else f"{name} {n}" for n, name in enumerate(names, 1)]
    return names


def _name(seat: Seat, number: int) -> str:
    plain = f"Player {number}"
    if is_blank(seat.name) or seat.name == plain:
        is_nobodys = seat.state is not SeatState.LEFT and seat.player is None and seat.absentee is None
        return "Computer" if is_nobodys and seat.strength else plain
    if _OUR_WORDS.fullmatch(re.sub(r"[\W\d_]", "", as_read(seat.name))):
        return f"{plain} (“{seat.name}”)"
    return seat.name
