"""A stored conversation while its lock is held: taking a turn, and closing a session."""

from __future__ import annotations

import logging
from collections.abc import Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

import msgspec
from msgspec import UNSET, Struct
from msgspec.structs import replace

from flowc.grammar.commands import print_command
from flowc.runtime.concurrency.pending import Blocking, Pending, Waiting, wait_through
from flowc.runtime.conversations import pushing
from flowc.runtime.conversations.driver import driving, settled
from flowc.runtime.conversations.handlers import RequestHandlers
from flowc.runtime.conversations.idempotency import key_of, new_seed
from flowc.runtime.conversations.inputs import CheckedInput, InvalidInput
from flowc.runtime.conversations.observers import Observer
from flowc.runtime.conversations.replies import Reply
from flowc.runtime.engine import Input, Snapshot, take_turn
from flowc.runtime.engine.core.requests import HookCall, Request
from flowc.runtime.engine.stack.reminders import is_due, wake_time
from flowc.runtime.engine.stack.sessions import ended, has_expired
from flowc.runtime.engine.state.events import BotSaid, Fault
from flowc.runtime.engine.state.faults import InvalidEvent
from flowc.runtime.engine.state.messages import EXTERNAL
from flowc.runtime.history import TurnRecord
from flowc.runtime.hooks import CLOSING_HOOKS, close_session
from flowc.runtime.secrets.spotting import shows_secret
from flowc.runtime.secrets.turns import TurnSecrets
from flowc.runtime.stores import Change, Outgoing, Saved, Store

if TYPE_CHECKING:
    from flowc.runtime.concurrency.tasks import TurnTask

T = TypeVar("T")

log = logging.getLogger("flowc")

NEW = Saved(Snapshot())


class LockedConversation(Struct):
    """Its work is run inside `holding`. `saved` is what the store holds, and `task` runs it if a loop is waiting."""

    handlers: RequestHandlers
    store: Store
    sender: str
    observers: Sequence[Observer] = ()
    task: TurnTask[Any] | None = None
    saved: Saved = NEW
    now: float = 0.0

    def holding(self, work: Waiting[T], timeout: float, message_id: str | None = None, load: bool = True) -> Waiting[T]:
        """Waits for the conversation's earlier work, here and in other processes, and then does this."""
        store, sender, task, shared = self.store, self.sender, self.task, self.store.shared
        if ticket := store.keyed_lock.join(sender):
            yield from store.keyed_lock.wait(sender, ticket, timeout)
        try:
            if shared:
                yield from store.lock(sender, timeout, message_id, self.handlers.history)
            if task is not None:
                yield from task.aside()
                task.begin()
            if load:
                self.saved = store.load(sender) or NEW
            result = yield from work
            if shared:
                yield from store.release(sender)
            return result
        finally:
            if shared:
                store.unlock(sender)
            store.keyed_lock.leave(sender)

    def _answer(self, request: Request) -> Any:
        answer = self.handlers.handlers[type(request) if not isinstance(request, HookCall) else HookCall](request, self)
        for observer in self.observers:
            answer = observer.request(request, settled(answer))
        return answer

    @property
    def on_loop(self) -> bool:
        return self.task is not None

    def off_the_loop(self) -> tuple[Pending[None], ...]:
        if self.task is None:
            return ()
        self.task.heavy = True
        return self.task.aside()

    def reply_to(self, request: CheckedInput) -> Waiting[Reply]:
        if request.message_id is not None and (first := self._first_reply(request.message_id)):
            return first
        engine, self.now = self.handlers.engine, request.now
        if engine.hooks:
            yield from self.time_out(request.now)  # With no hooks to run, the engine does all that a timeout needs.
        before, queued = self.saved.snapshot, None
        if request.outbox is not None:
            request = pushing.addressed(request, before)
        if before.posted is not None and request.event is None:
            is_queued = yield Blocking(partial(self.store.is_queued, self.sender, before.posted.id))
            before, queued = pushing.as_user_saw(before, request.now, is_queued), before.posted if is_queued else None
        has_secrets = engine.secrets.slots or (request.text and shows_secret(request.text))
        secrets = TurnSecrets(engine, before, request) if has_secrets else None
        work = secrets.take_turn() if secrets else take_turn(engine, before, request)
        try:
            result = yield from driving(work, self._answer, self.task)
        except InvalidEvent as error:
            raise InvalidInput(str(error)) from None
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
        if request.event is not None and result.text:
            played.intent = result.text.removeprefix(EXTERNAL)
            played.metadata = (request.metadata or {}) | {"is_external": True}
        record = secrets.masked(played) if secrets else played
        outbox: Sequence[Outgoing] = ()
        if request.outbox is not None:
            outbox = pushing.post(request, snapshot, self.saved.snapshot.unseen, record, len(result.messages))
            if outbox and result.messages:
                pushing.note_question(request, snapshot, outbox[-1], queued)
        if result.faults:
            self._report(result.faults)
        if snapshot.status == "closed":
            yield from self._close(snapshot, request, record, outbox)
            snapshot = self.saved.snapshot
        else:
            yield from self.save(snapshot, record, outbox, last=True)
        return Reply(snapshot, self.handlers.initial_slots, [*result.messages], record, played)

    def wake(self, request: CheckedInput) -> Waiting[Reply | None]:
        """Takes the turn that is due. None if there is none, as when another server has just taken it."""
        if not is_due(self.saved.snapshot, request.now):
            return None
        work = self.reply_to(request)
        for observer in self.observers:
            work = observer.turn(request, work)
        return (yield from work)

    def _first_reply(self, message_id: str) -> Reply | None:
        found = self.store.find(self.sender, message_id)
        if found is None:
            return None
        record, snapshot = found
        said = snapshot.said if snapshot else (each.message for each in record.events if isinstance(each, BotSaid))
        return Reply(
            snapshot or self.saved.snapshot, self.handlers.initial_slots, [*said], record, record, repeated=True
        )

    def time_out(self, now: float) -> Waiting[bool]:
        """Closes the session if it has expired. Its unfinished flows wait for the user."""
        snapshot = self.saved.snapshot
        if not has_expired(snapshot, self.handlers.engine.program.settings, now):
            return False
        yield from self._close(replace(snapshot, status="timed_out"), Input(self.sender, now))
        return True

    def end(self, request: Input, keep_flows: bool) -> Waiting[bool]:
        snapshot = self.saved.snapshot
        if snapshot.status == "open":
            yield from self._close(replace(snapshot, status="timed_out" if keep_flows else "closed"), request)
        elif snapshot.status == "timed_out" and not keep_flows:
            yield from self.save(ended(self.handlers.engine, snapshot, request))
        return snapshot.status == "open"

    def delete(self) -> Waiting[bool]:
        if found := self.store.exists(self.sender):
            yield from self.write(Change(deletes=True), last=True)
        if not (yield Blocking(self.store.erase)):
            log.warning(
                "what was deleted is still in the store's write-ahead log, which a reader such as a backup holds"
            )
        return found

    def _close(
        self, snapshot: Snapshot, request: Input, last: TurnRecord | None = None, outbox: Sequence[Outgoing] = ()
    ) -> Waiting[None]:
        """`last` is a turn that has ended the session. It is never stored unredacted."""
        engine, records, redacted, unfinished = self.handlers.engine, [], None, snapshot
        if engine.hooks & CLOSING_HOOKS:
            records = yield Blocking(partial(self.store.turns, self.sender, session=snapshot.session))
            records += [last] if last else []
            # The hooks get copies, so that the reply to `last` is not redacted.
            closing = close_session(engine, snapshot, request, [*map(_fit_to_store, records)])
            closed = yield from driving(closing, self._answer, self.task)
            self._report(closed.faults)
            snapshot, redacted = closed.snapshot, closed.log if "pre_logging" in engine.hooks else None
        if snapshot.status == "closed":
            snapshot = ended(engine, snapshot, request)
        if redacted is None:
            yield from self.save(snapshot, last, outbox)
        else:
            yield from self.save(snapshot, None, outbox, _in_place_of(records, redacted))
            yield Blocking(self.store.erase)
        for observer in self.observers:
            observer.session_closed(unfinished)

    def save(
        self,
        snapshot: Snapshot,
        record: TurnRecord | None = None,
        outbox: Sequence[Outgoing] = (),
        redacted: Sequence[TurnRecord] = (),
        last: bool = False,
    ) -> Iterable[Pending[None]]:
        """To be yielded from. With `last`, nothing more is written under this lock."""
        before = self.saved.snapshot
        # The timer is written with the snapshot that it follows from.
        may_differ = snapshot.reminders or before.reminders or snapshot.begun or before.begun
        timer = due if may_differ and (due := wake_time(snapshot)) != wake_time(before) else UNSET
        self.saved = saved = Saved(snapshot, self.saved.seed or new_seed())
        return self.write(Change(saved, record, timer, outbox, redacted), last)

    def write(self, change: Change, last: bool = False) -> Iterable[Pending[None]]:
        pending = self.store.write(self.sender, change, last)
        return () if pending is None else (pending,)

    def keep_seed(self) -> Waiting[None]:
        """A key must outlive the loss of this very turn, even if it is the conversation's first."""
        if self.saved.seed is None:
            snapshot = self.saved.snapshot
            yield from self.save(snapshot if snapshot.turns else Snapshot(last_seen=self.now))

    def recent(self, count: int) -> list[TurnRecord]:
        return self.store.turns(self.sender, last=count) if count and self.saved.snapshot.turns else []

    def idempotency_key(self, call_id: str) -> str:
        if self.saved.seed is None:  # Asked for by what did not say that it would.
            wait_through(self.keep_seed())
        return key_of(self.saved.seed, call_id)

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
