"""What every benchmark needs: rows to report, whole processes to time, and peers in environments of their own."""

import os
import subprocess
import sys
import venv
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parent.parent
FLOWC = str(Path(sys.executable).with_name("flowc"))

# A child's peak memory starts at its parent's, so the parent must be small.
_LAUNCHER = """
import os, sys, time
silence = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ, file_actions=silence), 0)
print(os.waitstatus_to_exitcode(status), time.perf_counter() - start, usage.ru_maxrss)
"""


@dataclass(frozen=True)
class Row:
    """`met` is None for a figure that has no target."""

    name: str
    figures: str
    target: str = ""
    met: bool | None = None

    def __str__(self) -> str:
        verdict = "" if self.met is None else f"  [{self.target}: {'met' if self.met else 'MISSED'}]"
        return f"{self.name:<44} {self.figures}{verdict}"


@dataclass(frozen=True, order=True)
class Usage:
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.3f} s, {self.megabytes:.0f} MB"


def run_process(command: Sequence[str | Path], stdin: Path | None = None, statuses: Sequence[int] = (0,)) -> Usage:
    """The wall time and peak memory of one whole process."""
    with (stdin or Path(os.devnull)).open("rb") as source:
        launcher = [sys.executable, "-S", "-c", _LAUNCHER, *command]
        status, seconds, kilobytes = subprocess.run(
            launcher, stdin=source, capture_output=True, check=True
        ).stdout.split()
    if int(status) not in statuses:
        raise subprocess.CalledProcessError(int(status), command)
    return Usage(float(seconds), int(kilobytes) / 1024)


def peer_python(name: str, *requirements: str) -> Path:
    """The Python of an environment under `build/peers` that has these packages, made on first use."""
    folder = ROOT / "build" / "peers" / name
    python, stamp = folder / "bin" / "python", folder / "requirements.txt"
    wanted = "\n".join(requirements)
    if not stamp.exists() or stamp.read_text() != wanted:
        print(f"Installing {name} ...", file=sys.stderr)
        venv.create(folder, with_pip=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", *requirements], check=True)
        stamp.write_text(wanted)
    return python
