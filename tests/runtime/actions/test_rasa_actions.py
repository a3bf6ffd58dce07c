"""The same `rasa_sdk` classes, in this process and on a real action server."""

import asyncio
import os
import signal
import subprocess
import sys
import time

import httpx
import pytest

from flowc.runtime import Assistant
from flowc.runtime.actions import webhook
from tests.postgres import free_port
from tests.runtime.actions.shop import FLOWS, PAY, failure, shop
from tests.support import compiled, write_project

rasa_sdk = pytest.importorskip("rasa_sdk")

ACTIONS = """
import asyncio
import json

from rasa_sdk import Action, ActionExecutionRejection
from rasa_sdk.events import AllSlotsReset, FollowupAction, SlotSet


def action_pay(session, payee):
    '''A helper that happens to have the action's name.'''


class Pay(Action):
    def name(self):
        return "action_pay"

    async def run(self, dispatcher, tracker, domain):
        match tracker.get_slot("note"):
            case "raise":
                raise RuntimeError("the bank is shut")
            case "reject":
                raise ActionExecutionRejection(self.name(), "not today")
            case "slow":
                await asyncio.sleep(60)
            case "malformed":
                return [SlotSet("receipt", 1), {"event": "slot"}]
            case "followup":
                return [AllSlotsReset(), FollowupAction("action_audit")]
            case "size":
                return [SlotSet("receipt", len(json.dumps(tracker.current_state())))]
            case "look":
                seen = {
                    "sender": tracker.sender_id,
                    "texts": [each["text"] for each in tracker.events if each["event"] == "user"],
                    "asked": tracker.get_last_event_for("bot")["metadata"]["utter_action"],
                    "channel": tracker.get_latest_input_channel(),
                    "metadata": tracker.latest_message["metadata"],
                    "key": len(tracker.latest_message["idempotency_key"]),
                    "stack": [frame["flow_id"] for frame in tracker.stack],
                    "domain": [domain["slots"]["amount"]["type"], domain["responses"]["utter_paid"]],
                }
                return [SlotSet("receipt", seen)]
        dispatcher.utter_message(text="Paying.", buttons=[{"title": "Stop", "payload": "/stop"}])
        dispatcher.utter_message(response="utter_receipt", who="you")
        dispatcher.utter_message(json_message={"card": 1})
        return [SlotSet("receipt", tracker.get_slot("amount"))]


class Audit(Action):
    def name(self):
        return "action_audit"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(text=f"Audited {tracker.get_slot('amount')}.")
"""
BOTH = FLOWS.replace("[action_pay]", "[action_pay, action_audit]")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = write_project(tmp_path_factory.mktemp("server"), {"actions.py": ACTIONS})
    port = free_port()
    log = folder / "log"
    with log.open("wb") as output:
        process = subprocess.Popen(
            [sys.executable, "-m", "rasa_sdk", "--actions", "actions", "--port", str(port)],
            cwd=folder,
            env=os.environ | {"SANIC_HOST": "127.0.0.1"},
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    try:
        deadline = time.monotonic() + 120
        while not answers(port):
            assert process.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.2)
        yield f"http://127.0.0.1:{port}/webhook"
    finally:
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def answers(port):
    try:
        return httpx.get(f"http://127.0.0.1:{port}/health", trust_env=False).is_success
    except httpx.TransportError:
        return False


@pytest.fixture(params=["in process", "webhook"])
def hosted(request, tmp_path):
    if request.param == "webhook":
        files = {"endpoints.yml": f"action_endpoint: {{url: '{request.getfixturevalue('server')}'}}"}
    else:
        files = {"actions/__init__.py": "", "actions/pay.py": ACTIONS}
    bots = []

    def make(**settings):
        bots.append(shop(tmp_path, {"flows.yml": BOTH, **files}, settings))
        return bots[-1]

    yield make
    for bot in bots:
        bot.close()


def test_responses_come_before_events(hosted):
    bot = hosted()
    for reply in (bot.send("ann", commands=PAY), asyncio.run(bot.asend("bob", commands=PAY))):
        assert reply.texts[:3] == ["Paying.", "Receipt None for you.", "Paid."]
        assert reply.messages[0].buttons == ({"title": "Stop", "payload": "/stop"},)
        assert reply.messages[2].custom == {"card": 1}
        assert reply.slots["receipt"] == 5


def test_the_tracker_and_the_domain(hosted):
    bot = hosted()
    bot.send("ann", "pay", commands=["start flow pay", "set slot note look"])
    reply = bot.send("ann", "five", commands=["set slot amount 5"], metadata={"app": 1}, channel="web")
    assert reply.slots["receipt"] == {
        "sender": "ann",
        "texts": ["pay", "five"],
        "asked": "utter_ask_amount",
        "channel": "web",
        "metadata": {"app": 1},
        "key": 32,
        "stack": ["pay"],
        "domain": ["float", [{"text": "Paid."}]],
    }


def test_a_follow_up_runs_next(hosted):
    assert hosted().send("ann", commands=[*PAY, "set slot note followup"]).texts[:2] == ["Audited None.", "Paid."]


@pytest.mark.parametrize(
    ("note", "cause"), [("raise", "the bank is shut"), ("reject", "not today"), ("malformed", "has no name")]
)
def test_a_failure_never_reaches_the_success_step(hosted, note, cause):
    assert cause in failure(hosted().send("ann", commands=[*PAY, f"set slot note {note}"]))


def test_a_slow_action_times_out(hosted):
    assert "action_timeout" in failure(hosted(action_timeout=0.2).send("ann", commands=[*PAY, "set slot note slow"]))


def test_what_an_action_is_sent_does_not_grow(hosted):
    bot = hosted(action_history=3)
    sizes = [bot.send("ann", commands=[*PAY, "set slot note size"]).slots["receipt"] for _ in range(30)]
    assert sizes[0] < sizes[8]
    assert max(sizes) < sizes[8] * 1.05


def test_an_action_that_the_server_lacks_fails(server):
    with Assistant(compiled(FLOWS.replace("action_pay", "action_other")), actions_url=server) as bot:
        assert "answered 404" in failure(bot.send("ann", commands=PAY))


def test_a_large_domain_is_sent_again_when_the_server_has_lost_it(server, monkeypatch):
    monkeypatch.setattr(webhook, "ALWAYS_SENT_DOMAIN_BYTES", 0)
    with Assistant(compiled(FLOWS), actions_url=server) as one, Assistant(compiled(BOTH), actions_url=server) as other:
        assert all("Paid." in bot.send("ann", commands=PAY).texts for bot in (one, one, other, one, other))


def test_classes_can_be_given_and_bases_are_left_alone(tmp_path):
    class Pay(rasa_sdk.Action):
        def name(self):
            return "action_pay"

        def run(self, dispatcher, tracker, domain):
            dispatcher.utter_message("Given.")

    for given in ([Pay], [Pay()]):
        assert Assistant(compiled(FLOWS), actions=given).send("ann", commands=PAY).texts[0] == "Given."
    files = {"bank.py": ACTIONS + "class Base(Action): ...", "endpoints.yml": "action_endpoint: {actions_module: bank}"}
    assert shop(tmp_path, files).send("ann", commands=PAY).texts[0] == "Paying."
