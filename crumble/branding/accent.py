"""From any colour, tones that stay readable in light and in dark.

A tone keeps the colour's hue and saturation. Its lightness moves only as far as WCAG's contrast demands.
"""

import colorsys
from typing import NamedTuple

OUR_ACCENT = "#a82f45"
TEXT_CONTRAST = 4.5
SHAPE_CONTRAST = 3

# Of the colours in static/css/tokens.css that lie behind an accent, these are the hardest to read it against.
LIGHT_WELL = "#f1e5cd"
LIGHT_TILE = "#f7d999"
DARK_CARD = "#2c2018"
PICKED_INK = "#fffaf0"

_DARKER, _LIGHTER = -0.005, 0.005


class Tones(NamedTuple):
    strong: str
    """For text and buttons."""
    wash: str
    """For backgrounds, on which the strong tone is still readable."""
    picked: str
    """For the tiles of a trace."""


def light_tones(colour: str) -> Tones:
    wash = _wash(colour, lightness=0.93)
    strong = _moved(colour, _DARKER, TEXT_CONTRAST, LIGHT_WELL, LIGHT_TILE, wash)
    return Tones(strong, wash, picked=strong)


def dark_tones(colour: str) -> Tones:
    wash = _wash(colour, lightness=0.17)
    strong = _moved(colour, _LIGHTER, TEXT_CONTRAST, DARK_CARD, wash)
    # A picked tile must stand out from a dark page, and still carry a light letter.
    visible = _moved(colour, _LIGHTER, SHAPE_CONTRAST, DARK_CARD)
    return Tones(strong, wash, picked=_moved(visible, _DARKER, TEXT_CONTRAST, PICKED_INK))


def edge_of(colour: str) -> str:
    """The shaded lower edge of a tile of this colour."""
    hue, lightness, saturation = _to_hls(colour)
    return _from_hls(hue, 0.68 * lightness, saturation)


def style_sheet(colour: str) -> str:
    """What replaces our own accent in static/css/tokens.css."""
    light, dark = _rule(light_tones(colour)), _rule(dark_tones(colour))
    return f"{light}\n@media (prefers-color-scheme: dark) {{ {dark} }}\n"


def _rule(tones: Tones) -> str:
    return f":root {{ --jam: {tones.strong}; --jam-wash: {tones.wash}; --picked: {tones.picked}; }}"


def _wash(colour: str, lightness: float) -> str:
    hue, _, saturation = _to_hls(colour)
    return _from_hls(hue, lightness, min(saturation, 0.45))


def _moved(colour: str, step: float, ratio: float, *backgrounds: str) -> str:
    """The colour, with its lightness moved step by step until it has that contrast with every background."""
    hue, lightness, saturation = _to_hls(colour)
    while any(_contrast(colour, background) < ratio for background in backgrounds):
        lightness += step
        colour = _from_hls(hue, lightness, saturation)
    return colour


def _contrast(one: str, other: str) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: str) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in _to_rgb(colour)
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _to_rgb(colour: str) -> list[float]:
    return [part / 255 for part in bytes.fromhex(colour.removeprefix("#"))]


def _to_hls(colour: str) -> tuple[float, float, float]:
    return colorsys.rgb_to_hls(*_to_rgb(colour))


def _from_hls(hue: float, lightness: float, saturation: float) -> str:
    parts = colorsys.hls_to_rgb(hue, lightness, saturation)
    return "#" + bytes(round(255 * part) for part in parts).hex()
