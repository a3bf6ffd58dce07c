"""Real processes are killed at random around a payment, and then the user sends any message at all."""

import multiprocessing
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, suppress
from pathlib import Path
from random import Random

import pytest

from flowc.runtime import Assistant
from tests.postgres import Postgres, postgres_programs
from tests.support import compiled, require_service

PAYING = """
slots: {amount: {type: float}, sure: {type: bool}}
responses:
  utter_ask_amount: [{text: "How much?"}]
  utter_ask_sure: [{text: "Pay {amount}?"}]
  utter_paid: [{text: "Paid {amount}."}]
  utter_not_paid: [{text: Nothing was paid.}]
  utter_hours: [{text: We never close.}]
actions: [%s]
flows:
  pay:
    description: Pay a bill.
    steps:
      - collect: amount
      - collect: sure
        next:
          - {if: slots.sure, then: [{action: action_pay}, {action: utter_paid, next: END}]}
          - else: [{action: utter_not_paid, next: END}]
  hours: {description: Tell the opening hours., steps: [{action: utter_hours}]}
"""
PROGRAMS = {
    True: compiled(PAYING % "{action_pay: {effect: true, idempotent: true}}"),
    False: compiled(PAYING % "action_pay"),
}
YES = "/SetSlots(sure=true)"
# None of them asks for another payment.
MESSAGES = [
    YES,
    "yes",
    "no",
    "cancel",
    "/restart",
    "/session_end",
    "/SetSlots(amount=70)",
    "opening hours",
    "hello?",
    "",
]
DENIALS = ("Nothing was paid", "I've stopped", "try again")

_processes = multiprocessing.get_context("forkserver")
_processes.set_forkserver_preload(["flowc.runtime.understanding.builtin", "tests.guarantees.test_kills"])


def _serve(pipe, url, ledger, honours_key):
    def pay(line):
        time.sleep(0.002)
        with ledger.open("a") as file:
            file.write(line)
        time.sleep(0.002)

    def once(amount, context):
        if context.idempotency_key not in ledger.read_text():
            pay(f"{amount} {context.idempotency_key}\n")

    def blindly(amount):
        pay(f"{amount} -\n")

    now = 0.0
    bot = Assistant(
        PROGRAMS[honours_key], url, actions={"action_pay": once if honours_key else blindly}, clock=lambda: now
    )
    while True:
        sender, text, commands, now = pipe.recv()
        pipe.send(bot.send(sender, text, commands=commands).texts)


class _Worker:
    def __init__(self, *arguments):
        self.pipe, theirs = _processes.Pipe()
        self.process = _processes.Process(target=_serve, args=(theirs, *arguments))
        self.process.start()
        theirs.close()

    def ask(self, *request):
        self.pipe.send(request)
        return self.pipe.recv()

    def kill(self):
        """Gives the reply, if one got out in time."""
        self.process.kill()
        self.process.join()
        with self.pipe, suppress(EOFError, ConnectionError):
            return self.pipe.recv()


def kill_trial(url, folder, honours_key, seed):
    """Gives where the kill fell, as far as the ledger and the replies show it."""
    random, sender, ledger = Random(seed), f"user-{honours_key}-{seed}", folder / f"ledger-{honours_key}-{seed}"
    ledger.write_text("")
    start = ["start flow pay", "set slot amount 50"]
    worker = _Worker(url, ledger, honours_key)
    try:
        # A payment by somebody else shows how long the turn takes, so that the kill can fall anywhere in it.
        for other in ("warm", "timed"):
            worker.ask(f"{other}-{sender}", None, start, 0.0)
            began = time.perf_counter()
            worker.ask(f"{other}-{sender}", YES, None, 0.0)
            length = time.perf_counter() - began
        ledger.write_text("")
        assert worker.ask(sender, None, start, 0.0) == ["Pay 50.0?"]
        worker.pipe.send((sender, YES, None, 0.0))
        time.sleep(random.uniform(0, 1.2 * length))
    finally:
        heard = worker.kill() or []
    place = "after the reply" if heard else "after the payment" if ledger.read_text() else "before the payment"

    worker, now = _Worker(url, ledger, honours_key), 0.0
    try:
        # A reply that was stored and then lost on its way is the channel's to ask for again, by its message id.
        with Assistant(PROGRAMS[honours_key], url, actions={}) as reader:
            heard = [each.text for each in reader.state(sender).snapshot.said if each.name == "utter_paid"]
        for text in random.choices(MESSAGES, k=3):
            now += random.choice([1, 1, 1, 3600])
            heard += worker.ask(sender, text, None, now)
            _judge(ledger, heard, honours_key)
    finally:
        worker.kill()
    return f"{place}, in doubt" if any("may have gone through" in each for each in heard) else place


def _judge(ledger, heard, honours_key):
    paid = [line.split()[0] for line in ledger.read_text().splitlines()]
    told = [each.removeprefix("Paid ").removesuffix(".") for each in heard if each.startswith("Paid")]
    in_doubt = any("may have gone through" in each for each in heard)
    story = f"paid {paid}, and said {heard}"
    assert len(paid) <= 1, story
    assert told == paid or (in_doubt and not told), story
    assert not (in_doubt and honours_key), story
    assert not (paid and any(denial in each for each in heard for denial in DENIALS)), story


def run_trials(store, count, seed=0):
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        url = f"sqlite:///{folder}/store.db" if store == "sqlite" else stack.enter_context(Postgres()).new_store()
        return Counter(
            f"{verb} the key, killed {kill_trial(url, folder, honours_key, seed + number)}"
            for number in range(count // 2)
            for honours_key, verb in ((True, "honours"), (False, "ignores"))
        )


@pytest.mark.parametrize("store", ["sqlite", "postgres"])
def test_nothing_is_paid_twice_and_the_user_is_told_the_truth(store):
    if store == "postgres":
        require_service(postgres_programs(), "PostgreSQL")
    assert run_trials(store, 6).total() == 6
