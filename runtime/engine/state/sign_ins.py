"""Notes whom a sign-in is for, from the answers that led to it."""

import zlib
from collections.abc import Mapping
from typing import Any

from flowc.compiler.analysis.permissions import Permissions, is_lock_out
from flowc.runtime.engine.state.snapshot import SignIn


def describe_sign_in(
    permissions: Permissions, flow: str, flag: str, asked: list[str], slots: Mapping[str, Any], lasting: frozenset[str]
) -> SignIn | None:
    """For a flow that fills `flag`, having `asked` for these. None if that is no sign-in, or names nobody."""
    names = [name for name in asked if name not in permissions.secrets]
    if not names or not (flag in permissions.sign_in_flags or (names != asked and not is_lock_out(flag))):
        return None
    kept = tuple(name for name in names if name in lasting)
    who = [str(slots[name]).casefold() for name in kept or names[:1]]
    return SignIn(flow, kept, zlib.crc32(repr(who).encode()))
