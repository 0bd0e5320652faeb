"""Drawing the pictures that stand in for ours: the header's mark, the icons and the preview card."""

import io
import textwrap

from PIL import Image, ImageDraw, ImageFont, ImageOps, ImageStat

from crumble.branding.accent import LIGHT_TILE, LIGHT_WELL, OUR_ACCENT, PICKED_INK, edge_of, light_tones
from crumble.branding.logo import to_png
from crumble.resources import STATIC

PAPER, INK, SOFT_INK, TILE_EDGE = "#fbf4e6", "#38220f", "#6e553c", "#d19c4b"
CLEAR = (0, 0, 0, 0)

MARK_SIZE = (480, 96)
CARD_SIZE = (1200, 630)
CARD_MARGIN, CARD_TEXT_WIDTH = 76, 510
CARD_SLOGAN = "Trace a word, it crumbles,\nand the letters above fall."
# The letters are no day's board. Those in capitals are picked.
CARD_ROWS = ("a     ", "ys d  ", "PUZZ t", "heoLES", "wntiar", "pgesko")


def draw_pictures(name: str, accent: str, logo_png: bytes) -> dict[str, bytes]:
    """Each PNG by its name. With no logo, a tile with the name's initial takes its place."""
    colour = light_tones(accent or OUR_ACCENT).strong
    if logo_png:
        logo: Image.Image = Image.open(io.BytesIO(logo_png))
        background = _background_for(logo)
        mark = _on_plate(logo, background)
    else:
        logo = mark = _tile(_initial(name), 512, LIGHT_TILE, TILE_EDGE, colour)
        background = PAPER
    pictures = {
        "mark": _fitted(mark, MARK_SIZE),
        "card": _card(name, mark, colour),
        "favicon": _icon(mark, 64, 1, CLEAR),
        "icon-192": _icon(mark, 192, 1, CLEAR),
        "icon-512": _icon(mark, 512, 1, CLEAR),
        # Home screens crop these two to a shape of their own, which may be a circle 80% as wide.
        "icon-maskable": _icon(logo, 512, 0.56, background),
        "icon-apple": _icon(logo, 180, 0.76, background),
    }
    return {kind: to_png(picture) for kind, picture in pictures.items()}


def _is_solid(logo: Image.Image) -> bool:
    return ImageStat.Stat(logo.getchannel("A")).extrema[0][0] == 255


def _background_for(logo: Image.Image) -> str:
    """The colour to put behind a logo: our paper, unless it is a pale one drawn for a dark page."""
    [brightness] = ImageStat.Stat(logo.convert("L"), logo.getchannel("A")).mean
    return INK if brightness > 200 and not _is_solid(logo) else PAPER


def _on_plate(logo: Image.Image, background: str) -> Image.Image:
    """The logo on a background, if it has clear parts. It would otherwise vanish in light or in dark."""
    if _is_solid(logo):
        return logo
    margin = min(logo.size) // 7
    plate = Image.new("RGBA", (logo.width + 2 * margin, logo.height + 2 * margin), background)
    plate.alpha_composite(logo, (margin, margin))
    return plate


def _fitted(picture: Image.Image, box: tuple[int, int]) -> Image.Image:
    """The picture, as large as fits in the box, and never less than a pixel across."""
    scale = min(box[0] / picture.width, box[1] / picture.height)
    size = max(1, round(scale * picture.width)), max(1, round(scale * picture.height))
    return picture.resize(size, Image.Resampling.LANCZOS)


def _icon(picture: Image.Image, size: int, share: float, background: str | tuple[int, ...]) -> Image.Image:
    inner = _fitted(picture, (round(share * size), round(share * size)))
    icon = Image.new("RGBA", (size, size), background)
    icon.alpha_composite(inner, ((size - inner.width) // 2, (size - inner.height) // 2))
    return icon


def _tile(letter: str, size: int, face: str, edge: str, ink: str) -> Image.Image:
    large = 2 * size  # Pillow's shapes have jagged edges until they are scaled down
    tile = Image.new("RGBA", (large, large), CLEAR)
    pen = ImageDraw.Draw(tile)
    pen.rounded_rectangle((0, 0, large - 1, large - 1), 0.22 * large, edge)
    pen.rounded_rectangle((0, 0, large - 1, 0.92 * large), 0.22 * large, face)
    pen.text((large / 2, 0.68 * large), letter, ink, _display_font(0.62 * large), anchor="ms")
    return tile.reduce(2)


def _card(name: str, mark: Image.Image, colour: str) -> Image.Image:
    card = Image.new("RGBA", CARD_SIZE, PAPER)
    board = _board(colour)
    card.alpha_composite(board, (630, (card.height - board.height) // 2))

    mark = _fitted(mark, (CARD_TEXT_WIDTH, 112))
    # A card is shown with the name as text beside it, so we can leave out one that our typeface cannot spell.
    heading = _heading(name if _can_draw(name) else "Word puzzle")
    slogan_font = ImageFont.truetype(STATIC / "fonts" / "figtree.woff2", 37)
    slogan_font.set_variation_by_axes([500])
    parts, gap = (mark, heading, _lettering(CARD_SLOGAN, slogan_font, SOFT_INK)), 32
    top = (card.height - sum(part.height for part in parts)) // 2 - gap
    for part in parts:
        card.alpha_composite(part, (CARD_MARGIN, top))
        top += part.height + gap
    return card.convert("RGB")


def _board(colour: str) -> Image.Image:
    board = Image.new("RGBA", (504, 504), CLEAR)
    ImageDraw.Draw(board).rounded_rectangle((0, 0, 503, 503), 32, LIGHT_WELL)
    plain, picked = (LIGHT_TILE, TILE_EDGE, INK), (colour, edge_of(colour), PICKED_INK)
    for row, letters in enumerate(CARD_ROWS):
        for column, letter in enumerate(letters):
            if letter != " ":
                tile = _tile(letter.upper(), 72, *(picked if letter.isupper() else plain))
                board.alpha_composite(tile, (16 + 80 * column, 16 + 80 * row))
    return ImageOps.expand(board, 2).rotate(-3, Image.Resampling.BICUBIC, expand=True)


def _heading(name: str) -> Image.Image:
    """A picture of the name. A long one is broken into lines, and then shrunk to fit."""
    lines = textwrap.fill(name, max(12, len(name) // 2), break_long_words=False)
    heading = _lettering(lines, _display_font(112), INK)
    heading.thumbnail((CARD_TEXT_WIDTH, 230), Image.Resampling.LANCZOS)
    return heading


def _lettering(text: str, font: ImageFont.FreeTypeFont, ink: str) -> Image.Image:
    """The text on a clear picture of just its size."""
    measuring = ImageDraw.Draw(Image.new("1", (1, 1)))
    left, top, right, bottom = map(round, measuring.textbbox((0, 0), text, font, spacing=12))
    picture = Image.new("RGBA", (right - left + 1, bottom - top + 1), CLEAR)
    ImageDraw.Draw(picture).text((-left, -top), text, ink, font, spacing=12)
    return picture


def _initial(name: str) -> str:
    letter = next(filter(str.isalnum, name.removeprefix("The ").upper()), "")
    return letter if _can_draw(letter) else ""


def _can_draw(text: str) -> bool:
    """Whether our typeface has every character. It draws the same box for each that it lacks."""
    font = _display_font(24)
    box = bytes(font.getmask("\uffff"))
    return all(bytes(font.getmask(character)) != box for character in text.replace(" ", ""))


def _display_font(size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(STATIC / "fonts" / "fraunces-soft-bold.woff2", size)
