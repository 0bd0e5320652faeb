"""A program written against a release keeps working: names may be added, but none is lost or changed."""

import json
from functools import cache
from pathlib import Path
from pkgutil import resolve_name

import pytest

from tests.helpers import interface

each_release = pytest.mark.parametrize(
    "release", sorted(Path(__file__).parent.glob("*.json")), ids=lambda path: path.stem
)


@cache
def pinned(release):
    return json.loads(release.read_bytes())


def breaks(then, now, where=""):
    """A line for each way in which `now` fails somebody who relied on `then`."""
    if not isinstance(then, dict):
        return [] if then == now else [f"{where} was {then}, and is {now}"]
    found = []
    for name, value in then.items():
        if name not in now:
            found.append(f"{where} {name} is gone")
        elif name == "arguments" and isinstance(value, list):
            found += [f"{where}: {fault}" for fault in argument_breaks(value, now[name])]
        else:
            found += breaks(value, now[name], f"{where} {name}")
    return found


def argument_breaks(then, now):
    def by_position(arguments):
        return [name for name, kind, _ in arguments if kind.startswith("POSITIONAL")]

    was_optional = {name: optional for name, _, optional in then}
    is_optional = {name: optional or kind.startswith("VAR") for name, kind, optional in now}
    faults = [f"{name} is gone" for name in was_optional if name not in is_optional]
    faults += [
        f"{name} must now be given"
        for name, optional in is_optional.items()
        if not optional and was_optional.get(name, True)
    ]
    if by_position(now)[: len(by_position(then))] != by_position(then):
        faults.append("the arguments are in another order")
    return faults


@each_release
def test_every_released_function_class_and_constant_is_still_there(release):
    then, now = pinned(release)["python"], {}
    for name in then:
        try:
            now[name] = interface.describe(resolve_name(name))
        except (ImportError, AttributeError):
            continue

    assert breaks(then, now) == []


@each_release
def test_every_released_command_takes_the_same_flags(release):
    assert breaks(pinned(release)["commands"], interface.commands()) == []


@each_release
def test_every_released_route_takes_and_gives_what_it_did(release):
    assert breaks(pinned(release)["routes"], interface.routes()) == []


@pytest.mark.parametrize(
    ("later", "fault"),
    [
        (lambda board, day=None, *, quietly=False: None, None),
        (lambda board, day=None, extra=0: None, None),
        (lambda board: None, "day is gone"),
        (lambda board, day: None, "day must now be given"),
        (lambda board, day=None, *, who: None, "who must now be given"),
        (lambda board, extra=0, day=None: None, "another order"),
    ],
)
def test_an_argument_may_be_added_only_last_and_with_a_default(later, fault):
    found = breaks(interface.describe(lambda board, day=None: None), interface.describe(later))

    assert any(fault in line for line in found) if fault else not found
