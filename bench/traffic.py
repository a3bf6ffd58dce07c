"""`flowc compile --traffic`: counting stored conversations, against only reading them."""

import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from bench.harness import FLOWC, Row, run_process
from bench.projects import many_flows
from flowc.compiler import Program, compile_project
from flowc.runtime import Assistant
from flowc.runtime.stores import Change, Store, open_store
from flowc.runtime.traffic import count_traffic

FLOWS = 20


def measure(shared: Path) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as scratch:
        project = many_flows(Path(scratch, "project"), FLOWS)
        program = compile_project(project)
        for conversations in (100, 5000):
            url = f"sqlite:///{scratch}/{conversations}.db"
            with closing(open_store(url)) as store:
                fill(program, store, conversations)
                started = time.process_time()
                turns = sum(len(store.turns(each.sender)) for each in store.summaries() if store.load(each.sender))
                read = time.process_time()
                count_traffic(program, store, time.time())
                ratio = (time.process_time() - read) / (read - started)
            whole = run_process([FLOWC, "compile", project, "--traffic", url, "-o", Path(scratch, "site")])
            figures = f"{whole}; counting {turns:,} turns takes {ratio:.1f}x the time to read them"
            yield Row(f"traffic, {conversations:,} conversations", figures)


def fill(program: Program, store: Store, conversations: int) -> None:
    """Each user answers up to three questions. Turns are taken in memory, and then copied to the store."""
    assistant = Assistant(program, actions=dict.fromkeys(program.actions, lambda: None))
    for number in range(conversations):
        sender, command, writes = f"user {number}", f"start flow flow_{number % FLOWS}", []
        for _ in range(2 + number % 3):
            reply = assistant.send(sender, commands=[command])
            writes.append(Change(assistant.store.load(sender), reply.record))
            step = reply.stack[-1]["step"] if reply.stack else ""
            command = f"set slot {step.removeprefix('collect:')} 5" if step.startswith("collect:") else "cannot handle"
        with store.held(sender, 1):
            for change in writes:
                store.save(sender, change)
