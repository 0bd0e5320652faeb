"""A second site, whose page holds the snippet. To a browser, localhost and 127.0.0.1 are different sites."""

import html
import re
from contextlib import contextmanager

from starlette.applications import Starlette
from starlette.responses import HTMLResponse

from tests.helpers.servers import serve_in_thread

ARTICLE = """<!doctype html><html lang="en">
<meta name="viewport" content="width=device-width"><title>Gazette</title>
<body style="max-width: 44rem; margin: auto; padding: 0 8px; font-family: serif">
<h1>The Gazette</h1><p>Today's puzzle.</p>{snippet}<p style="height: 60rem">More news.</p>"""


class OwnersSite:
    origin = ""
    snippet = ""

    @property
    def page(self):
        return f"{self.origin}/puzzles?email=a@example.org&token=secret"

    def paste_from(self, site_page):
        self.snippet = html.unescape(re.search(r'id="snippet".*?>(.*?)</textarea>', site_page, re.S)[1])


@contextmanager
def owners_site():
    site, app = OwnersSite(), Starlette()
    app.add_route("/puzzles", lambda _: HTMLResponse(ARTICLE.format(snippet=site.snippet)))
    with serve_in_thread(app) as address:
        site.origin = address.replace("127.0.0.1", "localhost")
        yield site
