"""`flowc verify` on the public projects and dialog trees: what it settles, and whether the suites it emits pass."""

import math
import tempfile
from pathlib import Path

from flowc.compiler import compile_project
from flowc.verify.coverage import transition_span
from flowc.verify.reports.test_files import write_tests
from flowc.verify.scripted import run_tests
from flowc.verify.verification import verify_program
from tests.conformance import Count, corpus


def measure(shared):
    trees = sorted(path for path in (shared / "conformance" / "maxbot").glob("*/*") if path.is_dir())
    for kind, projects, share in (("flows", corpus(shared, "ok"), 0.99), ("dialog trees", trees, 0.97)):
        settled = Count(f"transitions of {kind} covered or shown infeasible")
        emitted = Count(f"emitted cases for {kind} that pass, or fail if they are counterexamples")
        for project in projects:
            verification = verify_program(compile_project(project), conversations=5, seconds=300, with_suite=True)
            for transition, status in verification.transitions.items():
                settled.record(
                    status != "unknown", f"{project.name}/{transition_span(verification.program, transition)}"
                )
            with tempfile.TemporaryDirectory() as folder:
                for file in write_tests(verification, Path(folder)):
                    expected = "failed" if file.stem == "counterexamples" else "passed"
                    for result in run_tests(verification.program, [file]):
                        emitted.record(result.status == expected, f"{project.name}/{file.name}: {result.case.name}")
        settled.floor = math.ceil(settled.total * share)
        yield settled
        yield emitted
