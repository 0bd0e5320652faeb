"""Take the pictures in the editor's and teachers' guides, by using the desk of a site made for the purpose.

python -m scripts.draw_guide
"""

import io
import itertools
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from fastapi import FastAPI
from fastapi.testclient import TestClient
from PIL import Image
from playwright.sync_api import Page, sync_playwright

from crumble.resources import STATIC
from crumble.services.desk import board_orders
from crumble.services.desk.admins import offer_setup
from crumble.settings import Settings
from crumble.web.app import create_app
from tests.helpers.browser.chromium import launch
from tests.helpers.playing import CASES, Player, SetClock, put_board, wait_for
from tests.helpers.servers import serve_in_thread
from tests.helpers.shared_links import pupil, put_link

IMAGES = Path(__file__).parent.parent / "docs" / "images"
WIDTH = 1000
GARDEN = (STATIC / "samples" / "themes.csv").read_text().split('"')[1]


def picture(page: Page, name: str, height: int) -> None:
    page.wait_for_load_state()
    page.set_viewport_size({"width": WIDTH, "height": height})
    page.mouse.move(0, 0)
    page.evaluate("scrollTo(0, 0); document.fonts.ready")
    Image.open(io.BytesIO(page.screenshot())).save(IMAGES / f"desk-{name}.webp", quality=75, method=6)


def press(page: Page, button: str, leads_to: str) -> None:
    page.get_by_role("button", name=button).click(timeout=120_000)
    page.wait_for_url(f"**/admin{leads_to}")


def make_a_board(page: Page) -> None:
    page.goto("/admin/make")
    page.fill("[name=theme]", "In the garden")
    page.fill("[name=words]", GARDEN)
    page.get_by_role("checkbox", name="TROWEL").check()
    picture(page, "make", 1440)
    press(page, "Make boards", "/making/*")
    page.locator("#status .lead").wait_for(timeout=120_000)
    picture(page, "choose", 730)
    press(page, "Choose board 1", "/drafts/*")
    picture(page, "review", 1010)
    press(page, "Confirm and pick a day", "/drafts/*/schedule")
    picture(page, "publish", 660)
    press(page, "Publish", "/days/*")
    page.goto("/admin/calendar")
    picture(page, "calendar", 800)


def upload_a_faulty_board(page: Page) -> None:
    page.goto("/admin/upload")
    board = (CASES / "bad-boards" / "cannot-be-cleared.json").read_bytes()
    page.set_input_files("[type=file]", {"name": "kitchen.json", "mimeType": "text/plain", "buffer": board})
    page.get_by_text("Something needs mending").wait_for()
    picture(page, "dry-run", 620)


def hear_appeals(page: Page, app: FastAPI) -> None:
    for words in (["BOWL"], ["BOWL", "BLANK"], ["BOWL"], [], []):
        player = Player(TestClient(app))
        for word in words:
            player.trace(word)
        if words == ["BOWL"]:
            player.send("appeals", word="BOWL")
        player.finish()
    page.goto("/admin/appeals")
    picture(page, "appeals", 510)


def teach_a_class(page: Page, app: FastAPI) -> None:
    link = put_link(app.state.site, asks_names=True)
    for number, (decoys, hints) in enumerate([([], 0), (["BOWL"], 1), ([], 2), (["BOWL"], 0)], 1):
        player = pupil(TestClient(app), link, f"Pupil {number}")
        for word in decoys:
            player.trace(word)
        for _ in range(hints):
            player.hint()
        if number < 4:
            player.finish()
    page.goto(f"/admin/links/{link.id}")
    picture(page, "link", 720)
    page.goto(f"/admin/links/{link.id}/results")
    picture(page, "results", 740)


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder, patch.object(board_orders, "new_seed", itertools.count().__next__):
        app = create_app(
            Settings(
                database_url=f"sqlite:///{folder}/guide.sqlite3",
                timezone="UTC",
                network_address="192.168.1.20",
            ),
            SetClock(),
        )
        put_board(app.state.site)
        with serve_in_thread(app) as address, sync_playwright() as playwright:
            page = launch(playwright).new_page(base_url=address, timezone_id="Europe/London", locale="en-GB")
            page.goto(f"/admin/set-up?token={wait_for(offer_setup(app.state.site))}")
            page.fill("[name=name]", "Editor")
            page.fill("[name=password]", "rhubarb and custard")
            press(page, "Open the desk", "")
            make_a_board(page)
            upload_a_faulty_board(page)
            hear_appeals(page, app)
            teach_a_class(page, app)
        app.state.site.close()


if __name__ == "__main__":
    main()
