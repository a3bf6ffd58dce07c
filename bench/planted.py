"""Plants one bug at a time in a realistic project, and counts those that `check` or `verify` newly report.

The project and its bugs were written with the checks in view, so this guards against regressions. It does not say how
many bugs are found in a stranger's project.
"""

import shutil
import tempfile
from collections.abc import Iterator
from math import inf
from pathlib import Path

import yaml

from bench.harness import ROOT, Row
from flowc.compiler import check_project
from flowc.verify.verification import verify_program

RENTALS = ROOT / "tests" / "verify" / "rentals"


def measure(shared: Path) -> Iterator[Row]:
    sound = reported(RENTALS)
    yield Row("reports on the sound project", str(len(sound)), "at most 3", len(sound) <= 3)
    bugs = yaml.safe_load(Path(__file__).with_suffix(".yml").read_bytes())
    missed = [name for name, edit in bugs.items() if not with_bug(*edit) - sound]
    figures = f"{len(bugs) - len(missed)} of {len(bugs)}" + "".join(f"; not {each}" for each in missed)
    yield Row("bugs found", figures, "at least 80%", len(missed) * 5 <= len(bugs))


def with_bug(file: str, right: str, wrong: str) -> set[str]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(shutil.copytree(RENTALS, Path(folder, "project")), file)
        text = path.read_text(encoding="utf-8")
        assert right in text, right
        path.write_text(text.replace(right, wrong, 1), encoding="utf-8")
        return reported(path.parent)


def reported(folder: Path) -> set[str]:
    """Errors and warnings. An invariant that is only unsettled has not been shown to be broken."""
    checked = check_project(folder)
    found = [each for each in checked.diagnostics if each.severity != "note"]
    if all(each.severity != "error" for each in found):
        found += (each.diagnostic() for each in verify_program(checked.program, seconds=inf, conversations=0).findings)
    return {f"{each.severity}[{each.code}] {each.message}" for each in found}
