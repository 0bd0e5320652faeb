from playwright.sync_api import expect


def test_the_api_docs_can_call_the_api_without_the_internet(page):
    page.goto("/docs")

    page.get_by_text("/api/today", exact=True).click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()

    expect(page.locator(".live-responses-table")).to_contain_text("What was that noise?")
