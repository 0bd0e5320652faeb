"""The tallies and the list of refunds each know, in SQL, what is charged. They must agree with the engine."""

from collections import Counter
from random import Random

from crumble.engine.scoring import score_for
from crumble.services.desk.appeals import uphold
from tests.helpers.desk import EDITOR
from tests.helpers.histories import crowd
from tests.helpers.playing import NOISES, TODAY, Player, paths_for, wait_for


def test_stored_scores_tallies_and_refunds_agree_with_the_engine_after_a_ruling(site, new_client):
    rng, traceable = Random(1), [word for word in sorted(NOISES.decoys) if paths_for(NOISES.rows, word)]
    players = [Player(new_client()) for _ in range(12)]
    for player in players:
        for word in rng.sample(traceable, rng.randint(0, len(traceable))):
            player.trace(word)
        for _ in range(rng.randint(0, 5)):
            player.hint()
        player.finish()
    before = [player.game for player in players]

    reach = wait_for(uphold(site, EDITOR, TODAY, "BOWL"))

    after, figures = [player.game for player in players], crowd(site)
    assert 0 < reach.refunds == sum("BOWL" in game["decoys"] for game in before) < len(players)
    assert figures.scores == Counter(score_for(game["mistakes"]) for game in after)
    assert figures.hints + figures.decoys.total() - reach.refunds == sum(game["mistakes"] for game in after)
    for player, then, now in zip(players, before, after, strict=True):
        refunds = player.client.get("/api/refunds").json()["refunds"]
        assert [each["score"] for each in refunds] == [now["score"]] * (then["mistakes"] - now["mistakes"])
