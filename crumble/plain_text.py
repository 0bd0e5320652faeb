"""Text without its case, accents and spaces, so that two spellings can be compared."""

import unicodedata

_NO_DECOMPOSITION = str.maketrans({"Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D"})


def plain_letters(text: str) -> str:
    """Capitals without accents or spaces. Anything else is kept, for the audit to name."""
    # One character at a time, or Python would sort each run of accents, in time that grows with its square.
    parts = text if text.isascii() else (unicodedata.normalize("NFKD", ch) for ch in text)
    decomposed = "".join(parts).upper().translate(_NO_DECOMPOSITION)
    return "".join(
        ch for ch in decomposed if ch.isprintable() and ch != " " and not unicodedata.combining(ch)
    )


def theme_key(title: str) -> str:
    """What two titles share if they differ only in case, accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, plain_letters(title))) or title
