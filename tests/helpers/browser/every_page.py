"""Visits every page of a site that has something on each of them."""

from fastapi.routing import iter_route_contexts
from playwright.sync_api import expect

from crumble.loose_ends.rules import example
from crumble.services.desk.admins import offer_setup
from crumble.services.desk.invitations import invite
from crumble.storage.desk import jobs
from tests.helpers import histories
from tests.helpers.browser.play_page import PlayPage
from tests.helpers.browser.profiles import share_cookie
from tests.helpers.browser.table_page import TablePage
from tests.helpers.desk import BIRDS, EDITOR, KITCHEN_FILE, PASSWORD, SOON, Editor, file_of, put_admin, read
from tests.helpers.loose_ends_tables import COMPUTER, FRIEND, HERE, set_table
from tests.helpers.playing import CASES, NOISES, TODAY, Player, wait_for
from tests.helpers.servers import wait_until
from tests.helpers.shared_links import ECHOES, pupil, put_link

LEFT_OUT = (
    "/api/",
    "/branding/",
    "/metrics",
    "/docs",  # It is Swagger UI's own page, with none of our markup or styles.
    "/admin/set-up",  # It is visited first, while there is no admin.
)
QUERIES = {"/admin/links/new": "?draft={draft_id}", "/admin/join": "?token={invitation}"}
TURNS_BEFORE_A_PASS = [hasattr(move, "letter") for move in example.MOVES].index(False)


def visit_every_page(page, app, new_client, address):
    """Opens each page in turn, and yields a name for it."""
    site, client = app.state.site, new_client()
    share_cookie(page, client, address)

    for url in ("/", "/stats", f"/admin/set-up?token={wait_for(offer_setup(site))}"):
        page.goto(url)
        yield f"{url.partition('?')[0]}, for a newcomer"

    blanks = _fill_site(site, client, new_client)
    page.goto("/admin")
    page.get_by_label("Name").fill("Editor")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    page.wait_for_url("**/admin")

    for path in _paths_of(app):
        url = (path + QUERIES.get(path, "")).format(**blanks)
        reply = page.request.get(url)
        assert reply.ok and "next=" not in reply.url, f"{url} is out of reach, so it would go unchecked"
        if reply.url.endswith(url) and reply.headers["content-type"].startswith("text/html"):
            page.goto(url)
            yield path

    yield from _states_that_no_address_gives(page, client, new_client)
    yield from _pages_of_a_link(page, client)


def _paths_of(app):
    return [
        route.path
        for route in iter_route_contexts(app.routes)
        if "GET" in (getattr(route, "methods", None) or ()) and not route.path.startswith(LEFT_OUT)
    ]


def _fill_site(site, client, new_client):
    """Gives what goes in each blank of a route's path."""
    put_admin(site)
    editor = Editor(new_client())
    making = editor.post("/make", theme="Birds", words=BIRDS, difficulty="fair", day=str(SOON))
    editor.draft(KITCHEN_FILE)
    draft = editor.draft(file_of(theme="Things that go bump in the night"))

    histories.put_noises(site, -1, -2)
    histories.play(client, -1, hints=1)
    histories.play(client, -2, hints=1, finish=False)
    player = Player(client)
    player.trace("BOWL")
    player.send("appeals", word="BOWL").raise_for_status()
    player.finish()
    for _ in range(5):  # enough for the result to chart everyone's scores
        Player(new_client()).finish()

    link = put_link(site, NOISES, ECHOES, asks_names=True)
    for each, name in [(client, "Kim"), (new_client(), "Maximiliana-Rose")]:
        player = pupil(each, link, name)
        player.trace("BOWL")
        player.hint()
    player.finish()

    table = set_table(client, HERE, HERE, FRIEND, COMPUTER)
    wait_until(lambda: all(job.boards or job.is_over for job in read(site, jobs.find)), "a board")
    editor.post(making.url.path.removeprefix("/admin") + "/cancel")
    return {
        "date": histories.day(-2),
        "text": TODAY,
        "month": f"{TODAY:%Y-%m}",
        "draft_id": draft.rpartition("/")[2],
        "batch": making.url.path.rpartition("/")[2],
        "table_id": table.id,
        "link_id": link.id,
        "name_id": player.game["name_id"],
        "invitation": wait_for(invite(site, EDITOR, "Teacher")),
    }


def _states_that_no_address_gives(page, client, new_client):
    invitation = set_table(new_client(), HERE, FRIEND).page_url
    for url in ("/nowhere", "/admin/nowhere", f"/play/{SOON}", "/archive?q=noise", invitation):
        page.goto(url)
        yield url

    page.goto("/progress")
    page.locator("#get-pairing-code").click()
    expect(page.locator("#pairing-code")).to_be_visible()
    page.locator("#get-recovery-code").click()
    expect(page.locator("#recovery-code")).to_be_visible()
    yield "/progress, with codes"

    guest = set_table(client, HERE, HERE, explain_yourself=True)
    guest.follow_the_example(1)
    page.goto(guest.page_url)
    table = TablePage(page)
    table.show_tiles()
    table.button("Show me a move").click()
    expect(table.pending).to_be_visible()
    yield "Loose Ends, with a move suggested"
    guest = set_table(client, HERE, HERE)
    guest.follow_the_example(TURNS_BEFORE_A_PASS)
    guest.finish()
    page.goto(guest.page_url)
    expect(table.result).to_be_visible()
    yield "Loose Ends, finished"

    page.goto("/admin/make")
    page.locator("[name=words]").fill(f"{BIRDS} owl")
    page.locator("#suggestions button").first.wait_for()
    yield "/admin/make, with words typed"

    page.goto("/admin/sets/new")
    page.locator("[name=words]").fill("Week 3 spellings\napple, pear, plum, banana, cherry, fig, grapefruit")
    page.get_by_role("button", name="Check the list").click()
    expect(page.get_by_label("What column A holds")).to_be_visible()
    yield "the sheet of a list"
    page.locator("main button.primary").click()  # by now, a test may have translated its name
    expect(page.get_by_role("link", name="Share by link")).to_be_visible(timeout=60_000)
    yield "a set that is made"

    page.goto("/admin/upload")
    page.locator("[type=file]").set_input_files(
        [CASES / "odd-files/board-clean.json", CASES / "bad-boards/cannot-be-cleared.json"]
    )
    expect(page.get_by_text("This is a dry run")).to_be_visible()
    yield "an upload's dry run"

    histories.put_noises(client.app.state.site, -3)
    game = PlayPage(page, f"/play/{histories.day(-3)}")
    for word in ("BOWL", "CRASH", "RUMBLE"):
        game.board.scroll_into_view_if_needed()
        game.play(word)
        yield f"a game, after {word}"
    page.route("**/api/**", lambda route: route.fulfill(status=511))
    game.drag(game.path("BOOM"))
    expect(page.locator(".toast:visible")).to_be_attached()
    yield "a game, behind a sign-in"


def _pages_of_a_link(page, client):
    link = put_link(client.app.state.site, NOISES, ECHOES, asks_names=True, no_decoys=True)
    page.unroute_all()
    page.goto(f"/play/{link.code}")
    yield "a link that asks for a name"
    pupil(client, link, "Maximiliana-Rose").finish()
    for name, code in [("result", link.code), ("second board", f"{link.code}-2"), ("wrong code", "B" * 12)]:
        page.goto(f"/play/{code}")
        yield f"a link's {name}"
