from crumble.loose_ends.services import threads
from tests.helpers.loose_ends_tables import COMPUTER, HERE, set_table


def test_the_computer_plays_on_after_its_process_is_killed(client):
    host = set_table(client, HERE, COMPUTER)
    table = host.take_turn(host.table)
    killed = [worker.process for worker in threads._computer._idle]

    for process in killed:
        process.kill()

    assert host.take_turn(table)["turn"] == 2
    [worker] = threads._computer._idle
    assert killed and worker.process not in killed
