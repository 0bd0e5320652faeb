"""Sitting at a table of Loose Ends as a person does."""

from playwright.sync_api import expect

# Shortens the computer's pause and the wait between polls, and nothing else.
HURRY = """{
  const wait = setTimeout;
  window.setTimeout = (job, ms, ...rest) => wait(job, ms >= 1000 ? ms / 40 : ms, ...rest);
}"""


class TablePage:
    def __init__(self, page):
        self.page = page
        self.message = page.locator(".message")
        self.tiles = page.locator(".area .biscuit:not(.picked)")
        self.pending = page.locator(".area .picked")
        self.rack = page.get_by_role("group", name="Your tiles").get_by_role("button")
        self.play = page.locator("#play")
        self.result = page.locator(".closing h2")

    def stored(self):
        return self.page.request.get(self.page.url.replace("/loose-ends", "/api/loose-ends")).json()

    def square(self, row, column):
        """By the API's numbers, in which the centre is 8, 8."""
        return self.page.get_by_role("gridcell").nth((row - 3) * 11 + column - 3)

    def tile(self, letter):
        return self.rack.filter(has_text=letter).first

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def show_tiles(self):
        self.page.locator("#ready").click()
        expect(self.rack.first).to_be_visible()

    def put(self, letter, row, column):
        self.tile(letter).click()
        self.square(row, column).click()

    def take_turn(self):
        """Wait for our turn and play the move that is shown. False if the game ends first."""
        self.page.locator(".seat[aria-current]:has-text('You'), .closing:visible").wait_for()
        if self.result.is_visible():
            return False
        moves = self.page.locator(".log li").count()
        if not self.play.inner_text().startswith("Pass"):
            self.button("Show me a move").dispatch_event("click")
            self.pending.wait_for()
        self.play.dispatch_event("click")
        self.page.locator(".log li").nth(moves).wait_for(state="attached")
        return True


def middle(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
