"""`--local-network`, with made-up adapters and no server."""

import os

import ifaddr
import pytest

from crumble.cli import serve
from crumble.settings import NETWORK_ADDRESS_VARIABLE
from run import with_command

LAPTOP = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "vboxnet0": "192.168.56.1", "wlan0": "10.4.0.20"}


@pytest.fixture
def listened_on(monkeypatch):
    hosts = []
    monkeypatch.setattr(serve, "_check_address", lambda *_: None)
    monkeypatch.setattr(serve, "run_server", lambda _, host, *__: hosts.append(host))
    monkeypatch.setenv(NETWORK_ADDRESS_VARIABLE, "")
    return hosts


def plug_in(monkeypatch, addresses):
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


def test_without_the_flag_only_this_computer_is_served(crumble, listened_on):
    assert "Other devices" not in crumble("serve").said
    assert listened_on == ["127.0.0.1"]


@pytest.mark.parametrize(("host", "printed"), [("0.0.0.0", "127.0.0.1"), ("::", "[::1]")])
def test_on_every_address_the_printed_links_can_be_opened(crumble, listened_on, host, printed):
    said = crumble("serve", "--host", host).said

    assert f"Play at http://{printed}:8000\n" in said and f"http://{printed}:8000/admin/set-up" in said
    assert listened_on == [host]


def test_the_flag_hands_out_the_address_that_a_phone_can_reach(crumble, listened_on, monkeypatch):
    plug_in(monkeypatch, LAPTOP)

    said = crumble("serve", "--local-network").said

    assert "Other devices on this network play at http://10.4.0.20:8000\n" in said
    assert "192.168.56.1 or 172.17.0.1" in said
    assert (listened_on, os.environ[NETWORK_ADDRESS_VARIABLE]) == (["0.0.0.0"], "10.4.0.20")


def test_a_computer_with_only_a_public_address_is_not_opened_up(crumble, listened_on, monkeypatch):
    plug_in(monkeypatch, {"lo": "127.0.0.1", "eth0": "203.0.113.9"})

    ran = crumble("serve", "--local-network")

    assert (ran.code, listened_on) == (1, [])
    assert "no home or school network" in ran.said


@pytest.mark.parametrize(
    ("typed", "run"),
    [
        ([], ["serve"]),
        (["--local-network"], ["serve", "--local-network"]),
        (["--help"], ["--help"]),
        (["--version"], ["--version"]),
    ],
)
def test_flags_after_run_py_are_for_serving(typed, run):
    assert with_command(typed) == run
