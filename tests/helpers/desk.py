"""An admin at the desk, and what the desk's tests share."""

import html
import json
import re
from dataclasses import replace
from datetime import timedelta
from functools import cache

from crumble.engine.board import Board
from crumble.formats.board_file import write_board
from crumble.owners import ADMINS, Actor
from crumble.services.desk import passwords
from crumble.storage import boards
from crumble.storage.desk import admins, audit_log, drafts
from tests.helpers.forms import submit
from tests.helpers.playing import CASES, NOISES, TODAY, wait_for

EDITOR = Actor("Editor", ADMINS)
PASSWORD = "rhubarb and custard"
KITCHEN_FILE = (CASES / "odd-files" / "board-clean.json").read_bytes()
"""A board with no date, whose decoys are left to the word list."""
KITCHEN = Board("In the kitchen", *(tuple(json.loads(KITCHEN_FILE)[name]) for name in ("rows", "words")))
BIRDS = (
    "robin wren eagle heron sparrow finch raven crow swan "
    "goose parrot falcon pigeon magpie stork dove pelican"
)
SOON = TODAY + timedelta(days=6)
"""Not yet live, and due a gentle board like NOISES."""
DOORS = {"/admin/sign-in", "/admin/set-up", "/admin/join"}
"""The desk's routes that need no sign-in."""


def example_path(pattern):
    """An address that a route answers. Any id in it is 1."""
    examples = {"batch": "0" * 16, "month": "2026-03", "text": TODAY}
    return re.sub(r"{(\w+)}", lambda name: str(examples.get(name[1], 1)), pattern)


@cache
def _password_hash():
    return wait_for(passwords.hash_new(PASSWORD))


def put_admin(site, name="Editor"):
    admin = admins.Admin(name.lower(), name, _password_hash(), admins.Role.ADMIN)
    wait_for(site.database.write(lambda db: admins.add(db, admin)))


def read(site, query):
    return wait_for(site.database.read(query))


def board_on(site, day):
    return read(site, lambda db: boards.on_day(db, day))


def drafts_titled(site, title):
    return [draft for draft in read(site, drafts.find) if draft.board.theme == title]


def log_of(site):
    return [
        f"{entry.who}: {entry.what}"
        for entry in read(site, lambda db: audit_log.latest(db, 100, before=None))
    ]


def file_of(day=None, *, reviewed=True, board=NOISES, **changes):
    return write_board(replace(board, **changes), day, reviewed=reviewed).encode()


def words_on(response):
    """A page as plain text."""
    markup = re.sub(r'<span translate="no">(.*?)</span>', r"\1", response.text)
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", markup)).split())


class Editor:
    """Sends the desk's forms as a signed-in browser would."""

    def __init__(self, client, name="Editor", password=PASSWORD):
        self.client = client
        page = client.post("/admin/sign-in", data={"name": name, "password": password}).raise_for_status()
        self.csrf = re.search(r'name="csrf" value="(\w+)"', page.text)[1]

    def get(self, path, **params):
        return self.client.get(f"/admin{path}", params=params)

    def post(self, path, **fields):
        return self.client.post(f"/admin{path}", data={"csrf": self.csrf, **fields})

    def send(self, path, /, **body):
        return self.client.post(f"/admin{path}", params={"csrf": self.csrf}, json=body)

    def upload(self, files, action=""):
        parts = [("files", item) for item in files.items()]
        return self.client.post("/admin/upload", data={"csrf": self.csrf, "action": action}, files=parts)

    def draft(self, data):
        """Upload a board file as a draft, and return the draft's path."""
        return self.upload({"board.json": data}, "drafts").raise_for_status().url.path.removeprefix("/admin")

    def change_day(self, day, action, **fields):
        board_id = re.search(r'name="board_id" value="(\w+)"', self.get(f"/days/{day}").text)[1]
        return self.post(f"/days/{day}/{action}", **{"board_id": board_id} | fields)

    def uphold(self, word, day=TODAY):
        return self.post("/appeals/uphold", day=str(day), word=word)

    def agree(self, question):
        """Say yes on a page that asks first."""
        assert 'name="agreed"' in question.text, words_on(question)
        return submit(self.client, question)
