"""`flowc sessions`: each subcommand as a whole process, on a small and a large SQLite store."""

import tempfile
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

from bench.harness import FLOWC, Row, run_process
from bench.projects import many_flows
from bench.traffic import FLOWS, fill
from flowc.compiler import compile_project
from flowc.runtime.stores import open_store


def measure(shared: Path) -> Iterator[Row]:
    tomorrow = ("--now", (datetime.now(UTC) + timedelta(days=1)).isoformat())
    # In this order, `export` finds closed sessions, and the last one finds all conversations idle.
    calls = {
        "list": ("list",),
        "show": ("show", "user 1"),
        "delete": ("delete", "user 1"),
        "prune": ("prune", *tomorrow),
        "export": ("export",),
        "prune --delete-after": ("prune", "--delete-after", "1h", *tomorrow),
    }
    with tempfile.TemporaryDirectory() as scratch:
        project = many_flows(Path(scratch, "project"), FLOWS)
        for conversations in (100, 5000):
            url = f"sqlite:///{scratch}/{conversations}.db"
            with closing(open_store(url)) as store:
                fill(compile_project(project), store, conversations)
            for title, (name, *arguments) in calls.items():
                usage = run_process([FLOWC, "sessions", name, project, *arguments, "--store", url])
                yield Row(f"{title}, {conversations:,} conversations", str(usage))
