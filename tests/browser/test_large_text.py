"""Every page fits 360 px with text at 200%: none is clipped, overlaps or breaks in mid-word.

To pass, take side padding from `var(--space)`, give text a `min-height` and not a `height`, and stack columns
under `@media (width < 20rem)`. Only the desk's wide tables may scroll sideways, and /docs is not our page.
"""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from crumble.services.demo import demo_scenes
from tests.helpers.browser.play_page import PlayPage

FIND_FAULTS = (Path(__file__).parents[1] / "helpers/browser/layout_faults.js").read_text()
FONT_SIZES = {"100%": 16, "125%": 20, "200%": 32}


@pytest.fixture
def page(new_page):
    return new_page(viewport={"width": 360, "height": 640})


def set_font_size(page, devtools, pixels):
    """This is the browser's own setting, which, unlike a style, also moves the media queries."""
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
    assert page.evaluate(f"matchMedia('(width: {360 / pixels}rem)').matches")


def views_of(page, seen):
    """The page with every fold open, and then each menu and dialog that no earlier page had."""
    page.evaluate("""async () => {
        await document.fonts.ready;
        for (const dialog of document.querySelectorAll("dialog")) dialog.close();
        for (const fold of document.querySelectorAll("details:not(.menu)")) fold.open = true;
    }""")
    yield "page"
    overlays = page.locator(".menu, dialog")
    for index, (name, text) in enumerate(overlays.evaluate_all("all => all.map(e => [e.id, e.textContent])")):
        if text not in seen:
            seen.add(text)
            overlays.nth(index).evaluate("e => e.showModal ? e.showModal() : e.open = true")
            yield f"dialog {name}" if name else "menu"
            overlays.nth(index).evaluate("e => e.close ? e.close() : e.open = false")


def test_every_page_fits_a_narrow_phone_however_large_the_text(page, every_page):
    devtools, seen, faults = page.context.new_cdp_session(page), set(), []

    for name in every_page:
        for view in views_of(page, seen):
            for size, pixels in FONT_SIZES.items():
                set_font_size(page, devtools, pixels)
                faults += [f"{name} ({view}, {size}): {fault}" for fault in page.evaluate(FIND_FAULTS)]
        set_font_size(page, devtools, FONT_SIZES["100%"])

    assert not faults, "\n".join(faults)


def test_at_the_largest_text_the_verdict_is_on_screen_with_the_board_which_stays_still(page):
    game = PlayPage(page)
    set_font_size(page, page.context.new_cdp_session(page), FONT_SIZES["200%"])
    page.locator(".controls").evaluate("controls => controls.scrollIntoView(false)")
    board = game.board.bounding_box()

    for word in ("BOWL", "CROW", "CRASH", "SPLASH"):
        game.play(word)

        assert game.board.bounding_box() == board
        assert page.evaluate(FIND_FAULTS) == []
        for part in (game.board, *game.status.locator("> *").all()):
            expect(part).to_be_in_viewport(ratio=0.99)


def test_at_the_largest_text_each_of_the_demos_captions_is_on_screen_with_the_board(page):
    page.clock.install()
    page.goto("/demo")
    page.get_by_role("button", name="Pause").dispatch_event("click")
    set_font_size(page, page.context.new_cdp_session(page), FONT_SIZES["200%"])
    caption, board = page.locator(".caption"), page.locator(".board")
    expect(caption).to_be_in_viewport(ratio=0.99)

    board.evaluate("board => board.scrollIntoView(false)")

    for part in (caption, board):
        expect(part).to_be_in_viewport(ratio=0.99)
    for scene in demo_scenes():
        caption.evaluate("(caption, text) => caption.textContent = text", scene.caption)
        assert page.evaluate(FIND_FAULTS) == []


@pytest.mark.parametrize(
    ("markup", "fault"),
    [
        ('<p style="width: 400px">Wide</p>', "scrolls sideways"),
        ('<p style="width: 20px; overflow: hidden">Clipped</p>', "does not fit in p"),
        ('<p style="height: 0; margin: 0">Over</p>Under', "overlaps “Under”"),
        ('<p style="width: 20px; overflow-wrap: anywhere">Broken</p>', "breaks in mid-word"),
    ],
)
def test_each_kind_of_fault_is_noticed(page, markup, fault):
    page.set_content(markup)

    assert fault in " ".join(page.evaluate(FIND_FAULTS))
