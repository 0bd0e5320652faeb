"""Giving a player a past."""

import re
from dataclasses import replace
from datetime import timedelta

from sqlalchemy import func, select

from crumble.storage import boards, tallies
from crumble.web.cookies import PLAYER_COOKIE
from tests.helpers.playing import NOISES, TODAY, Player, put_board, wait_for


def day(offset):
    return TODAY + timedelta(days=offset)


def put_themes(site, themes):
    """NOISES under another name on each day, given by its offset from TODAY."""
    for offset, theme in themes.items():
        put_board(site, replace(NOISES, theme=theme), day(offset))


def put_noises(site, *offsets):
    put_themes(site, dict.fromkeys(offsets, NOISES.theme))


def play(client, offset=0, *, hints=0, finish=True):
    """Play the NOISES board of the day that is `offset` from TODAY."""
    player = Player(client, day(offset))
    for _ in range(hints):
        player.hint()
    if finish:
        player.finish()
    return player


def play_on_its_day(client, clock, offset, **how):
    clock.advance(days=offset)
    player = play(client, offset, **how)
    clock.advance(days=-offset)
    return player


def void(site, offset):
    wait_for(
        site.database.write(
            lambda db: boards.revise(db, replace(boards.on_day(db, day(offset)), voided=True))
        )
    )


def count_rows(site, table):
    return wait_for(site.database.read(lambda db: db.scalar(select(func.count()).select_from(table))))


def get_code(client, kind="link"):
    return client.post(f"/api/progress/{kind}-code").raise_for_status().json()["code"]


def enter_code(client, code):
    return client.post("/api/progress/link", json={"code": code})


def link(owner, joiner):
    return enter_code(joiner, get_code(owner)).raise_for_status().json()


def stats(client):
    return client.get("/api/stats").raise_for_status().json()


def streak(client):
    """By the stats. A result, which works it out more cheaply, must agree."""
    mine = stats(client)
    if mine["finished"]:
        for path in re.findall(r'href="(/play/[^"]+)"', client.get("/archive?state=finished").text)[:1]:
            shown = re.search(r"Streak</a></dt><dd>(\d+)", client.get(path).text)
            assert int(shown[1]) == mine["current_streak"]
    return mine["current_streak"]


def export(client):
    client.get("/api/progress")  # An export needs a cookie.
    return client.get("/api/progress/export").raise_for_status().json()


def crowd(site):
    """The tallies of TODAY's board."""
    return wait_for(site.database.read(lambda db: tallies.figures(db, boards.on_day(db, TODAY).id)))


def token_of(client):
    """The plain cookie is set only once a client has sent its token back."""
    client.get("/api/progress")
    return client.cookies[PLAYER_COOKIE]
