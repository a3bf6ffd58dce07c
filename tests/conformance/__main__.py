"""`python -m tests.conformance SHARED [MODULE...]`: prints the counts, and fails on a regression."""

import pkgutil
import sys
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from pathlib import Path

import tests.conformance


def measure(name, shared):
    return list(import_module(f"tests.conformance.{name}").measure(shared))


def main(shared, chosen):
    if not (shared / "corpus").is_dir():
        sys.exit(f"There is no corpus in {shared}. Name its folder with `make conformance SHARED=...`.")
    modules = (each.name for each in pkgutil.iter_modules(tests.conformance.__path__))
    names = chosen or [name for name in modules if not name.startswith("_")]
    regressed = False
    with ProcessPoolExecutor() as pool:
        for counts in pool.map(measure, names, [shared] * len(names)):
            for count in counts:
                verdict = "  REGRESSION" if count.regressed else ""
                print(f"{count.name}: {count.passed} of {count.total}{verdict}", flush=True)
                for failure in count.failures if count.regressed or chosen else ():
                    print(f"    {failure}")
                regressed |= count.regressed
    sys.exit(regressed)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), sys.argv[2:])
