import asyncio

from crumble.web.middleware.request_queue import REQUESTS_IN_A_ROUND, RequestQueue
from tests.helpers.playing import wait_for


def test_a_crowd_begins_in_order_a_few_in_each_round_and_none_waits_for_a_slow_one():
    crowd, begun, begun_in_each_round = range(5 * REQUESTS_IN_A_ROUND), [], []

    async def never_answer(scope, _receive, _send):
        begun.append(scope["number"])
        await asyncio.Event().wait()

    async def arrive_together():
        app = RequestQueue(never_answer)
        requests = [asyncio.create_task(app({"number": number}, None, None)) for number in crowd]
        for _ in requests:
            before = len(begun)
            await asyncio.sleep(0)
            begun_in_each_round.append(len(begun) - before)

    wait_for(arrive_together())

    assert begun == list(crowd)
    assert max(begun_in_each_round) == REQUESTS_IN_A_ROUND
