"""A `builtin` turn from text, as the project grows"""

import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from bench.harness import Row
from bench.projects import many_flows
from flowc.compiler import compile_project
from flowc.runtime import Assistant

SIZES = (10, 1_000)
MAX_RATIO, MAX_SECONDS = 3, 0.005
ROUNDS = 3
CONVERSATIONS = 100


class Sample:
    """Each conversation asks for a flow in its own words, with a typo, and then answers two questions."""

    def __init__(self, folder: Path, flows: int) -> None:
        program = compile_project(many_flows(folder, flows))
        self.bot = Assistant(program, actions=dict.fromkeys(program.actions, lambda: None))
        self.requests = {}
        for flow in list(program.own_flows())[:CONVERSATIONS]:
            verb, _, kind, place, thing = flow.display_name().split()
            self.requests[flow.id] = f"hi, I'd like to {verb} my {kind} {thing} at the {place[:-2]}{place[:-3:-1]}"
        start = time.process_time()
        self.bot.send("first", next(iter(self.requests.values())))
        self.first = time.process_time() - start
        self.best = {"request": float("inf"), "answer": float("inf")}
        self.right = 0

    def run(self, round_number: int) -> None:
        flows = [list(self.requests)[number % len(self.requests)] for number in range(CONVERSATIONS)]
        senders = [f"{round_number}/{number}" for number in range(CONVERSATIONS)]
        start = time.process_time()
        replies = [self.bot.send(sender, self.requests[flow]) for sender, flow in zip(senders, flows, strict=True)]
        middle = time.process_time()
        for sender in senders:
            self.bot.send(sender, "it's Ann, thanks")
            self.bot.send(sender, "about twenty")
        times = {"request": middle - start, "answer": (time.process_time() - middle) / 2}
        self.best = {name: min(self.best[name], seconds / CONVERSATIONS) for name, seconds in times.items()}
        self.right = sum(
            f"start flow {flow}" in each.record.commands for flow, each in zip(flows, replies, strict=True)
        )


def measure(shared: Path) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        small, large = samples = [Sample(Path(scratch, str(size)), size) for size in SIZES]
    for round_number in range(ROUNDS):
        for sample in samples:
            sample.run(round_number)
    goal = f"under {MAX_SECONDS * 1e3:g} ms, and within {MAX_RATIO}x"
    sizes = f"{SIZES[0]} and {SIZES[1]:,} flows"
    for name, seconds in small.best.items():
        ratio = large.best[name] / seconds
        figures = f"{seconds * 1e6:.0f} µs, {large.best[name] * 1e6:.0f} µs: {ratio:.1f}x"
        yield Row(f"{name}, at {sizes}", figures, goal, ratio <= MAX_RATIO and seconds < MAX_SECONDS)
    yield Row("the first message, which builds the index", f"{small.first * 1e3:.0f} ms, {large.first * 1e3:.0f} ms")
    yield Row("requests that start the right flow", f"{small.right} and {large.right} of {CONVERSATIONS}")
