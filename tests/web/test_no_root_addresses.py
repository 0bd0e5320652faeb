"""An address that starts at the host's root works on most sites, and breaks every site under a path."""

import re

import pytest

from crumble.resources import STATIC, TEMPLATES

IN_A_TEMPLATE = re.compile(r"""(href|src|srcset|action)=["']?(/|\{\{ *["']/|\{\{ *request\.url)|base_url""")
IN_A_SCRIPT = re.compile(
    r"""((fetch|assign|open|register|URL|location\.replace)\(|State\(.*, )["'`]/"""
    r"""|(href|src|action)("?,|:| =) ["'`]/"""
    r"|location\.(origin|pathname|host)\b"
)
IN_A_STYLE_SHEET = re.compile(r"""(url\(|@import )["']?/""")


def strays(folder, files, pattern):
    return [
        f"{file.relative_to(folder)}:{number}: {line.strip()}"
        for file in sorted(folder.rglob(files))
        if file.name not in ("address.js", "embed.js")  # the second runs in the owner's page
        for number, line in enumerate(file.read_text("utf-8").splitlines(), 1)
        if pattern.search(line)
    ]


def test_templates_put_the_base_before_every_address():
    assert strays(TEMPLATES, "*.html", IN_A_TEMPLATE) == []


def test_scripts_leave_addresses_to_address_js():
    assert strays(STATIC, "*.js", IN_A_SCRIPT) == []


def test_style_sheets_name_files_from_where_they_are():
    assert strays(STATIC, "*.css", IN_A_STYLE_SHEET) == []


@pytest.mark.parametrize(
    ("pattern", "stray"),
    [
        (IN_A_TEMPLATE, '<a href="/">'),
        (IN_A_TEMPLATE, '<button formaction="/admin/drafts/delete">'),
        (IN_A_TEMPLATE, '<form action="{{ request.url.path }}">'),
        (IN_A_SCRIPT, 'await fetch("/healthz");'),
        (IN_A_SCRIPT, "link.href = `/play/${date}`;"),
        (IN_A_SCRIPT, 'history.replaceState(null, "", `/play/${date}`);'),
        (IN_A_SCRIPT, "offerLink(`${location.origin}/link`);"),
        (IN_A_STYLE_SHEET, 'src: url("/static/fonts/figtree.woff2");'),
    ],
)
def test_a_stray_address_is_noticed(pattern, stray):
    assert pattern.search(stray)
