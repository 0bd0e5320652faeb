from datetime import date

import pytest

from crumble.formats.owner_choices import DEFAULTS, OwnerChoices
from crumble.services.desk.owner_choices import change_choices
from crumble.services.desk.questions import Question
from crumble.storage import owner_choices
from tests.helpers.choices import choices_of, choose
from tests.helpers.desk import EDITOR, log_of
from tests.helpers.playing import wait_for


def test_a_site_has_the_defaults_until_its_owner_chooses(site):
    assert choices_of(site) == DEFAULTS


def test_every_choice_is_read_as_it_was_stored(site):
    chosen = OwnerChoices(
        "Ébène", date(2026, 9, 1), 100, False, False, False, "#123456", "https://a.example", "x"
    )

    wait_for(site.database.write(lambda db: owner_choices.store(db, chosen)))

    assert choices_of(site) == chosen


def test_a_change_leaves_other_choices_alone_and_logs_the_old_value(site):
    choose(site, name="Tumble")
    choose(site, accent="#123456")

    assert choices_of(site) == OwnerChoices(name="Tumble", accent="#123456")
    assert log_of(site)[1] == "Editor: Changed the site. Name: from “Crumble” to “Tumble”."


def test_choosing_what_is_chosen_already_does_nothing(site):
    log = log_of(site)

    assert choose(site, name="Crumble") == []
    assert log_of(site) == log


def test_a_dry_run_says_what_the_change_says_and_changes_nothing(site):
    log = log_of(site)

    with pytest.raises(Question) as asked:
        wait_for(change_choices(site, EDITOR, {"loose_ends": False}, agreed=""))

    assert (choices_of(site), log_of(site)) == (DEFAULTS, log)
    assert choose(site, loose_ends=False) == asked.value.sentences


def test_a_change_at_the_desk_waits_for_a_yes(site):
    with pytest.raises(Question) as asked:
        wait_for(change_choices(site, EDITOR, {"loose_ends": False}, agreed=""))
    assert choices_of(site).loose_ends

    wait_for(change_choices(site, EDITOR, {"loose_ends": False}, asked.value.token))
    assert not choices_of(site).loose_ends
