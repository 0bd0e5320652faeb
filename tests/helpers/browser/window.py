"""Using a page through WebDriver, which every engine speaks. Each step waits for what it needs."""

from selenium.common import JavascriptException, StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE_SECONDS = 30
# A page may be replaced or redrawn while it is being read.
PASSING_ERRORS = (JavascriptException, StaleElementReferenceException)

FIND = """const [selector, text] = arguments;
    return document.readyState === "complete" && [...document.querySelectorAll(selector)].find(
        (element) => element.getClientRects().length && element.textContent.includes(text))"""
NOTE_ERRORS = """const note = (error) => { sessionStorage.testErrors = String(error) };
    addEventListener("error", (event) => note(event.message));
    addEventListener("unhandledrejection", (event) => note(event.reason));"""


class Window:
    def __init__(self, driver, address):
        self.driver, self.address = driver, address

    def open(self, path):
        self.driver.get(self.address + path)
        self.driver.execute_script(NOTE_ERRORS)

    def reload(self):
        self.driver.refresh()
        self.driver.execute_script(NOTE_ERRORS)

    @property
    def script_error(self):
        """The last one thrown after a page was opened or reloaded."""
        return self.driver.execute_script("return sessionStorage.testErrors")

    def find(self, selector, text=""):
        """The first element that is shown and holds the text."""
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.05, PASSING_ERRORS)
        return wait.until(
            lambda driver: driver.execute_script(FIND, selector, text), f"No {selector} shows “{text}”"
        )

    def find_all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((each) => each.textContent.trim())"
        return self.driver.execute_script(script, selector)

    def click(self, selector, text=""):
        element = self.find(selector, text)
        # At the edge of the window, it could be under a sticky bar.
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        element.click()

    def type(self, selector, text):
        self.find(selector).send_keys(text)

    def press(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def drag(self, first, *rest):
        """With the mouse, through the middle of each element."""
        actions = ActionChains(self.driver, duration=0).click_and_hold(first)
        for element in rest:
            actions.move_to_element(element)
        actions.release().perform()
