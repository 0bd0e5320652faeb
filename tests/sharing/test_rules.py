"""Generated lessons on shared devices, with every request liable to come again, or late.

Each lesson runs on the rules alone. A few also run on a real site, which must keep in step with the rules.
"""

from collections import Counter
from random import Random

import pytest

from crumble.owners import ADMINS
from crumble.sharing import rules
from crumble.sharing.rules import NOBODY, Entrant, HandedOn
from crumble.sharing.services.class_results import remove_name, results_of
from crumble.typed_names import as_read
from tests.helpers.desk import EDITOR
from tests.helpers.histories import link as pair_devices
from tests.helpers.playing import wait_for
from tests.helpers.shared_links import put_link

NAMES = ["Ana", "ANA", "Ben", "Player 2", "Ana (player 1)"]
ACTS = ["name"] * 6 + ["move"] * 6 + ["start_afresh"] * 4 + ["remove_name"] * 2 + ["pair"]
DEVICES = range(3)


class Lesson:
    """One link in memory, kept as the storage keeps it. An entrant's id is their number."""

    def __init__(self):
        self.entrants, self.joined = {}, 0
        self.player_of, self.held = list(DEVICES), {}

    def holder(self, device):
        return self.entrants.get(self.held.get(self.player_of[device]))

    def keep(self, device, entrant):
        if entrant.id == NOBODY:
            self.joined += 1
            entrant = entrant._replace(id=self.joined, number=self.joined)
        self.entrants[entrant.id], self.held[self.player_of[device]] = entrant, entrant.id

    def name(self, device, drawn_for, typed):
        self.keep(device, rules.give_name(self.holder(device), drawn_for, typed))

    def move(self, device, drawn_for, _):
        if not rules.is_current(self.holder(device), drawn_for):
            raise HandedOn
        self.keep(device, (self.holder(device) or Entrant())._replace(has_played=True))

    def start_afresh(self, device, drawn_for, _):
        if rules.leaves_to_start_afresh(self.holder(device), drawn_for):
            del self.held[self.player_of[device]]

    def remove_name(self, _, entrant_id, __):
        if (entrant := self.entrants.pop(entrant_id, None)) and entrant.has_played:
            self.entrants[entrant_id] = entrant._replace(name="")

    def pair(self, device, *_):
        source, target = self.player_of[device], self.player_of[0]
        joining, there = self.holder(device), self.holder(0)
        stays = there or joining
        if joining and there and source != target:
            leaving = rules.leaves_on_pairing(joining, there)
            stays = joining if leaving is there else there
            if leaving is None:
                del self.entrants[joining.id]
                stays = there._replace(has_played=there.has_played or joining.has_played)
        self.player_of = [target if each == source else each for each in self.player_of]
        if stays:
            self.keep(0, stays)


def lesson_of(seed, length):
    """Yields the lesson after each request, with the request and the entrants and holders from before it."""
    rng, lesson, forms = Random(seed), Lesson(), []
    for _ in range(length):
        device = rng.choice(DEVICES)
        forms.append((rng.choice(ACTS), device, (lesson.holder(device) or Entrant()).id, rng.choice(NAMES)))
        if rng.random() < 0.2:
            continue  # left open in a tab
        form = rng.choice(forms) if rng.random() < 0.4 else forms[-1]
        before = dict(lesson.entrants), [lesson.holder(each) for each in DEVICES]
        try:
            getattr(lesson, form[0])(*form[1:])
        except HandedOn:
            yield lesson, form, *before, True
        else:
            yield lesson, form, *before, False


def test_nobody_loses_a_name_or_a_result_through_another_persons_act_in_any_order_of_events():
    seen = Counter()
    for seed in range(200):
        for lesson, (act, device, drawn_for, _), before, holders, refused in lesson_of(seed, 40):
            seen[act, refused] += 1
            for old in before.values():
                new = lesson.entrants.get(old.id)
                if act == "pair":
                    stays = lesson.holder(0)
                    assert new or as_read(old.name) == as_read(stays.name), "only one person's two are joined"
                    assert (new or stays).has_played >= old.has_played
                    assert (new or old).name == old.name
                elif old.id != drawn_for:
                    assert new == old
                    assert [each == old for each in holders] == [
                        lesson.holder(each) == old for each in DEVICES
                    ]
                elif new != old:
                    assert act == "remove_name" or holders[device] == old
                    assert not old.has_played or (new.has_played and new.number == old.number)
            labels = rules.labels(list(lesson.entrants.values()))
            assert len(set(map(as_read, labels))) == len(labels)

    assert set(seen) == {(act, False) for act in ACTS} | {("name", True), ("move", True)}


@pytest.mark.parametrize("seed", range(4))
def test_a_real_site_keeps_to_the_rules(site, new_client, seed):
    link, clients = put_link(site, asks_names=True), [new_client() for _ in DEVICES]
    api, game = f"/api/shared/{link.code}", f"/api/games/{link.code}"
    paired = {0}

    for lesson, (act, device, name_id, name), _, _, refused in lesson_of(seed, 40):
        client, status = clients[device], 200
        if act == "remove_name":
            wait_for(remove_name(site, EDITOR, link.id, name_id, None))
        elif act == "pair" and device not in paired:
            paired.add(device)
            pair_devices(clients[0], client)
        elif act == "move":
            sent = {"turn": client.get(game).json()["turn"], "name_id": name_id}
            status = client.post(f"{game}/hint", json=sent).status_code
        elif act != "pair":
            sent = {"name": name, "name_id": name_id}
            status = client.post(f"{api}/{act.replace('_', '-')}", json=sent).status_code

        stored = [player.entrant for player in wait_for(results_of(site, link.id, ADMINS, None)).players]
        assert status == (409 if refused else 200)
        assert {each.id: each._replace(code="") for each in stored} == lesson.entrants
        assert client.get(api).json()["name_id"] == ((lesson.holder(device) or Entrant()).id or None)


def test_namesakes_and_the_nameless_go_by_their_numbers():
    names = ["Sam", "", "SAM", "Player 2", "Team 2", "\u3164"]

    assert rules.labels([Entrant(number=number, name=name) for number, name in enumerate(names, 1)]) == [
        *("Sam (player 1)", "Player 2", "SAM (player 3)", "Player 2 (player 4)", "Team 2", "Player 6")
    ]
