"""Playing Loose Ends through the API, with any client that keeps cookies."""

from random import Random

from crumble.loose_ends.rules import example
from crumble.loose_ends.rules.board import Direction
from crumble.loose_ends.services import seating, threads

TABLES = "/api/loose-ends/tables"
CENTRE = [8, 8]
HERE, FRIEND, COMPUTER = {"kind": "here"}, {"kind": "friend"}, {"kind": "computer"}


def deal_as_in_the_example(monkeypatch):
    """Seat 0 holds JIPD and then draws Z; seat 1 holds AXUK."""
    monkeypatch.setattr(threads, "chance", Random(0))
    deal = seating.new_deal
    monkeypatch.setattr(
        seating, "new_deal", lambda seats, rng: example.DEAL._replace(seats=deal(seats, rng).seats)
    )


class Guest:
    """One client at one table."""

    def __init__(self, client, table_id):
        self.client, self.id = client, table_id
        self.url, self.page_url = f"{TABLES}/{table_id}", f"/loose-ends/tables/{table_id}"

    @property
    def table(self):
        return self.client.get(self.url).raise_for_status().json()

    @property
    def names(self):
        return [seat["name"] for seat in self.table["seats"]]

    def send(self, action, **body):
        return self.client.post(f"{self.url}/{action}", json=body)

    def do(self, action, **body):
        return self.send(action, **body).raise_for_status().json()

    def place(self, letter, square, **words):
        return self.send("place", turn=self.table["turn"], letter=letter, square=square, **words)

    def invite(self, client, name=""):
        friend = Guest(client, self.id)
        friend.do("join", name=name)
        return friend

    def follow_the_example(self, turns):
        for turn, move in enumerate(example.MOVES[:turns]):
            self.do("place", turn=turn, letter=move.letter, square=move.square)

    def take_turn(self, table):
        """Whatever the table is waiting for, be it the computer's move or the one that is suggested."""
        turn = table["turn"]
        if table["seats"][table["to_move"]]["computer"]:
            return self.do("computer-move", turn=turn)
        move = self.client.get(f"{self.url}/suggestion?turn={turn}").raise_for_status().json()["move"]
        if move is None:
            return self.do("pass", turn=turn)
        words = {
            way: " ".join(w["text"] for w in move["words"] if w["direction"] == way) for way in Direction
        }
        return self.do("place", turn=turn, letter=move["letter"], square=move["square"], **words)

    def finish(self):
        table = self.table
        while table["to_move"] is not None:
            table = self.take_turn(table)
        return table


def ask_for_table(client, *seats, **options):
    return client.post(TABLES, json={"seats": seats, **options})


def set_table(client, *seats, **options):
    return Guest(client, ask_for_table(client, *seats, **options).raise_for_status().json()["id"])


def listed(client):
    return [table["id"] for table in client.get(TABLES).raise_for_status().json()]
