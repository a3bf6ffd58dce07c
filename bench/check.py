"""`flowc check` as a whole process, against one that only imports the libraries and parses the same files."""

import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from bench.harness import FLOWC, Row, Usage, run_process
from bench.projects import long_flow, many_flows, with_python
from flowc.compiler.yaml.files import yaml_files

MOST_TIMES_SLOWER = 2.0
MOST_GROWTH = 1.5

_BASELINE = """
import ast, sys, lark, jinja2, yaml
for name in sys.argv[1:]:
    with open(name, "rb") as file:
        ast.parse(file.read()) if name.endswith(".py") else list(yaml.load_all(file, yaml.CSafeLoader))
"""


def measure(shared: Path) -> Iterator[Row]:
    demo = shared / "corpus" / "RasaHQ__rasa-calm-demo"
    if demo.is_dir():
        yield _against_baseline("rasa-calm-demo", demo, runs=15)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        thousand = many_flows(folder / "1000", 1000)
        yield _against_baseline("1,000 flows", thousand, runs=5)
        for count in (100, 1000):
            project = with_python(many_flows(folder / f"python{count}", count), count)
            yield _against_baseline(f"{count:,} flows with Python", project, runs=5)
        yield _growth("10,000 flows", many_flows(folder / "10000", 10_000), thousand)
        yield _growth("one flow of 2,000 steps", long_flow(folder / "long", 2000), long_flow(folder / "short", 200))


def _against_baseline(name: str, project: Path, runs: int) -> Row:
    files = [file for part in ("data", "domain", "config") for file in yaml_files(project / part)]
    files += project.rglob("*.py")
    ours, theirs = _best([FLOWC, "check", project], [sys.executable, "-c", _BASELINE, *files], runs)
    ratio = ours.seconds / theirs.seconds
    figures = f"{ours}; baseline {theirs}; {ratio:.2f}x"
    return Row(f"check, {name}", figures, f"at most {MOST_TIMES_SLOWER:g}x", ratio <= MOST_TIMES_SLOWER)


def _growth(name: str, large: Path, tenth: Path) -> Row:
    whole, part = _best([FLOWC, "check", large], [FLOWC, "check", tenth], runs=2)
    ratio = whole.seconds / part.seconds
    figures = f"{whole}; {ratio:.1f}x the time for a tenth of it"
    return Row(f"check, {name}", figures, f"at most {10 * MOST_GROWTH:g}x", ratio <= 10 * MOST_GROWTH)


def _best(first: list[str | Path], second: list[str | Path], runs: int) -> tuple[Usage, Usage]:
    """The runs alternate, so that a busy spell on the machine slows both."""
    pairs = [(run_process(first), run_process(second)) for _ in range(runs)]
    return min(pair[0] for pair in pairs), min(pair[1] for pair in pairs)
