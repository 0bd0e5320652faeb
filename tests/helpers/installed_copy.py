"""Checks that an installed `crumble` serves the site from an empty folder. CI passes the command's path."""

import re
import sys
from tempfile import TemporaryDirectory

import httpx

from tests.helpers.servers import serve_as_process

with (
    TemporaryDirectory() as folder,
    serve_as_process(f"sqlite:///{folder}/db.sqlite3", command=sys.argv[1:], cwd=folder) as (address, _),
    httpx.Client(base_url=address) as client,
):
    page = client.get("/").raise_for_status().text
    files = re.findall(r'"(/static/[^"]+)"', page)
    assert files
    for url in [*files, "/archive", "/demo", "/docs"]:
        client.get(url).raise_for_status()
    day = client.get("/api/today").json()["date"]
    assert client.post(f"/api/games/{day}/hint", json={"turn": 0}).json()["game"]["score"] == 85
print("The installed copy serves and plays.")
