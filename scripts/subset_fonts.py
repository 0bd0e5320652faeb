"""Cut each typeface down to the characters that nearly every page keeps to, as static/fonts/*-basic.woff2.

python -m scripts.subset_fonts    (needs the `fonts` dependency group)
"""

import re

from fontTools import subset

from crumble.resources import STATIC

FONTS = STATIC / "fonts"
BASIC_FACE = re.compile(r'url\("(?P<name>[\w-]+)-basic\.woff2"\).*\n *unicode-range:(?P<characters>[^;]+);')


def main() -> None:
    """The style sheet says which characters a file holds, so the two cannot disagree."""
    for face in BASIC_FACE.finditer((FONTS / "fonts.css").read_text("utf-8")):
        whole, basic = FONTS / f"{face['name']}.woff2", FONTS / f"{face['name']}-basic.woff2"
        options = [f"--unicodes={face['characters']}", "--layout-features+=tnum", "--flavor=woff2"]
        subset.main([str(whole), f"--output-file={basic}", *options])
        print(f"{basic.name}: {basic.stat().st_size:,} bytes, from {whole.stat().st_size:,}")


if __name__ == "__main__":
    main()
