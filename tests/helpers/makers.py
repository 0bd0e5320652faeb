"""A maker at the desk."""

from crumble.owners import Actor, Owner
from crumble.storage.desk import admins
from tests.helpers.desk import Editor, _password_hash
from tests.helpers.playing import wait_for


def put_maker(site, name="Maker"):
    account = admins.Admin(name.lower(), name, _password_hash(), admins.Role.MAKER)
    wait_for(site.database.write(lambda db: admins.add(db, account)))


def signed_in_maker(site, client, name="Maker"):
    put_maker(site, name)
    return Editor(client, name)


def acting_as(name="Maker"):
    """What a service takes as `who`."""
    return Actor(name, Owner(name.lower()))
