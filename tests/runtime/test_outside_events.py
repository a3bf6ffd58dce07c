"""Reminders, triggered intents and handoff, through the library."""

from contextlib import suppress
from random import Random

import msgspec
import pytest

from flowc.compiler import compile_project
from flowc.runtime import Assistant, InvalidInput
from flowc.runtime.conversations.inputs import checked_events, checked_trigger
from flowc.runtime.engine.state.events import Fault
from tests.runtime.reaching import project
from tests.support import compiled, flowc, write_project


class Death(BaseException):
    pass


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    return compile_project(write_project(tmp_path_factory.mktemp("reach"), project()))


class User:
    def __init__(self, program, store="memory:", **options):
        self.now = 1_900_000_000.0
        self.bot = Assistant(program, store, clock=lambda: self.now, **options)

    def do(self, *commands):
        return self.bot.send("ann", commands=commands, channel="rest").texts

    def say(self, text):
        return self.bot.send("ann", text, channel="rest").texts

    def wait(self, seconds):
        self.now += seconds
        texts = []
        while self.bot.due():
            texts += self.bot.remind("ann").texts
        return texts

    def post(self, *events):
        return self.unseen(checked_events(events))

    def unseen(self, event):
        """As a server does for a channel that cannot push."""
        request = msgspec.structs.replace(self.bot.event_input("ann", event), outbox=())
        return self.bot.work_on("ann", lambda held: held.reply_to(request))

    def reminder(self, intent="survey", **fields):
        self.post({"event": "reminder", "intent": intent, "date_time": "2030-03-17T17:47:40Z", **fields})

    @property
    def state(self):
        return self.bot.state("ann")


@pytest.fixture
def ann(program):
    return User(program)


@pytest.fixture
def paying(program):
    """A user at the confirmation, the keys that the back end got, and what its next calls raise."""
    keys, errors = [], []

    def action_pay(context):
        keys.append(context.idempotency_key)
        if errors:
            raise errors.pop()

    others = dict.fromkeys(("action_remind", "action_forget", "action_staff"), lambda: None)
    user = User(program, actions=others | {"action_pay": action_pay})
    assert user.do("start flow pay", "set slot amount 5") == ["Pay 5.0?"]
    return user, keys, errors


def test_a_reminder_fires_once_from_any_assistant_on_the_store(program, store):
    ann, other = User(program, store), User(program, store)
    ann.do("start flow remind_me", "set slot person Mum")
    assert other.wait(59) == []
    assert other.wait(1)[0] == "Time to call Mum."
    assert ann.wait(60) == [] and ann.bot.remind("ann") is None
    assert "person" not in ann.state.slots


def test_a_name_replaces_and_cancelling_matches_all_that_is_given(ann):
    for person in ("Mum", "Dad", "Mum"):
        ann.do("start flow remind_me", f"set slot person {person}")
    assert [each.name for each in ann.state.reminders] == ["Dad", "Mum"]
    ann.post({"event": "cancel_reminder", "name": "Mum", "intent": "survey"})
    ann.post({"event": "cancel_reminder", "entities": [{"entity": "person", "value": "Dad"}]})
    assert [each.name for each in ann.state.reminders] == ["Mum"]
    ann.do("start flow forget_it")
    assert ann.wait(100) == []


@pytest.mark.parametrize(
    ("kill", "message", "fires"), [(True, "hi", False), (False, "hi", True), (False, "/restart", False)]
)
def test_what_drops_a_reminder(ann, kill, message, fires):
    ann.reminder(kill_on_user_msg=kill)
    ann.bot.trigger("ann", "call_time")
    assert ann.state.reminders
    ann.say(message)
    assert bool(ann.wait(60)) == fires


def test_a_reminder_outlives_the_session_but_the_sign_in_does_not(ann):
    ann.do("start flow sign_in", "set slot pin 4711")
    ann.reminder("statement")
    assert ann.wait(86_400) == ["Your PIN?"]
    assert "You have 5." in ann.say("4711")


def test_events_keep_no_sign_in_alive(ann):
    ann.do("start flow sign_in", "set slot pin 4711")
    for _ in range(3):
        ann.now += 250
        texts = ann.bot.trigger("ann", "statement").texts
    assert texts == ["Your PIN?"]


def test_an_event_answers_no_confirmation(paying):
    ann, keys, _ = paying
    assert ann.bot.trigger("ann", "affirm").texts == ["How was it?"]
    assert ann.do("set slot stars good")[-1] == "Pay 5.0?"
    with pytest.raises(InvalidInput, match="user's to answer"):
        ann.post({"event": "slot", "name": "sure", "value": True})
    assert ann.bot.push("ann", "Do you like us?").texts == ["Do you like us?", "Pay 5.0?"]
    assert not keys
    assert "Paid." in ann.say("yes")


def test_an_events_confirmation_cannot_take_a_yes_that_is_on_its_way(paying):
    ann, _, _ = paying
    assert ann.bot.trigger("ann", "renew").texts == []
    assert "Paid." in ann.say("yes")
    assert ann.wait(0) == ["Renew?"]


def test_a_value_changed_behind_a_confirmation_has_it_asked_again(paying):
    ann, keys, _ = paying
    ann.post({"event": "slot", "name": "amount", "value": 500.0})
    assert (ann.say("yes"), keys) == (["Pay 500.0?"], [])
    assert "Paid." in ann.say("yes")


def test_an_event_whose_entity_would_answer_waits_for_the_flow_to_end(ann):
    ann.do("start flow remind_me")
    assert ann.bot.trigger("ann", "call_time", {"person": "Bo"}).texts == ann.wait(5) == []
    assert ann.say("/SetSlots(person=Dad)")[0] == "I will remind you."
    assert ann.wait(0)[0] == "Time to call Bo."


def test_a_question_that_could_not_be_pushed_takes_no_answer(ann):
    ann.do("start flow pay")
    ann.unseen(checked_trigger(ann.bot.program, "survey"))
    assert ann.say("5") == ["How was it?"]
    assert ann.say("/SetSlots(stars=good)")[-1] == "How much?"


def test_what_could_not_be_pushed_comes_before_the_next_reply(ann):
    ann.do("start flow pay")
    ann.post({"event": "bot", "text": "We close at six."})
    assert ann.say("5") == ["We close at six.", "Pay 5.0?"]
    assert ann.say("no")[0] != "We close at six."


def test_an_event_waits_for_an_unknown_outcome_to_be_settled(paying):
    ann, keys, errors = paying
    errors.append(TimeoutError())
    ann.say("yes")
    assert ann.bot.trigger("ann", "survey").texts == ann.wait(5) == []
    assert "Paid." in ann.say("hello?")
    assert ann.wait(0) == ["How was it?"]
    assert len(keys) == 2 and len(set(keys)) == 1


def test_a_reminders_lost_turn_is_settled_with_no_message_from_the_user(paying, monkeypatch):
    ann, keys, _ = paying
    ann.say("no")
    ann.reminder("pay_up")
    write = ann.bot.store.write

    def dying(sender, change, last=False):
        if change.record:
            raise Death
        return write(sender, change, last)

    with monkeypatch.context() as patch, pytest.raises(Death):
        patch.setattr(ann.bot.store, "write", dying)
        ann.wait(60)
    assert ann.wait(1).count("Paid.") == 1
    assert len(keys) == 2 and len(set(keys)) == 1


def test_a_secret_among_the_entities_is_not_kept(ann):
    ann.bot.trigger("ann", "statement", {"pin": "4711"})
    ann.reminder("statement", entities={"pin": "4711"})
    assert b"4711" not in msgspec.json.encode([ann.bot.history("ann"), ann.state.snapshot])


@pytest.mark.parametrize("quiet", [0, 86_400])
def test_a_paused_conversation_stays_paused_and_is_handed_back_at_its_question(ann, quiet):
    ann.do("start flow pay")
    assert ann.do("start flow staff") == ["Staff will take over."]
    ann.now += quiet
    assert ann.say("7") == ann.bot.trigger("ann", "call_time", {"person": "Bo"}).texts == ann.wait(1) == []
    assert ann.bot.push("ann", "Sam here.").texts == ["Sam here."]
    assert ann.bot.resume("ann").texts[-1] == "How much?"
    assert ann.wait(0)[::2] == ["Time to call Bo.", "How much?"]
    assert ann.say("5") == ["Pay 5.0?"]


def test_chat_fires_a_reminder_that_has_come_due(tmp_path):
    def chat(time, text):
        return flowc("chat", tmp_path, "--user", "ann", "--now", f"2030-03-01T{time}", stdin=text).stdout

    write_project(tmp_path, project())
    assert "Time to call" not in chat("09:00", "remind me\n/SetSlots(person=Mum)\npay a bill")
    assert chat("09:02", "5").startswith("Time to call Mum.")


def test_a_yes_meant_for_the_agent_confirms_nothing(paying):
    ann, keys, _ = paying
    ann.bot.pause("ann")
    assert ann.say("yes") == []
    ann.post({"event": "resume"})
    assert (ann.say("yes"), keys) == (["Pay 5.0?"], [])


def test_an_agent_reads_the_user_but_no_secret(ann):
    ann.do("start flow sign_in")
    ann.bot.pause("ann")
    ann.say("4711")
    ann.bot.push("ann", "How can I help?")
    ann.say("I forgot it")
    assert [each.text for each in ann.bot.history("ann") if each.text] == ["***", "I forgot it"]


@pytest.mark.parametrize(
    "event",
    [
        {"event": "user", "text": "yes"},
        {"event": ["pause"]},
        {"event": "slot", "name": "nope", "value": 1},
        {"event": "bot", "text": 5},
        {"event": "reminder", "intent": "survey", "date_time": "soon"},
        {"event": "reminder", "intent": "nothing", "date_time": "2030-01-01"},
        {"event": "cancel_reminder", "entities": [1]},
    ],
)
def test_a_malformed_event_changes_nothing(ann, event):
    with pytest.raises(InvalidInput):
        ann.post({"event": "pause"}, event)
    assert ann.state is None


@pytest.mark.parametrize("seed", range(30))
def test_among_random_events_only_a_yes_to_a_question_that_was_seen_pays(program, seed):
    random, seen, paid = Random(seed), [], []

    def action_pay(context):
        if context.idempotency_key not in paid:
            paid.append(context.idempotency_key)
            assert (context.text, seen[-1]) == ("yes", f"Pay {context.slots['amount']}?")
        if random.random() < 0.2:
            raise TimeoutError

    def trigger():
        intent = random.choice(["call_time", "survey", "affirm", "statement", "renew", "nothing"])
        return checked_trigger(program, intent, random.choice([{}, {"amount": 9}, {"person": "Bo"}, {"pin": "4711"}]))

    def posted():
        events = [{"event": "pause"}, {"event": "bot", "text": "Happy?"}, *[{"event": "resume"}] * 3]
        return checked_events([random.choice([*events, {"event": "slot", "name": "amount", "value": 7.0}])])

    def take(event):
        if random.random() < 0.5:
            return ann.unseen(event) and []
        return ann.bot.work_on("ann", lambda held: held.reply_to(ann.bot.event_input("ann", event))).texts

    others = dict.fromkeys(("action_remind", "action_forget", "action_staff"), lambda: None)
    ann = User(program, actions=others | {"action_pay": action_pay}, check_invariants=True)
    moves = [
        *[lambda: ann.say("yes"), lambda: ann.do("start flow pay", "set slot amount 5")] * 2,
        lambda: ann.say(random.choice(["/SetSlots(stars=good)", "/SetSlots(pin=4711)", "/SetSlots(amount=6)", "no"])),
        lambda: ann.wait(random.choice([1, 1, 1, 700])),
        lambda: take(trigger()),
        lambda: take(posted()),
    ]
    for _ in range(60):
        with suppress(InvalidInput):
            seen += random.choice(moves)()
    faults = [each.message for record in ann.bot.history("ann") for each in record.events if isinstance(each, Fault)]
    assert [each for each in faults if "TimeoutError" not in each and "`person`, which is empty" not in each] == []


def test_a_dialog_tree_is_paused_and_then_waits_at_its_question():
    tree = """
        dialog:
          - condition: message.text == 'order'
            label: order
            slot_filling:
              - {name: item, check_for: slot_in_focus, value: message.text, prompt: "What?"}
            response: "Ordered {{ slots.item }}."
    """
    bot = Assistant(compiled({"bot.yaml": tree}))
    assert bot.send("ann", "order").texts == ["What?"]
    bot.pause("ann")
    assert bot.send("ann", "help").texts == []
    assert bot.push("ann", "Sam here.").texts == ["Sam here."]
    assert bot.resume("ann").texts == []
    assert bot.send("ann", "tea").texts == ["Ordered tea."]
    with pytest.raises(InvalidInput, match="RPC"):
        bot.trigger("ann", "order")
