"""Keeping the game's letters and words as they are when a browser translates the page.

Mark an element that holds only those with `translate="no"`. For a sentence, use `with_untranslated_words` in
a template, or `withUntranslatedWords` in a script. Never read the game's state back from the page's text.
"""

import re

from markupsafe import Markup, escape

# They are always written in capitals. A lone capital that opens a sentence is only the article.
_GAME_WORD = re.compile(r"\b(?:[A-Z]{2,}|(?<=[\w,] )[A-Z])\b")


def with_untranslated_words(sentence: str) -> Markup:
    """A sentence that may be translated, except for the game's words in it."""
    html = str(escape(sentence))
    return Markup(_GAME_WORD.sub(r'<span translate="no">\g<0></span>', html))
