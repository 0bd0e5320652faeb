import re

import pytest

from crumble.engine.answers import capitals
from crumble.errors import Refusal
from crumble.formats.reader import read_sheet
from crumble.formats.sheets import Corrections
from tests.helpers.costly_files import made_up_words
from tests.helpers.lists import plan_of

WORDS = ("KNIGHT", "WRIST", "THUMB", "ISLAND", "CASTLE", "GNOME")


def entries_in(typed):
    return tuple(capitals(answer.written) for answer in plan_of(typed).answers)


@pytest.mark.parametrize(
    "typed",
    [
        "knight wrist thumb island castle gnome",
        "Knight\r\nWrist\r\n\r\nThumb \r\nIsland\r\nCastle\r\nGnome\r\nknight\r\n",
        "\ufeffknight\u00a0wrist\u00a0thumb island\u200b castle gnome",
        "1. knight\n2. wrist\n3. thumb\n4. island\n5. castle\n6. gnome",
        "1 knight\n2 wrist\n3 thumb\n4 island\n5 castle\n6 gnome",
        "1 - knight\n2 - wrist\n3 - thumb\n4: island\n5: castle\n6: gnome",
        "1) knight 2) wrist 3) thumb 4) island 5) castle 6) gnome",
        "1 knight 2 wrist 3 thumb 4 island 5 castle 6 gnome",
        "a) knight\nb) wrist\nc) thumb\nd) island\ne) castle\nf) gnome",
        "1.\tknight\t4.\twrist\n2.\tthumb\t5.\tisland\n3.\tcastle\t6.\tgnome",
        "• knight\n• wrist\n- thumb\n* island\n☐ castle\n\uf0b7\tgnome",
        "i. knight\nii. wrist\niii. thumb\niv. island\nE. castle\no\tgnome",
        "Silent\n1. knight\n2. wrist\n3. thumb\n4. island\n5. castle\n6. gnome",
        "Silent\r\n\r\nKnight\r\nWrist\r\nThumb\r\nIsland\r\nCastle\r\nGnome",
        "Knight\n\nWrist\n\nThumb\n\nIsland\n\nCastle\n\nGnome",
        "Silent\nknight, wrist, thumb, island, castle, gnome",
        "Silent letters\nknight wrist thumb island castle gnome",
        "Oak Class, Autumn Term, Week 2\nknight wrist thumb island castle gnome",
        "Week 1: knight wrist thumb\nWeek 2: island\nWeek 3: castle gnome",
        "Word\tDefinition\nknight\tsoldier\nwrist\tarm joint\nthumb\nisland\ncastle\ngnome",
        "knight(s), wrist(let), thumb (-ed, -ing), island, castle, gnome",
        "knight    wrist\nthumb    island\ncastle\ngnome",
        "knight / wrist\nthumb, island\ncastle; gnome",
        "knight → wrist → thumb\nisland ⇒ castle ⇒ gnome",
        "knight  wrist  thumb\nisland  castle  gnome",
        "knight  wrist thumb island castle gnome",
        "knight,  wrist,  thumb\nisland,  castle,  gnome",
        "1. knight    4. wrist\n2. thumb     5. island\n3. castle    6. gnome",
        "i.  knight\nii.  wrist\n3.  thumb\n4)  island\n•   castle\n-   gnome",
        "knight ________\nwrist ________\nthumb ……\nisland ....\ncastle\ngnome",
        "Year 4 Spellings - Week 3\nName: ________\nknight\nwrist\nthumb\nisland\ncastle\ngnome",
        "Week 3: silent letters\nknight\nwrist\nthumb\nisland\ncastle\ngnome",
        "Silent letters:\nknight\nwrist\nthumb\nisland\ncastle\ngnome\nTest on Friday 12th!",
        "This week's words\nknight wrist thumb island castle gnome",
        "Oak Class, Week 2\n\nSpellings\nknight\nwrist\nthumb\nisland\ncastle\ngnome",
        "Spellings: knight, wrist, thumb, island, castle, gnome",
        "Red group: knight, wrist, thumb\nBlue group: island, castle, knight\nChallenge: gnome, knight",
        "Week 3: knight wrist thumb island castle gnome",
        "Word\tLook\tSay\tCover\tWrite\tCheck\nknight\t\t\nwrist\t\t\nthumb\nisland\ncastle\ngnome",
        "knight (silent k)\nwrist (n.)\nthumb*\nisland [hard]\ncastle (6)\ngnome",
        "1. knight - a soldier in armour\n2. wrist: the joint of the hand\nthumb – short, thick finger\n"
        "island = land in the sea\ncastle - large fort\ngnome\tThe gnome sat by the pond, fishing.",
    ],
)
def test_a_list_reads_the_same_however_it_was_typed(typed):
    assert entries_in(typed) == WORDS


@pytest.mark.parametrize(
    ("typed", "entries"),
    [
        ("week\nweak\nwords\nspelling\nyear\nterm", "WEEK,WEAK,WORDS,SPELLING,YEAR,TERM"),
        ("Knight\nwrist\nthumb", "KNIGHT,WRIST,THUMB"),
        ("1. week 2. year 3. list", "WEEK,YEAR,LIST"),
        ("world, words, worth\nwork, worm", "WORLD,WORDS,WORTH,WORK,WORM"),
        ("look\nsay\ncover\nwrite", "LOOK,SAY,COVER,WRITE"),
        ("hamster\nguinea pig\nrabbit", "HAMSTER,GUINEA PIG,RABBIT"),
        ("happy + ly = happily\nsad+ly = sadly", "HAPPILY,SADLY"),
        ("hop -> hopping\ntheir/there/they’re", "HOP,THEIR,THERE,THEY’RE"),
        ("sea  lion\nwalrus\nseal", "SEA LION,WALRUS,SEAL"),
        ("gato - cat\nperro → dog\npez    = fish\nave:    bird", "GATO,PERRO,PEZ,AVE"),
        ("simpático/a\nel/la bebé\namigos/as\nto/too/two", "SIMPÁTICO,EL BEBÉ,AMIGOS,TO,TOO,TWO"),
        ("heureux/euse\thappy\nun/une élève\ta pupil\ngrand/-e\ttall", "HEUREUX,UN ÉLÈVE,GRAND"),
        ("perro,dog;gato,cat;el pez,the fish;", "PERRO,GATO,EL PEZ"),
        ("perro\tdog, hound;gato\tcat;pez\tfish", "PERRO,GATO,PEZ"),
        ("cat, dog; hen, fox; cow, pig", "CAT,DOG,HEN,FOX,COW,PIG"),
        ("the and said have you", "THE,AND,SAID,HAVE,YOU"),
        ("pizza, fish and chips", "PIZZA,FISH AND CHIPS"),
        ("il fait beau\nil fait froid", "IL FAIT BEAU,IL FAIT FROID"),
        ("¿Qué tal?\nthe dogs’\n‘cat’", "¿QUÉ TAL?,THE DOGS’,CAT"),
        ("café, co-operate", "CAFÉ,CO-OPERATE"),
        ("food chain", "FOOD CHAIN"),
        ("Mrs.\nU.S.A.\nE. coli\nHello!\nlast.", "MRS.,U.S.A.,E. COLI,HELLO!,LAST"),
        ("E. coli: a bacterium\nyeast: a fungus", "E. COLI,YEAST"),
        ("a. yeast: a fungus\nb. moss: a plant", "YEAST,MOSS"),
        ("Theme: the main idea of a story\nPlot: what happens", "THEME,PLOT"),
        ("#separator:tab\n#html:true\n<b>le&nbsp;chat</b>\tcat\nle chien<br>\tdog", "LE CHAT,LE CHIEN"),
    ],
)
def test_no_word_is_mistaken_for_something_else(typed, entries):
    assert entries_in(typed) == tuple(entries.split(","))


@pytest.mark.parametrize("between", ["\t", " - ", " = ", " → ", "   "])
def test_a_phrase_with_a_clue_keeps_its_comma(between):
    cards = {"Hola": "Hello", "Sí, por favor": "Yes please", "No, gracias": "No, thanks", "Adiós": "Goodbye"}

    plan = plan_of("\n".join(map(between.join, cards.items())))

    assert {answer.written: answer.clue for answer in plan.answers} == cards


@pytest.mark.parametrize(
    "line",
    [
        *(f"{{}} {arrow} {{}}" for arrow in ("→", "->", "-->", "=>", "⇒", "↔", "<->", "➡️", "\uf0e0")),
        *("{}→{}", "{}\t→\t{}", "{:18}=>  {}", "{:15}{}", "{:20}{}  ", "{:\xa0<16}{}"),
    ],
)
@pytest.mark.parametrize(
    ("above", "marker"), [([], ""), ([], "1. "), ([], "•  "), ([("Spanish", "English")], "")]
)
def test_arrows_and_lined_up_columns_give_the_sheet_that_tabs_do(line, above, marker):
    cards = {"gato": "cat", "el pez": "the fish", "Sí, por favor": "Yes, please", "¿Qué tal?": "How are you?"}

    def typed(line):
        rows = [marker + line.format(*card) for card in [*above, *cards.items()]]
        return "\r\n".join(["Unit 3", "", *rows])

    assert read_sheet(typed(line), "", Corrections()) == read_sheet(typed("{}\t{}"), "", Corrections())
    assert {answer.written: answer.clue for answer in plan_of(typed(line)).answers} == cards


@pytest.mark.parametrize("between", ["\t", " - ", " → ", "    "])
@pytest.mark.parametrize(
    "typed",
    [
        "Unit 3: En casa\n1. {el niño|the boy}\n2. {años|years}\n3. {el baño|the bathroom}",
        "Animals\n{gato|cat}\n{perro|dog}\n{pez|fish}\n\nColours\n{rojo|red}\n{azul|blue}\n{verde|green}",
        "{Enzyme|Protein which speeds up chemical reactions}\n{Osmosis|Water movement}\n{Cell|Smallest unit}",
        "{uno|1}\n{dos|2}\n{tres|3}",
    ],
)
def test_words_and_meanings_are_the_same_whatever_parts_them(typed, between):
    plan = plan_of(re.sub("[{}]", "", typed).replace("|", between))

    assert [(each.written, each.clue) for each in plan.answers] == re.findall(r"{(.*)\|(.*)}", typed)


def test_an_arrow_in_a_spreadsheets_cell_stays_there():
    sheet = read_sheet('theme,words\nEgg → frog,"egg, spawn, tadpole"', "", Corrections())

    assert sheet.rows[1].cells == ["Egg → frog", "egg, spawn, tadpole"]


def test_what_is_not_taken_as_a_word_is_reported_as_typed():
    sheet = read_sheet("Week 3 spellings\nknight (silent k)\nalto/a\n#NAME?", "", Corrections())

    said = " ".join([*sheet.notes, *sheet.rows_left_out()])
    assert all(text in said for text in ("“Week 3 spellings”", "(silent k)", "/a", "#NAME?"))


@pytest.mark.parametrize(
    ("typed", "heading"),
    [
        ("Name: ______\n**Week 3**\nknight\nwrist", "Week 3"),
        ("Week 3: silent letters\nknight\nwrist", "Week 3: silent letters"),
        ("Unidad 4: La casa\n1. la cocina - kitchen\n2. el baño - bathroom", "Unidad 4: La casa"),
        ("Kapitel 2 - Tiere\nHund - dog\nKatze - cat", "Kapitel 2 - Tiere"),
        ("Fruit: apple, pear, plum", "Fruit"),
        ("Red: apple, cherry, plum\nGreen: pear, lime, kiwi", ""),
        ("Words\nknight\nwrist", ""),
    ],
)
def test_a_heading_is_offered_as_a_title(typed, heading):
    assert read_sheet(typed, "", Corrections()).title == heading


@pytest.mark.parametrize(
    ("typed", "clue"),
    [
        ('said\t"Hello," he said.\nwent\tWe went home.', '"Hello," he ____.'),
        ("climb: She climbed, and Climb is not climber.", "She ____ed, and ____ is not climber."),
        ("can’t - I can't swim", "I ____ swim"),
        ("piano\tpiano\ngato\tcat", "piano"),
        ("gato\t\tcat\nmariposa\tbutterfly\npez\t\t\tfish", "cat"),
        ("gato     It purrs.  It naps.\nperro    It barks.", "It purrs. It naps."),
        ("ice: water → solid\nsteam: water → gas", "water → solid"),
        ("decade    10 years\ncentury   100 years", "10 years"),
        ("big: large, huge, vast\nsmall: tiny", "large, huge, vast"),
        ("Spanish\tEnglish\nperro\tdog\ngato\tcat", "dog"),
        ("happy + ly = happily\nsad + ly = sadly", "happy + ly"),
        ("happy + ly → happily\nsad + ly → sadly", "happy + ly"),
    ],
)
def test_a_clue_is_kept_whole_and_does_not_give_its_answer_away(typed, clue):
    assert plan_of(typed).answers[0].clue == clue


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        (" \n", "Type or paste some words"),
        ("1.\n2.\n", "no words"),
        ("robin " * 9000, "the limit is 50,000"),
        ("\n".join(made_up_words(1001)), "the limit is 1,000"),
        ("gato\tcat\nperro\t" + "a dog " * 9000, "clues left out have 53,999 characters"),
    ],
    ids=["empty", "only numbers", "long", "many", "long clues"],
)
def test_an_empty_or_enormous_list_is_refused(typed, reason):
    with pytest.raises(Refusal, match=reason):
        plan_of(typed)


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
def test_meanings_are_never_answers_however_their_sheet_was_saved(text):
    assert entries_in(text) == ("KNIGHT", "WRIST")
