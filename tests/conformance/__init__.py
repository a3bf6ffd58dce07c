"""Measures flowc against public projects and recorded results, which are kept outside the repository.

Each module here has `measure(shared: Path)`, which yields a `Count` for each thing that it measures.
"""

import csv
from dataclasses import dataclass, field


@dataclass
class Count:
    """Fewer than `floor` passes is a regression. By default everything must pass."""

    name: str
    floor: int | None = None
    passed: int = 0
    failures: list[str] = field(default_factory=list)

    def record(self, ok, what):
        if ok:
            self.passed += 1
        else:
            self.failures.append(what)

    @property
    def total(self):
        return self.passed + len(self.failures)

    @property
    def regressed(self):
        return self.passed < max(self.total if self.floor is None else self.floor, 1)


def table(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def corpus(shared, expect=None):
    """The folders of the corpus projects, or of those labelled `ok` or `broken`."""
    rows = table(shared / "corpus" / "SOURCES.tsv")
    return [shared / "corpus" / row["folder"] for row in rows if expect in (None, row["expect"])]
