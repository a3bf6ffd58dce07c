import asyncio
import re
import sys

import pytest

from flowc.compiler import CompileError, compile_project
from flowc.runtime import Assistant, Message
from flowc.runtime.engine.state.events import BotSaid
from flowc.runtime.hooks import HOOK_NAMES
from tests.runtime.understanding.shop import SHOP, shop
from tests.support import compiled, write_project


def test_the_order_of_all_ten_hooks():
    calls, now = [], [0.0]
    hooks = {
        name: lambda context, name=name: calls.append(f"{name} {context.flow or ''}".strip()) for name in HOOK_NAMES
    }
    bot = Assistant(shop(), hooks=hooks, clock=lambda: now[0])

    def run(job, *arguments):
        calls.clear()
        job("ann", *arguments)
        return ", ".join(calls)

    reading = "pre_processing, pre_matching"
    assert (
        run(bot.send, "send money") == f"begin_dialog, new_session, {reading}, on_top transfer_money, post_processing"
    )
    assert run(bot.send, "check balance") == (
        f"{reading}, on_top check_balance, on_drop check_balance, on_top transfer_money, post_processing"
    )
    assert run(bot.send, "cancel") == f"{reading}, on_drop transfer_money, post_processing"
    now[0] += 601
    assert (
        run(bot.send, "hm") == f"end_dialog, pre_logging, begin_dialog, timed_out_session, {reading}, post_processing"
    )
    assert run(bot.end) == "end_dialog, pre_logging"


def test_hooks_rewrite_the_message_and_the_reply_and_pass_parameters():
    seen = []

    def pre_processing(context):
        seen.append(context.sentences)
        context.text = context.text.replace("$$", context.parameters["meaning"])

    def pre_matching(context):
        seen.append([word.matched for word in context.sentences[0]])

    def post_processing(context):
        context.output["flows"] = context.active_flows
        context.reply = context.reply.upper()

    hooks = {each.__name__: each for each in (pre_processing, pre_matching, post_processing)}
    reply = Assistant(shop(), hooks=hooks).send("ann", "add $$", metadata={"meaning": "a crad"})
    assert seen == [[], ["add", "a", "card"]]
    assert (reply.texts, reply.record.output) == (["WHICH CARD?"], {"flows": ["add_card"]})
    assert len(reply.messages[0].buttons) == 3
    assert [event.message for event in reply.events if isinstance(event, BotSaid)] == reply.messages


def test_sync_and_async_hooks_run_in_order_under_both_drivers():
    async def second(context):
        await asyncio.sleep(0)
        context.messages.append("two")

    hooks = {"pre_matching": [lambda context: context.messages.append("one"), second, second]}
    bot = Assistant(shop(), hooks=hooks)
    expected = ["one", "two", "two", "Who is it for?"]
    assert bot.send("ann", "send money").texts == asyncio.run(bot.asend("bob", "send money")).texts == expected


def test_the_projects_file_sets_variables_before_matching(tmp_path):
    code = """
        def begin_dialog(context):
            context.slots["signed_in"] = context.parameters.get("token") == "good"

        def on_drop(context):
            context.user["last"] = [context.flow, context.dropped_slots.get("handle")]
    """
    bot = Assistant(compile_project(write_project(tmp_path, {"flows.yml": SHOP, "hooks.py": code})))
    assert bot.send("ann", "show invoice", metadata={"token": "good"}).texts[0] == "You have 10."
    assert bot.send("bob", "show invoice").texts[0] != "You have 10."
    assert bot.send("bob", "add the contact @jo").user == {"last": ["add_contact", "@jo"]}


@pytest.mark.parametrize("hook", [lambda context: 1 / 0, lambda context: context.output.update(a=object())])
def test_a_failing_hook_is_logged_and_the_message_is_not_acted_on(hook, caplog):
    reply = Assistant(shop(), hooks={"pre_processing": hook}).send("ann", "check balance")
    assert len(reply.texts) == 1
    assert "went wrong" in reply.texts[0]
    assert "the hook `pre_processing` failed" in caplog.text


def test_mistakes_are_refused_at_loading(tmp_path):
    with pytest.raises(ValueError, match="on_top"):
        Assistant(shop(), hooks={"ontop": print})
    with pytest.raises(CompileError, match=r"hooks\.py:1"):
        Assistant(compile_project(write_project(tmp_path, {"flows.yml": SHOP, "hooks.py": "def ("})))


def logged(pre_logging):
    bot = Assistant(shop(), hooks={"pre_logging": pre_logging})
    bot.send("ann", "send 4711 to Mary Ann", metadata={"who": "mary ann"})
    bot.end("ann")
    return repr(bot.history("ann"))


def test_pre_logging_redacts_longer_texts_first():
    log = logged(lambda context: context.redact("Mary", "Mary Ann", None, re.compile(r"\d{4}")))
    assert "send *** to ***'" in log
    assert not re.search("mary|4711'|4711.0,|4711.0\\)| Ann", log, re.IGNORECASE)


def test_nothing_said_is_kept_if_pre_logging_fails():
    assert "Mary" not in logged(lambda context: 1 / 0)


@pytest.mark.parametrize(
    ("secret", "metadata"), [(4711.0, {}), (["Bob", {"pin": 4711}], {}), ("4711", {"accounts": {"4711": "main"}})]
)
def test_a_value_is_redacted_however_it_is_held(secret, metadata):
    bot = Assistant(shop(), hooks={"pre_logging": lambda context: context.redact(secret)}, clock=lambda: 0.0)
    bot.send("ann", "send 4711 to Mary", metadata=metadata)
    bot.end("ann")
    assert bot.history("ann")[0].text == "send *** to Mary"
    assert "4711" not in repr(bot.history("ann"))


CART = """
    flows: {shop: {description: Shop., steps: [collect: item]}}
    slots: {item: {type: text}, cart: {type: list, initial_value: []}}
    responses: {utter_ask_item: [text: "What?"]}
"""


def test_a_list_that_is_changed_in_place_stays_in_its_conversation():
    bot = Assistant(
        compiled(CART), hooks={"pre_processing": lambda context: context.slots["cart"].append(context.text)}
    )
    first = bot.send("ann", "tea")
    assert bot.send("bob", "milk").slots["cart"] == ["milk"]
    assert bot.send("ann", "jam").slots["cart"] == ["tea", "jam"]
    assert first.slots["cart"] == ["tea"]


async def exits_later(context):
    sys.exit(1)


@pytest.mark.parametrize(
    ("hook", "texts"),
    [
        (lambda context: (context.messages.append("Bye."), 1 / 0), ["What?", "Bye."]),
        (lambda context: setattr(context, "reply", 5), ["What?"]),
        (lambda context: context.messages.append(Message(custom=object())), ["What?"]),
        (lambda context: context.output.update(when=object()), ["What?"]),
        (lambda context: context.slots["cart"].append(object()), ["What?"]),
        (lambda context: getattr(context, "\ud83d"), ["What?"]),
        (lambda context: sys.exit(1), ["What?"]),
        (exits_later, ["What?"]),
    ],
)
def test_a_failing_hook_leaves_a_conversation_that_can_be_stored_and_read(hook, texts, tmp_path, caplog):
    hooks = {"pre_processing": lambda context: context.output.update(seen=True), "post_processing": hook}
    with Assistant(compiled(CART), f"sqlite:///{tmp_path}/bot.db", hooks=hooks) as bot:
        assert bot.send("ann", commands=["start flow shop"]).texts == texts
        assert [each.text for each in bot.state("ann").snapshot.said] == texts
        assert [each.message.text for each in bot.history("ann")[0].events if isinstance(each, BotSaid)] == texts
    assert "the hook `post_processing` failed" in caplog.text


def test_a_closing_hook_sees_a_flow_that_a_deployment_has_removed():
    seen = []
    bot = Assistant(compiled(CART), hooks={"end_dialog": lambda context: seen.append(context.active_flows)})
    bot.send("ann", commands=["start flow shop"])
    bot.reload(compiled(CART.replace("{shop:", "{buy:")))
    bot.end("ann")
    assert seen == [["shop"]]


def test_a_slot_is_redacted_after_its_flow_has_reset_it():
    program = compiled("""
        slots: {name: {type: text}, city: {type: text}}
        responses:
          utter_ask_name: [{text: Name?}]
          utter_ask_city: [{text: "City, {name}?"}]
          utter_short: [{text: "{value} is short."}]
        flows:
          join:
            description: Join.
            steps:
              - {collect: name, rejections: [{if: 'slots.name = "Zq"', utter: utter_short}]}
              - collect: city
    """)
    bot = Assistant(program, hooks={"pre_logging": lambda context: context.redact(context.slots["name"])})
    for text in ("join", "Zq", "Quixley", "/SetSlots(name=Zebedee)", "Oslo"):
        bot.send("ann", text)
    assert "name" not in bot.state("ann").slots
    bot.end("ann")
    log = repr(bot.history("ann"))
    assert "Oslo" in log and not re.search("Zq|Quixley|Zebedee", log)
