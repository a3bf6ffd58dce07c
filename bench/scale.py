"""Every command as a whole process, and the library, from a small project to 10,000 flows"""

import json
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from bench.harness import FLOWC, ROOT, Row, Usage, run_process
from bench.projects import long_flow, many_flows, with_invariants, with_tests
from flowc.compiler import compile_project
from tests.runtime.server.processes import running_server

SIZES = (100, 1_000, 10_000)
LONG_STEPS = (200, 2_000)
# Ten times the input may take this many times as long, which allows for noise and for sorting.
MAX_GROWTH = 13

_LIBRARY = """
import json, sys
from flowc.compiler import compile_project
from flowc.runtime import Assistant
bot = Assistant(compile_project(sys.argv[1]))
for line in sys.stdin:
    bot.send("ann", **json.loads(line))
"""


@dataclass(frozen=True)
class Sample:
    """A project, a flow of it to draw, and a conversation to hold with it."""

    name: str
    folder: Path
    flow: str
    messages: list[str]
    test_options: tuple[str | Path, ...] = ()


def measure(shared: Path) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        for arguments in (["--help"], ["schema"], ["init", scratch / "new"]):
            yield Row(str(arguments[0]), str(run_process([FLOWC, *arguments])))
        groups = [_fixed_samples(shared, scratch), _many_samples(scratch), _long_samples(scratch)]
        for title, command in _commands(scratch).items():
            for index, samples in enumerate(groups):
                smaller: Usage | None = None
                for sample in samples:
                    usage = command(sample)
                    yield _row(f"{title}, {sample.name}", usage, smaller if index else None)
                    smaller = usage
        for size in SIZES[:2]:
            project = with_invariants(many_flows(scratch / f"invariants{size}", size), size)
            usage = run_process([FLOWC, "verify", project], statuses=(0, 1))
            yield Row(f"verify, {size:,} flows and {size // 5} invariants", str(usage))


def _row(name: str, usage: Usage, smaller: Usage | None) -> Row:
    if smaller is None:
        return Row(name, str(usage))
    growth = max(usage.seconds / smaller.seconds, usage.megabytes / smaller.megabytes)
    return Row(name, f"{usage}, {growth:.1f}x", "grows no faster than its input", growth <= MAX_GROWTH)


def _commands(scratch: Path) -> dict[str, Callable[[Sample], Usage]]:
    def flowc(*arguments: str | Path, stdin: Path | None = None) -> Usage:
        # Findings are exit status 1, and no reason to stop timing.
        return run_process([FLOWC, *arguments], stdin, statuses=(0, 1))

    def conversation(sample: Sample) -> Path:
        path = scratch / "conversation.jsonl"
        path.write_text("".join(json.dumps({"text": text}) + "\n" for text in sample.messages))
        return path

    return {
        "check": lambda each: flowc("check", each.folder),
        "check --fix": lambda each: flowc("check", "--fix", _misspelt(each, scratch / "misspelt" / each.name)),
        "compile": lambda each: flowc("compile", each.folder, "-o", scratch / "out" / each.name),
        "diagram": lambda each: flowc("diagram", each.folder, each.flow, "-o", scratch / "flow.svg"),
        "chat": lambda each: flowc("chat", each.folder, "--json", "--user", "ann", stdin=conversation(each)),
        "library": lambda each: run_process([sys.executable, "-c", _LIBRARY, each.folder], conversation(each)),
        "serve": _serve,
        "diff": lambda each: flowc(
            "diff", "--seconds", "0", each.folder, _changed(each, scratch / "changed" / each.name)
        ),
        "test": lambda each: flowc("test", each.folder, *each.test_options),
        "test --coverage": lambda each: flowc("test", each.folder, "--coverage", *each.test_options),
        "verify": lambda each: flowc("verify", each.folder),
    }


def _serve(sample: Sample) -> Usage:
    """From starting the server to the last reply over HTTP."""
    start = time.perf_counter()
    with running_server(sample.folder) as server:
        for text in sample.messages:
            server.say("bo", text)
        seconds, status = time.perf_counter() - start, Path(f"/proc/{server.process.pid}/status").read_text()
    return Usage(seconds, int(status.partition("VmHWM:")[2].split()[0]) / 1024)


def _changed(sample: Sample, folder: Path) -> Path:
    """A copy of the project in which the sample's flow begins with one more step."""
    shutil.copytree(sample.folder, folder)
    flow = compile_project(folder).flows[sample.flow]
    first = flow.states[flow.start].extent
    lines = (folder / first.file).read_text(encoding="utf-8").splitlines(keepends=True)
    lines.insert(first.line - 1, " " * (first.column - 3) + "- action: utter_acknowledge\n")
    (folder / first.file).write_text("".join(lines), encoding="utf-8")
    return folder


def _misspelt(sample: Sample, folder: Path) -> Path:
    """A copy of the project in which up to ten steps misspell their response."""
    shutil.copytree(sample.folder, folder, copy_function=shutil.copyfile)
    file = folder / compile_project(folder).flows[sample.flow].span.file
    text = file.read_text(encoding="utf-8")
    file.write_text(text.replace("action: utter_", "action: uttre_", 10), encoding="utf-8")
    return folder


def _fixed_samples(shared: Path, scratch: Path) -> list[Sample]:
    bank = shutil.copytree(ROOT / "flows" / "bank", scratch / "bank", ignore=shutil.ignore_patterns(".flowc"))
    samples = [Sample("bank", bank, "say_hello", ["hello", "Ann", "Lee", "17"])]
    for demo in shared.glob("corpus/*rasa-calm-demo"):
        copy = shutil.copytree(demo, scratch / "demo", copy_function=shutil.copyfile)
        copy.chmod(0o755)
        replay = ("--replay", shared / "conformance" / "rasa" / f"{demo.name}.yml")
        samples.append(Sample("rasa-calm-demo", copy, "order_pizza", ["add a contact", "@bo", "Bo", "no"], replay))
    return samples


def _many_samples(scratch: Path) -> list[Sample]:
    folders = {size: with_tests(many_flows(scratch / f"many{size}", size, seed=size), size) for size in SIZES}
    return [Sample(f"{size:,} flows", path, "flow_2", ["flow_2", "Bo", "5"]) for size, path in folders.items()]


def _long_samples(scratch: Path) -> list[Sample]:
    return [
        Sample(f"{steps:,} steps", long_flow(scratch / f"long{steps}", steps), "long", ["long", *"7" * (steps // 2)])
        for steps in LONG_STEPS
    ]
