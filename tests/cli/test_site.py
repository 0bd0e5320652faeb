from crumble.formats.owner_choices import DEFAULTS
from tests.helpers.choices import choices_of, picture_file
from tests.helpers.desk import log_of


def test_with_no_flags_the_choices_are_printed(crumble):
    assert crumble("site") == (
        0,
        "Name: Crumble\nFirst day: 2026-01-01\nFirst number: 1\nShipped boards: on\nEncores: on\n"
        "Loose Ends: on\nAccent colour: none\nHome link: none\nLogo: none\n",
    )


def test_every_flag_reaches_a_running_site_and_one_undo_takes_all_back(crumble, site, client, tmp_path):
    (tmp_path / "logo.jpg").write_bytes(picture_file("JPEG"))
    flags = ["--name", "Tumble", "--first-day", "1 March 2026", "--shipped-boards", "off", "--encores", "off"]
    flags += ["--loose-ends", "off", "--accent", "1d6fb8", "--home-link", "https://example.org"]
    flags += ["--first-number", "100"]

    assert crumble("site", *flags, "--logo", tmp_path / "logo.jpg").code == 0

    assert crumble("site").said == (
        "Name: Tumble\nFirst day: 2026-03-01\nFirst number: 100\nShipped boards: off\nEncores: off\n"
        "Loose Ends: off\nAccent colour: #1d6fb8\nHome link: https://example.org/\nLogo: your own\n"
    )
    assert "· Tumble</title>" in client.get("/").text
    assert log_of(site)[0].startswith("(command line): Changed the site. Name: from “Crumble” to “Tumble”.")
    assert crumble("site", "--undo").code == 0
    assert choices_of(site) == DEFAULTS


def test_a_dry_run_says_what_would_happen_and_leaves_nothing_to_undo(crumble, site):
    assert crumble("site", "--name", "Tumble", "--dry-run").said == (
        "Name: from “Crumble” to “Tumble”.\nThat was a dry run, so nothing was changed.\n"
    )
    assert choices_of(site) == DEFAULTS
    assert crumble("site", "--undo") == (1, "There is no change to undo.\n")


def test_a_dry_run_says_how_many_players_a_change_affects(crumble, site, player):
    player.hint()

    code, said = crumble("site", "--name", "Tumble", "--first-day", "2027-06-01", "--dry-run")

    assert (code, choices_of(site)) == (0, DEFAULTS)
    assert "This affects 1 player." in said


def test_bad_flags_are_refused_with_the_reason(crumble, site, tmp_path):
    assert "Encores can be on or off" in crumble("site", "--name", "Tumble", "--encores", "no").said
    assert "cannot be read: No such file" in crumble("site", "--logo", tmp_path / "missing.png").said
    assert "is not a PNG" in crumble("site", "--logo", __file__).said
    assert "by itself" in crumble("site", "--undo", "--name", "Tumble").said
    assert choices_of(site) == DEFAULTS
