"""Names each diagram's file so that it is safe and distinct on every file system."""

import re
from collections.abc import Iterable
from hashlib import sha256

MAX_STEM_CHARACTERS = 50

_UNSAFE = re.compile(r"[^\w-]")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)


def file_stems(names: Iterable[str]) -> list[str]:
    """A name is its own stem if it can be. Otherwise it is cleaned, and a digest after a dot tells it apart."""
    stems, taken = [], set()
    for name in names:
        stem = _UNSAFE.sub("_", name)
        too_long = len(stem.encode()) > 4 * MAX_STEM_CHARACTERS
        if not name or stem != name or too_long or stem.casefold() in taken or _WINDOWS_DEVICE.fullmatch(stem):
            stem = f"{stem[:MAX_STEM_CHARACTERS]}_.{sha256(name.encode(errors='replace')).hexdigest()[:8]}"
        taken.add(stem.casefold())
        stems.append(stem)
    return stems
