"""Checking an uploaded logo, and making a fresh PNG of its pixels alone."""

import io
import struct
import warnings
from contextlib import suppress
from functools import reduce
from itertools import islice

from PIL import ExifTags, Image, ImageChops, ImageCms, ImageOps, ImageSequence

from crumble.errors import Refusal
from crumble.formats.owner_choices import LOGO_KINDS, MAX_LOGO_BYTES, MAX_LOGO_PIXELS

KEPT_SIZE = (1024, 512)
MOST_FRAMES = 30

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_SRGB = ImageCms.createProfile("sRGB")
_INKS = ("#00aeef", "#ec008c", "#fff200", "#231f20")
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_TOO_MANY_PIXELS = f"The logo has more than {MAX_LOGO_PIXELS:,} pixels. Save a smaller copy."


def read_logo(data: bytes) -> bytes:
    """The logo as a PNG: upright, in sRGB, without clear margins, and no larger than any picture needs."""
    if len(data) > MAX_LOGO_BYTES:
        raise Refusal(f"The logo is larger than {MAX_LOGO_BYTES // 1_000_000} MB. Save a smaller copy.")
    try:
        # Pillow warns of a huge picture, which is refused here, and of odd EXIF data, which is passed over.
        with warnings.catch_warnings(action="ignore"):
            logo = _first_visible_frame(_opened(data))
    except Image.DecompressionBombError:
        raise Refusal(_TOO_MANY_PIXELS) from None
    except (OSError, SyntaxError, ValueError, IndexError, struct.error):  # each is some kind of damage
        if b"<svg" in data[:2000]:
            raise Refusal("The logo is an SVG drawing. Export it as a PNG, and upload that.") from None
        raise Refusal(f"The logo is damaged, or is not a {LOGO_KINDS} picture.") from None
    logo = logo.crop(logo.getbbox())
    logo.thumbnail(KEPT_SIZE, Image.Resampling.LANCZOS)
    logo.info.clear()  # or its colour profile would be saved with it
    return to_png(logo)


def to_png(picture: Image.Image) -> bytes:
    file = io.BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


def _opened(data: bytes) -> Image.Image:
    """Open a picture, and refuse a huge one from its header, before any pixel is read."""
    picture = Image.open(io.BytesIO(data), formats=_FORMATS)
    picture.draft(None, (max(KEPT_SIZE), max(KEPT_SIZE)))
    if picture.width * picture.height > MAX_LOGO_PIXELS:
        raise Refusal(_TOO_MANY_PIXELS)
    return picture


def _first_visible_frame(picture: Image.Image) -> Image.Image:
    """The first frame that shows something: an animation may begin clear, or in one flat colour."""
    flat = None
    for frame in islice(ImageSequence.Iterator(picture), MOST_FRAMES):
        shown = _as_shown(frame)
        if shown.getbbox() and not shown.getcolors(1):
            return shown
        flat = flat or (shown if shown.getbbox() else None)
    if flat is None:
        raise Refusal("The logo is wholly transparent.")
    return flat


def _as_shown(frame: Image.Image) -> Image.Image:
    """A frame upright and in its true colours. Damaged EXIF data or a damaged profile is passed over."""
    if frame.mode == "I;16":  # 16-bit grey, which `convert` would turn almost all white
        frame = frame.point(lambda level: level / 256)
    shown = (_as_printed(frame) if frame.mode == "CMYK" else frame).convert("RGBA")
    if profile := frame.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError):
            colours = frame if frame.mode in ("CMYK", "L") else shown.convert("RGB")
            true = ImageCms.profileToProfile(colours, io.BytesIO(profile), _SRGB, outputMode="RGB")
            assert true
            true.putalpha(shown.getchannel("A"))
            shown = true
    # `ImageOps.exif_transpose` would write the EXIF data out again, which fails on many a camera's own.
    with suppress(Exception):
        return shown.transpose(_TURNS[frame.getexif()[ExifTags.Base.Orientation]])
    return shown


def _as_printed(picture: Image.Image) -> Image.Image:
    """CMYK in the usual inks, for want of a profile. `convert` would make them glow."""
    plates = (
        ImageOps.colorize(plate, "white", ink) for plate, ink in zip(picture.split(), _INKS, strict=True)
    )
    return reduce(ImageChops.multiply, plates)
