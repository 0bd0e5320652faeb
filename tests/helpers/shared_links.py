"""Boards shared by link, and their players."""

from dataclasses import replace

from crumble.services.desk.past_rulings import keep_draft
from crumble.sharing.services.link_choices import LinkChoices
from crumble.sharing.services.own_links import share_drafts
from crumble.storage.desk.drafts import Draft
from tests.helpers.desk import EDITOR
from tests.helpers.playing import NOISES, Player, wait_for

ECHOES = replace(NOISES.mirrored(), theme="Echoes")


def put_drafts(site, *boards, who=EDITOR, reviewed=True):
    drafts = [Draft(board, None, reviewed, "A test", owner=who.owner) for board in boards or [NOISES]]
    return wait_for(site.database.write(lambda db: [keep_draft(db, draft) for draft in drafts]))


def put_link(site, *boards, who=EDITOR, **choices):
    return wait_for(share_drafts(site, who, put_drafts(site, *boards, who=who), LinkChoices(**choices)))


def give_name(client, link, name):
    """As from a page that has just been drawn."""
    name_id = client.get(f"/api/shared/{link.code}").json()["name_id"]
    return client.post(f"/api/shared/{link.code}/name", json={"name": name, "name_id": name_id})


def pupil(client, link, name):
    give_name(client, link, name).raise_for_status()
    return Player(client, link.code)


def start_afresh(client, link):
    name_id = client.get(f"/api/shared/{link.code}").json()["name_id"]
    return client.post(f"/api/shared/{link.code}/start-afresh", json={"name_id": name_id}).raise_for_status()
