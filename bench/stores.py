"""Durable turns against Burr and LangGraph; each store's latency, long conversations, scale, and SIGKILL trials"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from statistics import fmean, median, quantiles

from bench.harness import ROOT, Row
from bench.peers.conversation import script
from bench.peers.on_flowc import PROJECT
from bench.turns import time_turns
from flowc.compiler import compile_project
from flowc.runtime import Assistant
from tests.postgres import Postgres, postgres_programs
from tests.runtime.stores.kill_trials import kill_trials

ROUNDS = 5
KILLS = 200
CONVERSATIONS = 100_000


def measure(shared: Path) -> Iterator[Row]:
    with ExitStack() as stack:
        # The system's own temporary folder may be in memory, where syncing costs nothing.
        (ROOT / "build").mkdir(exist_ok=True)
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(dir=ROOT / "build")))
        urls = {"memory": "memory:", "SQLite": f"sqlite:///{folder}/store.db"}
        if postgres_programs():
            urls["PostgreSQL"] = stack.enter_context(Postgres()).new_store()
        else:
            yield Row("PostgreSQL", "not installed, so not measured")
        yield from _against_peers(folder)
        for name, url in urls.items():
            with Assistant(compile_project(PROJECT), url) as bot:
                yield _latency(name, bot)
                yield _long_conversation(name, bot)
        yield from _many_conversations(f"sqlite:///{folder}/many.db")
        for name in list(urls)[1:]:
            fell = ", ".join(f"{n} {where}" for where, n in kill_trials(urls[name], folder, range(KILLS)).most_common())
            yield Row(f"{name}, {KILLS} trips killed", fell, "nothing lost, asked again or booked twice", True)


def _against_peers(folder: Path) -> Iterator[Row]:
    """Each has committed before it replies, with SQLite's `synchronous` at FULL and its own choice of journal."""
    rounds = [
        {name: fmean(time_turns(name, str(folder / f"{name}{n}.db"), 100)) for name in ("flowc", "burr", "langgraph")}
        | {"default": fmean(time_turns("langgraph", str(folder / f"default{n}.db"), 100, "async"))}
        | {"sync": _sync_one_page(folder / "page")}
        for n in range(ROUNDS)
    ]
    mean = {name: median(each[name] for each in rounds) for name in rounds[0]}
    yield Row("flowc, a durable SQLite turn", f"{mean['flowc'] * 1e6:.0f} µs")
    peers = {"burr": "Apache Burr", "default": "LangGraph", "langgraph": "LangGraph, saving once a turn"}
    for name, title in peers.items():
        ratio = median(each[name] / each["flowc"] for each in rounds)
        figures = f"{mean[name] * 1e6:.0f} µs, {ratio:.1f}x"
        yield Row(title, figures, "at least 4x", ratio >= 4) if name == "burr" else Row(title, figures)
    yield Row("the disk alone, writing and syncing a page", f"{mean['sync'] * 1e6:.0f} µs")


def _sync_one_page(path: Path, times: int = 200) -> float:
    with path.open("wb", buffering=0) as file:
        start = time.perf_counter()
        for _ in range(times):
            os.pwrite(file.fileno(), os.urandom(4096), 0)
            os.fsync(file.fileno())
    return (time.perf_counter() - start) / times


def _timed(bot: Assistant, sender: str, *commands: str) -> float:
    start = time.perf_counter()
    bot.send(sender, commands=commands)
    return time.perf_counter() - start


def _latency(name: str, bot: Assistant) -> Row:
    seconds = [
        _timed(bot, f"signup{number}", f"set slot {slot} {answer}" if slot else "start flow signup")
        for number in range(1000)
        for slot, answer, _ in script(number)
    ]
    cuts = quantiles(seconds, n=100)
    return Row(f"{name}, a turn", f"p50 {cuts[49] * 1e6:.0f} µs, p99 {cuts[98] * 1e6:.0f} µs")


def _long_conversation(name: str, bot: Assistant) -> Row:
    """Turns of the long conversation alternate with tenth turns of others, so that both meet the same disk."""
    aside, young = "start flow opening_hours", [f"young{number}" for number in range(200)]
    for sender, turns in {"old": 10_000, **dict.fromkeys(young, 10)}.items():
        bot.send(sender, commands=["start flow signup", "set slot name Ann"])
        for _ in range(turns - 2):
            bot.send(sender, commands=[aside])
    early, late = map(
        median, zip(*((_timed(bot, each, aside), _timed(bot, "old", aside)) for each in young), strict=True)
    )
    assert bot.send("old", commands=[aside]).slots == {"name": "Ann"}
    figures = f"{late * 1e6:.0f} µs against {early * 1e6:.0f} µs, {late / early:.2f}x"
    return Row(f"{name}, turn 10,000 against turn 10", figures, "within 1.2x", late / early <= 1.2)


def _many_conversations(url: str) -> Iterator[Row]:
    for name, store in (("SQLite", url), ("memory", "memory:")):
        command = [sys.executable, "-m", "bench.stores", store]
        tenth, all_ = map(float, subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout.split())
        title, figures = (
            f"{name}, {CONVERSATIONS:,} conversations",
            f"{tenth:.0f} MB after a tenth, {all_:.0f} MB after all",
        )
        yield Row(title, figures, "flat", all_ <= tenth * 1.05) if store == url else Row(title, figures)


def _print_megabytes(url: str) -> None:
    bot = Assistant(compile_project(PROJECT), url)
    for number in range(1, CONVERSATIONS + 1):
        bot.send(f"user{number}", commands=["start flow signup", f"set slot name Name{number}"])
        if number in (CONVERSATIONS // 10, CONVERSATIONS):
            # Not `ru_maxrss`, which a process inherits from its parent.
            print(int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(os.getpid())])) / 1024)


if __name__ == "__main__":
    _print_megabytes(sys.argv[1])
