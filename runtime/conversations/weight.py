"""Which turns may compute for so long that they must stay off an event loop."""

import re

import msgspec

from flowc.compiler.model import Flow, Program, Response, Slot
from flowc.runtime.conversations.inputs import CheckedInput
from flowc.runtime.engine.state.messages import Intervention

# A longer input takes long enough to read that others would notice.
MAX_CHARACTERS_ON_THE_LOOP = 300
MAX_EVENTS_ON_THE_LOOP = 10

# Loops, recursion and regular expressions. A false alarm, as in a response that says "matches", only costs a thread.
_UNBOUNDED = re.compile(rb"\{%[-+]?(?:\s|\\[nt])*(?:for|macro|include|import|from)\b|\b(?:matches|extract|range)\b")


def can_be_slow(program: Program) -> bool:
    """Whether the author's templates or patterns could run up to their time limits."""
    if any(value.regexps for entity in program.entities.values() for value in entity.values):
        return True
    written: tuple[Flow | Response | Slot, ...] = (
        *program.flows.values(),
        *program.responses.values(),
        *program.slots.values(),
    )
    parts = [*(each for each in written if not each.span.built_in), program.listeners, program.invariants]
    return _UNBOUNDED.search(msgspec.json.encode(parts, enc_hook=str)) is not None


def is_long(request: CheckedInput) -> bool:
    if isinstance(request.event, Intervention) and len(request.event.events) > MAX_EVENTS_ON_THE_LOOP:
        return True
    return len(request.text or "") + sum(map(len, request.spelt)) > MAX_CHARACTERS_ON_THE_LOOP


def is_free_text(request: CheckedInput) -> bool:
    return request.commands is None and bool(request.text) and not (request.text or "").startswith("/")
