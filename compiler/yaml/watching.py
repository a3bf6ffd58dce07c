"""Notices when a project's YAML or Python is saved."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from flowc.compiler.yaml.files import files_below, is_yaml

POLL_SECONDS = 0.25


def changes(paths: Sequence[Path]) -> Iterator[None]:
    """Yields at once, and again whenever such a file under `paths` has been saved, added or removed."""
    seen = None
    while True:
        if (now := stamps(paths, _is_source)) != seen:
            seen = now
            yield
        time.sleep(POLL_SECONDS)


def stamps(paths: Sequence[Path], wanted: Callable[[Path], bool] = is_yaml) -> dict[Path, tuple[int, int]]:
    found = {}
    for file in (
        file for path in paths for file in (filter(wanted, files_below(path, frozenset())) if path.is_dir() else [path])
    ):
        with suppress(OSError):  # Editors save by replacing the file, so it may be gone for a moment.
            status = file.stat()
            found[file] = status.st_mtime_ns, status.st_size
    return found


def _is_source(path: Path) -> bool:
    return is_yaml(path) or path.suffix == ".py"
