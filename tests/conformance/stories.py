"""Dialog trees against the stories of MaxBot's examples, and against replies recorded from MaxBot."""

from datetime import UTC, datetime

from flowc.verify.scripted import run_tests
from tests.conformance import Count

CLOCK = datetime(2024, 3, 6, 12, tzinfo=UTC).timestamp()


def measure(shared):
    for name, group, floor in (("MaxBot example stories", "examples", 47), ("MaxBot probe stories", "probes", 83)):
        count = Count(name, floor)
        for stories in sorted((shared / "conformance" / "maxbot" / group).glob("*/stories.yaml")):
            for result in run_tests(stories.parent, now=CLOCK):
                count.record(result.status == "passed", f"{stories.parent.name}: {result.case.name}: {result.mismatch}")
        yield count
