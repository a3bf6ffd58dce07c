"""`flowc verify`: a real project, and how its time grows with the flows and with the steps of one flow."""

import tempfile
import time
from collections.abc import Callable, Iterator
from math import inf
from pathlib import Path

from bench.harness import FLOWC, ROOT, Row, run_process
from bench.planted import RENTALS
from bench.projects import long_flow, many_flows
from flowc.compiler import compile_project
from flowc.verify.budget import DEFAULT_SECONDS
from flowc.verify.verification import verify_program


def measure(shared: Path) -> Iterator[Row]:
    yield Row("flows/bank, whole process", str(run_process([FLOWC, "verify", ROOT / "flows" / "bank"])))
    demo = shared / "corpus" / "RasaHQ__rasa-calm-demo"
    for name, project in (("rasa-calm-demo", demo), ("20 flows with 13 invariants", RENTALS)):
        if project.is_dir():
            verification, usage = verify_program(compile_project(project)), run_process([FLOWC, "verify", project])
            unsettled = sum(each.verdict == "unsettled" for each in verification.invariants)
            figures = f"{usage}, {verification.coverage['unknown']} unknown, {unsettled} unsettled"
            finished = verification.complete and usage.seconds < DEFAULT_SECONDS
            yield Row(f"{name}, whole process", figures, "finished within the budget", finished)
    yield from _growth("flows", many_flows, (100, 1000))
    yield from _growth("steps in one flow", long_flow, (200, 2000))
    with tempfile.TemporaryDirectory() as folder:
        program = compile_project(many_flows(Path(folder), 10_000))
        start = time.perf_counter()
        coverage = verify_program(program).coverage
        seconds = time.perf_counter() - start
    figures = f"{seconds:.1f} s, {coverage['total'] - coverage['unknown']:,} of {coverage['total']:,} settled"
    yield Row("10,000 flows, default budget", figures, "the budget is kept", seconds < DEFAULT_SECONDS * 1.1)


def _growth(what: str, generate: Callable[[Path, int], Path], sizes: tuple[int, int]) -> Iterator[Row]:
    """In CPU time and with no budget. The random conversations cost the same at any size, so they are left out."""
    times = []
    for size in sizes:
        with tempfile.TemporaryDirectory() as folder:
            program = compile_project(generate(Path(folder), size))
            start = time.process_time()
            unknown = verify_program(program, seconds=inf, conversations=0).coverage["unknown"]
            times.append(time.process_time() - start)
        yield Row(f"{size:,} {what}", f"{times[-1]:.2f} s, {unknown} unknown")
    ratio = times[1] / times[0] / (sizes[1] / sizes[0])
    yield Row(f"time for each, {sizes[1]:,} against {sizes[0]:,}", f"{ratio:.2f}x", "at most 2x", ratio <= 2)
