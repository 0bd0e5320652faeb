"""The owner's choices for a site."""

from crumble.services.desk.owner_choices import change_choices
from crumble.storage import owner_choices
from tests.helpers.playing import wait_for


def choose(site, **wanted):
    return wait_for(change_choices(site, "Editor", wanted))


def choices_of(site):
    return wait_for(site.database.peek(owner_choices.read))
