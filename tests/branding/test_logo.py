import io
import struct
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ExifTags, Image, ImageCms

from crumble.branding.drawing import INK, PAPER, draw_pictures
from crumble.branding.logo import read_logo, to_png
from crumble.errors import Refusal
from crumble.formats.owner_choices import MAX_LOGO_BYTES
from crumble.web.branding import OUR_PICTURES
from tests.helpers.choices import opened, picture_file

SVG = b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'


def claiming(width, height):
    """A PNG whose header gives a size that its few bytes could never fill."""
    png = picture_file()
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def ring(colour):
    logo = Image.new("RGBA", (70, 70), colour)
    logo.paste((0, 0, 0, 0), (20, 20, 50, 50))
    return to_png(logo)


@pytest.mark.parametrize(
    ("kind", "mode"),
    [
        ("PNG", "RGBA"),
        ("PNG", "P"),
        ("PNG", "LA"),
        ("JPEG", "RGB"),
        ("JPEG", "CMYK"),
        ("WEBP", "RGB"),
        ("GIF", "P"),
    ],
)
def test_each_kind_of_picture_becomes_a_png(kind, mode):
    assert opened(read_logo(picture_file(kind, mode=mode))).size == (120, 40)


def test_sixteen_bit_grey_keeps_its_shade():
    assert opened(read_logo(picture_file(mode="I;16", colour=0x4000))).getpixel((0, 0)) == (64, 64, 64, 255)


def test_a_photograph_is_turned_upright_and_loses_all_but_its_pixels():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "private"
    photograph = picture_file("JPEG", exif=exif, comment="private", icc_profile=b"private") + b"private"

    logo = read_logo(photograph)

    assert (opened(logo).size, opened(logo).info) == ((40, 120), {})
    assert b"private" not in logo


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_a_logo_keeps_the_colours_that_its_profile_gives_it(mode):
    plain = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    red_for_green = plain.replace(b"rXYZ", b"xXYZ").replace(b"gXYZ", b"rXYZ").replace(b"xXYZ", b"gXYZ")

    logo = read_logo(picture_file(mode=mode, colour="#ff000080", icc_profile=red_for_green))

    assert opened(logo).getpixel((0, 0)) == pytest.approx((0, 255, 0, 128 if "A" in mode else 255), abs=2)


def test_a_logo_made_for_print_has_the_colours_of_ink():
    cyan = picture_file("JPEG", mode="CMYK", colour=(255, 0, 0, 0))

    assert opened(read_logo(cyan)).getpixel((0, 0)) == pytest.approx((0, 174, 239, 255), abs=2)


def test_a_phones_photograph_is_scaled():
    assert opened(read_logo(picture_file("JPEG", (8064, 6048), "grey", "L"))).size == (683, 512)


@pytest.mark.parametrize(
    "exif",
    [
        b"II*",
        b"not TIFF at all",
        # An orientation, and a resolution that is given as text.
        b"II*\0\x08\0\0\0\x02\0\x12\x01\x03\0\x01\0\0\0\x03\0\0\0\x1a\x01\x02\0\x03\0\0\0ab\0\0\0\0\0\0",
    ],
)
def test_odd_exif_data_is_passed_over(exif):
    assert opened(read_logo(picture_file("JPEG", exif=b"Exif\0\0" + exif))).size == (120, 40)


@pytest.mark.parametrize("first", [(0, 0, 0, 0), "white"], ids=["clear", "flat"])
def test_an_animation_that_begins_blank_gives_its_first_picture(first):
    animation = picture_file(
        "PNG", (70, 70), first, "RGBA", save_all=True, append_images=[opened(ring("navy"))]
    )

    assert opened(read_logo(animation)).getpixel((0, 0)) == (0, 0, 128, 255)


def test_clear_margins_are_cut_off_and_a_large_logo_is_shrunk():
    logo = Image.new("RGBA", (2400, 2000))
    logo.paste("navy", (100, 100, 2148, 612))

    assert opened(read_logo(to_png(logo))).size == (1024, 256)


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "is not a PNG, JPEG, WebP or GIF"),
        (SVG, "is an SVG drawing. Export it as a PNG"),
        (picture_file("TIFF"), "is not a PNG"),
        (picture_file()[:60], "damaged"),
        (picture_file(mode="RGBA", colour=0), "wholly transparent"),
        (picture_file().ljust(MAX_LOGO_BYTES + 1), "larger than 20 MB"),
        (claiming(5001, 5000), "more than 25,000,000 pixels"),
        (claiming(10_000, 10_000), "more than 25,000,000 pixels"),
        (claiming(100_000, 100_000), "more than 25,000,000 pixels"),
    ],
    ids=range(9),
)
def test_anything_else_is_refused_with_the_reason(data, reason):
    with pytest.raises(Refusal, match=reason):
        read_logo(data)


@pytest.mark.filterwarnings("ignore::UserWarning")  # Pillow warns of damaged EXIF data, and reads on
@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF"])
@given(damage=st.dictionaries(st.integers(0, 400), st.integers(0, 255), min_size=1, max_size=4))
def test_a_damaged_file_is_read_or_refused(kind, damage):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    data = bytearray(picture_file(kind, (12, 8), exif=exif))
    for at, byte in damage.items():
        data[at % len(data)] = byte
    try:
        logo = read_logo(bytes(data))
    except Refusal:
        return
    Image.open(io.BytesIO(logo)).verify()


@pytest.mark.parametrize(
    ("name", "size"), [("W" * 40, (1024, 1)), ("毎日パズル", None), ("!", (1, 512)), ("Ébène & Co", (1, 1))]
)
def test_every_picture_is_drawn_at_its_size_whatever_the_name_and_logo(name, size):
    pictures = draw_pictures(name, "#ffff00", read_logo(picture_file(size=size)) if size else b"")

    sizes = {kind: opened(png).size for kind, png in pictures.items()}
    assert sizes.keys() == OUR_PICTURES.keys()
    assert [sizes[kind] for kind in ("card", "icon-192", "icon-maskable")] == [
        (1200, 630),
        (192, 192),
        (512, 512),
    ]


def test_the_card_spells_a_name_only_if_our_typeface_can():
    def card(name):
        return draw_pictures(name, "", read_logo(picture_file()))["card"]

    assert card("Ébène") != card("Word puzzle") == card("毎日パズル")


@pytest.mark.parametrize(("colour", "background"), [("black", PAPER), ("white", INK)])
def test_a_logo_with_clear_parts_gets_a_background_that_it_shows_on(colour, background):
    mark = opened(draw_pictures("Tumble", "", read_logo(ring(colour)))["mark"])

    assert "#" + bytes(mark.getpixel((48, 48))).hex() == f"{background}ff"
