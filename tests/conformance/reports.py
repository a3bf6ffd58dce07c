"""Small projects that each show a kind of fault that users of other tools have reported."""

from flowc.verify.scripted import run_tests
from tests.conformance import Count


def measure(shared):
    count = Count("Faults reported against other tools")
    for case in sorted((shared / "cases" / "reports").iterdir()):
        for result in run_tests(case / "project.yml", [case / "test.yml"]):
            count.record(result.status == "passed", f"{case.name}: {result.case.name}: {result.mismatch}")
    yield count
