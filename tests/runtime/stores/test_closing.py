"""Ending and timing out a session: its hooks, and what pre-logging leaves in the store."""

from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest

from flowc.runtime.stores.session_logs import session_logs
from tests.runtime.stores.shop import TO_THE_CARD, Charges, Clock, assistant

CARD = "4111111111111111"


def noting(calls, *names):
    return {name: lambda context, name=name: calls.append(name) for name in names}


def hide_the_card(context):
    context.redact(CARD)


def pay(bot):
    bot.send("ann", commands=TO_THE_CARD, message_id="first")
    return bot.send("ann", f"/SetSlots(card={CARD})", metadata={"card": CARD}, message_id="card")


@pytest.mark.parametrize("pruned", [False, True])
def test_a_timeout_runs_the_hooks_once_whoever_notices_it(store, pruned):
    calls, clock = [], Clock()
    hooks = noting(calls, "new_session", "timed_out_session", "end_dialog", "pre_logging")
    bot = assistant(store, hooks=hooks, clock=clock)
    bot.send("ann", commands=TO_THE_CARD)
    assert bot.prune() == 0
    clock.now += 601
    if pruned:
        assert (bot.prune(), bot.prune()) == (1, 0)
    assert "continue" in bot.send("ann", "hello").texts[-1]
    assert calls == ["new_session", "end_dialog", "pre_logging", "timed_out_session"]
    assert bot.send("ann", "yes").texts == ["Card?"]
    assert [(log.session, log.open, len(log.turns)) for log in session_logs(store, "ann")] == [
        (1, False, 1),
        (2, True, 2),
    ]


def test_ending_drops_the_flows_unless_asked_to_keep_them(store):
    calls = []
    bot = assistant(store, hooks=noting(calls, "end_dialog"))
    for sender in ("ann", "bob"):
        bot.send(sender, commands=["start flow count"])
        bot.send(sender, commands=TO_THE_CARD)
    assert (bot.end("ann"), bot.end("ann"), bot.end("bob", keep_flows=True), bot.end("eve")) == (
        True,
        False,
        True,
        False,
    )
    assert calls == ["end_dialog"] * 2
    ann = bot.state("ann")
    assert (ann.stack, ann.slots, ann.user, bot.state("eve")) == ([], {}, {"count": 1}, None)
    assert "continue" in bot.send("bob", "hello").texts[-1]


def test_end_dialog_sees_the_slots_and_can_keep_them(store):
    bot = assistant(
        store, hooks={"end_dialog": lambda context: context.user.__setitem__("last", context.slots["item"])}
    )
    bot.send("ann", commands=TO_THE_CARD)
    bot.end("ann")
    assert bot.state("ann").user == {"last": "tea"}


@pytest.mark.parametrize("how", ["end", "hang up", "prune"])
def test_what_is_redacted_is_in_no_history_or_cached_reply(store, how, tmp_path):
    clock, charges = Clock(), Charges()
    bot = assistant(store, hooks={"pre_logging": hide_the_card}, clock=clock, actions=charges)
    assert pay(bot).texts == [f"Charged {CARD}. Receipt?"]
    if how == "end":
        bot.end("ann")
    elif how == "hang up":
        assert bot.send("ann", commands=["start flow bye"], metadata={"card": CARD}).record.metadata == {"card": CARD}
    else:
        clock.now += 601
        bot.prune()
    again = bot.send("ann", "anything", message_id="card")
    assert (again.texts, again.repeated, len(charges.keys)) == (["Charged ***. Receipt?"], True, 1)
    assert CARD.encode() not in msgspec.json.encode([bot.history("ann"), again.snapshot.said])
    if how == "prune":
        assert bot.state("ann").slots["card"] == CARD  # The conversation itself can go on.
    else:
        assert not any(CARD.encode() in path.read_bytes() for path in tmp_path.glob("store.db*"))


@pytest.mark.parametrize(
    "hook",
    [
        lambda context: 1 / 0,
        lambda context: context.log.clear(),
        lambda context: [setattr(each, "text", object()) for each in context.log],
    ],
    ids=["raises", "drops the turns", "breaks them"],
)
def test_a_log_that_pre_logging_does_not_return_is_kept_empty(store, hook):
    bot = assistant(store, hooks={"pre_logging": hook})
    pay(bot)
    bot.end("ann")
    assert [(each.index, each.text, each.events) for each in bot.history("ann")] == [(1, None, []), (2, None, [])]
    assert bot.send("ann", "anything", message_id="card").repeated


def test_several_pruners_close_each_session_once(durable_url):
    calls, clock = [], Clock()
    bots = [assistant(durable_url, hooks=noting(calls, "end_dialog"), clock=clock) for _ in range(3)]
    for number in range(20):
        bots[0].send(f"user{number}", commands=TO_THE_CARD)
    clock.now += 601
    with ThreadPoolExecutor() as pool:
        assert sum(pool.map(lambda bot: bot.prune(), bots)) == len(calls) == 20
    for bot in bots:
        bot.close()


def test_only_idle_conversations_are_deleted(store):
    bot = assistant(store, clock=(clock := Clock()))
    bot.send("ann", commands=TO_THE_CARD)
    clock.now += 100
    bot.send("bob", commands=TO_THE_CARD)
    assert bot.delete_idle(50) == 1
    assert [each.sender for each in bot.conversations()] == ["bob"]
