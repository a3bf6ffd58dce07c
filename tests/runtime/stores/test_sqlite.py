"""What can happen to a SQLite file while it is in use."""

import asyncio
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from flowc.runtime import StoreError
from tests.runtime.stores.databases import execute
from tests.runtime.stores.shop import assistant

COUNT = ["start flow count"]
STOP_WHILE_WRITING = """
import sys
from flowc.runtime.stores import open_store
with open_store(sys.argv[1])._writing():
    print(flush=True)
    input()
"""


@pytest.mark.parametrize("name", ["bot.db", "bot.db-wal", "bot.db-locks", ".bot.db-locks/7"])
@pytest.mark.parametrize("replaced", [False, True])
@pytest.mark.parametrize("folder_at_rest", [False, True])
def test_no_turn_is_acknowledged_once_a_file_is_gone(tmp_path, name, replaced, folder_at_rest):
    with assistant(f"sqlite:///{tmp_path}/bot.db") as bot:
        if folder_at_rest:
            for folder in (tmp_path, tmp_path / ".bot.db-locks"):
                os.utime(folder, (1, 1))
        bot.send("ann", commands=COUNT)
        (path := tmp_path / name).unlink()
        if replaced:
            path.touch()
        for attempt in (lambda: bot.send("ann", commands=COUNT), lambda: bot.send("bob", "hi"), bot.store.check):
            with pytest.raises(StoreError, match="removed or replaced"):
                attempt()


def test_no_commit_or_checkpoint_overlaps_that_of_another_process(tmp_path):
    """SQLite's WAL-reset bug needs such an overlap, and SQLite's own locks allow it."""
    url = f"sqlite:///{tmp_path}/bot.db"
    command = [sys.executable, "-c", STOP_WHILE_WRITING, url]
    with assistant(url) as one, assistant(url) as two, ThreadPoolExecutor() as pool:
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as writer:
            writer.stdout.readline()
            waiting = [pool.submit(one.store.erase), pool.submit(two.send, "ann", commands=COUNT)]
            for each in waiting:
                with pytest.raises(TimeoutError):
                    each.result(0.2)
            writer.kill()
        assert all(each.result() for each in waiting)
    assert execute(url, "PRAGMA integrity_check") == [("ok",)]


def test_a_row_that_cannot_be_read_fails_none_of_the_turns_that_came_with_it(tmp_path):
    async def all_count(bot):
        turns = (bot.asend(sender, commands=COUNT) for sender in ("ann", "bob", "cat"))
        return await asyncio.gather(*turns, return_exceptions=True)

    with assistant(url := f"sqlite:///{tmp_path}/bot.db") as bot:
        asyncio.run(all_count(bot))
        execute(url, "UPDATE flowc_conversations SET record = CAST(x'ff' AS TEXT) WHERE sender = 'bob'")
        ann, bob, cat = asyncio.run(all_count(bot))
    assert (ann.texts, type(bob), cat.texts) == (["2"], StoreError, ["2"])
