import re
from datetime import timedelta

from crumble.cli.admin import print_setup_link
from crumble.clock import system_clock
from tests.helpers.desk import PASSWORD, Editor, log_of, words_on


def test_an_admin_can_be_added_reset_and_removed(crumble, site, new_client):
    assert crumble("admin", "add", "Head", typed=f"{PASSWORD}\n").code == 0
    editor = Editor(new_client(), "head")

    assert crumble("admin", "reset", "Head", typed="apple and blackberry\r\n").code == 0
    assert editor.get("").url.path == "/admin/sign-in"
    editor = Editor(new_client(), "Head", "apple and blackberry")
    assert crumble("admin", "list").said == "Head\n"

    assert crumble("admin", "remove", "Head").code == 0
    assert editor.get("").url.path == "/admin/sign-in"
    assert log_of(site)[0] == "(command line): Removed the admin Head."


def test_a_short_password_a_taken_name_and_an_unknown_one_are_refused(crumble):
    crumble("admin", "add", "Head", typed=PASSWORD)

    assert crumble("admin", "add", "Deputy", typed="") == (
        1,
        "A password needs 10 to 200 characters. A few words work well.\n",
    )
    assert "already an admin" in crumble("admin", "add", "HEAD", typed=PASSWORD).said
    assert "no admin called" in crumble("admin", "remove", "Deputy").said
    assert "A name has" in crumble("admin", "add", "(command line)", typed=PASSWORD).said


def test_the_set_up_link_is_printed_only_while_there_is_no_admin(crumble, client, clock, capsys):
    clock.now = system_clock() + timedelta(minutes=1)
    print_setup_link("http://testserver")
    link = re.search(r"http\S+", capsys.readouterr().out)[0]

    assert "Hello, Head" in words_on(client.post(link, data={"name": "Head", "password": PASSWORD}))
    print_setup_link("http://testserver")
    assert capsys.readouterr().out == "Edit at http://testserver/admin\n"


def test_makers_can_be_added_invited_and_listed_and_are_not_admins(crumble, client, clock):
    clock.now = system_clock() + timedelta(minutes=1)
    crumble("admin", "add", "Kim", "--maker", typed=PASSWORD)
    link = crumble("admin", "invite", "Ms Okafor").said.split()[-1]

    client.post(link, data={"name": "Ada", "password": PASSWORD})

    assert crumble("admin", "list", "--makers").said == "Ada\nKim\n"
    assert "no admin yet" in crumble("admin", "list").said


def test_an_invitation_leads_under_the_base_path(crumble, monkeypatch):
    monkeypatch.setenv("CRUMBLE_BASE_PATH", "/puzzles")

    assert "\n/puzzles/admin/join?token=" in crumble("admin", "invite", "Kim").said


def test_help_is_whole_and_asks_for_no_value_after_a_switch(crumble):
    said = crumble("--help").said

    assert "<bool>" not in said and "...\n" not in said.partition("Commands:")[2]
