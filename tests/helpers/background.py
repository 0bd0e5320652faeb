import asyncio
from unittest.mock import patch

from crumble.services import background_work
from tests.helpers.playing import wait_for
from tests.helpers.servers import wait_until


def work_until(site, condition):
    """Do a running server's background work, with hardly a pause, until a condition holds."""

    async def work():
        async with background_work.background_work(site):
            await asyncio.to_thread(wait_until, condition, "the background work")

    with patch.object(background_work, "LOOK_EVERY_SECONDS", 0.01):
        wait_for(work())
