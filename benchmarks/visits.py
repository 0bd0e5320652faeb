"""What a browser asks for on a first visit, and a client light enough to ask it for hundreds of players."""

import asyncio
import gzip
import json
import re
from typing import Any, NamedTuple, Self
from urllib.parse import urlsplit

import httpx

_STATIC_ADDRESS = re.compile(r'(?:href|src)="(/static/[^"]+)"')
_QUOTED_STATIC_ADDRESS = re.compile(r'"(/static/[^"\\]+)')


def first_visits_files(address: str) -> list[str]:
    """All that the play page names, and all that its service worker keeps. No browser fetches more."""
    with httpx.Client(base_url=address) as client:
        named = _STATIC_ADDRESS.findall(client.get("/").text)
        kept = _QUOTED_STATIC_ADDRESS.findall(client.get("/service-worker.js").text)
        icon = client.get("/manifest.webmanifest").json()["icons"][0]["src"]
    return list(dict.fromkeys([*named, "/manifest.webmanifest", icon, "/service-worker.js", *kept]))


class Reply(NamedTuple):
    head: str
    body: bytes

    @property
    def cookies(self) -> str:
        """As a browser would send them back."""
        return "; ".join(re.findall(r"set-cookie: ([^;]+)", self.head))

    def json(self) -> Any:
        return json.loads(gzip.decompress(self.body) if "content-encoding: gzip" in self.head else self.body)


class Connection:
    """One kept-alive HTTP connection. httpx would take more processor time than the server under test."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer

    @classmethod
    async def open(cls, address: str) -> Self:
        server = urlsplit(address)
        return cls(*await asyncio.open_connection(server.hostname, server.port))

    async def ask(self, path: str, headers: dict[str, str], sent: dict[str, Any] | None = None) -> Reply:
        """GET, or POST what is `sent`. Any failure raises."""
        body = json.dumps(sent) if sent else ""
        headers = {"Host": "localhost", "Accept-Encoding": "gzip, deflate, br", **headers}
        if sent:
            headers |= {"Content-Type": "application/json", "Content-Length": str(len(body))}
        lines = [f"{'POST' if sent else 'GET'} {path} HTTP/1.1", *map(": ".join, headers.items()), "", body]
        self._writer.write("\r\n".join(lines).encode())

        head = (await self._reader.readuntil(b"\r\n\r\n")).decode()
        content = await self._reader.readexactly(int(head.partition("content-length: ")[2].split()[0]))
        if not head.startswith("HTTP/1.1 2"):
            raise RuntimeError(f"{path} was answered with {head.splitlines()[0]}")
        return Reply(head, content)

    def close(self) -> None:
        self._writer.close()
