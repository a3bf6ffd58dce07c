"""`python -m bench [MODULE...]`: runs the benchmarks, and fails if one misses its target."""

import argparse
import os
import pkgutil
import platform
import sys
from importlib import import_module
from pathlib import Path

import bench
from bench.harness import ROOT, Row


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench")
    parser.add_argument("--shared", type=Path, default=Path("../shared"), help="the folder with the corpus")
    parser.add_argument("modules", nargs="*")
    arguments = parser.parse_args()
    names = arguments.modules or [each.name for each in pkgutil.iter_modules(bench.__path__) if each.name[0] != "_"]
    # Processes are timed as they run once installed, with their bytecode cached.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PYTHONPYCACHEPREFIX"] = str(ROOT / "build" / "pycache")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    missed: list[Row] = []
    for module in (import_module(f"bench.{name}") for name in names):
        if hasattr(module, "measure"):
            print(f"\n{(module.__doc__ or '').splitlines()[0]}")
            for row in module.measure(arguments.shared.resolve()):
                print(f"  {row}", flush=True)
                missed += [row] if row.met is False else []
    sys.exit(f"\n{len(missed)} missed" if missed else 0)


if __name__ == "__main__":
    main()
