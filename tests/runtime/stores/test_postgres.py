"""PostgreSQL as it is really deployed: behind a pooler, with timeouts, and frozen."""

import asyncio
import time
from contextlib import closing, suppress

import pytest

from flowc.runtime import ConversationBusy, StoreError
from flowc.runtime.stores import open_store
from tests.postgres import pgbouncer_program
from tests.runtime.server.processes import wait_until
from tests.runtime.stores.databases import execute
from tests.runtime.stores.shop import TO_THE_CARD, Charges, assistant
from tests.support import require_service

psycopg = pytest.importorskip("psycopg")
COUNT = ["start flow count"]


@pytest.fixture
def pooled(postgres):
    require_service(pgbouncer_program(), "pgbouncer")
    with postgres.pgbouncer() as url:
        yield url


def test_servers_behind_pgbouncer_give_a_serial_result_and_leave_nothing_behind(pooled):
    async def scene(bots):
        turns = (bots[n % 3].asend(f"user{n % 10}", commands=COUNT, message_id=str(n)) for n in range(300))
        return [int(reply.texts[0]) for reply in await asyncio.gather(*turns)]

    with assistant(pooled) as one, assistant(pooled) as two, assistant(pooled) as three:
        counts = asyncio.run(scene([one, two, three]))
        assert [sorted(counts[user::10]) for user in range(10)] == [list(range(1, 31))] * 10
        assert two.send("user0", "again", message_id="0").repeated
        assert one.send("ann", commands=[*TO_THE_CARD, "set slot card 1"]).texts == ["Charged 1. Receipt?"]
        assert (three.end("ann"), len(two.history("user1")), one.delete("ann")) == (True, 30, True)
    advisory = "SELECT 1 FROM pg_locks JOIN pg_database ON oid = database WHERE locktype = 'advisory'"
    assert execute(pooled, f"{advisory} AND datname = current_database() UNION SELECT 1 FROM flowc_locks") == []
    assert execute(pooled, "SHOW statement_timeout") == [("0",)]


def test_behind_pgbouncer_a_lock_lasts_while_it_is_renewed_and_no_longer(pooled, monkeypatch):
    monkeypatch.setattr("flowc.runtime.stores.postgres.LEASE_SECONDS", 1.5)
    with closing(open_store(pooled)) as holder, assistant(pooled) as bot, holder.held("ann", 0):
        with pytest.raises(ConversationBusy), bot.store.held("ann", 2):
            pass
        monkeypatch.setattr(holder, "_tick", lambda: None)
        assert bot.send("ann", commands=COUNT).texts == ["1"]


def test_an_action_may_outlast_the_idle_session_timeout(postgres):
    url = postgres.new_store() + "%20-cidle_session_timeout%3D1000"

    def slowly():
        time.sleep(1.5)
        with pytest.raises(ConversationBusy), other.store.held("ann", 0):
            pass

    with assistant(url, actions=Charges(slowly)) as bot, assistant(url) as other:
        assert bot.send("ann", commands=["start flow quick"]).texts[0] == "Thanks."
        assert len(other.history("ann")) == 1
        assert bot.store._read("SHOW idle_session_timeout") == [("1s",)]


def test_the_statement_timeout_of_the_url_is_kept(postgres):
    url = postgres.new_store()
    with (
        assistant(url) as default,
        assistant(url + "%20-cstatement_timeout%3D300") as bot,
        psycopg.connect(url) as admin,
    ):
        assert [each.store._read("SHOW statement_timeout") for each in (default, bot)] == [[("10s",)], [("300ms",)]]
        admin.execute("LOCK TABLE flowc_conversations")
        with pytest.raises(StoreError, match="statement timeout"):
            bot.send("ann", commands=COUNT)
        admin.rollback()
        assert bot.send("ann", commands=COUNT).texts == ["1"]


def test_a_frozen_database_fails_every_waiting_turn_and_thawing_is_enough(postgres):
    async def scene(bot):
        return await asyncio.gather(*(bot.asend(str(n), commands=COUNT) for n in range(600)), return_exceptions=True)

    with assistant(postgres.new_store() + "%20-cstatement_timeout%3D500&connect_timeout=2") as bot:
        bot.send("0", commands=COUNT)
        with postgres.frozen():
            assert all(isinstance(each, StoreError) for each in asyncio.run(scene(bot)))
        assert wait_until(lambda: answered(bot)).texts == ["2"]


def answered(bot):
    with suppress(StoreError):
        return bot.send("0", commands=COUNT, message_id="again")
