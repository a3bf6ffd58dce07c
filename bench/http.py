"""Turns over HTTP: against an empty endpoint, on each store, and against Burr and LangGraph behind the same stack"""

import sys
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from bench._load import Channel, Load, durable_stores, helper_server, load, middle, native, rasa, signing_up, teneo
from bench.harness import Row
from bench.peers.on_flowc import PROJECT
from bench.turns import frameworks
from tests.runtime.server.processes import running_server

CONNECTIONS = 64
ROUNDS = 3
SECONDS = 0.8
SHARES_OF_MEMORY = {"SQLite": 0.5, "PostgreSQL": 0.25}


def measure(shared: Path) -> Iterator[Row]:
    with ExitStack() as stack:
        stores = stack.enter_context(durable_stores())
        urls = {"memory": "memory:"} | {name: new() for name, new in stores.items()}
        servers = {name: stack.enter_context(running_server(PROJECT, store=url)).url for name, url in urls.items()}
        yield from _against_an_empty_endpoint(servers["memory"])
        yield from _each_store(servers)
        for name, new in stores.items():
            yield from _against_peers(name, servers[name], new(), new())


def _in_rounds(runs: Mapping[str, tuple[str, Channel]], connections: int = CONNECTIONS) -> dict[str, list[Load]]:
    """Each takes its turn in each round, so that all meet the same noise."""
    found: dict[str, list[Load]] = {name: [] for name in runs}
    for _ in range(ROUNDS):
        for name, (url, channel) in runs.items():
            talks = [signing_up(channel, check="endpoint" not in name) for _ in range(connections)]
            found[name].append(load(url, talks, SECONDS if connections > 1 else SECONDS / 2))
    return found


def _ratio(one: list[Load], other: list[Load]) -> float:
    return median(each.rate / theirs.rate for each, theirs in zip(one, other, strict=True))


def _against_an_empty_endpoint(url: str) -> Iterator[Row]:
    load(url, [signing_up(rasa)], 1)
    with helper_server(sys.executable, "bench.peers.empty_endpoint") as empty:
        loads = _in_rounds(
            {
                "empty endpoint": (empty, rasa),
                "endpoint that echoes the JSON": (empty, native),
                "native API, commands": (url, native),
                "Rasa's channel, free text": (url, rasa),
                "Teneo's API, free text": (url, teneo),
            }
        )
    for name, each in loads.items():
        yield Row(name, f"{middle(each)}, {_ratio(each, loads['empty endpoint']):.2f}x")


def _each_store(servers: dict[str, str]) -> Iterator[Row]:
    runs = {name: (url, native) for name, url in servers.items()}
    for name, each in _in_rounds(runs, connections=1).items():
        yield Row(f"{name}, 1 connection", str(middle(each)))
    loads = _in_rounds(runs)
    for name, each in loads.items():
        title, share, least = (
            f"{name}, {CONNECTIONS} connections",
            _ratio(each, loads["memory"]),
            SHARES_OF_MEMORY.get(name),
        )
        if least is None:
            yield Row(title, str(middle(each)))
        else:
            yield Row(title, f"{middle(each)}, {share:.2f}x", f"at least {least} of memory", share >= least)


def _against_peers(store: str, url: str, for_burr: str, for_langgraph: str) -> Iterator[Row]:
    with (
        helper_server(frameworks(), "bench.peers.served_burr", for_burr) as burr,
        helper_server(frameworks(), "bench.peers.served_langgraph", for_langgraph) as langgraph,
        helper_server(sys.executable, "bench.peers.empty_endpoint") as bare,
    ):
        urls = {"flowc": url, "Apache Burr": burr, "LangGraph": langgraph, "bare endpoint": bare}
        loads = _in_rounds({name: (each, native) for name, each in urls.items()})
    yield Row(f"{store}, flowc", str(middle(flowc := loads.pop("flowc"))))
    floor = loads.pop("bare endpoint")
    yield Row("an endpoint that takes no turn", f"{middle(floor)}, {_ratio(floor, loads['Apache Burr']):.1f}x Burr")
    for name, each in loads.items():
        ratio = _ratio(flowc, each)
        yield Row(f"{store}, {name}", f"{middle(each)}, {ratio:.1f}x", "at least 5x", ratio >= 5)
