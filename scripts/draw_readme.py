"""Take the README's picture, by playing the demo's board on three phones.

python -m scripts.draw_readme
"""

import io
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from crumble.services.demo import demo_board
from crumble.settings import Settings
from crumble.web.app import create_app
from tests.helpers.browser.chromium import launch
from tests.helpers.browser.play_page import PlayPage
from tests.helpers.playing import SetClock, put_board
from tests.helpers.servers import serve_in_thread

PICTURE = Path(__file__).parent.parent / "docs" / "images" / "playing.webp"
WIDTH, HEIGHT, GAP, SCALE = 390, 720, 16, 2


def tracing(page: Page) -> None:
    game = PlayPage(page)
    game.tap(game.path("FUDGE"))


def under_way(page: Page) -> None:
    game = PlayPage(page)
    for word in ("FUDGE", "CAKE", "BISCUIT", "TOAST"):
        game.play(word)


def finished(page: Page) -> None:
    game = PlayPage(page)
    for word in ("SKATE", "FUDGE", "CAKE", "BISCUIT", "TART", "MUFFIN", "TOAST"):
        game.play(word)
    page.locator(".result").wait_for()
    page.mouse.move(0, 0)


def main() -> None:
    picture = Image.new("RGBA", (SCALE * (3 * WIDTH + 2 * GAP), SCALE * HEIGHT))
    with TemporaryDirectory() as folder:
        app = create_app(Settings(database_url=f"sqlite:///{folder}/db", timezone="UTC"), SetClock())
        put_board(app.state.site, demo_board())
        with serve_in_thread(app) as address, sync_playwright() as playwright:
            browser = launch(playwright)
            for place, scene in enumerate([tracing, under_way, finished]):
                page = browser.new_page(
                    base_url=address,
                    viewport={"width": WIDTH, "height": HEIGHT},
                    device_scale_factor=SCALE,
                    has_touch=True,
                    timezone_id="UTC",
                    reduced_motion="reduce",
                    color_scheme="dark" if scene is under_way else "light",
                )
                scene(page)
                picture.paste(Image.open(io.BytesIO(page.screenshot())), (place * SCALE * (WIDTH + GAP), 0))
    picture.save(PICTURE, quality=85, method=6)


if __name__ == "__main__":
    main()
