"""Inviting a maker by a link that works once. Looking at the link does not use it up."""

from datetime import timedelta

from crumble.errors import NotFound, Refusal
from crumble.owners import NOBODY, Actor
from crumble.services.desk.admins import find_admin, name_key, new_account, read_name
from crumble.services.desk.changes import Change, make_change
from crumble.services.desk.sign_ins import SIGN_IN_LIFE
from crumble.services.site import Site
from crumble.services.tokens import digest, new_token
from crumble.storage.desk import admins, invitations
from crumble.storage.desk.admins import Role
from crumble.storage.desk.invitations import Invitation

INVITATION_LIFE = timedelta(days=7)
MAX_OPEN = 100
_CLOSED = (
    "This invitation has been used, was cancelled or has expired. "
    "If you accepted it, sign in. Otherwise, ask for another."
)


async def invite(site: Site, who: Actor, invitee: str, token: str = "") -> str:
    """Make an invitation, and return its link's secret.

    A form that may be sent twice supplies the secret, and so makes one invitation.
    """
    invitee, token = read_name(invitee), token or new_token()

    def add(change: Change) -> None:
        if earlier := invitations.find(change.db, digest(token)):
            if not earlier.is_open(change.now):
                raise Refusal(f"That invitation for {invitee} is no longer open. You can make another.")
            return
        # A closed one is kept for as long as its form could be sent again, which must not reopen it.
        invitations.forget_expired(change.db, change.now - SIGN_IN_LIFE)
        if len(invitations.still_open(change.db, change.now)) >= MAX_OPEN:
            raise Refusal(f"At most {MAX_OPEN} invitations can be open. Cancel some first.")
        invitations.add(change.db, Invitation(digest(token), invitee, change.now + INVITATION_LIFE))
        change.log(f"Invited {invitee} to be a maker.")

    await make_change(site, who, add)
    return token


async def open_invitations(site: Site) -> list[Invitation]:
    return await site.database.read(lambda db: invitations.still_open(db, site.clock()))


async def cancel(site: Site, who: Actor, token_hash: str) -> None:
    def expire(change: Change) -> None:
        invitation = invitations.find(change.db, token_hash)
        if invitation and invitation.accepted_as:
            raise Refusal(
                f"The invitation for {invitation.invitee} has been accepted. Remove the maker instead."
            )
        if invitation and invitation.is_open(change.now):
            invitations.save(change.db, invitation._replace(expires_at=change.now))
            change.log(f"Cancelled the invitation for {invitation.invitee}.")

    await make_change(site, who, expire)


async def look_at(site: Site, token: str, name: str = "") -> Invitation:
    """The invitation with a secret, if it is open or was accepted under this name."""
    invitation = await site.database.peek(lambda db: invitations.find(db, digest(token)))
    if invitation and (invitation.is_open(site.clock()) or invitation.accepted_as == name_key(name)):
        return invitation
    raise NotFound(_CLOSED)


async def accept(site: Site, token: str, name: str, password: str) -> None:
    """Make a maker. Accepting again under the same name, as after a lost reply, changes nothing."""
    if (await look_at(site, token, name)).accepted_as:
        return
    maker = await new_account(name, password, Role.MAKER)

    def join(change: Change) -> None:
        invitation = invitations.find(change.db, digest(token))
        if invitation and invitation.accepted_as == maker.key:
            return
        if not (invitation and invitation.is_open(change.now)):
            raise NotFound(_CLOSED)
        if find_admin(change.db, maker.name):
            raise Refusal("That name is taken. Choose another.")
        admins.add(change.db, maker)
        invitations.save(change.db, invitation._replace(accepted_as=maker.key))
        change.log(f"Became a maker, with the invitation for {invitation.invitee}.")

    await make_change(site, Actor(maker.name, NOBODY), join)
