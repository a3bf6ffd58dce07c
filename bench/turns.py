"""A stored turn with the memory store, against Apache Burr and LangGraph"""

import json
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean, median

from bench.harness import ROOT, Row, peer_python
from bench.peers.on_flowc import PROJECT
from flowc.compiler import compile_project
from flowc.runtime import Assistant

ROUNDS = 5


def frameworks() -> Path:
    """The Python that has Burr and LangGraph, with their stores and the server's stack."""
    burr = ("apache-burr", "aiosqlite", "asyncpg")
    langgraph = ("langgraph", "langgraph-checkpoint-sqlite", "langgraph-checkpoint-postgres", "psycopg[binary,pool]")
    return peer_python("frameworks", *burr, *langgraph, "starlette", "uvicorn", "uvloop", "httptools")


def time_turns(library: str, store: str, users: int, *options: str) -> list[float]:
    """The seconds that each turn of the benchmark conversation takes on `flowc`, `burr` or `langgraph`."""
    python = sys.executable if library == "flowc" else frameworks()
    command = [str(python), "-m", f"bench.peers.on_{library}", store, str(users), *options]
    seconds: list[float] = json.loads(subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout)
    return seconds


def measure(shared: Path) -> Iterator[Row]:
    users = {"flowc": 2000, "burr": 2000, "langgraph": 100}
    rounds = [{name: fmean(time_turns(name, "memory", count)) for name, count in users.items()} for _ in range(ROUNDS)]
    mean = {name: median(each[name] for each in rounds) for name in users}
    burr, langgraph = mean["burr"] / mean["flowc"], mean["langgraph"] / mean["flowc"]
    yield Row("flowc", f"{mean['flowc'] * 1e6:.0f} µs a turn")
    yield Row("Apache Burr", f"{mean['burr'] * 1e6:.0f} µs, {burr:.1f}x", "at least 3x", burr >= 3)
    yield Row("LangGraph", f"{mean['langgraph'] * 1e6:.0f} µs, {langgraph:.0f}x")
    for name, command in (("a correction", "set slot name Bo"), ("a digression", "start flow opening_hours")):
        yield Row(f"flowc, a turn with {name}", f"{_repair(command) * 1e6:.0f} µs")


def _repair(command: str) -> float:
    bot, seconds = Assistant(compile_project(PROJECT)), []
    for user in map(str, range(2000)):
        bot.send(user, commands=["start flow signup", "set slot name Ann", "set slot age 30"])
        start = time.perf_counter()
        texts = bot.send(user, commands=[command]).texts
        seconds.append(time.perf_counter() - start)
        assert len(texts) > 1 and texts[-1] == "Where do you live?"
    return median(seconds)
