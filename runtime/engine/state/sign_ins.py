"""Notes whom a sign-in is for, from the answers that led to it."""

import zlib
from collections.abc import Mapping
from typing import Any

from flowc.compiler.analysis.permissions import Permissions, is_lock_out
from flowc.compiler.model import Program
from flowc.runtime.engine.state.snapshot import Run, SignIn
from flowc.runtime.engine.state.trail import questions_passed


def describe_sign_in(
    program: Program, permissions: Permissions, run: Run, flag: str, slots: Mapping[str, Any], lasting: frozenset[str]
) -> SignIn | None:
    """For a run that has just filled `flag`. None if that is no sign-in, or nobody was named."""
    frame = run.frames[-1]
    asked = [step.slot for key, step in questions_passed(program, run) if key.startswith(frame.via)]
    names = [name for name in asked if name not in permissions.secrets]
    if not names or not (flag in permissions.sign_in_flags or (names != asked and not is_lock_out(flag))):
        return None
    kept = tuple(name for name in names if name in lasting)
    who = [str(slots[name]).casefold() for name in kept or names[:1]]
    return SignIn(frame.flow, kept, zlib.crc32(repr(who).encode()))
