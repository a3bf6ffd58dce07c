"""The same `rasa_sdk` classes, in this process and on a real action server."""

import asyncio
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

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
import enum
import json
import pathlib
from decimal import Decimal

import numpy
from rasa_sdk import Action, ActionExecutionRejection, FormValidationAction, ValidationAction
from rasa_sdk.events import ActiveLoop, AllSlotsReset, FollowupAction, SlotSet

FEE = pathlib.Path("db/fee.txt").read_text()
Colour = enum.Enum("Colour", {"RED": "red"}, type=str)


class Label(str):
    pass


def make(name, text):
    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(text)

    # The server pickles its actions for its worker.
    return type("Made", (Action,), {"name": lambda _: name, "run": run, "__reduce__": lambda _: (first_made, ())})


def first_made():
    return MADE[0]()


MADE = [make("action_made", "Made.")]


class Mappings(ValidationAction):
    def validate_amount(self, value, dispatcher, tracker, domain):
        if value > 1000:
            dispatcher.utter_message("Too much.")
        return {"amount": None if value > 1000 else round(value)}


class Trip(FormValidationAction):
    def name(self):
        return "validate_trip_form"

    async def required_slots(self, domain_slots, dispatcher, tracker, domain):
        assert tracker.active_loop_name == "trip_form"
        return {"Delhi": ["city", "visa", "nights"], "Home": ["city"]}.get(tracker.get_slot("city"), domain_slots)

    async def run(self, dispatcher, tracker, domain):
        asked = {"Nowhere": [ActiveLoop(None)], "Elsewhere": [FollowupAction("old_form")]}
        return asked.get(tracker.get_slot("city"), []) + await super().run(dispatcher, tracker, domain)

    def validate_city(self, value, dispatcher, tracker, domain):
        if value.title() == "Atlantis":
            dispatcher.utter_message("No such city.")
            return {"city": None}
        return {"city": value.title()}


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
            case "odd":
                odd = {"sum": Decimal("12.5"), "mean": numpy.float64(0.25), "label": Label("x"), 1: (1, 2)}
                return None, {}, "text", SlotSet("receipt", odd | {"colour": Colour.RED})
            case "files":
                await asyncio.sleep(0)
                return [SlotSet("receipt", [FEE, open("db/fee.txt").read(), bool(domain.pop("slots", None))])]
            case "past":
                said = [each for each in tracker.events if each["event"] == "user"]
                intents = [each["parse_data"]["intent"]["name"] for each in said]
                return [SlotSet("receipt", [intents, [each["message_id"] for each in said]])]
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
CODE = {
    "actions/__init__.py": "",
    "actions/pay.py": ACTIONS,
    "actions/test_drive.py": """
        from rasa_sdk import Action

        class Drive(Action):
            def name(self):
                return "action_drive"

            def run(self, dispatcher, tracker, domain):
                dispatcher.utter_message("Driving.")
    """,
    "db/fee.txt": "3",
}
FORM = """
slots: {city: {type: text}, nights: {type: float}, visa: {type: text}}
actions: [validate_trip_form]
forms: {trip_form: {required_slots: [city, nights]}}
responses:
  utter_ask_trip_form_city: [{text: "Where to?"}]
  utter_ask_nights: [{text: "How many nights?"}]
  utter_ask_visa: [{text: "Which visa?"}]
  utter_trip: [{text: "{nights} nights in {city}."}]
flows:
  trip: {description: Plan a trip., steps: [{action: trip_form}, {action: utter_trip}]}
"""
MORE = """
actions: [action_made, action_drive]
intents: [greet, thank]
nlu: [{intent: greet, examples: "- hello there"}, {intent: thank, examples: "- many thanks"}]
flows:
  drive: {description: Book a drive., steps: [{action: action_made}, {action: action_drive}]}
"""
BOTH = FLOWS.replace("[action_pay]", "[action_pay, action_audit]")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = write_project(tmp_path_factory.mktemp("server"), CODE)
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
        files = CODE
    bots = []

    def make(domain=FORM, **settings):
        bots.append(shop(tmp_path, {"flows.yml": BOTH, "form.yml": domain, "more.yml": MORE, **files}, settings))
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
    assert shop(tmp_path, files | {"db/fee.txt": "3"}).send("ann", commands=PAY).texts[0] == "Paying."


def test_values_arrive_as_json_and_what_is_no_event_is_dropped(hosted):
    receipt = hosted().send("ann", commands=[*PAY, "set slot note odd"]).slots["receipt"]
    assert receipt == {"sum": 12.5, "mean": 0.25, "label": "x", "1": [1, 2], "colour": "red"}


def test_an_action_runs_in_its_projects_folder_with_a_domain_of_its_own(hosted):
    bot, before = hosted(), Path.cwd()
    for _ in range(2):
        assert bot.send("ann", commands=[*PAY, "set slot note files"]).slots["receipt"] == ["3", "3", True]
    assert Path.cwd() == before


def test_earlier_messages_have_their_intents_and_ids(hosted):
    bot = hosted()
    bot.send("ann", "hello there", message_id="first")
    bot.send("ann", "/thank")
    intents, ids = bot.send("ann", commands=[*PAY, "set slot note past"], message_id="last").slots["receipt"]
    assert intents == ["greet", "thank", None]
    assert (ids[0], len(ids[1]), ids[2]) == ("first", 32, "last")


def test_classes_are_found_wherever_a_server_finds_them(hosted):
    for bot in (hosted(), hosted()):
        assert bot.send("ann", commands=["start flow drive"]).texts[:2] == ["Made.", "Driving."]


def test_the_validator_of_mappings_refuses_and_cleans_values(hosted):
    bot = hosted(domain=FORM.replace("[validate_trip_form]", "[validate_trip_form, action_validate_slot_mappings]"))
    assert bot.send("ann", commands=["start flow pay", "set slot amount 5000"]).texts == ["Too much.", "How much?"]
    assert bot.send("ann", "2000").texts == ["Too much.", "How much?"]
    assert bot.send("ann", "7.4").slots["receipt"] == 7


def test_a_validator_ends_its_form_but_starts_no_other(hosted, caplog):
    bot = hosted(FORM.replace("forms: {", "forms: {old_form: {required_slots: [visa]}, "))
    assert bot.send("ann", commands=["start flow trip", "set slot city Nowhere"]).texts[0] == "None nights in Nowhere."
    bot.send("bob", commands=["start flow trip"])
    assert bot.send("bob", commands=["set slot city Elsewhere"]).texts == ["How many nights?"]
    assert "cannot start the form `old_form`" in caplog.text


def test_a_forms_validator_checks_answers_and_chooses_the_questions(hosted):
    bot = hosted()
    assert bot.send("ann", commands=["start flow trip"]).texts == ["Where to?"]
    assert bot.send("ann", commands=["set slot city Atlantis"]).texts == ["No such city.", "Where to?"]
    assert bot.send("ann", commands=["set slot city oslo"]).texts == ["How many nights?"]
    assert bot.send("ann", commands=["set slot nights 3"]).texts[0] == "3.0 nights in Oslo."
    assert bot.send("bob", commands=["start flow trip", "set slot city delhi"]).texts == ["Which visa?"]
    assert bot.send("bob", commands=["set slot visa A1"]).texts == ["How many nights?"]
    assert bot.send("bob", commands=["set slot city atlantis"]).texts[-2:] == ["No such city.", "Where to?"]
    assert bot.send("bob", commands=["set slot city home"]).texts[0] == "None nights in Home."
