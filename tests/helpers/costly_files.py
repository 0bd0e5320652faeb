"""Small files that once took many seconds to read, each with something that its dry run must say."""

from itertools import islice, product
from string import ascii_lowercase

from tests.helpers.desk import BIRDS
from tests.helpers.workbooks import SHEET, repacked, workbook


def accents(count):
    """Normalising sorts these, in time that grows with the square of their number."""
    return "a" + "\u0301" * count + "\u0316" * count


def made_up_words(count):
    return ["".join(letters) for letters in islice(product(ascii_lowercase, repeat=5), count)]


def sheet(*rows):
    return "\n".join(["theme,words", *rows]).encode()


def _birds_with(part, end, filling):
    birds = workbook([["theme", "words"], ["Birds", BIRDS]])
    return repacked(birds, part, lambda xml: xml.replace(end, filling + end))


COSTLY_FILES = {
    "a word of accents.csv": (lambda: sheet(f"Birds,{accents(40_000)}"), "the limit is 50,000"),
    "forty short lists.csv": (
        lambda: sheet(*(f"Birds {number},robin wren heron crow" for number in range(40))),
        "more words",
    ),
    "dittos of a long list.csv": (
        lambda: sheet(f"Long,{' '.join(made_up_words(12_000))}", *(f"Copy {n},〃" for n in range(39))),
        "repeat too much",
    ),
    "dittos of a long title.csv": (
        lambda: sheet(f"{'t' * 500_000},robin", *["〃,wren"] * 4000),
        "the limit is 100,000",
    ),
    "empty rows.xlsx": (lambda: _birds_with(SHEET, b"</sheetData>", b"<row/>" * 500_000), "Make 1 draft"),
    "styles.xlsx": (lambda: _birds_with("xl/styles.xml", b"</cellXfs>", b"<xf/>" * 500_000), "Make 1 draft"),
}
