"""Take the README's picture, on three phones. None of its boards is a day's, so it spoils nothing.

python -m scripts.draw_readme
"""

import io
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from crumble.engine.answers import Answer
from crumble.engine.board import Board
from crumble.services.demo import demo_board
from crumble.settings import Settings
from crumble.web.app import create_app
from tests.helpers.browser.chromium import launch
from tests.helpers.browser.play_page import PlayPage
from tests.helpers.playing import TODAY, SetClock, put_board, solution
from tests.helpers.servers import serve_in_thread
from tests.helpers.shared_links import put_link

PICTURE = Path(__file__).parent.parent / "docs" / "images" / "playing.webp"
WIDTH, HEIGHT, GAP, SCALE = 390, 720, 16, 2

NUMBERS = Board(
    "Safety in numbers",
    ("OOIITK", "RNPAER", "EENCEO", "FTHENW", "TEGYIN", "HONENW"),
    ("NETWORK", "PIONEER", "CANINE", "WEIGHT", "HONEY", "OFTEN"),
    decoys=frozenset({"ACNE", "CANE", "FERN", "NICE", "REAP", "TEEN", "THEN", "THEY", "WORE", "WORK"}),
    note="Every answer has a number tucked inside it. Together they come to 31.",
).with_answers(
    Answer(twist.replace("[", "").replace("]", ""), twist=twist)
    for twist in ("NE[TWO]RK", "PI[ONE]ER", "CA[NINE]", "W[EIGHT]", "H[ONE]Y", "OF[TEN]")
)
SPANISH = Board(
    "En el parque",
    ("E...ERA", "LJNÁLLL", "RALRLOA", "DÍLBOOF", "LEENIÑÑ", "SOLAARA"),
    ("ELJARDÍN", "ELÁRBOL", "LAARAÑA", "ELNIÑO", "LAFLOR", "ELSOL"),
).with_answers(
    [
        Answer("el jardín", "the garden"),
        Answer("el árbol", "the tree"),
        Answer("la araña", "the spider"),
        Answer("el niño", "the boy"),
        Answer("la flor", "the flower"),
        Answer("el sol", "the sun"),
    ]
)


def tracing(page: Page, url: str) -> None:
    game = PlayPage(page, url)
    game.play("TART")
    game.tap(game.path("FUDGE"))


def ending(page: Page, url: str) -> None:
    page.emulate_media(color_scheme="dark")
    PlayPage(page, url).finish(solution(NUMBERS))


def in_class(page: Page, url: str) -> None:
    game = PlayPage(page, url)
    game.swipe(solution(SPANISH)[0][1])


def main() -> None:
    picture = Image.new("RGBA", (SCALE * (3 * WIDTH + 2 * GAP), SCALE * HEIGHT))
    with TemporaryDirectory() as folder:
        app = create_app(Settings(database_url=f"sqlite:///{folder}/db", timezone="UTC"), SetClock())
        site, yesterday = app.state.site, TODAY - timedelta(days=1)
        put_board(site, demo_board(), yesterday)
        put_board(site, NUMBERS)
        link = put_link(site, SPANISH, no_decoys=True, small_letters=True)
        scenes = [(tracing, f"/play/{yesterday}"), (ending, "/"), (in_class, f"/play/{link.code}")]
        with serve_in_thread(app) as address, sync_playwright() as playwright:
            browser = launch(playwright)
            for place, (scene, url) in enumerate(scenes):
                page = browser.new_page(
                    base_url=address,
                    viewport={"width": WIDTH, "height": HEIGHT},
                    device_scale_factor=SCALE,
                    has_touch=True,
                    timezone_id="UTC",
                    reduced_motion="reduce",
                )
                scene(page, url)
                page.mouse.move(0, 0)
                picture.paste(Image.open(io.BytesIO(page.screenshot())), (place * SCALE * (WIDTH + GAP), 0))
    picture.save(PICTURE, quality=85, method=6)


if __name__ == "__main__":
    main()
