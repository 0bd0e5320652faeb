"""Acting through the API as the player of a browser page."""

from crumble.services.tokens import new_token
from crumble.web.cookies import PLAYER_COOKIE


def share_cookie(page, client, address):
    """Make a page and an API client the same device."""
    token = new_token()
    client.headers["Cookie"] = f"{PLAYER_COOKIE}={token}"
    page.context.add_cookies([{"name": PLAYER_COOKIE, "value": token, "url": address}])
