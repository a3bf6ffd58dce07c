"""Idempotency keys, which come from a conversation's seed and the id of an action's call."""

import hashlib
import itertools
import os

# Random for each process, with a count after it, since asking the system for every conversation is slow.
_prefix = [os.urandom(12).hex()]
_numbers = itertools.count()

if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=lambda: _prefix.append(os.urandom(12).hex()))


def new_seed() -> str:
    return f"{_prefix[-1]}{next(_numbers)}"


def key_of(seed: str | None, call_id: str) -> str:
    return hashlib.sha256(f"{seed}/{call_id}".encode()).hexdigest()[:32]
