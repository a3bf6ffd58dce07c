"""Each test gives a secret in one way, and then looks for it in everything that was kept."""

import logging
import sqlite3
from contextlib import closing

import msgspec
import pytest

from flowc.compiler import compile_project
from flowc.runtime import Assistant, TurnError
from flowc.runtime.inspector.saving import save_as_test
from tests.support import flowc, write_project

LOCKER = """
slots:
  pin: {type: text}
  password: {type: text}
  card_number: {type: float}
  door: {type: text}
  sure: {type: bool}
responses:
  utter_ask_pin: [{text: "Your PIN?"}]
  utter_ask_password: [{text: "Your password?"}]
  utter_ask_card_number: [{text: "Your card's number?"}]
  utter_ask_door: [{text: "Which door?"}]
  utter_ask_sure:
    - text: "Open with {pin}?"
      buttons: [{title: "Use {pin}", payload: "/SetSlots(sure=true)"}]
  utter_bad_pin: [{text: "{value} is too long."}]
  utter_done: [{text: "Your account is open."}]
actions: [{action_check: {effect: false}}]
flows:
  open_locker:
    description: Open a locker.
    steps:
      - collect: pin
        rejections: [{if: 'slots.pin matches "^.{7,}$"', utter: utter_bad_pin}]
      - collect: door
      - collect: sure
      - action: action_check
  log_in:
    description: Log in.
    steps: [{collect: password}, {action: action_check}, {action: utter_done}]
  add_card:
    description: Add a card.
    steps: [{collect: card_number}, {action: action_check}]
"""
TREE = """
dialog:
  - condition: message.text == "pay"
    label: pay
    slot_filling:
      - name: pin
        check_for: entities.number
        prompt: Your PIN, please.
        found: "{% warning 'heard', message.text %}Got {{ current_value }}."
        not_found: "{{ message.text }} is no PIN."
    response: Paid with {{ slots.pin }}.
  - condition: message.text == "log in"
    label: log_in
    response: Your password, please.
    followup:
      - condition: message.text.startswith("zq")
        response: "{% set slots.password = message.text %}Welcome."
  - condition: message.text.startswith("break")
    response: "{% set slots.pin = message.text[6:] %}<{{ slots.pin }} />"
"""


class Kept:
    def __init__(self, folder, caplog, files=LOCKER, action=None, **options):
        caplog.set_level(logging.DEBUG, "flowc")
        self.folder, self.caplog, self.seen, self.now = write_project(folder, files), caplog, [], 0.0
        self.url = f"sqlite:///{folder / 'store.db'}"
        actions = {"action_check": action or self.check} if isinstance(files, str) else None
        self.bot = Assistant(compile_project(folder), self.url, actions=actions, clock=lambda: self.now, **options)
        self.sent = []

    def check(self, context):
        self.seen.append(context)

    def say(self, *texts):
        for text in texts:
            self.sent.append(text)
            reply = self.bot.send("ann", text, message_id=str(len(self.sent)))
        return reply

    def outside_the_slots(self):
        with closing(sqlite3.connect(self.folder / "store.db")) as database:
            rows = database.execute("SELECT * FROM flowc_turns").fetchall()
        again = [self.bot.send("ann", text, message_id=str(n)).messages for n, text in enumerate(self.sent, 1)]
        test = save_as_test(self.bot.program, "saved", self.bot.history("ann")).path.read_text()
        rest = msgspec.structs.replace(self.bot.state("ann").snapshot, slots={})
        return repr([rows, again, test, rest, self.caplog.text, [each.history for each in self.seen]]).lower()

    def anywhere(self):
        found = self.outside_the_slots() + repr(self.bot.state("ann").snapshot)
        self.bot.close()
        return found + repr([path.read_bytes() for path in self.folder.glob("store.db*") if path.is_file()]).lower()


@pytest.fixture
def kept(tmp_path, caplog):
    made = []
    yield lambda *arguments, **options: made.append(Kept(tmp_path, caplog, *arguments, **options)) or made[0]
    made[0].bot.close()


def test_an_answer_reaches_the_action_and_nothing_else(kept):
    talk = kept()
    assert talk.say("open a locker", "739154", "left").texts == ["Open with 739154?"]
    assert talk.bot.state("ann").slots["pin"] == "739154"
    assert "739154" not in talk.outside_the_slots()
    talk.say("/SetSlots(sure=true)")
    assert talk.seen[0].slots["pin"] == "739154"
    assert "739154" not in talk.anywhere()


@pytest.mark.parametrize(
    ("texts", "secret"),
    [
        (["open a locker", "73915406"], "73915406"),
        (["add a card", "zqxjkv"], "zqxjkv"),
        (["add a card", "4929 7391 5406 11"], "7391"),
        (["log in", "correct zqxjkv battery"], "zqxjkv"),
        (["log in", "zqxjkv" * 100], "zqxjkv"),
        (["log in with the password zqxjkv"], "zqxjkv"),
        (["hm, my password is horse zqxjkv and what now"], "zqxjkv"),
        (["739154 is my PIN"], "739154"),
        (["bill 4111 1111 1111 1111 whenever"], "4111 1111"),
        (["/SetSlots(password=zqxjkv)"], "zqxjkv"),
        (["/SetSlots(password=zqx,jkv"], "zqx,jkv"),
        (["open a locker", "1111", "left", "/SetSlots(pin=739154)", "cancel"], "739154"),
        (["open a locker", "1111", "left", "sorry, my PIN is 739154", "cancel"], "739154"),
        (["open a locker", "739154", "left", "blorp 739155 blorp", "cancel"], "73915"),
    ],
)
def test_however_it_is_given(kept, texts, secret):
    talk = kept()
    talk.say(*texts)
    assert secret not in talk.outside_the_slots()


def test_a_correction_does_not_repeat_it(kept):
    reply = kept().say("open a locker", "1111", "/SetSlots(pin=739154)")
    assert reply.texts == ["Okay, I've changed the pin.", "Which door?"]


def test_an_answer_that_comes_after_its_session(kept):
    talk = kept()
    talk.say("log in")
    talk.now += 86400
    talk.say("zqxjkv", "cancel", "log in")
    talk.bot.end("ann")
    talk.say("zqxjkv")
    assert "zqxjkv" not in talk.anywhere()


def test_a_command_that_the_engine_drops(kept):
    class Reader:
        def understand(self, turn, conversation):
            return ["set slot password zqxjkv", "offtopic reply"]

    talk = kept(understanding=Reader())
    talk.say("try zqxjkv")
    assert "zqxjkv" not in talk.outside_the_slots()


def test_an_error_that_quotes_it(kept):
    talk = kept(action=lambda password: int(password))
    talk.say("log in", "zq'\\xjkv")
    assert "ValueError" in talk.caplog.text
    assert "xjkv" not in talk.anywhere()


def test_the_rest_of_the_history_stays_readable(kept):
    talk = kept()
    talk.say("I forgot my password, log in please", "account", "open a locker", "739154", "left")
    history = talk.bot.history("ann")
    assert [each.text for each in history] == [talk.sent[0], "***", "open a locker", "***", "left"]
    assert history[3].commands == ["set slot pin ***"]
    # Masking the password in a fixed reply would tell what it is.
    assert "Your account is open." in repr(history[1].events)


def test_a_slot_that_is_held_is_not_shown(kept):
    talk = kept()
    talk.say("open a locker", "739154")
    shown = flowc("sessions", "show", talk.folder, "ann", "--store", talk.url).stdout
    assert '"pin":"***"' in shown and "739154" not in shown


@pytest.mark.parametrize(
    "texts", [["pay", "739154"], ["pay", "zq739154x"], ["log in", "zq739154"], ["log in", "739154"]]
)
def test_in_a_tree(kept, texts):
    talk = kept({"bot.yaml": TREE})
    talk.say(*texts)
    assert "739154" not in talk.anywhere()


def test_what_a_template_logs(kept):
    talk = kept({"bot.yaml": TREE})
    talk.say("pay", "739154")
    assert talk.caplog.messages == ["('heard', '***')"]


def test_a_tree_that_fails(kept):
    with pytest.raises(TurnError) as caught:
        kept({"bot.yaml": TREE}).say("break zqxjkv")
    assert "zqxjkv" not in str(caught.value)


def test_an_action_whose_outcome_is_unknown_keeps_it_no_longer_than_the_slot(kept):
    def lost(context):
        raise TimeoutError

    talk = kept(LOCKER.replace("effect: false", "effect: true, idempotent: true"), action=lost)
    assert "may have gone through" in talk.say("log in", "zqxjkv").texts[0]
    talk.bot.end("ann")
    assert "zqxjkv" not in repr(talk.bot.state("ann").snapshot)
    assert "may have gone through" in talk.say("hello").texts[0]
    assert "zqxjkv" not in talk.anywhere()


@pytest.mark.parametrize("paused", [False, True])
def test_a_project_that_asks_for_no_secret_keeps_none_that_is_volunteered(tmp_path, paused):
    flows = "flows: {track: {description: Track a parcel., steps: [{collect: parcel}, {collect: town}]}}"
    with Assistant(compile_project(write_project(tmp_path, {"flows.yml": flows})), "memory:") as bot:
        if paused:
            bot.pause("ann")
        for text in ("charge 4111 1111 1111 1111", "my password is hunter2", "my card is 2 days late"):
            bot.send("ann", text)
        kept = [each.text for each in bot.history("ann")[-3:]]
        assert kept == ["charge ***", "my password is ***", "my card is 2 days late"]
        bot.send("bob", commands=["start flow track"])
        bot.send("bob", "4111111111111111")
        assert bot.history("bob")[-1].text == "4111111111111111"
