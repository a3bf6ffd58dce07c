"""What a server closes, forgets and erases by itself."""

import subprocess
import threading

import pytest

from flowc.runtime import Assistant
from flowc.runtime.web import sweeps
from tests.runtime.server.processes import TRUSTED, wait_until
from tests.runtime.server.shop import SHOP, post, serving, shop
from tests.runtime.stores.databases import reading
from tests.runtime.stores.shop import Clock
from tests.support import compiled


@pytest.fixture(autouse=True)
def frequent_sweeps(monkeypatch):
    monkeypatch.setattr(sweeps, "MAX_SECONDS_BETWEEN_SWEEPS", 0.05)
    monkeypatch.setattr(sweeps, "MAX_SECONDS_BETWEEN_DELETIONS", 0.05)


def test_a_hook_that_hangs_keeps_no_other_session_open(store):
    release, clock = threading.Event(), Clock()
    hooks = {"end_dialog": lambda context: context.sender == "ann" and release.wait(60)}
    bot = Assistant(compiled(SHOP, hook_timeout=0), store, hooks=hooks, clock=clock)
    with serving(bot) as client:
        for sender in ("ann", "bob", "cat"):
            post(client, sender)
            clock.now += 601
        wait_until(lambda: [each.status for each in bot.conversations()] == ["open", "timed_out", "timed_out"])
        release.set()


def test_what_is_past_the_retention_is_deleted(store):
    bot = Assistant(compiled(SHOP, retention=100), store, clock=(clock := Clock()))
    with serving(bot) as client:
        post(client, "ann"), post(client, "bob")
        clock.now += 60
        post(client, "bob", "Bob")
        clock.now += 60
        wait_until(lambda: [each.text for each in bot.history("bob")] == ["Bob"])
        assert [each.sender for each in bot.conversations()] == ["bob"]


def test_a_delete_during_a_backup_says_that_it_has_not_erased_and_then_does(tmp_path):
    def is_on_disk():  # In another process, as closing a file here would drop this one's locks on it.
        return subprocess.run(["grep", "-rq", "Rumpelstiltskin", tmp_path]).returncode == 0

    url = f"sqlite:///{tmp_path}/bot.db"
    with Assistant(shop(), url) as bot, serving(bot) as client:
        post(client, "ann", "Rumpelstiltskin")
        with reading(url):
            for _ in range(2):
                deleted = client.delete("/v1/conversations/ann", headers=TRUSTED)
                assert (deleted.status_code, deleted.json()["erased"], is_on_disk()) == (202, False, True)
        wait_until(lambda: not is_on_disk())
        assert client.delete("/v1/conversations/ann", headers=TRUSTED).status_code == 404
