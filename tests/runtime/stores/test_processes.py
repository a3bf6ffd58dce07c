"""Real processes that share a database, die, and lose it."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from flowc.runtime import ConversationBusy
from tests.runtime.server.processes import TRUSTED, running_server, wait_until
from tests.runtime.stores.kill_trials import kill_trials
from tests.runtime.stores.shop import SHOP, assistant
from tests.support import write_project

HOLD_THE_LOCK = """
import sys
from flowc.runtime.stores import open_store
with open_store(sys.argv[1]).held("ann", 0):
    print(flush=True)
    input()
"""


def test_a_killed_trip_loses_no_answer_and_is_booked_once(durable_url, tmp_path):
    assert kill_trials(durable_url, tmp_path, range(5)).total() == 5


def test_a_dead_process_frees_its_lock(durable_url):
    command = [sys.executable, "-c", HOLD_THE_LOCK, durable_url]
    with (
        assistant(durable_url) as bot,
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holder,
    ):
        holder.stdout.readline()
        with pytest.raises(ConversationBusy), bot.store.held("ann", 0):
            pass
        assert bot.send("bob", commands=["start flow count"]).texts == ["1"]
        holder.kill()
        assert bot.send("ann", commands=["start flow count"]).texts == ["1"]


def count(server, sender, message_id):
    """The number that the turn counted to. Like a real client, it tries again while the store is down."""

    def attempt():
        body = {"commands": ["start flow count"], "message_id": message_id}
        reply = server.client.post(f"/v1/conversations/{sender}/messages", json=body, headers=TRUSTED)
        return reply.status_code != 503 and int(reply.raise_for_status().json()["messages"][0]["text"])

    return wait_until(attempt)


def test_two_servers_give_a_serial_result_and_outlast_a_database_restart(durable_url, tmp_path, request):
    project = write_project(tmp_path / "shop", SHOP)
    with (
        running_server(project, store=durable_url) as one,
        running_server(project, store=durable_url) as other,
        ThreadPoolExecutor(12) as pool,
    ):
        turns = [pool.submit(count, (one, other)[n % 2], f"user{n % 3}", f"m{n}") for n in range(180)]
        if durable_url.startswith("postgres"):
            postgres = request.getfixturevalue("postgres")
            turns[30].result()
            postgres.stop()
            postgres.start()
        counts = [turn.result() for turn in turns]
        assert [sorted(counts[user::3]) for user in range(3)] == [list(range(1, 61))] * 3
        assert [count(server, "user0", f"last{n}") for n, server in enumerate((one, other))] == [61, 62]
