"""Users whose turns each wait 0.5 to 2 s, on one worker; and more users than it will take"""

import json
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import repeat
from pathlib import Path
from statistics import median

from bench._load import Talk, durable_stores, helper_server, load, middle, native, new_user, post, signing_up
from bench.harness import Row
from bench.peers.on_flowc import PROJECT
from tests.runtime.server.processes import Server, running_server

WAITING = PROJECT.with_name("waiting")
MEAN_WAIT = 1.25
WARM_UP, SECONDS = 3, 5
MAX_THREADS = 50
LIMIT = 1000
ROUNDS = 3

_MESSAGES = {
    "async actions": {"commands": ["start flow order"]},
    "an action server": {"commands": ["start flow order"]},
    "a model": {"text": "when are you open on a sunday"},
}


def measure(shared: Path) -> Iterator[Row]:
    with durable_stores() as stores, helper_server(sys.executable, "bench.peers.slow_services") as services:
        for store, new in stores.items():
            for kind in _MESSAGES:
                with _server(kind, new(), services) as server:
                    yield _waiting(server, store, kind, 1000)
                    if store == "SQLite" or kind == "async actions":
                        yield _waiting(server, store, kind, 5000)
        with _server("async actions", stores["SQLite"](), services, "--max-turns", str(LIMIT)) as server:
            yield _past_the_limit("waiting", server, partial(_users, "async actions"), (LIMIT, 4 * LIMIT), 4)
        with running_server(PROJECT, "--max-turns", LIMIT, store=stores["SQLite"]()) as server:
            yield _past_the_limit("not waiting", server, _signing_up, (64, LIMIT, 4 * LIMIT), 2)


@contextmanager
def _server(kind: str, store: str, services: str, *options: str) -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder:
        project = shutil.copytree(WAITING, Path(folder, "waiting"))
        if kind == "a model":
            settings = {"understanding": "llm", "llm": {"model": "mock", "base_url": f"{services}/v1"}}
            (project / "settings.yml").write_text(f"settings: {json.dumps(settings)}")
        elif kind == "an action server":
            options += ("--actions-url", f"{services}/webhook")
        with running_server(project, *options, store=store) as server:
            yield server


def _users(kind: str, count: int) -> list[Talk]:
    body = json.dumps(_MESSAGES[kind])
    return [repeat((post(f"/v1/conversations/user{new_user()}/messages", body), b"Done.")) for _ in range(count)]


def _signing_up(count: int) -> list[Talk]:
    return [signing_up(native) for _ in range(count)]


def _waiting(server: Server, store: str, kind: str, users: int) -> Row:
    tasks, threads = Path(f"/proc/{server.process.pid}/task"), []
    found = load(server.url, _users(kind, users), SECONDS, WARM_UP, lambda: threads.append(len([*tasks.iterdir()])))
    share = found.rate / (users / MEAN_WAIT)
    title = f"{users:,} users, {store}, {kind}"
    figures = f"{found.rate:,.0f} a second, {share:.2f} of the ideal, {max(threads)} threads"
    if users > 1000:
        return Row(title, figures)
    return Row(title, figures, f"0.9 on under {MAX_THREADS} threads", share >= 0.9 and max(threads) < MAX_THREADS)


def _past_the_limit(
    name: str, server: Server, users: Callable[[int], list[Talk]], counts: Sequence[int], seconds: float
) -> Row:
    """The counts take turns in each round, so that all meet the same noise."""
    rounds = [[load(server.url, users(each), seconds, WARM_UP) for each in counts] for _ in range(ROUNDS)]
    most = middle([each[-1] for each in rounds])
    share = min(median(each[-1].rate / each[n].rate for each in rounds) for n in range(len(counts)))
    figures = f"{most.rate:,.0f} good replies a second, {share:.2f} of the peak"
    if most.refusals:
        figures += f"; {len(most.refusals):,} refusals, p50 {median(most.refusals) * 1e3:.1f} ms"
    return Row(f"{counts[-1]:,} users {name}, a limit of {LIMIT:,}", figures, "at least 0.8", share >= 0.8)
