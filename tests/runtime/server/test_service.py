import asyncio
import threading

import httpx
import pytest
from starlette.exceptions import HTTPException

from flowc.runtime import Assistant
from flowc.runtime.server import create_app
from flowc.runtime.stores import MemoryStore, StoreError
from flowc.runtime.web.service import RateLimit
from tests.runtime.server.processes import TOKEN, TRUSTED, wait_until
from tests.runtime.server.shop import SHOP, WEBHOOK, post, serving, shop
from tests.support import compiled


def test_a_sender_past_the_rate_is_refused_and_the_others_are_not():
    client = serving(rate_limit=2)
    replies = [post(client, sender) for sender in ("ann", "ann", "ann", "bob")]
    assert [each.status_code for each in replies] == [200, 200, 429, 200]
    assert 0 < int(replies[2].headers["retry-after"]) <= 60


def test_the_count_starts_over_after_a_minute():
    limit = RateLimit(1, clock=iter([0, 59, 60, 61]).__next__)
    for wait in ("1", "59"):
        limit.count("ann")
        with pytest.raises(HTTPException) as refused:
            limit.count("ann")
        assert refused.value.headers == {"Retry-After": wait}


def in_process(app):
    """Sends no lifespan events, like the app that another is mounted in."""
    return httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost")


def test_idle_sessions_are_closed_even_after_a_sweep_has_failed():
    class FailsOnce(MemoryStore):
        failed = False

        def summaries(self, **which):
            if not self.failed:
                self.failed = True
                raise StoreError("it is restarting")
            return super().summaries(**which)

    ended = []
    hooks = {"end_dialog": lambda context: ended.append(context.sender)}
    bot = Assistant(compiled(SHOP, session_timeout=0.01), FailsOnce(), hooks=hooks)

    async def leave():
        await in_process(create_app(bot)).post(WEBHOOK, json={"sender": "ann", "message": "order"})
        await asyncio.to_thread(wait_until, lambda: ended)

    asyncio.run(leave())
    assert (ended, bot.state("ann").snapshot.status) == (["ann"], "timed_out")


def test_a_turn_that_blocks_holds_up_nobody_else():
    entered, release = threading.Event(), threading.Event()

    def pre_processing(context):
        if context.sender == "slow":
            entered.set()
            release.wait(60)

    async def talk():
        client = in_process(create_app(Assistant(shop(), hooks={"pre_processing": pre_processing}), token=TOKEN))
        slow = asyncio.create_task(client.post(WEBHOOK, json={"sender": "slow", "message": "order"}))
        await asyncio.to_thread(entered.wait, 60)
        ends = [asyncio.create_task(client.post("/v1/conversations/slow/end", headers=TRUSTED)) for _ in range(40)]
        quick = await client.post(WEBHOOK, json={"sender": "quick", "message": "order"})
        read = await client.get("/v1/conversations/quick", headers=TRUSTED)
        assert (quick.status_code, read.status_code, slow.done()) == (200, 200, False)
        release.set()
        assert (await slow).status_code == 200
        assert sum(each.json()["ended"] for each in await asyncio.gather(*ends)) == 1

    asyncio.run(talk())
