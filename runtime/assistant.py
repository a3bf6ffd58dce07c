"""The library's front door: conversations with a compiled program."""

import logging
import time
from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from msgspec import Struct

from flowc.compiler.model import Program
from flowc.grammar.commands import Command, parse_command, print_command
from flowc.runtime.actions import GivenActions, load_actions
from flowc.runtime.driver import drive
from flowc.runtime.engine import Engine, Input, Message, Rpc, Snapshot, take_turn
from flowc.runtime.engine.events import Event
from flowc.runtime.engine.requests import ActionCall, Request, Understand
from flowc.runtime.history import TurnRecord
from flowc.runtime.understanding import Understanding, load_understanding

log = logging.getLogger("flowc")


class Reply(Struct, frozen=True):
    messages: list[Message]
    events: list[Event]
    snapshot: Snapshot
    program: Program

    @property
    def texts(self) -> list[str]:
        return [message.text for message in self.messages if message.text is not None]

    @property
    def slots(self) -> dict[str, Any]:
        initial = {name: slot.initial_value for name, slot in self.program.slots.items() if not slot.span.built_in}
        return {name: value for name, value in (initial | self.snapshot.slots).items() if value is not None}

    @property
    def user(self) -> dict[str, Any]:
        return dict(self.snapshot.user)

    @property
    def stack(self) -> list[dict[str, str]]:
        return [{"flow": frame.flow, "step": frame.state} for run in self.snapshot.stack for frame in run.frames]


class _InMemory:
    def __init__(self, sender: str) -> None:
        self.sender = sender
        self.snapshot = Snapshot()
        self.records: list[TurnRecord] = []

    def recent(self, count: int) -> list[TurnRecord]:
        return self.records[-count:] if count else []

    def idempotency_key(self, call_id: str) -> str:
        return f"{self.sender}/{call_id}"


class Assistant:
    def __init__(
        self,
        program: Program,
        *,
        store: str = "memory:",
        actions: GivenActions | None = None,
        actions_url: str | None = None,
        understanding: str | Understanding | None = None,
        clock: Callable[[], float] = time.time,
        seed: int | None = None,
    ) -> None:
        self.program = program
        self._actions = load_actions(program, actions, actions_url)
        self._understanding = load_understanding(program, understanding)
        self._engine = Engine(program, recogniser=self._understanding.recogniser, random=Random(seed))
        self._clock = clock
        self._conversations: dict[str, _InMemory] = {}

    def send(
        self,
        sender: str,
        text: str | None = None,
        *,
        commands: Sequence[str | Command] | None = None,
        rpc: Rpc | None = None,
        metadata: dict[str, Any] | None = None,
        channel: str | None = None,
    ) -> Reply:
        parsed = None if commands is None else [parse_command(c) if isinstance(c, str) else c for c in commands]
        request = Input(sender, self._clock(), text, parsed, rpc, None, metadata, channel)
        conversation = self._conversations.get(sender) or self._conversations.setdefault(sender, _InMemory(sender))

        def answer(asked: Request) -> Any:
            if isinstance(asked, ActionCall):
                return self._actions.run(asked, conversation)
            return self._understanding.understand(asked.turn, conversation) if isinstance(asked, Understand) else None

        result = drive(take_turn(self._engine, conversation.snapshot, request), answer)
        conversation.snapshot = snapshot = result.snapshot
        applied = list(map(print_command, result.commands))
        conversation.records.append(
            TurnRecord(snapshot.turns, snapshot.session, request.now, result.text, applied, result.events, metadata)
        )
        for fault in result.faults:
            log.error("%s", fault)
        return Reply(result.messages, result.events, snapshot, self.program)
