import base64
import random
import re

import pytest
from PIL import Image

from crumble.branding.logo import to_png
from crumble.formats.owner_choices import DEFAULTS, MAX_LOGO_BYTES
from crumble.storage import owner_pictures
from tests.helpers.choices import choices_of, choose, opened, picture_file
from tests.helpers.desk import log_of, read, words_on


def upload(editor, data, name="logo.png"):
    return editor.client.post("/admin/site", data={"csrf": editor.csrf}, files={"logo_file": (name, data)})


def undo_fields(editor):
    form = re.search(r'last-change">.*?</form>', editor.get("/site").text, re.DOTALL)[0]
    return dict(re.findall(r'name="(\w+)" value="(.*?)"', form))


def logo_colour(site):
    return opened(read(site, lambda db: owner_pictures.find(db, owner_pictures.LOGO))).getpixel((0, 0))[:3]


def test_a_change_is_shown_first_and_made_once_however_often_the_yes_is_sent(editor, site):
    preview = editor.post("/site", name="Tumble", accent="#14407a", home_link="")

    assert "Name: from “Crumble” to “Tumble”." in words_on(preview)
    assert 'fill="#14407a"' in preview.text
    assert choices_of(site) == DEFAULTS
    assert "Saved." in words_on(editor.agree(preview))
    assert "like that already" in words_on(editor.agree(preview))
    assert sum("Changed the site" in entry for entry in log_of(site)) == 1


def test_the_card_in_the_preview_is_the_one_that_is_then_served(editor, client):
    preview = upload(editor, picture_file())
    shown = base64.b64decode(re.search(r'src="data:image/png;base64,(.*?)"', preview.text)[1])

    editor.agree(preview)

    assert client.get(re.search(r'og:image" content="(.*?)"', client.get("/").text)[1]).content == shown


def test_a_large_logo_is_carried_through_the_preview(editor, site):
    noise = to_png(Image.frombytes("RGB", (2048, 1024), random.Random(1).randbytes(2048 * 1024 * 3)))

    assert "Saved." in words_on(editor.agree(upload(editor, noise)))
    assert choices_of(site).logo


@pytest.mark.parametrize(
    ("data", "name", "reason"),
    [
        (b"text", "logo.png", "is not a PNG"),
        (b"<svg/>", "logo.png", "Export it as a PNG"),
        (bytes(MAX_LOGO_BYTES + 1), "logo.png", "larger than 20 MB"),
    ],
    ids=["text", "svg", "large"],
)
def test_a_bad_logo_is_refused_with_the_reason(editor, data, name, reason):
    refused = upload(editor, data, name)

    assert refused.status_code == 422
    assert reason in words_on(refused)


def test_a_refused_form_keeps_what_was_typed(editor, site):
    refused = editor.post("/site", name="Tumble", accent="teal")

    assert (refused.status_code, choices_of(site)) == (422, DEFAULTS)
    assert 'value="Tumble"' in refused.text
    assert 'value="teal"' in refused.text


def test_a_box_that_is_ticked_means_on_and_one_that_is_not_means_off(editor, site):
    editor.agree(editor.post("/site", encores=["off", "on"], loose_ends="off"))

    assert (choices_of(site).encores, choices_of(site).loose_ends) == (True, False)


@pytest.mark.parametrize("logo", [picture_file(colour="red"), b""], ids=["replaced", "removed"])
def test_undo_brings_back_the_name_and_the_logo_even_if_it_is_sent_twice(editor, site, logo):
    choose(site, name="Tumble", logo=picture_file(colour="blue"))
    before = choices_of(site)
    choose(site, name="Jumble", accent="#123456", logo=logo)

    preview = editor.post("/site", **undo_fields(editor))
    editor.agree(preview)
    editor.agree(preview)

    assert (choices_of(site), logo_colour(site)) == (before, (0, 0, 255))


def test_a_yes_to_a_preview_that_has_gone_stale_shows_a_new_one(editor, site):
    preview = editor.post("/site", name="Tumble")
    choose(site, name="Jumble")

    assert "from “Jumble” to “Tumble”" in words_on(editor.agree(preview))
    assert choices_of(site).name == "Jumble"
