"""Notices when a project's YAML is saved."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from flowc.compiler.yaml.files import yaml_files

POLL_SECONDS = 0.25


def changes(paths: Sequence[Path]) -> Iterator[None]:
    """Yields at once, and again whenever a YAML file under `paths` has been saved, added or removed."""
    seen = None
    while True:
        if (now := stamps(paths)) != seen:
            seen = now
            yield
        time.sleep(POLL_SECONDS)


def stamps(paths: Sequence[Path]) -> dict[Path, tuple[int, int]]:
    found = {}
    for file in (file for path in paths for file in yaml_files(path)):
        with suppress(OSError):  # Editors save by replacing the file, so it may be gone for a moment.
            status = file.stat()
            found[file] = status.st_mtime_ns, status.st_size
    return found
