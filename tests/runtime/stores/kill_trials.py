"""Books trips through a process that is killed with SIGKILL at a random moment of each."""

import multiprocessing
import time
from collections import Counter
from contextlib import suppress
from itertools import pairwise
from random import Random

from flowc.compiler import compile_project
from flowc.runtime import Assistant
from tests.support import EXAMPLES

TRIP = compile_project(EXAMPLES / "trip")
AIRPORTS = ["JFK", "MAD", "ARN", "LIS", "NRT"]

# Workers are forked from a process that has already compiled the trip.
_processes = multiprocessing.get_context("forkserver")
_processes.set_forkserver_preload([__name__])


def _serve(pipe, url, ledger):
    def action_book_trip(airports, dates, context):
        with ledger.open("a") as file:
            file.write(f"{context.idempotency_key} {' '.join(airports + dates)}\n")
        time.sleep(0.002)  # The airline's answer is on its way.

    now = 0.0
    bot = Assistant(TRIP, url, actions=[action_book_trip], clock=lambda: now)
    Assistant(TRIP).send("warm up", commands=["start flow book_trip", "set slot airports A, B"])
    pipe.send("ready")
    while True:
        sender, command, message_id, now = pipe.recv()
        reply = bot.send(sender, commands=[command], message_id=message_id)
        pipe.send((reply.texts[-1], reply.repeated))


class _Worker:
    def __init__(self, url, ledger):
        self.pipe, theirs = _processes.Pipe()
        self.process = _processes.Process(target=_serve, args=(theirs, url, ledger))
        self.process.start()
        theirs.close()
        assert self.pipe.recv() == "ready"

    def kill(self):
        """Gives the reply, if one got out in time."""
        self.process.kill()
        self.process.join()
        with self.pipe, suppress(EOFError, ConnectionError):
            return self.pipe.recv()


class _Trial:
    def __init__(self, url, folder, seed):
        self.random = random = Random(seed)
        self.url, self.sender, self.ledger = url, f"user{seed}", folder / f"ledger{seed}"
        self.ledger.write_text("")
        airports = random.sample(AIRPORTS, random.randint(2, 5))
        dates = [f"May-{day}" for day in range(1, len(airports))]
        self.booking = " ".join(airports + dates)
        self.answers = {"Which airports": f"set slot airports {' to '.join(airports)}"} | {
            f"When do you fly from {start} to {end}": f"set slot date {date}"
            for (start, end), date in zip(pairwise(airports), dates, strict=True)
        }
        self.acknowledged = set()
        self.now, self.sent, self.seconds = 0.0, 0, 0.004

    def run(self):
        """Says where the kill fell."""
        last = len(self.answers)
        doomed = self.random.choice([last, self.random.randint(0, last)])
        self.worker = _Worker(self.url, self.ledger)
        try:
            command = "start flow book_trip"
            for _ in range(doomed):
                command = self.answer_to(self.say(command))
            text, where = self.die_during(command, books=doomed == last)
            while (command := self.answer_to(text)) is not None:
                text = self.say(command)
        finally:
            self.worker.kill()
        bookings = set(self.ledger.read_text().splitlines())
        assert [each.split(" ", 1)[1] for each in bookings] == [self.booking], bookings
        return where

    def say(self, command):
        start = time.perf_counter()
        self.post(command)
        text, _ = self.worker.pipe.recv()
        self.seconds = time.perf_counter() - start
        self.acknowledged.add(command)
        return text

    def post(self, command):
        self.sent += 1
        self.worker.pipe.send((self.sender, command, str(self.sent), self.now))

    def die_during(self, command, books):
        self.post(command)
        time.sleep(self.random.uniform(0, self.seconds + 0.004 * books))
        reply, booked = self.worker.kill(), bool(self.ledger.read_text())
        self.worker = _Worker(self.url, self.ledger)
        with Assistant(TRIP, self.url, actions={}) as bot, bot.store.held(self.sender, 60):
            stored = len(bot.history(self.sender)) == self.sent
        if reply is not None:
            self.acknowledged.add(command)
        where = "after the reply" if reply else "between commit and reply" if stored else "before the commit"
        where = "between booking and commit" if booked and not stored else where
        if self.random.random() < 0.5:
            self.sent -= 1  # The client tries the same message again.
            return self.say(command), where
        self.now += self.random.choice([5, 86_400])  # The user comes back, soon or after a timeout.
        return self.say("offtopic reply"), where

    def answer_to(self, text):
        """None when the trip is booked."""
        if text.startswith("Welcome back"):
            return "set slot resume_session_confirmation true"
        for question, answer in self.answers.items():
            if text.startswith(question):
                assert answer not in self.acknowledged, f"asked again: {text}"
                return answer
        if self.ledger.read_text():
            return None
        assert "start flow book_trip" not in self.acknowledged, f"the trip is lost: {text}"
        return "start flow book_trip"


def kill_trials(url, folder, seeds):
    """Raises if an acknowledged answer is lost or asked again, or a trip is not booked under exactly one key."""
    return Counter(_Trial(url, folder, seed).run() for seed in seeds)
