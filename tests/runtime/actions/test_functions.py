import asyncio
import contextvars
import datetime
import subprocess
import sys
import threading
from dataclasses import dataclass

import pytest

from flowc.compiler import CompileError
from flowc.runtime import Assistant
from flowc.runtime.actions import ActionContext
from flowc.runtime.concurrency import pending
from flowc.runtime.concurrency.threads import Pool
from tests.runtime.actions.shop import FLOWS, PAY, failure, shop
from tests.support import compiled, write_project


@pytest.fixture(params=["send", "asend"])
def send(request):
    if request.param == "send":
        return lambda bot, *arguments, **options: bot.send("ann", *arguments, **options)
    return lambda bot, *arguments, **options: asyncio.run(bot.asend("ann", *arguments, **options))


def paying(function, **settings):
    return Assistant(compiled(FLOWS, **settings), actions={"action_pay": function})


def blocking(amount: int):
    return {"receipt": [amount], "user.paid": True}


async def awaiting(amount: int):
    await asyncio.sleep(0)
    return blocking(amount)


@pytest.mark.parametrize("function", [blocking, awaiting, lambda amount: awaiting(int(amount))])
def test_slots_come_in_by_name_and_go_out_in_a_dict(function, send):
    reply = send(paying(function), commands=PAY)
    assert reply.texts[0] == "Paid."
    assert repr(reply.slots["receipt"]) == "[5]"
    assert reply.user == {"paid": True}


def test_values_are_converted_by_annotation_and_back():
    @dataclass
    class Paid:
        receipt: datetime.date

    def pay(note: "datetime.date", amount: "OnlyKnownToMypy") -> Paid:  # noqa: F821
        return Paid(note + datetime.timedelta(days=amount))

    assert paying(pay).send("ann", commands=[*PAY, "set slot note 2024-03-01"]).slots["receipt"] == "2024-03-06"


def test_an_empty_slot_takes_the_default_or_none_or_fails():
    def with_default(note: str = "none given"):
        return {"receipt": note}

    def optional(note: str | None):
        return {"receipt": [note]}

    def required(note: str):
        pytest.fail("it was called")

    assert paying(with_default).send("ann", commands=PAY).slots["receipt"] == "none given"
    assert paying(optional).send("ann", commands=PAY).slots["receipt"] == [None]
    assert "`note` is empty" in failure(paying(required).send("ann", commands=PAY))


def test_keyword_arguments_get_every_slot():
    reply = paying(lambda **slots: {"receipt": [slots["amount"], slots["note"]]}).send("ann", commands=PAY)
    assert reply.slots["receipt"] == [5, None]


def test_the_context_tells_of_the_conversation_and_replies(send):
    seen = []

    def pay(call: ActionContext):
        seen.append(call)
        call.say("One {moment}.", buttons={"Stop": "/stop"})
        call.respond("utter_receipt", who=call.sender)
        return {"receipt": 7, "user.visits": call.user.get("visits", 0) + 1}

    bot = paying(pay, action_history=2)
    for number in range(4):
        reply = send(bot, f"pay {number}", commands=PAY, metadata={"app": 1}, channel="web")
    assert reply.texts[:3] == ["One {moment}.", "Receipt 7 for ann.", "Paid."]
    assert reply.messages[0].buttons == ({"title": "Stop", "payload": "/stop"},)
    assert reply.user == {"visits": 4}
    last = seen[-1]
    assert (last.text, last.metadata, last.channel, last.flow) == ("pay 3", {"app": 1}, "web", "pay")
    assert [turn.text for turn in last.history] == ["pay 1", "pay 2"]
    assert len({each.idempotency_key for each in seen}) == 4


def test_an_action_changes_nothing_except_by_returning():
    def pay(note, context):
        note.append("changed")
        context.slots["note"].append("changed")
        context.say("Never sent.")
        context.slots["receipt"] = 1

    reply = paying(pay).send("ann", commands=PAY, presets={"note": ["kept"]})
    assert "TypeError" in failure(reply)
    assert reply.slots["note"] == ["kept"]
    assert "Never sent." not in reply.texts


async def raises_later():
    raise TimeoutError("the bank is shut")


async def exits_later():
    sys.exit(3)


async def cancels_itself():
    raise asyncio.CancelledError


@pytest.mark.parametrize(
    ("function", "cause"),
    [
        (lambda: 1 / 0, "ZeroDivisionError"),
        (lambda: sys.exit(3), "SystemExit"),
        (raises_later, "the bank is shut"),
        (exits_later, "SystemExit"),
        (cancels_itself, "cancelled"),
        (lambda: "Done!", "returned a str"),
        (lambda: {"receipt": 1, "note": object()}, "not JSON"),
        (lambda: {"receipt": 1, "note": float("nan")}, "malformed"),
        (lambda context: context.say(5) or {"receipt": 1}, "malformed"),
    ],
)
def test_a_failing_action_never_reaches_the_success_step(function, cause, send):
    assert cause in failure(send(paying(function), commands=PAY))


def test_the_log_has_the_cause_and_both_lines(tmp_path, caplog):
    shop(tmp_path, {"actions.py": "def action_pay():\n    raise KeyError('card')\n"}).send("ann", commands=PAY)
    assert "flows.yml:15: the action `action_pay` failed: KeyError: “'card'” (at actions.py:2)" in caplog.text


def test_a_missing_action_fails(tmp_path, send):
    assert "nothing implements it" in failure(send(shop(tmp_path), commands=PAY))


def test_a_blocked_action_times_out_and_its_late_result_is_dropped(send):
    release = threading.Event()
    bot = paying(lambda: release.wait() and {"receipt": "late"}, action_timeout=0.05)
    assert "longer than 0.05 s" in failure(send(bot, commands=PAY))
    release.set()
    assert "receipt" not in send(bot, commands=["start flow pay"]).slots


def test_a_slow_coroutine_is_cancelled(send):
    cancelled = threading.Event()

    async def pay():
        try:
            await asyncio.Event().wait()
        finally:
            cancelled.set()

    assert "action_timeout" in failure(send(paying(pay, action_timeout=0.2), commands=PAY))
    assert cancelled.wait(30)


def test_a_blocking_action_leaves_the_loop_and_other_users_free():
    both_running = threading.Barrier(2, timeout=20)
    bot = paying(lambda: {"receipt": both_running.wait()})

    async def two_users():
        return await asyncio.gather(bot.asend("ann", commands=PAY), bot.asend("bob", commands=PAY))

    assert {reply.slots["receipt"] for reply in asyncio.run(two_users())} == {0, 1}


def test_send_runs_a_coroutine_from_inside_a_loop():
    async def main():
        return paying(awaiting).send("ann", commands=PAY)

    assert asyncio.run(main()).slots["receipt"] == [5]


def test_context_variables_reach_the_action(send):
    request_id = contextvars.ContextVar("request_id")
    request_id.set("r1")
    assert send(paying(lambda: {"receipt": request_id.get()}), commands=PAY).slots["receipt"] == "r1"


def test_with_no_time_limit_the_action_runs_on_the_callers_thread():
    reply = paying(lambda: {"receipt": threading.get_ident()}, action_timeout=0).send("ann", commands=PAY)
    assert reply.slots["receipt"] == threading.get_ident()


def test_with_every_thread_taken_an_action_is_refused(monkeypatch):
    monkeypatch.setattr(pending, "BLOCKING", Pool("none", 0))
    assert "still running" in failure(paying(blocking).send("ann", commands=PAY))


def run_python(code, folder):
    return subprocess.run([sys.executable, "-c", code], cwd=folder, capture_output=True, text=True, timeout=120).stdout


LOAD = """
import sys
from flowc.compiler import compile_project
from flowc.runtime import Assistant
bot = Assistant(compile_project(".", settings={"action_timeout": 0.05}))
"""


def test_a_hung_action_does_not_keep_the_process_alive(tmp_path):
    write_project(tmp_path, {"flows.yml": FLOWS, "actions.py": "import time\ndef action_pay(): time.sleep(999); pay()"})
    assert "utter_outcome_unknown" in run_python(f"{LOAD}print(bot.send('a', commands={PAY}).messages)", tmp_path)


def test_a_project_without_actions_imports_nothing_for_them(tmp_path):
    write_project(tmp_path, {"flows.yml": "flows: {a: {description: A., steps: [{collect: b}]}}"})
    heavy = "{'aiohttp', 'rasa_sdk', 'flowc.runtime.actions.loading'}"
    assert run_python(f"{LOAD}print({heavy} & set(sys.modules))", tmp_path) == "set()\n"


def test_asking_validating_and_overriding_a_built_in():
    def action_ask_amount(context):
        context.say("In euros, please.")

    def validate_amount(amount, context):
        if amount > 100:
            context.say("Too much.")
            return {"amount": None}
        return {"amount": round(amount)}

    def action_trigger_search(context):
        context.say(f"Found: {context.text}")

    names = "[action_pay, action_ask_amount, validate_amount, action_trigger_search]"
    search = "  pattern_search: {description: Search., steps: [{action: action_trigger_search}]}\n"
    program = compiled(FLOWS.replace("[action_pay]", names).replace("  utter_ask_amount", "  utter_unused") + search)

    def action_pay(amount):
        return {"receipt": amount}

    bot = Assistant(program, actions=[action_pay, action_ask_amount, validate_amount, action_trigger_search])
    assert bot.send("ann", commands=["start flow pay"]).texts == ["In euros, please."]
    assert bot.send("ann", commands=["set slot amount 500"]).texts == ["Too much.", "In euros, please."]
    assert bot.send("ann", "fees?", commands=["provide info"]).texts == ["Found: fees?", "In euros, please."]
    assert bot.send("ann", commands=["set slot amount 9.9"]).slots["receipt"] == 10


@pytest.mark.parametrize("path", ["id", "items[0]", "items()|map('last')|first"])
def test_a_tool_gets_its_mapped_inputs_and_its_result_is_mapped_back(tmp_path, path):
    tool = """
      - call: charge-card
        mcp_server: bank
        mapping:
          input: [{param: euros, slot: amount}]
          output: [{slot: receipt, value: "result.structuredContent.PATH"}]""".replace("PATH", path)
    files = {
        "flows.yml": FLOWS.replace("\n      - action: action_pay", tool),
        "endpoints.yml": "mcp_servers: [{name: bank}]",
        "actions.py": "def charge_card(euros: int):\n    return {'id': f'r{euros}', 'items': [f'r{euros}']}",
    }
    assert shop(tmp_path, files).send("ann", commands=PAY).slots["receipt"] == "r5"


def test_actions_are_found_anywhere_in_a_folder(tmp_path):
    files = {
        "actions/bank/pay.py": "from actions.fees import FEE\ndef action_pay(amount): return {'receipt': amount + FEE}",
        "actions/fees.py": "FEE = 1",
        "actions/test_pay.py": "raise SystemExit",
    }
    assert shop(tmp_path, files).send("ann", commands=PAY).slots["receipt"] == 6


def test_given_actions_keep_the_projects_own_from_being_imported(tmp_path):
    bot = shop(tmp_path, {"actions.py": "raise SystemExit"}, actions={"action_pay": blocking})
    assert bot.send("ann", commands=PAY).texts[0] == "Paid."


@pytest.mark.parametrize(
    ("files", "error"),
    [
        ({"actions.py": "#\n#\ndef action_pay(amuont): ..."}, r"actions.py:3.*did you mean `amount`"),
        ({"actions.py": "def action_pay(amount, /): ..."}, "only by position"),
        ({"actions.py": "x = 1\ndef action_pay(:"}, "actions.py:2.*SyntaxError"),
        ({"actions/a.py": "def action_pay(): ...", "actions/b.py": "def action_pay(): ..."}, "b.py:1.*twice"),
    ],
)
def test_broken_code_is_refused_at_the_start(tmp_path, files, error):
    with pytest.raises(CompileError, match=error):
        shop(tmp_path, files)


def test_a_function_that_nothing_declares_is_pointed_out(tmp_path, caplog):
    shop(tmp_path, {"actions.py": "def action_pya(): ..."})
    assert "`action_pya` will never run" in caplog.text
    assert "did you mean `action_pay`" in caplog.text


def test_what_is_not_callable_is_refused():
    with pytest.raises(ValueError, match="is not an action"):
        paying("pay")
