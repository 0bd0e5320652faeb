"""Addresses that are to be opened on another device: a poster's, an invitation's or a pairing code's."""

from ipaddress import ip_address
from typing import NamedTuple

import segno
from starlette.requests import HTTPConnection

from crumble.web.addresses import addresses_for, full_address


class Handout(NamedTuple):
    url: str
    travels: bool
    """False if it opens only on the server's own computer. `parts/handout.html` then says what to do."""

    @property
    def qr(self) -> str | None:
        """Its QR code as a data: URL, unless no phone could open it."""
        if not self.travels:
            return None
        return segno.make_qr(self.url, error="m").svg_data_uri(scale=8, light="#fff")


def handout(request: HTTPConnection, path: str) -> Handout:
    """The page at a path, by the address that the request came to if other devices can use that too."""
    url = request.url
    if not _means_this_computer(url.hostname or ""):
        return Handout(full_address(request, path), True)
    if host := request.app.state.site.settings.network_address:
        port = f":{url.port}" if url.port else ""
        return Handout(f"{url.scheme}://{host}{port}{addresses_for(request).of(path)}", True)
    return Handout(full_address(request, path), False)


def _means_this_computer(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified
