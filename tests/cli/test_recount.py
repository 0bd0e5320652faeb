from sqlalchemy import delete, update

from crumble.storage.schema.play import games, tallies
from tests.helpers.histories import crowd, play, stats
from tests.helpers.playing import wait_for


def test_recounting_a_sound_site_changes_nothing(crumble, site, client):
    play(client, hints=1)
    before = crowd(site)

    assert crumble("recount") == (0, "Every score and figure was right.\n")
    assert crowd(site) == before


def test_recounting_derives_scores_and_tallies_from_the_moves(crumble, site, client, new_client):
    play(client, hints=1)
    play(new_client(), hints=2, finish=False)
    before = crowd(site)
    wait_for(
        site.database.write(lambda db: db.execute(update(games).where(games.c.score == 85).values(score=40)))
    )
    wait_for(site.database.write(lambda db: db.execute(delete(tallies))))

    assert crumble("recount") == (0, "Corrected 2026-03-14.\n")
    assert crowd(site) == before and stats(client)["average"] == 85
