import pytest

from crumble.errors import Refusal
from crumble.formats.class_lists import MAX_ENTRIES, MAX_LIST_LENGTH, read_class_list

WORDS = ("KNIGHT", "WRIST", "THUMB", "ISLAND", "CASTLE", "GNOME")


@pytest.mark.parametrize(
    "typed",
    [
        "knight wrist thumb island castle gnome",
        "knight, wrist, thumb, island, castle and gnome.",
        "Knight\r\nWrist\r\n\r\nThumb \r\nIsland\r\nCastle\r\nGnome\r\nknight\r\n",
        "\ufeffknight\u00a0wrist\u00a0thumb\nisland\u200b castle gnome",
        "1. knight\n2. wrist\n3. thumb\n4. island\n5. castle\n6. gnome",
        "1 knight\n2 wrist\n3 thumb\n4 island\n5 castle\n6 gnome",
        "1 - knight\n2 - wrist\n3 - thumb\n4: island\n5: castle\n6: gnome",
        "1) knight 2) wrist 3) thumb 4) island 5) castle 6) gnome",
        "1 knight 2 wrist 3 thumb 4 island 5 castle 6 gnome",
        "a) knight\nb) wrist\nc) thumb\nd) island\ne) castle\nf) gnome",
        "1.\tknight\t4.\twrist\n2.\tthumb\t5.\tisland\n3.\tcastle\t6.\tgnome",
        "• knight\n• wrist\n- thumb\n* island\n☐ castle\n\uf0b7\tgnome",
        "knight wrist thumb\nisland castle gnome",
        "i. knight\nii. wrist\niii. thumb\niv. island\nE. castle\no\tgnome",
        "Silent\n1. knight\n2. wrist\n3. thumb\n4. island\n5. castle\n6. gnome",
        "Silent\r\n\r\nKnight\r\nWrist\r\nThumb\r\nIsland\r\nCastle\r\nGnome",
        "Knight\n\nWrist\n\nThumb\n\nIsland\n\nCastle\n\nGnome",
        "Silent\nknight, wrist, thumb, island, castle, gnome",
        "Knight wrist thumb\nIsland castle\nGnome knight",
        "Silent letters\nknight wrist thumb island castle gnome",
        "Oak Class, Autumn Term, Week 2\nknight wrist thumb island castle gnome",
        "Week 1: knight wrist thumb\nWeek 2: island\nWeek 3: castle gnome",
        "Word\tDefinition\nknight\tsoldier\nwrist\tarm joint\nthumb\nisland\ncastle\ngnome",
        "knight(s), wrist(let), thumb (-ed, -ing), island, castle, gnome",
        "knight (n.) a soldier\nwrist: joint\n3. thumb I hurt my thumb.\nisland\ncastle\ngnome",
        "knight    wrist\nthumb    island\ncastle\ngnome",
        "knight wrist thumb island\ncastle\ngnome",
        "knight / wrist\nthumb - island\ncastle → gnome",
        "knight ________\nwrist ________\nthumb ……\nisland ....\ncastle\ngnome",
        "Year 4 Spellings - Week 3\nName: ________\nknight\nwrist\nthumb\nisland\ncastle\ngnome",
        "Week 3: silent letters\nknight\nwrist\nthumb\nisland\ncastle\ngnome",
        "Silent letters:\nknight\nwrist\nthumb\nisland\ncastle\ngnome\nTest on Friday 12th!",
        "This week's words\nknight wrist thumb island castle gnome",
        "Spellings: knight, wrist, thumb, island, castle, gnome",
        "Week 3: knight wrist thumb island castle gnome",
        "Red group: knight, wrist, thumb\nBlue group: island castle\nChallenge: gnome, knight",
        "Word\tLook\tSay\tCover\tWrite\tCheck\nknight\t\t\nwrist\t\t\nthumb\nisland\ncastle\ngnome",
        "knight (silent k)\nwrist (n.)\nthumb*\nisland [hard]\ncastle (6)\ngnome",
        "1. knight - a soldier in armour\n2. wrist: the joint of the hand\nthumb – short, thick finger\n"
        "island = land in the sea\ncastle - large fort\ngnome\tThe gnome sat by the pond, fishing.",
    ],
)
def test_a_list_reads_the_same_however_it_was_typed(typed):
    assert read_class_list(typed).entries == WORDS


@pytest.mark.parametrize(
    ("typed", "entries"),
    [
        ("week\nweak\nwords\nspelling\nyear\nterm", "WEEK,WEAK,WORDS,SPELLING,YEAR,TERM"),
        ("word\nworld\nname\ndate: a fruit", "WORD,WORLD,NAME,DATE"),
        ("Knight\nwrist\nthumb", "KNIGHT,WRIST,THUMB"),
        ("1. week 2. year 3. list", "WEEK,YEAR,LIST"),
        ("world, words, worth\nwork, worm", "WORLD,WORDS,WORTH,WORK,WORM"),
        ("look\nsay\ncover\nwrite", "LOOK,SAY,COVER,WRITE"),
        ("hamster\nguinea pig\nrabbit", "HAMSTER,GUINEA PIG,RABBIT"),
        ("happy + ly = happily\nsad+ly → sadly", "HAPPILY,SADLY"),
        ("hop -> hopping\ntheir/there/they’re", "HOP,HOPPING,THEIR,THERE,THEY’RE"),
        ("the and said have you", "THE,AND,SAID,HAVE,YOU"),
        ("café, co-operate", "CAFÉ,CO-OPERATE"),
    ],
)
def test_no_word_is_mistaken_for_something_else(typed, entries):
    assert read_class_list(typed).entries == tuple(entries.split(","))


def test_what_is_not_taken_as_a_word_is_reported_as_typed():
    listed = read_class_list("Week 3 spellings\nknight (silent k)\nwrist - a joint\n#NAME?")

    assert set(listed.passed_over) == {"Week 3 spellings", "(silent k)", "a joint", "#NAME?"}


@pytest.mark.parametrize(
    ("typed", "heading"),
    [
        ("Name: ______\n**Week 3**\nknight\nwrist", "Week 3"),
        ("Week 3: silent letters\nknight\nwrist", "Week 3: silent letters"),
        ("Fruit: apple, pear", "Fruit"),
        ("Red: apple, cherry\nGreen: pear, lime", ""),
        ("Words\nknight\nwrist", ""),
    ],
)
def test_a_heading_is_offered_as_a_title(typed, heading):
    assert read_class_list(typed).heading == heading


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        (" \n1.\n2.\n", "Type or paste some words"),
        ("a" * (MAX_LIST_LENGTH + 1), "the limit is 10,000"),
        (",".join("a" * (n % 30 + 1) + "b" * (n // 30) for n in range(MAX_ENTRIES + 1)), "the limit is 200"),
    ],
    ids=["empty", "long", "many"],
)
def test_an_empty_or_enormous_list_is_refused(typed, reason):
    with pytest.raises(Refusal, match=reason):
        read_class_list(typed)


@pytest.mark.parametrize(
    "text",
    [
        "word\tmeaning\nknight\tarmoured soldier\nwrist\tjoint",
        "Meaning\tWord\narmoured soldier\tknight\njoint\twrist",
        "No.;Spelling;Definition\n1;knight;armoured soldier\n2;wrist;joint",
        'Silent letters\nWord,Meaning\nknight,"soldier, in armour"\nwrist,joint',
        "1.\xa0knight\xa0-\xa0a\xa0soldier\n2.\xa0wrist\xa0-\xa0a\xa0joint",
    ],
)
def test_meanings_are_passed_over_however_their_table_was_saved(text):
    assert read_class_list(text).entries == ("KNIGHT", "WRIST")


def test_a_list_of_words_about_words_is_not_a_table():
    assert len(read_class_list("word, sentence, letter\nnoun, verb, comma").entries) == 6
