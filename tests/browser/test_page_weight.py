from dataclasses import replace
from urllib.parse import urlsplit

import pytest

from crumble.web.bundling import bundle
from tests.helpers.playing import NOISES, put_board

FETCHED = """async () => {
  await document.fonts.ready;
  const fetched = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
  return Object.fromEntries(fetched.map((entry) => [new URL(entry.name).pathname, entry.encodedBodySize]));
}"""


def sizes_by_path(page):
    assert page.goto("/").ok
    return page.evaluate(FETCHED)


def fonts_in(sizes):
    return {path.rpartition("/")[2] for path in sizes if path.endswith(".woff2")}


def test_the_play_page_is_a_few_files_and_at_most_70_kb(page):
    sizes = sizes_by_path(page)

    assert fonts_in(sizes) == {"figtree-basic.woff2", "fraunces-soft-bold-basic.woff2"}
    assert len(sizes) <= 11, sizes
    assert sum(sizes.values()) <= 70_000, sizes


def test_a_theme_with_accents_gets_the_whole_typeface(page, site):
    put_board(site, replace(NOISES, theme="Café crème"))

    assert "fraunces-soft-bold.woff2" in fonts_in(sizes_by_path(page))


def test_joined_modules_keep_their_own_names_and_run_once_in_order(page):
    texts = {
        "log.js": "export const log = [];\n",
        "a/one.js": 'import { log } from "../log.js";\nconst name = await "one";\nlog.push(name);\n'
        "export async function first() { return name; }\n",
        "main.js": 'import {\n  first as one,\n} from "./a/one.js";\nimport { log } from "./log.js";\n'
        'const name = "main";\nexport const seen = [...log, name, await one()];\n',
    }
    page.route(
        "**/main.js",
        lambda route: route.fulfill(body=bundle("main.js", texts), content_type="text/javascript"),
    )
    page.goto("/healthz")

    assert page.evaluate("import('/main.js').then((main) => main.seen)") == ["one", "main", "one"]


@pytest.mark.parametrize(
    ("zone", "asked"),
    [("Asia/Tokyo", []), ("Pacific/Honolulu", ["/api/today"])],
    ids=["the site's date", "another date"],
)
def test_a_first_visit_asks_for_the_day_again_only_where_the_date_differs(new_page, zone, asked):
    page, paths = new_page(timezone_id=zone), []
    page.on("request", lambda request: paths.append(urlsplit(request.url).path))

    page.goto("/", wait_until="networkidle")

    assert [path for path in paths if path.startswith("/api/")] == asked
