"""Playing the page as a person does: by mouse, and by real touch events."""

from playwright.sync_api import expect

from tests.helpers.playing import paths_for, solution


def lose_the_reply(route):
    """For `page.route`: the server hears the request, and the page hears nothing."""
    route.fetch()
    route.abort()


class PlayPage:
    def __init__(self, page, url="/"):
        self.page = page
        self.board = page.get_by_role("grid", name="Letters")
        self.status = page.locator(".status")
        self.word = page.locator(".status-word")
        self.score = page.locator(".score-value")
        self.picked = page.locator(".play > .board-frame .picked")
        self.sent = []
        """The paths, and None for each hint, that the page has asked to have judged."""
        page.on(
            "request",
            lambda sent: sent.method == "POST" and self.sent.append(sent.post_data_json.get("path")),
        )
        self._touch = page.context.new_cdp_session(page)
        if url:
            page.goto(url)
            self.settle()

    def settle(self):
        """Wait until the board takes input."""
        expect(self.page.locator(".play > .board-frame .board")).to_have_attribute("aria-busy", "false")

    @property
    def rows(self):
        return self.page.locator(".play > .board-frame .board-row").evaluate_all(
            "rows => rows.map(row => [...row.children].map(cell => cell.textContent.trim() || '.').join(''))"
        )

    def path(self, word):
        return paths_for(self.rows, word)[0]

    def points(self, cells):
        """Rows and columns, which need not be whole or on the board, as places on the screen."""
        box = self.board.get_by_role("gridcell").first.bounding_box()
        return [
            {"x": box["x"] + (column + 0.5) * box["width"], "y": box["y"] + (row + 0.5) * box["height"]}
            for row, column in cells
        ]

    def touch(self, kind, *points, **more):
        fingers = [{**point, "id": finger} for finger, point in enumerate(points)]
        self._touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers} | more)

    def press_and_slide(self, cells):
        first, *rest = self.points(cells)
        self.touch("Start", first)
        for point in rest:
            self.touch("Move", point)

    def swipe(self, cells):
        self.press_and_slide(cells)
        self.touch("End")
        self.settle()

    def tap(self, cells):
        for point in self.points(cells):
            self.page.touchscreen.tap(**point)

    def look(self):
        """Take the moment that a person needs to read their word. The same tap any sooner is a bounce."""
        self.page.wait_for_timeout(300)

    def drag(self, cells):
        """With the mouse."""
        first, *rest = self.points(cells)
        self.page.mouse.move(**first)
        self.page.mouse.down()
        for point in rest:
            self.page.mouse.move(**point)
        self.page.mouse.up()

    def play(self, word):
        self.drag(self.path(word))
        self.settle()

    def take_hint(self):
        button = self.page.locator("#hint")
        button.click()
        self.page.wait_for_timeout(600)  # any sooner is a double tap
        button.click()
        self.settle()

    def ask_to_be_shown(self):
        self.page.locator(".menu summary").click()
        self.page.locator(".menu").get_by_role("button", name="Show me the rest").click()
        return self.page.get_by_role("dialog", name="Show the rest?")

    def finish(self, steps=None):
        for _, path in steps or solution():
            self.drag(path)
            self.settle()
        expect(self.page.locator(".result")).to_be_visible()

    def choose(self, *settings):
        self.page.locator(".menu summary").click()
        self.page.get_by_role("button", name="Settings").click()
        for name in settings:
            self.page.get_by_role("checkbox", name=name).check()
        self.page.get_by_role("button", name="Done").click()
