"""Every way in which a match's seats can change. Each gives the new seats, or refuses.

An act that has been done already gives the seats as they are, so a retry is safe.
"""

from collections.abc import Collection

from crumble.errors import Refusal
from crumble.loose_ends.rules.computer import Strength
from crumble.loose_ends.rules.match import HAND_OVER_MINUTES, Match
from crumble.loose_ends.rules.seats import Seat, Seats, SeatState, held_by, kept_for
from crumble.typed_names import clean_name

STAND_IN = Strength.MEDIUM


def join(match: Match, player: int, name: str, beside: Collection[int] | None) -> Seats:
    """Seat everyone on the device for whom a seat is kept, or else one newcomer.

    `beside` is the seats that the device had when the newcomer was asked their name. Without it, a device
    that has a seat takes no other.
    """
    arrival = match.revision + 1
    if kept := kept_for(match.seats, player):
        return _with(
            match, {n: Seat(SeatState.TAKEN, player, match.seats[n].name, None, arrival) for n in kept}
        )
    if since := [n for n in held_by(match.seats, player) if n not in (beside or ())]:
        if beside is None or any(match.seats[n].name == clean_name(name) for n in since):
            return match.seats
        raise Refusal(
            f"{match.names[since[0]]} has taken a seat on this device since this page was opened. "
            "To take another, reload the page and choose Players."
        )
    _check_in_play(match)
    if match.was_left_by(player):
        raise Refusal("You have left this game, and its other seats are for other people.")
    if (number := match.seat_for_newcomer) is None:
        raise Refusal("Every seat at this table is taken.")
    return _with(match, {number: Seat(SeatState.TAKEN, player, clean_name(name), None, arrival)})


def decline(match: Match, player: int, number: int) -> Seats:
    """Turn down the seat that a rematch keeps for one person. The computer plays it."""
    seat = _seat(match, number)
    if number in kept_for(match.seats, player):
        return _with(match, {number: seat._replace(state=SeatState.DECLINED, strength=STAND_IN)})
    if seat.player == player:
        raise Refusal("This rematch has been accepted on your device. You can leave it from its own page.")
    _check_nobody_elses(seat)
    return match.seats


def leave(match: Match, player: int, number: int | None) -> Seats:
    """Give up a seat for good, or with no number all the device's. The name goes; the computer plays on."""
    going = held_by(match.seats, player)
    if number in going:
        going = [number]
    elif number is not None:
        _check_nobody_elses(_seat(match, number))
        return match.seats
    vacated = Seat(SeatState.LEFT, strength=None if match.game.finished else STAND_IN, absentee=player)
    return _with(match, dict.fromkeys(going, vacated))


def end(match: Match, player: int, numbers: Collection[int]) -> Seats:
    """End the game for everyone. They must all be round this device, and be the seats that it names."""
    _check_in_play(match)
    if any(seat.player not in (None, player) for seat in match.seats):
        raise Refusal("Someone on another device is playing, so the game cannot be ended. You can leave it.")
    if not set(held_by(match.seats, player)) <= set(numbers):
        raise Refusal("Someone else has sat down since this page was opened, so the game goes on.")
    return leave(match, player, None)


def hand_over(match: Match, player: int, number: int) -> Seats:
    """Have the computer stand in: for anyone, if the host asks, or else for whoever holds up the game."""
    _check_in_play(match)
    seat = _seat(match, number)
    if seat.strength:
        return match.seats
    holds_up_the_game = number == match.game.to_move and not match.seconds_to_wait
    if player != match.host and not holds_up_the_game:
        raise Refusal(
            "Only the host can hand a seat to the computer, "
            f"until it has held up the game for {HAND_OVER_MINUTES} minutes."
        )
    return _with(match, {number: seat._replace(strength=STAND_IN)})


def take_back(match: Match, player: int, number: int) -> Seats:
    _check_in_play(match)
    seat = _seat(match, number)
    if seat.player != player:
        raise Refusal("That seat is not yours.")
    return _with(match, {number: seat._replace(strength=None)})


def play_again(match: Match, player: int) -> tuple[Seats, bool]:
    """The seats of a game like this one, and whether it is the match's rematch.

    A match has one rematch at a time. Someone who has left or declined it gets a game of their own, to
    which friends come by link.
    """

    def again(seat: Seat) -> Seat:
        if seat.player == player:
            return Seat(SeatState.TAKEN, player, seat.name)
        if seat.player is None and seat.strength:
            return Seat(SeatState.COMPUTER, strength=seat.strength)
        return Seat(SeatState.INVITED)

    among_friends = any(seat.player not in (None, player) for seat in match.seats)
    return tuple(map(again, match.seats)), among_friends and not match.rematches


def _check_in_play(match: Match) -> None:
    if match.game.finished:
        raise Refusal("This game is over.")


def _check_nobody_elses(seat: Seat) -> None:
    if seat.state in (SeatState.TAKEN, SeatState.KEPT):
        raise Refusal("That seat is not yours.")


def _seat(match: Match, number: int) -> Seat:
    if number not in range(len(match.seats)):
        raise Refusal("This table has no such seat.")
    return match.seats[number]


def _with(match: Match, changed: dict[int, Seat]) -> Seats:
    return tuple(changed.get(number, seat) for number, seat in enumerate(match.seats))
