"""Lists as teachers and editors bring them: the same pasted, uploaded and given to the command."""

import re

import pytest

from crumble.days.numbering import FIRST_DAY
from crumble.formats.board_file import read_board
from crumble.formats.decoding import read_text
from crumble.formats.uploads import GivenFile
from crumble.making.typed_lists import from_file
from crumble.sharing.storage import links
from tests.helpers.desk import read
from tests.helpers.lists import plan_of, read_themes
from tests.helpers.playing import CASES

# Each file's answers, and the clue of the first.
CLASS_LISTS = {
    "contractions.txt": ("can’t,didn’t,hasn't,couldn't,it’s,I’ll,we’re,they’ve", ""),
    "days-of-the-week.txt": ("Monday,Tuesday,Wednesday,Thursday,Friday,Saturday,Sunday", ""),
    "endings-and-source-line.txt": (
        "usual,sudden,backward,lose,loose,machine,ceiling,April,neighbour,temperature",
        "",
    ),
    "first-words.txt": ("am,at,is,the,and,go,to,we,said", ""),
    "flashcard-export.txt": ("la pomme,la poire,le citron,la fraise,la pêche,le raisin", "apple"),
    "german.txt": ("Straße,Käse,Brücke,schön,schon,Tür,Fuß,Öl", ""),
    "hidden-row.xlsx": ("garden,basket,rabbit,window,button,ladder", ""),
    "lettered-with-counts.txt": ("robin,wren,blackbird,owl,kingfisher,jay", ""),
    "mostly-phrases.txt": ("food chain,life cycle,solar system,water vapour,fossil,magnet,orbit", ""),
    "polish-cp1250.txt": ("Łódź,Kraków,Gdańsk,Poznań,Toruń,Wrocław", ""),
    "rhymes.txt": ("cat,hat,mat,sat,bat,rat,pat,fat", ""),
    "spanish.txt": ("años,niño,mañana,otoño,señor,montaña,pequeño,sueño", ""),
    "two-columns.txt": ("perro,gato,caballo,conejo,pájaro,oveja,cerdo,pato", "dog"),
    "weekday-columns.txt": ("badge,edge,bridge,cage,huge,village,giant,magic,giraffe", ""),
    "word-and-hint.csv": ("fenster,stuhl,tisch,lampe,teppich,spiegel", "window"),
    "word-and-meaning.txt": (
        "Wrist,Knight,Comb,Island,Thumb,Gnome,Autumn,Listen",
        "joint between hand and arm",
    ),
    "word-and-sentence.txt": ("knock,wriggle,climb,knee,wrap,sign", "Please ____ before you come in."),
}
NAMED = {
    "first-words.txt": "“I” is left out, as it is too short to trace",
    "hidden-row.xlsx": "“pencil”, was left out, as it is hidden",
    "polish-cp1250.txt": "read as Windows-1250",
    "flashcard-export.txt": "Column C, which begins “fruit”, was left out",
}


def write_boards(crumble, name, out):
    code, said = crumble("generate", CASES / "class-lists" / name, "--whole-list", "--seed", 1, "--out", out)
    assert code == 0, said
    return sorted(out.iterdir()), said


@pytest.mark.parametrize("name", CLASS_LISTS)
def test_a_class_list_gives_the_same_answers_by_every_way_in(crumble, tmp_path, name):
    data, (words, clue) = (CASES / "class-lists" / name).read_bytes(), CLASS_LISTS[name]

    uploaded = plan_of(from_file(GivenFile(name, data), None)[1])
    paths, said = write_boards(crumble, name, tmp_path / "out")

    assert [answer.written for answer in uploaded.answers] == words.split(",")
    assert uploaded.answers[0].clue == clue
    assert name.endswith(".xlsx") or plan_of(read_text(data)).answers == uploaded.answers
    boards = [read_board(path.read_bytes(), FIRST_DAY).board for path in paths]
    assert {answer for board in boards for answer in board.answers.values()} == set(uploaded.answers)
    assert NAMED.get(name, "") in said and "Check the spelling" not in said


def test_the_files_of_a_list_go_under_one_link_in_order(crumble, site, tmp_path):
    paths, _ = write_boards(crumble, "weekday-columns.txt", tmp_path / "out")

    code, said = crumble("import", *paths, "--unlisted", "--as-set")

    [link_code] = re.findall(r"/play/(\w+)", said)
    shared = read(site, lambda db: links.boards_of(db, links.of_board(db, link_code).id))
    assert code == 0 and len(paths) == 2
    assert [each.board.rows for each in shared] == [
        read_board(path.read_bytes(), FIRST_DAY).board.rows for path in paths
    ]
    assert "add --unlisted" in crumble("import", *paths).said


def test_columns_can_name_the_clues(crumble):
    path = CASES / "class-lists" / "two-columns.txt"

    assert '"dog": "perro"' in crumble("generate", path, "--whole-list", "--columns", "clues,words").said


@pytest.mark.parametrize(
    ("name", "days"),
    [
        ("one-date-settles-the-rest.csv", ["06-03", "06-11", "06-24"]),
        ("own-headings.csv", ["03-01", "03-02", "03-03"]),
        ("dated-with-no-headings.csv", ["03-01", "03-02", "03-03"]),
        ("remarks-beside-the-words.csv", [None] * 3),
    ],
)
def test_an_editors_sheet_gives_its_themes_and_days(name, days):
    found = read_themes((CASES / "editors-sheets" / name).read_bytes(), name)

    assert [(row.title, len(row.theme.words)) for row in found.rows] == [
        ("Birds", 12),
        ("Fruit", 12),
        ("Tools", 12),
    ]
    assert [row.day and f"{row.day:%m-%d}" for row in found.rows] == days
    assert found.sheet.notes == ([] if days[0] else ["Column C, which begins “done”, was left out."])


@pytest.mark.parametrize(("flag", "day"), [("--day-first", "2027-04-03"), ("--month-first", "2027-03-04")])
def test_dates_that_nothing_settles_are_asked_about_once(crumble, tmp_path, flag, day):
    arguments = ["generate", CASES / "editors-sheets" / "no-date-settles-it.csv", "--out", tmp_path / "out"]

    code, said = crumble(*arguments, "--seed", 1)
    assert code == 1 and said.count("does the day or the month come first?") == 1 and flag in said
    crumble(*arguments, "--seed", 1, flag)

    assert day in min((tmp_path / "out").iterdir()).read_text()
