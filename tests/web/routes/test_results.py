from crumble.storage import tallies
from tests.helpers.playing import TODAY, Player, wait_for


def result(player):
    return player.client.get(f"{player.url}/result").raise_for_status().json()


def finisher(client, *words, hints=0):
    player = Player(client)
    for word in words:
        player.trace(word)
    for _ in range(hints):
        player.hint()
    player.finish()
    return player


def test_there_is_no_result_before_the_end(player):
    player.trace("BOWL")

    assert player.client.get(f"{player.url}/result").status_code == 404


def test_the_result_tells_how_the_score_came_about(client):
    told = result(finisher(client, "BOWL", "CRASH", hints=1))

    assert (told["score"], told["fell_for"], told["dodged"]) == (
        70,
        ["BOWL"],
        ["BLANK", "CLAN", "GROW", "MONK"],
    )
    assert [(step["verdict"], step["cost"]) for step in told["steps"]] == [
        ("decoy", 15),
        ("not_yet", 0),
        ("hint", 15),
        *[("cleared", 0)] * 7,
    ]
    for step in told["steps"]:
        assert step["word"].startswith("".join(step["rows"][row][column] for row, column in step["path"]))


def test_crowd_figures_begin_at_five_finishers(new_client):
    Player(new_client()).trace("BLANK")
    for words in [(), (), ("BOWL",), ("BOWL", "BLANK")]:
        assert result(finisher(new_client(), *words))["crowd"] is None

    assert result(finisher(new_client(), "BOWL"))["crowd"] == {
        "finishers": 5,
        "scores": {"10": 0, "25": 0, "40": 0, "55": 0, "70": 1, "85": 2, "100": 2},
        "clean_share": 0.4,
        "most_traced_decoy": "BOWL",
        "most_traced_by": 3,
    }


def test_the_running_tallies_equal_those_rebuilt_from_the_moves(site, new_client):
    finisher(new_client(), "BOWL", hints=2)
    board_id = Player(new_client()).trace("BLANK")["game"]["board_id"]

    def before_and_after(db):
        running = tallies.figures(db, board_id)
        tallies.rebuild(db, board_id)
        return running, tallies.figures(db, board_id)

    running, rebuilt = wait_for(site.database.write(before_and_after))

    assert running == rebuilt == tallies.Figures(2, 2, {55: 1}, {"BOWL": 1, "BLANK": 1})


def test_a_finished_game_arrives_with_its_result_drawn(client):
    finisher(client)

    page = client.get(f"/play/{TODAY}").text

    assert "A clean board!" in page
    assert "1 day<" in page
