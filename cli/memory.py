"""Spares the garbage collector the modules and the program, which hold most of a command's objects."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

# The default of 700 has `flowc test` spend a third of its time on a large project collecting, to no gain.
ALLOCATIONS_BETWEEN_COLLECTIONS = 100_000


@contextmanager
def lasting() -> Iterator[None]:
    """What is made here is never collected, so this is only for what a process does once."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
