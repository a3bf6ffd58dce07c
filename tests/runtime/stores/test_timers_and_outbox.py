"""What a turn leaves for later: timers, and messages to deliver."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from msgspec import UNSET

from flowc.runtime import StoreError
from flowc.runtime.engine import Snapshot
from flowc.runtime.history import TurnRecord
from flowc.runtime.stores import Change, Outgoing, Saved, open_store
from tests.runtime.stores.databases import execute
from tests.runtime.stores.shop import assistant


def turn(bot, sender, timer=UNSET, outbox=()):
    def job(held):
        snapshot = Snapshot(turns=held.saved.snapshot.turns + 1)
        yield from held.write(Change(Saved(snapshot), TurnRecord(snapshot.turns, 1, 0.0), timer, outbox))

    return bot.work_on(sender, job)


def letter(id, channel="mail"):
    return Outgoing(id, channel, {"text": f"{id} é\x00"})


def ids(claimed):
    return [(each.sender, each.message.id) for each in claimed]


def test_a_timer_is_set_replaced_kept_and_cancelled(store):
    bot = assistant(store)
    for sender, due in (("ann", 30), ("bob", 20), ("cy", 0)):
        turn(bot, sender, due)
    assert store.due(20, 9) == ["cy", "bob"]
    for sender, due in (("ann", 5), ("bob", UNSET), ("cy", None), ("di", None)):
        turn(bot, sender, due)
    assert (store.due(99, 9), store.due(99, 1)) == (["ann", "bob"], ["ann"])


def test_a_message_is_claimed_until_it_is_acknowledged(store):
    bot = assistant(store)
    turn(bot, "ann", outbox=(letter("b"), letter("a"), letter("c", "sms")))
    turn(bot, "ann", outbox=(letter("b"),))
    turn(bot, "bob", outbox=(letter("a"),))
    assert ids(store.claim(100, 10, 1, ["mail"])) == [("ann", "b")]
    assert ids(store.claim(101, 10, 9, ["mail"])) == [("bob", "a")]
    assert store.claim(102, 10, 9, ["sms"], ["bob"]) == []
    store.postpone("bob", "a", 500)
    again = store.claim(111, 10, 9, ["mail"])
    assert [(each.message, each.attempts) for each in again] == [(letter("b"), 2), (letter("a"), 1)]
    assert store.is_queued("ann", "b")
    store.acknowledge("ann", "b")
    assert (store.is_queued("ann", "b"), store.is_queued("bob", "a"), store.is_queued("bob", "c")) == (
        False,
        True,
        False,
    )
    assert ids(store.claim(500, 10, 9, ["mail", "sms"])) == [("ann", "a"), ("ann", "c"), ("bob", "a")]


def test_they_go_with_their_conversation(store):
    bot = assistant(store)
    for sender in ("ann", "bob"):
        turn(bot, sender, 1, (letter("a"),))
    bot.delete("ann")
    assert (store.due(9, 9), ids(store.claim(9, 1, 9, ["mail"]))) == (["bob"], [("bob", "a")])


def test_they_are_not_kept_if_their_turn_is_not(durable_url):
    with assistant(durable_url) as bot:
        turn(bot, "ann")
        execute(durable_url, "CREATE UNIQUE INDEX one_turn_each ON flowc_turns (sender)")
        with pytest.raises(StoreError):
            turn(bot, "ann", 1, (letter("a"),))
        assert (bot.store.due(9, 9), bot.store.claim(9, 1, 9, ["mail"])) == ([], [])


def test_servers_that_claim_at_once_get_each_message_once(durable_url):
    stores = [open_store(durable_url) for _ in range(3)]
    for sender in map(str, range(60)):
        with stores[0].held(sender, 0):
            stores[0].save(sender, Change(outbox=[letter("a")]))
    with ThreadPoolExecutor(6) as pool:
        batches = list(pool.map(lambda n: stores[n % 3].claim(1, 60, 7, ["mail"]), range(60)))
    assert sorted(int(each.sender) for batch in batches for each in batch) == list(range(60))
    for each in stores:
        each.close()
