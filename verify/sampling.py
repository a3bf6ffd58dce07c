"""Runs Hypothesis as a generator of examples: seeded, silent, and leaving no files behind."""

import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

from hypothesis import HealthCheck, Phase, Verbosity, configuration, given, seed, settings
from hypothesis.strategies import SearchStrategy

T = TypeVar("T")


def generating(examples: int, steps: int = 50) -> settings:
    return settings(
        settings.get_profile("default"),
        max_examples=examples,
        stateful_step_count=steps,
        phases=[Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
        verbosity=Verbosity.quiet,
    )


@contextmanager
def no_files_left() -> Iterator[None]:
    """Hypothesis would keep its caches in the working directory, which is the user's project."""
    home = configuration.storage_directory(intent_to_write=False).home_directory
    with tempfile.TemporaryDirectory() as folder:
        configuration.set_hypothesis_home_dir(folder)
        try:
            yield
        finally:
            configuration.set_hypothesis_home_dir(home)


def for_examples(strategy: SearchStrategy[T], use: Callable[[T], object], count: int) -> None:
    def generate() -> None:
        @seed(0)
        @generating(count)
        @given(strategy)
        def run(example: T) -> None:
            use(example)

        run()

    # Hypothesis refuses to start inside one of its own tests, which it knows by the thread.
    with no_files_left(), ThreadPoolExecutor(1) as thread:
        thread.submit(generate).result()
