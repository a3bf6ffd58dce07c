"""A stored conversation while its lock is held: taking a turn, and closing a session."""

from __future__ import annotations

import hashlib
import logging
import os
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from flowc.grammar.commands import print_command
from flowc.runtime.conversations.handlers import RequestHandlers
from flowc.runtime.conversations.inputs import CheckedInput
from flowc.runtime.conversations.replies import Reply
from flowc.runtime.engine import Input, Snapshot, take_turn
from flowc.runtime.engine.core.requests import ActionCall, Request, Work
from flowc.runtime.engine.stack.sessions import ended, has_expired
from flowc.runtime.engine.state.events import BotSaid, Fault
from flowc.runtime.history import TurnRecord
from flowc.runtime.hooks import close_session
from flowc.runtime.secrets.turns import TurnSecrets
from flowc.runtime.stores import Saved, Store

if TYPE_CHECKING:
    from asyncio import AbstractEventLoop

log = logging.getLogger("flowc")

NEW = Saved(Snapshot())
_CLOSING_HOOKS = frozenset({"end_dialog", "pre_logging"})


class LockedConversation(Struct, gc=False):
    """`saved` is what the store holds. `loop` is the caller's, if the turn was sent from one."""

    handlers: RequestHandlers
    store: Store
    sender: str
    saved: Saved
    loop: AbstractEventLoop | None = None
    now: float = 0.0

    def answer(self, request: Request) -> Any:
        self.keep_checkpoint(request)
        return self.handlers.answer(self, request, self.loop)

    async def aanswer(self, request: Request) -> Any:
        self.keep_checkpoint(request)
        return await self.handlers.aanswer(self, request)

    def keep_checkpoint(self, request: Request) -> None:
        if isinstance(request, ActionCall) and request.checkpoint is not None:
            self._save(request.checkpoint)

    def reply_to(self, request: CheckedInput) -> Work[Reply]:
        if request.message_id is not None and (first := self._first_reply(request.message_id)):
            return first
        engine, self.now = self.handlers.engine, request.now
        if engine.hooks:
            yield from self.time_out(request.now)  # With no hooks to run, the engine does all that a timeout needs.
        secrets = TurnSecrets(engine, self.saved.snapshot, request) if engine.secrets.slots else None
        result = yield from secrets.take_turn() if secrets else take_turn(engine, self.saved.snapshot, request)
        snapshot = result.snapshot
        played = TurnRecord(
            snapshot.turns,
            snapshot.session,
            request.now,
            result.text,
            request.spelt if result.commands == request.commands else [*map(print_command, result.commands)],
            result.events,
            request.metadata,
            result.output,
            request.message_id,
        )
        record = secrets.masked(played) if secrets else played
        if result.faults:
            self._report(result.faults)
        if snapshot.status == "closed":
            yield from self._close(snapshot, request, record)
            snapshot = self.saved.snapshot
        else:
            self._save(snapshot, record)
        return Reply(snapshot, self.handlers.initial_slots, [*result.messages], record, played)

    def _first_reply(self, message_id: str) -> Reply | None:
        found = self.store.find(self.sender, message_id)
        if found is None:
            return None
        record, snapshot = found
        said = snapshot.said if snapshot else (each.message for each in record.events if isinstance(each, BotSaid))
        return Reply(
            snapshot or self.saved.snapshot, self.handlers.initial_slots, [*said], record, record, repeated=True
        )

    def time_out(self, now: float) -> Work[bool]:
        """Closes the session if it has expired. Its unfinished flows wait for the user."""
        snapshot = self.saved.snapshot
        if not has_expired(snapshot, self.handlers.engine.program.settings, now):
            return False
        yield from self._close(replace(snapshot, status="timed_out"), Input(self.sender, now))
        return True

    def end(self, request: Input, keep_flows: bool) -> Work[bool]:
        snapshot = self.saved.snapshot
        if snapshot.status == "open":
            yield from self._close(replace(snapshot, status="timed_out" if keep_flows else "closed"), request)
        elif snapshot.status == "timed_out" and not keep_flows:
            self._save(ended(self.handlers.engine, snapshot, request))
        return snapshot.status == "open"

    def _close(self, snapshot: Snapshot, request: Input, last: TurnRecord | None = None) -> Work[None]:
        """`last` is a turn that has ended the session. It is never stored unredacted."""
        engine, records, redacted = self.handlers.engine, [], None
        if engine.hooks & _CLOSING_HOOKS:
            records = self.store.turns(self.sender, session=snapshot.session) + ([last] if last else [])
            # The hooks get copies, so that the reply to `last` is not redacted.
            closed = yield from close_session(engine, snapshot, request, [*map(_fit_to_store, records)])
            self._report(closed.faults)
            snapshot, redacted = closed.snapshot, closed.log if "pre_logging" in engine.hooks else None
        if snapshot.status == "closed":
            snapshot = ended(engine, snapshot, request)
        if redacted is None:
            self._save(snapshot, last)
        else:
            self.saved = Saved(snapshot, self.saved.seed)
            self.store.save_redacted(self.sender, self.saved, _in_place_of(records, redacted))

    def _save(self, snapshot: Snapshot, record: TurnRecord | None = None) -> None:
        self.saved = Saved(snapshot, self.saved.seed or os.urandom(16).hex())
        self.store.save(self.sender, self.saved, record)

    def recent(self, count: int) -> list[TurnRecord]:
        return self.store.turns(self.sender, last=count) if count and self.saved.snapshot.turns else []

    def idempotency_key(self, call_id: str) -> str:
        if self.saved.seed is None:
            # Stored before any action sees a key, so that it outlives the loss of this very turn.
            snapshot = self.saved.snapshot
            self._save(snapshot if snapshot.turns else Snapshot(last_seen=self.now))
        return hashlib.sha256(f"{self.saved.seed}/{call_id}".encode()).hexdigest()[:32]

    def _report(self, faults: Iterable[Fault]) -> None:
        for fault in () if self.handlers.engine.check_invariants else faults:
            place = {"code": fault.code, "file": fault.span.file, "line": fault.span.line}
            log.error("%s", fault, extra=place)


def _fit_to_store(record: TurnRecord) -> TurnRecord:
    return msgspec.json.decode(msgspec.json.encode(record), type=TurnRecord)


def _in_place_of(records: list[TurnRecord], redacted: list[TurnRecord]) -> list[TurnRecord]:
    """A turn that pre-logging has dropped or broken is kept empty, so that its message id stays known."""
    by_index = {each.index: each for each in redacted if isinstance(each, TurnRecord)}
    kept = []
    for record in records:
        empty = TurnRecord(record.index, record.session, record.time)
        try:
            entry = _fit_to_store(by_index.get(record.index, empty))
        except (TypeError, ValueError):
            log.error("pre_logging left turn %d in a form that cannot be stored, so it is kept empty", record.index)
            entry = empty
        kept.append(replace(entry, session=record.session, message_id=record.message_id))
    return kept
