"""Playing a board through WebDriver."""

from selenium.webdriver import Keys

from tests.helpers.playing import solution

BOARD = ".play > .board-frame .board"
READY_BOARD = f"{BOARD}[aria-busy=false]"


def by_dragging(window, path):
    cells = window.find_all(f"{BOARD} .cell")
    window.drag(*(cells[6 * row + column] for row, column in path))


def keys_to_pick(path):
    keys, cursor = [Keys.UP] * 6 + [Keys.LEFT] * 5, (0, 0)
    for row, column in path:
        down, right = row - cursor[0], column - cursor[1]
        keys += [Keys.DOWN] * down + [Keys.UP] * -down + [Keys.RIGHT] * right + [Keys.LEFT] * -right
        keys.append(Keys.SPACE)
        cursor = row, column
    return keys


def by_keyboard(window, path):
    window.press(*keys_to_pick(path), Keys.ENTER)


def play_with_a_reload(window, trace, reload=None):
    for number, (word, path) in enumerate(solution()):
        if number == 3:
            (reload or window.reload)()
            window.find(READY_BOARD)
            assert len(window.find_all(".slot[data-state=found]")) == 3
        window.find(READY_BOARD)
        trace(window, path)
        window.find(".slot[data-state=found]", word)
