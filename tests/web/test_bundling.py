import re

import pytest

from crumble.resources import STATIC
from crumble.web.bundling import CannotBundle, bundle, compact, without_comments


def test_a_sheet_follows_what_it_imports_and_each_comes_once():
    texts = {
        "css/page.css": '@import "parts/b.css";\n@import "a.css";\npage {}\n',
        "css/parts/b.css": '@import "../a.css";\nb {}\n',
        "css/a.css": "a {}\n",
    }

    assert bundle("css/page.css", texts) == "a {}\nb {}\npage {}\n"


@pytest.mark.parametrize(
    ("written", "joined"),
    [("a.woff2", "../fonts/a.woff2"), ("data:image/png,x", "data:image/png,x"), ("#clip", "#clip")],
)
def test_an_imported_sheets_addresses_still_lead_to_the_same_place(written, joined):
    texts = {"css/site.css": '@import "../fonts/fonts.css";\n', "fonts/fonts.css": f'src: url("{written}");'}

    assert bundle("css/site.css", texts) == f'src: url("{joined}");'


def test_compacting_keeps_the_spaces_in_strings_and_the_line_breaks_that_matter():
    script = 'if (a) {\n  say("  b"); // why;\n\n  const c =\n    d;\n}\n'

    assert compact(script) == 'if (a) {say("  b"); // why;\nconst c =\nd;}'


def test_no_script_has_a_string_of_several_lines_which_compacting_would_change():
    lines = [line for path in STATIC.rglob("*.js") for line in path.read_text("utf-8").splitlines()]

    assert lines and [line for line in lines if line.count("`") % 2] == []


def test_only_comments_on_lines_of_their_own_are_dropped():
    kept = 'const site = "https://example.org"; // why\n/** @type {Tile} */ (tile).fall(/* far */);\n'

    assert without_comments(f"// A file.\n  /**\n   * Its job.\n   */\n{kept}/* End. */\n") == kept


@pytest.mark.parametrize(
    "line",
    [
        "export default 1;",
        "export let turn = 0;",
        "export const { a, b } = pair;",
        'export { a } from "./a.js";',
        'import * as a from "./a.js";',
        'import { a } from "a-package";',
        'const a = await import("./a.js");',
        "const here = import.meta.url;",
    ],
)
def test_a_form_that_joining_would_break_is_refused_by_name(line):
    with pytest.raises(CannotBundle, match=r"js/odd\.js has `(import|export)"):
        bundle("js/odd.js", {"js/odd.js": f"{line}\n", "js/a.js": "export const a = 1;\n"})


@pytest.mark.parametrize(
    ("texts", "fault"),
    [
        ({"a.css": '@import "b.css";\n'}, "a.css imports b.css, which does not exist"),
        ({"a.css": '@import "b.css";\n', "b.css": '@import "a.css";\n'}, "in a circle: a.css, b.css"),
        ({"a.css": '@import "b.css" print;\n'}, 'a.css has `@import "b.css" print;`'),
    ],
)
def test_an_import_that_cannot_be_followed_is_refused(texts, fault):
    with pytest.raises(CannotBundle, match=re.escape(fault)):
        bundle("a.css", texts)
