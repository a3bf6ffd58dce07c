"""What a turn holds while it waits, and what it commits."""

import asyncio
import gc
import math
import threading

import pytest

from flowc.runtime import Assistant, InvalidInput, StoreError
from flowc.runtime.concurrency import batches, tasks
from flowc.runtime.conversations import upkeep
from flowc.runtime.conversations.inputs import MAX_METADATA_BYTES
from tests.runtime.stores.databases import execute
from tests.runtime.stores.shop import SHOP, TO_THE_CARD, Charges, Clock, assistant, shop
from tests.support import compiled

COUNT = ["start flow count"]


def test_a_thousand_waiting_turns_take_a_few_threads(store):
    async def scene():
        everybody, threads = asyncio.Barrier(1000), []

        async def action_charge(context):
            await everybody.wait()
            threads.append(threading.active_count())

        bot, before = Assistant(shop(), store, actions=[action_charge]), threading.active_count()
        replies = await asyncio.gather(*(bot.asend(str(n), commands=["start flow quick"]) for n in range(1000)))
        assert {reply.texts[0] for reply in replies} == {"Thanks."}
        assert max(threads) - before < 15

    asyncio.run(scene())


def count_commits(store, monkeypatch):
    commits, commit = [], store._writes._do
    monkeypatch.setattr(store._writes, "_do", lambda jobs: commits.append(len(jobs)) or commit(jobs))
    return commits


def test_turns_that_come_together_share_a_commit_and_not_its_failure(durable_url, monkeypatch):
    async def all_count(bot):
        return await asyncio.gather(*(bot.asend(str(n), commands=COUNT) for n in range(50)), return_exceptions=True)

    with assistant(durable_url) as bot:
        bot.send("7", commands=COUNT)
        execute(durable_url, "CREATE UNIQUE INDEX one_turn_each ON flowc_turns (sender)")
        commits = count_commits(bot.store, monkeypatch)
        replies = asyncio.run(all_count(bot))
    assert len(commits) < 10
    assert [n for n, reply in enumerate(replies) if isinstance(reply, StoreError)] == [7]
    assert execute(durable_url, "SELECT count(*) FROM flowc_turns") == [(50,)]


def test_in_a_crowd_turns_that_trickle_in_wait_to_share_a_commit(durable_url, monkeypatch):
    monkeypatch.setattr(batches, "CROWD", 1)
    monkeypatch.setattr(batches, "GATHERING_SECONDS", 0.3)

    async def count_after(bot, n):
        await asyncio.sleep(n * 0.005)
        await bot.asend(str(n), commands=COUNT)

    async def all_count(bot):
        await asyncio.gather(*(count_after(bot, n) for n in range(20)))

    with assistant(durable_url) as bot:
        commits = count_commits(bot.store, monkeypatch)
        asyncio.run(all_count(bot))
    assert sum(commits) == 20 and len(commits) < 5


def test_a_commit_waits_while_turns_keep_coming(durable_url, monkeypatch):
    monkeypatch.setattr(batches, "MAX_GATHERING_SECONDS", 60)

    async def one_after_another(bot):
        turns = []
        for number in range(40):
            turns.append(asyncio.create_task(bot.asend(str(number), commands=COUNT)))
            if number:
                await asyncio.sleep(0)
        await asyncio.gather(*turns)

    with assistant(durable_url) as bot:
        commits = count_commits(bot.store, monkeypatch)
        asyncio.run(one_after_another(bot))
    assert commits == [40]


def test_only_an_effect_costs_a_second_commit(durable_url, monkeypatch):
    for effect, expected in (("false", 1), ("true", 2)):
        program = compiled(SHOP.replace("idempotent: true", f"effect: {effect}"))
        with Assistant(program, durable_url, actions=Charges()) as bot:
            bot.send(effect, commands=TO_THE_CARD)
            commits = count_commits(bot.store, monkeypatch)
            bot.send(effect, commands=["set slot card 1"])
            assert len(commits) == expected


def test_a_turn_whose_loop_ends_frees_its_conversation(store):
    async def leave_early(bot):
        turn = asyncio.create_task(bot.asend("ann", "one more", commands=COUNT))
        await asyncio.sleep(0)
        return turn

    bot = assistant(store, hooks={"post_processing": lambda context: None})
    for _ in range(5):
        asyncio.run(leave_early(bot))
        with store.held("ann", 5):
            pass
    assert bot.send("ann", commands=COUNT).texts == [str(len(bot.history("ann")))]


@pytest.mark.parametrize(
    "step",
    [
        "{action: utter_loop}",
        """{noop: true, next: [{if: 'slots.a matches "x+"', then: END}, {else: END}]}""",
    ],
)
def test_templates_and_patterns_that_can_be_slow_run_off_the_loop(step, monkeypatch):
    loop = "{% for n in [1, 2] %}{{ n }}{% endfor %}" if "utter_loop" in step else "Hello."
    flows = f"""
        flows: {{f: {{description: F., steps: [{step}]}}}}
        slots: {{a: {{type: text}}}}
        responses: {{utter_loop: [{{text: "{loop}", metadata: {{template: jinja}}}}]}}
    """
    for program, flow, expected in ((compiled(flows), "f", False), (shop(), "order", True)):
        bot, on_the_loop = Assistant(program), []
        monkeypatch.setattr(
            bot.store,
            "write",
            lambda *_, seen=on_the_loop: seen.append(threading.current_thread() is threading.main_thread()),
        )
        asyncio.run(bot.asend("ann", commands=[f"start flow {flow}"]))
        assert on_the_loop == [expected]


@pytest.mark.parametrize("is_async", [False, True])
def test_a_closing_hook_that_hangs_is_given_up_and_every_log_is_redacted(store, is_async, caplog):
    release = threading.Event()

    def hang(context):
        if context.sender == "ann":
            return asyncio.Event().wait() if is_async else release.wait()
        return None

    hooks = {"end_dialog": hang, "pre_logging": lambda context: context.redact("tea")}
    bot = Assistant(compiled(SHOP, hook_timeout=0.3), store, hooks=hooks, clock=(clock := Clock()))
    for sender in ("ann", "bob"):
        bot.send(sender, "tea", commands=TO_THE_CARD)
    clock.now += 601
    assert bot.prune() == 2
    release.set()
    assert not any(bot.history(sender)[0].text == "tea" for sender in ("ann", "bob"))
    assert "the `hook_timeout`" in caplog.text


def test_old_turns_are_deleted_and_the_conversation_goes_on(store, monkeypatch):
    monkeypatch.setattr(upkeep, "_PAGE", 2)
    bot = assistant(store, clock=(clock := Clock()))
    for number in range(7):
        clock.now += 10
        bot.send("ann", commands=COUNT, message_id=str(number))
    assert (bot.delete_old_turns(15), bot.delete_old_turns(15)) == (1, 0)
    assert list(store.with_history_before(clock.now - 15)) == []
    assert [each.index for each in bot.history("ann")] == [6, 7]
    assert bot.send("ann", commands=COUNT, message_id="0").texts == ["8"]


def test_large_metadata_is_refused():
    with pytest.raises(InvalidInput, match="metadata is longer"):
        assistant("memory:").send("ann", "hi", metadata={"a": "é" * (MAX_METADATA_BYTES // 2)})


def test_free_text_moves_onto_the_loop_only_once_it_has_proved_quick(monkeypatch):
    bot, on_the_loop = Assistant(shop()), []
    monkeypatch.setattr(
        bot.store, "write", lambda *_: on_the_loop.append(threading.current_thread().name == "MainThread")
    )
    monkeypatch.setattr(tasks, "_TIMES_TO_PROVE", 2)
    monkeypatch.setattr(tasks, "MAX_SECONDS_ON_THE_LOOP", math.inf)
    for quick in (math.inf, math.inf, math.inf, 0, 0):
        monkeypatch.setattr(tasks, "_QUICK_SECONDS", quick)
        asyncio.run(bot.asend("ann", "order"))
    assert on_the_loop == [False, False, True, True, False]


@pytest.mark.parametrize(("one_in", "stays"), [(20, True), (5, False)])
def test_free_text_stays_on_the_loop_while_few_messages_are_slow(one_in, stays):
    async def is_on_the_loop(pace):
        return not tasks.TurnTask(pace, in_doubt=True).heavy

    pace = tasks.Pace()
    for number in range(1, 401):
        pace.count(0.01 if number > 100 and number % one_in == 0 else 0.001)
    assert asyncio.run(is_on_the_loop(pace)) == stays


def test_a_long_garbage_collection_does_not_send_later_turns_off_the_loop(monkeypatch):
    now, pace = [0.0], tasks.Pace()
    for clock in ("thread_time", "perf_counter"):
        monkeypatch.setattr(tasks.time, clock, lambda: now[0])
    monkeypatch.setattr(tasks._stopwatch, "_read_at", -math.inf)

    class SlowToCollect:
        def __del__(self):
            now[0] += 10

    def work(collects):
        garbage = SlowToCollect()
        garbage.cycle = garbage if collects else None
        del garbage
        gc.collect()
        yield from ()

    async def is_slow_after(collects):
        await tasks.TurnTask(pace).start(work(collects))
        return pace.is_slow

    assert not asyncio.run(is_slow_after(collects=True))
    assert asyncio.run(is_slow_after(collects=False))
