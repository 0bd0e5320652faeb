"""Checking an uploaded logo, and making a fresh PNG of its pixels alone."""

import io
import warnings

from PIL import Image, ImageOps

from crumble.errors import Refusal
from crumble.formats.owner_choices import LOGO_KINDS, MAX_LOGO_BYTES, MAX_LOGO_PIXELS

KEPT_SIZE = (1024, 512)

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_TOO_MANY_PIXELS = f"The logo has more than {MAX_LOGO_PIXELS:,} pixels. Save a smaller copy."


def read_logo(data: bytes) -> bytes:
    """The logo as a PNG: upright, without clear margins, and no larger than any picture needs."""
    if len(data) > MAX_LOGO_BYTES:
        raise Refusal(f"The logo is larger than {MAX_LOGO_BYTES // 1_000_000} MB. Save a smaller copy.")
    logo = _decoded(data)
    visible = logo.getbbox()
    if visible is None:
        raise Refusal("The logo is wholly transparent.")
    logo = logo.crop(visible)
    logo.thumbnail(KEPT_SIZE, Image.Resampling.LANCZOS)
    logo.info.clear()  # or its colour profile would be saved with it
    return to_png(logo)


def to_png(picture: Image.Image) -> bytes:
    file = io.BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


def _decoded(data: bytes) -> Image.Image:
    try:
        # Opening reads only the header. Pillow warns of a huge picture there, which is refused just below.
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            picture: Image.Image = Image.open(io.BytesIO(data), formats=_FORMATS)
        if picture.width * picture.height > MAX_LOGO_PIXELS:
            raise Refusal(_TOO_MANY_PIXELS)
        ImageOps.exif_transpose(picture, in_place=True)
        if picture.mode == "I;16":  # 16-bit grey, which `convert` would turn almost all white
            picture = picture.point(lambda level: level / 256)
        return picture.convert("RGBA")
    except Image.DecompressionBombError:
        raise Refusal(_TOO_MANY_PIXELS) from None
    except (OSError, SyntaxError, ValueError):  # Pillow raises each of these for some kind of damage
        raise Refusal(f"The logo is damaged, or is not a {LOGO_KINDS} picture.") from None
