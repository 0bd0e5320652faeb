import pytest

from crumble.formats.decoding import decode, read_text
from tests.helpers.playing import CASES

TITLES = [
    "Café crème",
    "Ça va",
    "À la carte",
    "Éclairs",
    "That’s all",
    "€ zone",
    "20°",
    "Brands™",
    "São Paulo",
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_short_title_is_never_guessed_into_another_encoding(encoding):
    files = [f'theme,words\n{title},"latte, mocha"\n' for title in TITLES]

    assert [read_text(text.encode(encoding)) for text in files] == files


@pytest.mark.parametrize("text", ["", "x", "QZXJKV\nWQPFGH\n", "# coding: cp1252\nCafé", "🙂 → ✓"])
def test_text_is_read_however_odd_it_looks(text):
    assert read_text(text.encode()) == text


def test_one_accent_at_the_end_of_a_long_file_is_read():
    text = "Birds,robin wren\n" * 50_000 + "Café"

    assert read_text(text.encode("cp1252")) == read_text(text.encode()) == text


@pytest.mark.parametrize(
    ("text", "encoding", "named"),
    [
        ("Łódź\nKraków\nGdańsk\nPoznań", "cp1250", "Windows-1250"),
        ("años\nniño", "cp1252", "Windows-1252"),
        ("кошка\nсобака\nлошадь", "cp1251", "Windows-1251"),
        ("γάτα\nσκύλος\nάλογο", "cp1253", "Windows-1253"),
    ],
)
def test_a_file_that_is_not_unicode_says_what_was_assumed(text, encoding, named):
    read, [note] = decode(text.encode(encoding))

    assert read == text and named in note
    assert decode(text.encode()).notes == decode(text.encode("utf-16")).notes == ()


def test_mac_roman_is_read_and_named():
    text, [note] = decode((CASES / "word-lists" / "mac-roman.csv").read_bytes())

    assert "Café crème" in text and "Mac Roman" in note


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_word_processors_breaks_do_not_hide_that_a_file_is_unicode(encoding):
    assert decode("año\vniño\fsí".encode(encoding)) == ("año\vniño\fsí", ())
