"""The library's front door: conversations with a compiled program."""

from __future__ import annotations

import logging
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any, Self, TypeVar

from flowc.compiler.model import Program
from flowc.grammar.commands import Command
from flowc.runtime.actions import GivenActions
from flowc.runtime.conversations.conversation import NEW, LockedConversation
from flowc.runtime.conversations.driver import adrive, drive
from flowc.runtime.conversations.handlers import RequestHandlers
from flowc.runtime.conversations.inputs import CheckedInput, check_id, checked_input
from flowc.runtime.conversations.replies import ConversationState, Reply
from flowc.runtime.engine import Engine, Rpc
from flowc.runtime.engine.core.requests import Work
from flowc.runtime.history import TurnRecord
from flowc.runtime.hooks import GivenHooks
from flowc.runtime.stores import ConversationBusy, Store, Summary, UnreadableRecord, open_store
from flowc.runtime.stores.keyed_lock import MAX_WAIT_SECONDS
from flowc.runtime.understanding import Understanding

if TYPE_CHECKING:
    from asyncio import AbstractEventLoop

# Turns of `asend` that can be under way at once. Each has a thread, which is started when first needed.
MAX_CONCURRENT_TURNS = 1000
# A longer message takes long enough to read that others would notice.
MAX_TEXT_ON_THE_LOOP = 1000

T = TypeVar("T")

log = logging.getLogger("flowc")


class Assistant:
    """Safe to share between threads and event loops. A `Store` that is passed in is not closed with it.

    `actions`, `hooks` and `understanding` take the place of the project's own. `seed` fixes which
    variations of a response are chosen. `check_invariants` is for tests, and keeps faults out of the log.
    """

    def __init__(
        self,
        program: Program,
        store: str | Store = "memory:",
        *,
        actions: GivenActions | None = None,
        actions_url: str | None = None,
        hooks: GivenHooks | None = None,
        understanding: str | Understanding | None = None,
        clock: Callable[[], float] = time.time,
        seed: int | None = None,
        check_invariants: bool = False,
    ) -> None:
        self._wire = partial(
            RequestHandlers,
            actions=actions,
            actions_url=actions_url,
            hooks=hooks,
            understanding=understanding,
            random=Random(seed),
            check_invariants=check_invariants,
        )
        self._handlers = self._wire(program)
        self._clock = clock
        self._owns_store = not isinstance(store, Store)
        self.store = store if isinstance(store, Store) else open_store(store)
        self._threads = ThreadPoolExecutor(MAX_CONCURRENT_TURNS, "flowc-turn")

    @property
    def engine(self) -> Engine:
        return self._handlers.engine

    @property
    def program(self) -> Program:
        return self.engine.program

    def send(
        self,
        sender: str,
        text: str | None = None,
        *,
        commands: Sequence[str | Command] | None = None,
        rpc: Rpc | None = None,
        image: dict[str, Any] | None = None,
        metadata: dict[str, Any] | None = None,
        channel: str | None = None,
        message_id: str | None = None,
        presets: dict[str, Any] | None = None,
    ) -> Reply:
        """Takes one turn, and stores it before replying. `commands` are trusted, and skip understanding.

        `presets` are slot values to store first, unchecked.
        Raises `InvalidInput`, `GrammarError`, `StoreError` or `TurnError`; the conversation is then as it was.
        """
        program, now = self._handlers.engine.program, self._clock()
        request = checked_input(
            program, sender, now, text, commands, rpc, image, metadata, channel, presets, message_id
        )
        keyed_lock = self.store.keyed_lock
        keyed_lock.enter(sender, MAX_WAIT_SECONDS)
        try:
            return self._take_turn(request, None)
        finally:
            keyed_lock.leave(sender)

    async def asend(
        self,
        sender: str,
        text: str | None = None,
        *,
        commands: Sequence[str | Command] | None = None,
        rpc: Rpc | None = None,
        image: dict[str, Any] | None = None,
        metadata: dict[str, Any] | None = None,
        channel: str | None = None,
        message_id: str | None = None,
        presets: dict[str, Any] | None = None,
    ) -> Reply:
        """Like `send`. Async actions and hooks run on the caller's loop, and whatever may block runs off it."""
        program, now = self._handlers.engine.program, self._clock()
        request = checked_input(
            program, sender, now, text, commands, rpc, image, metadata, channel, presets, message_id
        )
        store, handlers = self.store, self._handlers
        await store.keyed_lock.aenter(sender, MAX_WAIT_SECONDS)
        if store.blocking or handlers.may_block or sum(map(len, (text or "", *request.spelt))) > MAX_TEXT_ON_THE_LOOP:
            return await self._take_turn_in_a_thread(request)
        try:
            held = LockedConversation(handlers, store, sender, store.load(sender) or NEW)
            return await adrive(held.reply_to(request), held.aanswer)
        finally:
            store.keyed_lock.leave(sender)

    def _take_turn(self, request: CheckedInput, loop: AbstractEventLoop | None) -> Reply:
        store, sender = self.store, request.sender
        store.lock(sender, MAX_WAIT_SECONDS)
        try:
            held = LockedConversation(self._handlers, store, sender, store.load(sender) or NEW, loop)
            return drive(held.reply_to(request), held.answer)
        finally:
            store.unlock(sender)

    async def _take_turn_in_a_thread(self, request: CheckedInput) -> Reply:
        """A turn that has begun is finished and stored even if its caller is cancelled."""
        import asyncio

        loop, leave = asyncio.get_running_loop(), self.store.keyed_lock.leave
        try:
            taking = self._threads.submit(copy_context().run, self._take_turn, request, loop)
        except RuntimeError:
            leave(request.sender)
            raise
        taking.add_done_callback(lambda _: leave(request.sender))
        return await asyncio.wrap_future(taking)

    def state(self, sender: str) -> ConversationState | None:
        """As of the last stored turn, or None if there is no such conversation."""
        check_id(sender)
        saved = self.store.load(sender)
        return (
            ConversationState(saved.snapshot, self._handlers.initial_slots) if saved and saved.snapshot.turns else None
        )

    def history(self, sender: str, last: int | None = None) -> list[TurnRecord]:
        """Oldest first."""
        check_id(sender)
        return self.store.turns(sender, last=last)

    def conversations(self) -> Iterator[Summary]:
        return self.store.summaries()

    def end(self, sender: str, *, keep_flows: bool = False, metadata: dict[str, Any] | None = None) -> bool:
        """Closes the session; False if none was open. Unfinished flows are dropped or, as after a timeout, kept."""
        request = checked_input(self.program, sender, self._clock(), metadata=metadata)
        return self._work_on(sender, lambda held: held.end(request, keep_flows), MAX_WAIT_SECONDS)

    def delete(self, sender: str) -> bool:
        """Forgets all about a user, and runs no hook. False if there was nothing."""
        check_id(sender)
        with self.store.held(sender, MAX_WAIT_SECONDS):
            return self.store.delete(sender)

    def prune(self) -> int:
        """Closes the sessions that have timed out, and counts them. Several processes may do so at once."""
        now, timeout = self._clock(), self.program.settings.session_timeout
        closed = 0
        for summary in self.store.summaries(idle_since=now - timeout, only_open=True) if timeout else ():
            try:
                closed += self._work_on(summary.sender, lambda held: held.time_out(now), timeout=0)
            except ConversationBusy:
                continue  # Whoever holds it will close it.
            except UnreadableRecord as error:
                log.error("a session could not be closed: %s", error)
        return closed

    def delete_idle(self, seconds: float) -> int:
        """Deletes the conversations that have had no turn for so long, and counts them."""
        store, since, deleted = self.store, self._clock() - seconds, 0
        for summary in store.summaries(idle_since=since):
            with suppress(ConversationBusy, UnreadableRecord), store.held(summary.sender, timeout=0):
                saved = store.load(summary.sender)
                deleted += saved is not None and saved.snapshot.last_seen < since and store.delete(summary.sender)
        return deleted

    def _work_on(self, sender: str, job: Callable[[LockedConversation], Work[T]], timeout: float) -> T:
        with self.store.held(sender, timeout):
            held = LockedConversation(self._handlers, self.store, sender, self.store.load(sender) or NEW)
            return drive(job(held), held.answer)

    def reload(self, program: Program) -> None:
        """Goes on with a changed program and the same store, as after a deployment."""
        old, self._handlers = self._handlers, self._wire(program)
        old.retire()

    def close(self) -> None:
        self._threads.shutdown(wait=False)
        self._handlers.close()
        if self._owns_store:
            self.store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
