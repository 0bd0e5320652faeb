"""Themes as an editor would type them."""

from crumble.generator import Theme


def theme_of(title, words):
    return Theme(title, tuple(words.upper().split()))


TOOLS = theme_of("Tools", "hammer chisel wrench pliers drill mallet spanner file clamp rasp lathe trowel")
