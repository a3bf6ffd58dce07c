"""Dialog trees, against MaxBot

Both play the stories of two of MaxBot's examples, and must give the same replies. A whole turn goes from text to a
stored conversation, each in its own in-memory store. The tree alone has no store, and recognition is looked up.
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from typing import Any

from bench.harness import ROOT, Row, peer_python

RUNS = 3
TARGETS = {"whole": ("whole turn from text", 4), "tree": ("tree and templates alone", 3)}


def measure(shared: Path) -> Iterator[Row]:
    pythons = {"flowc": Path(sys.executable), "maxbot": peer_python("maxbot", "maxbot==0.3.0b2")}
    for example, rounds in (("reservation-basic", 60), ("restaurant", 10)):
        folder = shared / "conformance" / "maxbot" / "examples" / example
        runs = [{name: _play(python, name, folder, rounds) for name, python in pythons.items()} for _ in range(RUNS)]
        for kind, (title, target) in TARGETS.items():
            assert runs[0]["flowc"][kind]["replies"] == runs[0]["maxbot"][kind]["replies"]
            ours, theirs = (min(fmean(run[name][kind]["seconds"]) for run in runs) for name in pythons)
            figures = f"{ours * 1e6:.0f} µs, MaxBot {theirs * 1e6:.0f} µs, {theirs / ours:.1f}x"
            yield Row(f"{example}, {title}", figures, f"at least {target}x", theirs / ours >= target)


def _play(python: Path, library: str, folder: Path, rounds: int) -> Any:
    command = [python, "-m", "bench.peers.on_trees", library, folder, str(rounds)]
    return json.loads(subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout)
