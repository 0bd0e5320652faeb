"""Draw the home-screen icons and the link preview card from static/images/icon.svg and images.html.

python scripts/draw_images.py
"""

import shutil
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from crumble.resources import STATIC

SHEET = Path(__file__).with_name("images.html")
ON_A_FIRST_VISIT = ("icon-192.png", "icon-apple.png")
"""These get a palette, which halves their size."""


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(color_scheme="light")
        page.goto(SHEET.resolve().as_uri())
        page.evaluate("document.fonts.ready")
        for image in page.locator("[data-file]").all():
            path = STATIC / "images" / str(image.get_attribute("data-file"))
            image.screenshot(path=path, omit_background=True)
            if path.name in ON_A_FIRST_VISIT:
                Image.open(path).quantize(method=Image.Quantize.FASTOCTREE).save(path, optimize=True)
            print(path)


if __name__ == "__main__":
    main()
