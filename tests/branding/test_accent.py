import re

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from crumble.branding import accent
from crumble.resources import STATIC

OURS = (STATIC / "css" / "tokens.css").read_text()
BEHIND_TEXT = ["paper", "card", "well", "jam-wash", "on-strong"]


def colours(sheet, scheme):
    light, _ = sheet.split("@media")
    return dict(re.findall(r"--([\w-]+): (#[0-9a-f]{6});", light if scheme == "light" else sheet))


def contrast(one, other):
    def luminance(colour):
        parts = [int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5)]
        linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return max(luminance(one) / luminance(other), luminance(other) / luminance(one))


def test_the_measure_of_contrast_gives_the_known_figures():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#767676", "#ffffff") == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("scheme", ["light", "dark"])
@given(colour=st.binary(min_size=3, max_size=3).map(lambda parts: f"#{parts.hex()}"))
@example(colour="#ffffff")
@example(colour="#000000")
@example(colour="#ffff00")
@example(colour="#0000ff")
@example(colour="#808080")
def test_any_colour_is_readable_on_our_backgrounds(scheme, colour):
    page = colours(OURS, scheme) | colours(accent.style_sheet(colour), scheme)

    assert min(contrast(page["jam"], page[name]) for name in BEHIND_TEXT) >= 4.5
    assert min(contrast(page[name], page["jam-wash"]) for name in ("ink", "soft-ink")) >= 4.5
    assert contrast(page["picked"], page["picked-ink"]) >= 4.5
    assert contrast(page["picked"], page["well"]) >= 3


def test_a_colour_that_is_readable_already_is_left_as_it_is():
    assert accent.light_tones("#14407a").strong == "#14407a"
    assert accent.dark_tones("#ffd400").strong == "#ffd400"


def test_our_accent_is_the_one_in_the_style_sheet():
    assert colours(OURS, "light")["jam"] == accent.OUR_ACCENT
