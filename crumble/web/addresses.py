"""The one place on the server that turns a path of the site's, such as `/archive`, into an address.

The two differ by CRUMBLE_BASE_PATH. Routes deal in paths alone, even in a redirect, because
`middleware/base_path.py` translates for them. Only an address in the body of a reply has to be built.
"""

from dataclasses import dataclass

from starlette.requests import HTTPConnection

from crumble.web.assets import asset_url


@dataclass(frozen=True)
class Addresses:
    base: str
    """Such as `/puzzles/crumble`, or empty at the root."""

    def of(self, path: str) -> str:
        return self.base + path

    def of_asset(self, file: str) -> str:
        return self.of(asset_url(file))


def addresses_for(request: HTTPConnection) -> Addresses:
    return Addresses(request.app.state.site.settings.base_path)


def full_address(request: HTTPConnection, path: str) -> str:
    """With the scheme and host, for a link that leaves the site: in a card or a snippet."""
    return f"{request.url.scheme}://{request.url.netloc}{addresses_for(request).of(path)}"
