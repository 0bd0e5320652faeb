"""The owner's choices for a site."""

import io

from PIL import Image

from crumble.branding.logo import read_logo
from crumble.services.desk.owner_choices import change_choices
from crumble.storage import owner_choices
from tests.helpers.desk import EDITOR
from tests.helpers.playing import wait_for


def choose(site, logo=None, **wanted):
    return wait_for(change_choices(site, EDITOR, wanted, None, logo=logo and read_logo(logo)))


def choices_of(site):
    return wait_for(site.database.peek(owner_choices.read))


def picture_file(kind="PNG", size=(120, 40), colour="navy", mode="RGB", **options):
    file = io.BytesIO()
    Image.new(mode, size, colour).save(file, kind, **options)
    return file.getvalue()


def opened(png):
    return Image.open(io.BytesIO(png), formats=["PNG"])
