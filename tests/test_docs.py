"""The manual's links lead somewhere, and it names every command, flag and setting."""

import re
from pathlib import Path

import pytest

from tests.helpers import interface

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(page):
    return page.read_text(encoding="utf-8")


def anchors_of(page):
    headings = re.findall(r"^#+ (.+)", text_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    return target.exists() and (not anchor or anchor in anchors_of(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_heading_that_exist(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', text_of(page))

    assert [link for link in links if not leads_somewhere(page, link)] == []


def test_every_flag_and_setting_is_in_the_manual():
    manual = " ".join(text_of(page) for page in PAGES if page.parent.name == "docs")
    flags = {flag for each in interface.commands().values() for flag in each["takes"] if flag[0] == "-"}

    assert {name for name in {*flags, *interface.settings()} if name not in manual} == set()
