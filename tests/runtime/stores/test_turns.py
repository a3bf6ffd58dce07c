"""What every store promises of a turn."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest

from flowc.runtime import ConversationBusy, StoreError
from flowc.runtime.stores import keyed_lock as keyed_lock
from flowc.runtime.stores import memory
from tests.runtime.stores.shop import TO_THE_CARD, Charges, Clock, Crash, assistant

AWKWARD = {"text": "nul \x00 é 😀 '; DROP TABLE flowc_turns; -- ? %s", "big": 10**30, "whole": 2.0, "no": [False, None]}


def crash():
    raise Crash


def test_reloading_after_every_turn_is_the_same_as_never_saving(store):
    script = [
        ["start flow order"],
        ["set slot item tea"],
        ["start flow count"],
        ["set slot item coffee"],
        ["set slot card 4111"],
        ["repeat message"],
        ["set slot receipt false"],
        ["set slot address Rua São João"],
    ]
    unsaved = assistant("memory:", clock=Clock())
    for commands in script:
        reply = assistant(store, clock=Clock()).send("ann", commands=commands)
        assert reply == unsaved.send("ann", commands=commands)
    assert assistant(store).history("ann") == unsaved.history("ann")


@pytest.mark.parametrize("sender", ["Ann O'Neil; --", "été/../😀", "%s?", "x" * 256])
def test_any_sender_and_value_comes_back_exactly(store, sender):
    assistant(store).send(sender, commands=["start flow order"], presets={"note": AWKWARD}, metadata=AWKWARD)
    bot = assistant(store)
    assert msgspec.json.encode(bot.state(sender).slots["note"]) == msgspec.json.encode(AWKWARD)
    assert bot.history(sender)[0].metadata == AWKWARD
    assert [each.sender for each in bot.conversations()] == [sender]
    assert bot.state(sender.swapcase()) is None


def test_a_charge_in_a_called_flow_is_not_repeated_after_a_restart(store):
    charges = Charges()
    assistant(store, actions=charges).send("ann", commands=[*TO_THE_CARD, "set slot card 1"])
    assert assistant(store, actions=charges).send("ann", commands=["set slot receipt true"]).texts == ["Where?"]
    assert len(charges.keys) == 1


def test_a_repeated_message_gets_the_first_reply_and_runs_nothing(store):
    bot = assistant(store, actions=(charges := Charges()))
    bot.send("ann", commands=TO_THE_CARD)
    first = bot.send("ann", commands=["set slot card 1"], message_id="m")
    bot.send("ann", commands=["set slot receipt true"])
    again = bot.send("ann", commands=["cancel flow"], message_id="m")
    assert (again.to_json(), again.repeated, first.repeated) == (first.to_json(), True, False)
    assert (len(charges.keys), len(bot.history("ann"))) == (1, 3)
    assert bot.send("bob", commands=["start flow order"], message_id="m").texts == ["What?"]


def test_a_lost_turn_changes_nothing_and_its_retry_has_the_same_key(store):
    bot = assistant(store, actions=(charges := Charges(crash)))
    before = bot.send("ann", commands=TO_THE_CARD).snapshot
    with pytest.raises(Crash):
        bot.send("ann", commands=["set slot card 1"], message_id="m")
    assert bot.state("ann").snapshot == before
    charges.during = lambda: None
    bot.send("ann", commands=["start flow count"])
    assert not bot.send("ann", commands=["set slot card 1"], message_id="m").repeated
    assert charges.keys[0] == charges.keys[1]


def test_keys_outlive_a_lost_first_turn_and_differ_everywhere_else(store):
    charges = Charges(crash)
    with pytest.raises(Crash):
        assistant(store, actions=charges).send("ann", commands=["start flow quick"])
    bot, charges.during = assistant(store, actions=charges), lambda: None
    assert bot.state("ann") is None
    for sender in ("ann", "ann", "bob"):
        bot.send(sender, commands=["start flow quick"])
    assert bot.delete("ann")
    bot.send("ann", commands=["start flow quick"])
    assert charges.keys[0] == charges.keys[1]
    assert len(set(charges.keys)) == 4


def test_a_failed_write_is_an_error_and_leaves_the_conversation_as_it_was(store, monkeypatch):
    bot = assistant(store)
    bot.send("ann", commands=["start flow order"])

    def full_disk(*_):
        raise StoreError("the disk is full")

    with monkeypatch.context() as patch, pytest.raises(StoreError):
        patch.setattr(store, "write", full_disk)
        bot.send("ann", commands=["set slot item tea"])
    assert bot.send("ann", commands=["repeat message"]).texts == ["What?"]


def test_threads_and_coroutines_give_a_serial_result(store):
    bot = assistant(store)

    async def several():
        return await asyncio.gather(*(bot.asend("ann", commands=["start flow count"]) for _ in range(10)))

    with ThreadPoolExecutor(6) as pool:
        batches = [pool.submit(asyncio.run, several()) for _ in range(2)]
        replies = list(pool.map(lambda _: bot.send("ann", commands=["start flow count"]), range(20)))
        replies += [reply for batch in batches for reply in batch.result()]
    assert sorted(int(reply.texts[0]) for reply in replies) == list(range(1, 41))


def test_a_second_message_waits_for_a_slow_action_and_other_users_do_not(store):
    async def scene():
        entered, release = asyncio.Event(), asyncio.Event()
        bot = assistant(store, actions=Charges(lambda: entered.set() or release.wait()))
        await bot.asend("ann", commands=TO_THE_CARD)
        first = asyncio.create_task(bot.asend("ann", commands=["set slot card 1"]))
        await entered.wait()
        second = asyncio.create_task(bot.asend("ann", commands=["set slot receipt true"]))
        for number in range(20):
            assert (await bot.asend(f"user{number}", commands=["start flow order"])).texts == ["What?"]
        assert not second.done()
        release.set()
        return (await first).texts, (await second).texts

    assert asyncio.run(scene()) == (["Charged 1. Receipt?"], ["Where?"])


def test_many_slow_actions_run_at_once(store):
    async def scene():
        everybody = asyncio.Barrier(40)
        bot = assistant(store, actions=Charges(everybody.wait))
        return await asyncio.gather(*(bot.asend(f"user{n}", commands=["start flow quick"]) for n in range(40)))

    assert {reply.texts[0] for reply in asyncio.run(asyncio.wait_for(scene(), 60))} == {"Thanks."}


def test_cancelled_callers_leave_the_conversation_usable(store):
    async def scene():
        entered, release = asyncio.Event(), asyncio.Event()
        bot = assistant(store, actions=Charges(lambda: entered.set() or release.wait()))
        running = asyncio.create_task(bot.asend("ann", commands=["start flow quick"]))
        await entered.wait()
        waiting = asyncio.create_task(bot.asend("ann", commands=["start flow count"]))
        await asyncio.sleep(0)
        running.cancel(), waiting.cancel(), release.set()
        return await bot.asend("ann", commands=["start flow count"])

    assert asyncio.run(scene()).texts == ["1"]


def test_a_flood_of_messages_is_refused(store, monkeypatch):
    monkeypatch.setattr(keyed_lock, "MAX_WAITING_TURNS", 2)
    bot = assistant(store)

    async def scene():
        with store.held("ann", 0):
            turns = [asyncio.create_task(bot.asend("ann", commands=["start flow count"])) for _ in range(3)]
            with pytest.raises(ConversationBusy, match="already waiting"):
                await turns.pop()
            with pytest.raises(ConversationBusy, match="already waiting"), store.held("ann", 0):
                pass
        return [(await turn).texts for turn in turns]

    assert asyncio.run(scene()) == [["1"], ["2"]]


def test_two_stores_on_one_database_exclude_each_other(durable_url):
    entered, release = threading.Event(), threading.Event()
    slow = Charges(lambda: entered.set() or release.wait())
    with assistant(durable_url, actions=slow) as one, assistant(durable_url) as other, ThreadPoolExecutor() as pool:
        turn = pool.submit(one.send, "ann", commands=["start flow quick"])
        entered.wait()
        with pytest.raises(ConversationBusy), other.store.held("ann", 0.01):
            pass
        assert other.send("bob", commands=["start flow count"]).texts == ["1"]
        release.set()
        assert other.send("ann", commands=["start flow count"]).record.index == turn.result().record.index + 1


def test_a_long_conversation_keeps_its_first_value_and_does_not_grow(store):
    bot = assistant(store, clock=Clock())
    bot.send("ann", commands=["start flow order", "set slot item tea"])
    sizes = {len(msgspec.json.encode(bot.send("ann", commands=["repeat message"]).snapshot)) for _ in range(90)}
    assert max(sizes) - min(sizes) == 1  # The count of turns gains a digit.
    assert bot.state("ann").slots == {"item": "tea"}
    assert [each.index for each in bot.history("ann", last=2)] == [90, 91]


def test_the_memory_store_keeps_only_the_latest_turns(monkeypatch):
    monkeypatch.setattr(memory, "MAX_KEPT_TURNS", 3)
    bot = assistant("memory:")
    for number in range(1, 9):
        bot.send("ann", commands=["start flow count"], message_id=str(number) if number % 2 else None)
    assert [each.index for each in bot.history("ann")] == [6, 7, 8]
    assert bot.send("ann", commands=["start flow count"], message_id="7").texts == ["7"]
    assert bot.send("ann", commands=["start flow count"], message_id="5").texts == ["9"]


def test_deleting_forgets_everything_about_one_user(store):
    bot = assistant(store)
    for sender in ("ann", "bob"):
        bot.send(sender, commands=["start flow count"], message_id="m")
    assert (bot.delete("ann"), bot.delete("ann")) == (True, False)
    assert (bot.state("ann"), bot.history("ann"), bot.state("bob").user) == (None, [], {"count": 1})
    assert not bot.send("ann", commands=["start flow count"], message_id="m").repeated
