"""Generated evenings in a match and its rematches, with every request liable to come again, or late."""

from collections import Counter
from dataclasses import replace
from functools import partial
from random import Random

import pytest

from crumble.errors import Refusal
from crumble.loose_ends.rules import example, seat_changes
from crumble.loose_ends.rules.game import replay
from crumble.loose_ends.rules.match import HAND_OVER_MINUTES, Match, Rematch
from crumble.loose_ends.rules.names import seat_names
from crumble.loose_ends.rules.seats import Seat, SeatState, as_rematch, held_by, kept_for
from crumble.typed_names import as_read

COMPUTER, INVITED, KEPT, TAKEN, LEFT, DECLINED = SeatState
STEPS = {(INVITED, TAKEN), (KEPT, TAKEN), (KEPT, DECLINED), (TAKEN, LEFT), (INVITED, KEPT), (KEPT, INVITED)}
DEVICES = [1, 2, 3, 4]
NAMES = ["", "Jo", "JO", "Jo 2", "Sam", "You", "Player 2"]
GAMES = {seats: replay(example.DEAL._replace(seats=seats)) for seats in (2, 3, 4)}


class Evening:
    """Matches in memory, related as the storage relates them."""

    def __init__(self, rng):
        others = [Seat(TAKEN, 1, "Sibling"), Seat(INVITED), Seat(INVITED), Seat(COMPUTER, strength="easy")]
        seats = (Seat(TAKEN, 1, "Host"), *rng.choices(others, k=rng.randint(1, 3)))
        self.rng, self.stored, self.dealt = rng, {}, 0
        self.deal(seats, None)

    def deal(self, seats, rematch_of):
        self.dealt += 1
        key = str(self.dealt)
        self.stored[key] = Match(key, 0, False, seats, GAMES[len(seats)], rematch_of=rematch_of)

    def seats(self, match):
        earlier = self.stored.get(match.rematch_of)
        return as_rematch(match.seats, earlier.seats) if earlier and not match.game.finished else match.seats

    def matches(self):
        live = [match for match in self.stored.values() if not match.game.finished]
        return {
            key: replace(
                match,
                seats=self.seats(match),
                rematches=tuple(Rematch(t.id, self.seats(t)) for t in live if t.rematch_of == key),
            )
            for key, match in self.stored.items()
        }

    def store(self, match, seats):
        plain = [Seat(INVITED, strength=seat.strength) if seat.state is KEPT else seat for seat in seats]
        self.stored[match.id] = match.reseated(tuple(plain))
        if not any(seat.player for seat in seats):
            del self.stored[match.id]

    def new_form(self, match):
        """A request as a page would send it now: its match, its device, the seats it names, and its act."""
        rng = self.rng
        device = rng.choice([*DEVICES, *(s.player or s.absentee or 1 for s in match.seats)])
        own, kept = held_by(match.seats, device), kept_for(match.seats, device)
        seat = rng.choice([*own, *kept, *kept, rng.randrange(len(match.seats))])
        join = own, partial(seat_changes.join, name=rng.choice(NAMES), beside=own)
        acts = [join] * 4 + [(own, "again")] * 2 + [(own, partial(seat_changes.end, numbers=own))]
        by_seat = seat_changes.leave, seat_changes.decline, seat_changes.hand_over, seat_changes.take_back
        return match.id, device, *rng.choice(acts + [([seat], partial(act, number=seat)) for act in by_seat])

    def send(self, match, device, act):
        if act != "again":
            seats = act(match, device)
            assert act(match.reseated(seats), device) == seats, "a retry changes nothing more"
            self.store(match, seats)
        elif not match.has(device):
            raise Refusal("No seat.")
        elif offer := match.rematch_for(device):
            rematch = self.matches()[offer.id]
            self.store(rematch, seat_changes.join(rematch, device, "", None))
            assert not kept_for(self.seats(self.stored[offer.id]), device), "everyone on the device is seated"
        else:
            seats, is_rematch = seat_changes.play_again(match, device)
            self.deal(seats, match.id if is_rematch else None)

    def pass_time(self, key):
        match = self.stored[key]
        if self.rng.random() < 0.3:
            self.stored[key] = replace(match, game=replace(match.game, to_move=None))
        else:
            self.stored[key] = replace(match, seconds_waited=60 * HAND_OVER_MINUTES)


def check_change(before, after, device, named):
    """What one request may do to one match. Returns the steps that its seats took."""
    if after is None:
        assert all(seat.player == device and n in named for n, seat in enumerate(before.seats) if seat.player)
        return ["deleted"]
    assert len(after.rematches) <= 1
    assert len(set(map(as_read, after.names))) == len(after.seats)
    steps = []
    for number, (old, new) in enumerate(zip(before.seats, after.seats, strict=True)):
        step = old.state, new.state
        if old.state is not new.state:
            assert step in STEPS
            steps.append(step)
        if step == (TAKEN, TAKEN):
            assert (new.player, new.name) == (old.player, old.name)
            if new.strength and not old.strength:
                assert device == before.host or (number == before.game.to_move and before.seconds_waited)
            if old.strength and not new.strength:
                assert device == old.player
        elif step in [(TAKEN, LEFT), (KEPT, DECLINED)]:
            assert device == (old.player or old.absentee)
            assert number in named
            assert new.strength or after.game.finished, "the game can go on"
        elif step == (KEPT, TAKEN):
            assert (new.player, new.name) == (old.absentee, old.name)
            assert new.player == device
        elif step == (KEPT, INVITED):
            assert device == old.absentee, "only by leaving the earlier table"
        elif step == (INVITED, TAKEN):
            assert new.player == device
            assert not any(s.absentee == device for s in before.seats if s.state in (LEFT, DECLINED))
    assert steps.count((INVITED, TAKEN)) <= 1
    return steps


def test_nobody_loses_a_seat_through_another_persons_act_in_any_order_of_events():
    seen = Counter()
    for seed in range(150):
        rng = Random(seed)
        evening, forms = Evening(rng), []
        for _ in range(40):
            if not (before := evening.matches()):
                break
            match = rng.choice(list(before.values())[-3:])
            if rng.random() < 0.1:
                evening.pass_time(match.id)
                continue
            forms.append(evening.new_form(match))
            key, device, named, act = rng.choice(forms) if rng.random() < 0.3 else forms[-1]
            if key not in before:
                continue
            try:
                evening.send(before[key], device, act)
            except Refusal:
                continue
            after = evening.matches()
            for each in before.values():
                seen.update(check_change(each, after.get(each.id), device, named))

    assert set(seen) == {*STEPS, "deleted"}


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        (["You", "Jo"], ["Player 1 (“You”)", "Jo"]),
        (["Jo", "y o u!"], ["Jo", "Player 2 (“y o u!”)"]),
        (["Computer 2", "Player 1"], ["Player 1 (“Computer 2”)", "Player 2 (“Player 1”)"]),
        (["Player 1", "Youssef"], ["Player 1", "Youssef"]),
        (["\u3164", "Jo"], ["Player 1", "Jo"]),
        (["Jo", "JO", "Jo 2"], ["Jo 1", "JO 2 2", "Jo 2 3"]),
    ],
)
def test_no_name_passes_for_another_player_or_for_the_reader(given, shown):
    assert seat_names(tuple(Seat(TAKEN, 1, name) for name in given)) == shown
