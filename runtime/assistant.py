"""The library's front door: conversations with a compiled program."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from random import Random
from typing import TYPE_CHECKING, Any, Self, TypeAlias, TypeVar

from msgspec.structs import replace

from flowc.compiler.model import Program
from flowc.grammar.commands import Command
from flowc.runtime.actions import GivenActions
from flowc.runtime.concurrency.pending import Waiting, wait_through
from flowc.runtime.conversations import upkeep
from flowc.runtime.conversations.conversation import LockedConversation
from flowc.runtime.conversations.handlers import RequestHandlers
from flowc.runtime.conversations.inputs import (
    CheckedInput,
    check_id,
    checked_events,
    checked_input,
    checked_trigger,
    message_events,
)
from flowc.runtime.conversations.observers import Observer
from flowc.runtime.conversations.replies import ConversationState, Reply
from flowc.runtime.conversations.weight import is_free_text, is_long
from flowc.runtime.engine import Engine, Message, Rpc
from flowc.runtime.engine.state.messages import OutsideEvent, Wake
from flowc.runtime.history import TurnRecord
from flowc.runtime.hooks import GivenHooks
from flowc.runtime.stores import Store, Summary, open_store
from flowc.runtime.stores.keyed_lock import MAX_WAIT_SECONDS
from flowc.runtime.understanding import Understanding

if TYPE_CHECKING:
    from flowc.runtime.concurrency.tasks import TurnTask

T = TypeVar("T")

# Work on one conversation, which is given to it locked and loaded.
Job: TypeAlias = Callable[[LockedConversation], Waiting[T]]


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
        self.clock = clock
        self._handlers = self._handlers_for(program)
        self._owns_store = not isinstance(store, Store)
        self.store = store if isinstance(store, Store) else open_store(store)
        self.observers: list[Observer] = []

    def _handlers_for(self, program: Program) -> RequestHandlers:
        handlers = self._wire(program)
        handlers.engine.serving_since = self.clock()
        return handlers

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
        program, now = self._handlers.engine.program, self.clock()
        request = checked_input(
            program, sender, now, text, commands, rpc, image, metadata, channel, presets, message_id
        )
        return wait_through(self._turn(request, None))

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
        program, now = self._handlers.engine.program, self.clock()
        request = checked_input(
            program, sender, now, text, commands, rpc, image, metadata, channel, presets, message_id
        )
        return await self.start_turn(request)

    def trigger(self, sender: str, intent: str, entities: dict[str, Any] | None = None) -> Reply:
        """Starts the flow that the intent triggers. Here and below, it is for the caller to deliver the reply."""
        return self._take(sender, checked_trigger(self.program, intent, entities))

    def push(self, sender: str, *messages: str | Message) -> Reply:
        """Says these to the user, as an agent does."""
        return self._take(sender, checked_events(message_events(messages)))

    def pause(self, sender: str) -> Reply:
        """The assistant logs the user's messages and says nothing, until `resume`."""
        return self._take(sender, checked_events([{"event": "pause"}]))

    def resume(self, sender: str) -> Reply:
        """Hands a paused conversation back. The reply asks the question at which it stood."""
        return self._take(sender, checked_events([{"event": "resume"}]))

    def remind(self, sender: str) -> Reply | None:
        """Fires the user's first reminder, if it is due."""
        return self.work_on(sender, partial(LockedConversation.wake, request=self.event_input(sender, Wake())))

    def due(self, limit: int = 1000) -> list[str]:
        """The users who have a reminder due, earliest first."""
        return self.store.due(self.clock(), limit)

    def event_input(self, sender: str, event: OutsideEvent, **request: Any) -> CheckedInput:
        return replace(checked_input(self.program, sender, self.clock(), **request), event=event)

    def _take(self, sender: str, event: OutsideEvent) -> Reply:
        return wait_through(self._turn(self.event_input(sender, event), None))

    def start_turn(self, request: CheckedInput) -> TurnTask[Reply]:
        """On the running loop. A turn that has begun is finished and stored even if nobody waits for it any more."""
        handlers, is_text = self._handlers, is_free_text(request)
        heavy = handlers.can_be_slow or is_long(request) or (is_text and not handlers.may_read_quickly)
        task: TurnTask[Reply] = self._new_task(heavy, is_text)
        return task.start(self._turn(request, task))

    def _turn(self, request: CheckedInput, task: TurnTask[Reply] | None) -> Waiting[Reply]:
        held = LockedConversation(self._handlers, self.store, request.sender, self.observers, task)
        work = held.holding(held.reply_to(request), MAX_WAIT_SECONDS, request.message_id)
        for observer in self.observers:
            work = observer.turn(request, work)
        return work

    def work_on(self, sender: str, job: Job[T], timeout: float = MAX_WAIT_SECONDS, load: bool = True) -> T:
        """Does a job under a conversation's lock, or raises `ConversationBusy` after `timeout`."""
        return wait_through(self._job(sender, job, timeout, load, None))

    async def awork_on(self, sender: str, job: Job[T], timeout: float = MAX_WAIT_SECONDS, load: bool = True) -> T:
        task: TurnTask[T] = self._new_task(self._handlers.can_be_slow)
        return await task.start(self._job(sender, job, timeout, load, task))

    def _job(self, sender: str, job: Job[T], timeout: float, load: bool, task: TurnTask[T] | None) -> Waiting[T]:
        check_id(sender)
        held = LockedConversation(self._handlers, self.store, sender, self.observers, task)
        return held.holding(job(held), timeout, load=load)

    @cached_property
    def _new_task(self) -> Callable[..., TurnTask[Any]]:
        from flowc.runtime.concurrency.tasks import Pace, TurnTask  # asyncio is slow to import.

        return partial(TurnTask, Pace())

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
        return self.work_on(sender, self._ending(sender, keep_flows, metadata))

    async def aend(self, sender: str, *, keep_flows: bool = False, metadata: dict[str, Any] | None = None) -> bool:
        return await self.awork_on(sender, self._ending(sender, keep_flows, metadata))

    def _ending(self, sender: str, keep_flows: bool, metadata: dict[str, Any] | None) -> Job[bool]:
        request = checked_input(self.program, sender, self.clock(), metadata=metadata)
        return partial(LockedConversation.end, request=request, keep_flows=keep_flows)

    def delete(self, sender: str) -> bool:
        """Forgets all about a user, and runs no hook. False if there was nothing."""
        return self.work_on(sender, LockedConversation.delete, load=False)

    async def adelete(self, sender: str) -> bool:
        return await self.awork_on(sender, LockedConversation.delete, load=False)

    def prune(self, on_damage: upkeep.OnDamage | None = None) -> int:
        """Closes the sessions that have timed out, and counts them. Several processes may do so at once."""
        return self._do(
            upkeep.idle_sessions(self.store, self.clock(), self.program.settings.session_timeout), on_damage
        )

    def delete_idle(self, seconds: float, on_damage: upkeep.OnDamage | None = None) -> int:
        """Deletes the conversations that have had no turn for so long, and counts them."""
        deleted = self._do(upkeep.idle_conversations(self.store, self.clock() - seconds), on_damage)
        self.store.erase()
        return deleted

    def delete_old_turns(self, seconds: float, on_damage: upkeep.OnDamage | None = None) -> int:
        """Deletes the turns that are older than this from every history, and counts the conversations."""
        shortened = self._do(upkeep.old_turns(self.store, self.clock() - seconds), on_damage)
        self.store.erase()
        return shortened

    def _do(self, chores: Iterable[upkeep.Chore], on_damage: upkeep.OnDamage | None) -> int:
        done = 0
        for sender, job in chores:
            with upkeep.passing_over(sender, on_damage):
                done += self.work_on(sender, job, timeout=0)
        return done

    def reload(self, program: Program) -> None:
        """Goes on with a changed program and the same store, as after a deployment."""
        old, self._handlers = self._handlers, self._handlers_for(program)
        old.retire()

    def close(self) -> None:
        self._handlers.close()
        if self._owns_store:
            self.store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
