"""The library's front door. What depends on the store is tested in `stores/`."""

import asyncio
import json
import threading

import pytest

from flowc.grammar.commands import SetSlot, StartFlow
from flowc.grammar.parsers import GrammarError
from flowc.runtime import Assistant, InvalidInput, Rpc
from flowc.runtime.conversations.inputs import MAX_COMMANDS, MAX_ID_LENGTH, MAX_MESSAGE_LENGTH
from tests.runtime.stores.shop import SHOP, TO_THE_CARD, Charges, assistant, shop
from tests.support import compiled


def test_a_reply_as_json():
    reply = assistant("memory:").send("ann", commands=[StartFlow("order"), "set slot item tea"])
    assert json.loads(reply.to_json()) == {
        "messages": [{"text": "Card?", "name": "utter_ask_card"}],
        "slots": {"item": "tea"},
        "user": {},
        "stack": [{"flow": "order", "step": "call:pay"}, {"flow": "pay", "step": "collect:card"}],
    }
    assert reply.record.commands == TO_THE_CARD


def test_the_history_holds_only_the_commands_that_were_applied():
    reply = assistant("memory:").send("ann", commands=["start flow order", "start flow unknown"])
    assert reply.record.commands == ["start flow order"]


def test_changing_what_was_sent_or_returned_does_not_change_the_conversation():
    bot, note = assistant("memory:"), ["one"]
    reply = bot.send("ann", commands=["start flow order", SetSlot("note", note)])
    note.append("two")
    reply.slots["note"].append("three")
    reply.messages.clear()
    again = bot.send("ann", commands=["repeat message"])
    assert (again.texts, again.slots) == (["What?"], {"note": ["one"]})


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ({"sender": ""}, "sender"),
        ({"sender": None}, "sender"),
        ({"sender": 7}, "sender"),
        ({"sender": "x" * (MAX_ID_LENGTH + 1)}, "sender"),
        ({"sender": "ann\x00"}, "control character"),
        ({"sender": "\ud800"}, "broken Unicode"),
        ({"message_id": ""}, "message id"),
        ({"text": "x" * (MAX_MESSAGE_LENGTH + 1)}, "longer than"),
        ({"text": b"hello"}, "not bytes"),
        ({"commands": "start flow order"}, "a list"),
        ({"commands": [None]}, "not NoneType"),
        ({"commands": ["cancel flow"] * (MAX_COMMANDS + 1)}, "at most"),
        ({"metadata": {"when": object()}}, "not a JSON value"),
        ({"metadata": ["a"]}, "a mapping"),
        ({"rpc": {"method": "m"}}, "Rpc"),
        ({"rpc": Rpc("unknown")}, "unknown"),
    ],
)
def test_a_bad_request_is_refused_and_stores_nothing(request_, cause):
    bot = assistant("memory:")
    with pytest.raises(InvalidInput, match=cause):
        bot.send(**{"sender": "ann"} | request_)
    assert list(bot.conversations()) == []


@pytest.mark.parametrize(("params", "cause"), [({"size": 1}, "needs: id"), ({"id": 1, "colour": 2}, "only: id, size")])
def test_an_rpc_must_fit_its_method(params, cause):
    tree = """
        rpc: [{method: ready, params: [{name: id, required: true}, {name: size}]}]
        dialog: [{condition: rpc.ready, response: "{{ params.id }} is ready."}]
    """
    bot = Assistant(compiled({"bot.yaml": tree}))
    with pytest.raises(InvalidInput, match=cause):
        bot.send("ann", rpc=Rpc("ready", params))
    assert bot.send("ann", rpc=Rpc("ready", {"id": 7})).texts == ["7 is ready."]


def test_a_text_that_is_no_command_is_refused():
    with pytest.raises(GrammarError, match="not a command"):
        assistant("memory:").send("ann", commands=["dance"])


def test_half_a_surrogate_pair_is_replaced():
    bot = assistant("memory:")
    bot.send("ann", "t\ud83da", commands=["start flow order", "set slot item t\ud83da", SetSlot("note", "\ud83d")])
    assert (bot.state("ann").slots, bot.history("ann")[0].text) == ({"item": "t?a", "note": "?"}, "t?a")


@pytest.mark.parametrize("inside_a_loop", [False, True])
def test_send_waits_for_async_actions_and_hooks(inside_a_loop):
    async def action_charge():
        await asyncio.sleep(0)
        return {"note": "charged"}

    async def post_processing(context):
        await asyncio.sleep(0)
        context.output["seen"] = True

    bot = Assistant(shop(), actions=[action_charge], hooks={"post_processing": post_processing})

    def send():
        return bot.send("ann", commands=["start flow quick"])

    async def from_a_loop():
        return send()

    reply = asyncio.run(from_a_loop()) if inside_a_loop else send()
    assert (reply.slots, reply.output) == ({"note": "charged"}, {"seen": True})


def test_asend_keeps_async_code_on_its_loop_and_blocking_code_off_it(tmp_path):
    threads = {}

    def note(name):
        threads[name] = threading.current_thread() is threading.main_thread()

    async def action_charge():
        note("async action")

    async def post_processing(context):
        note("async hook")

    class Understanding:
        recogniser = None

        def understand(self, turn, conversation):
            note("understanding")
            return [StartFlow("quick")]

    hooks = {"pre_processing": lambda context: note("hook"), "post_processing": post_processing}
    asyncio.run(
        Assistant(shop(), actions=[action_charge], hooks=hooks, understanding=Understanding()).asend("ann", "hi")
    )
    assert threads == {"hook": False, "understanding": False, "async action": True, "async hook": True}


def test_a_fault_is_logged_with_its_line_and_without_the_users_message(caplog):
    bot = Assistant(shop(), actions={"action_charge": lambda: 1 / 0})
    bot.send("ann", "my card is 4111", commands=[*TO_THE_CARD, "set slot card 4111"])
    [record] = caplog.records
    assert SHOP.lstrip("\n").splitlines()[record.line - 1].strip() == "- action: action_charge"
    assert "division by zero" in caplog.text and "4111" not in caplog.text


def test_reloading_keeps_the_conversations():
    bot = assistant("memory:")
    bot.send("ann", commands=["start flow order"])
    bot.reload(compiled(SHOP.replace("Card?", "Which card?")))
    assert bot.send("ann", commands=["set slot item tea"]).texts == ["Which card?"]


def test_reloading_does_not_close_what_the_caller_gave():
    closed = []

    class Own(Charges):
        def understand(self, turn, conversation):
            return []

        def close(self):
            closed.append(self)

    with Assistant(shop(), actions=Own(), understanding=Own()) as bot:
        bot.reload(shop())
        assert closed == []
    assert len(closed) == 2


def test_an_entity_that_takes_too_long_to_find_gets_an_apology(caplog):
    flows = """
        flows: {f: {description: d, steps: [collect: a]}}
        entities: [code]
        nlu: [{regex: code, examples: "- (a|aa)+$"}]
        slots: {a: {type: text, mappings: [{type: from_entity, entity: code}]}}
        responses: {utter_ask_a: [text: "Code?"]}
    """
    bot, text = Assistant(compiled(flows)), "a" * 60 + "!"
    bot.send("ann", commands=["start flow f"])
    for reply in (bot.send("ann", text), asyncio.run(bot.asend("ann", text))):
        assert [each.name for each in reply.messages] == ["utter_internal_error_rasa", "utter_ask_a"]
    assert "a regular expression of `code` ran for more than" in caplog.text
