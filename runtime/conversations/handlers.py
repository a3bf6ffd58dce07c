"""Joins a program's engine to what answers its requests: actions, understanding and hooks."""

from __future__ import annotations

import weakref
from collections.abc import Awaitable
from random import Random
from typing import TYPE_CHECKING, Any

from flowc.compiler.model import Program
from flowc.runtime.actions import GivenActions, load_actions
from flowc.runtime.engine import Engine
from flowc.runtime.engine.core.requests import ActionCall, HookCall, Request, Understand
from flowc.runtime.history import Conversation
from flowc.runtime.hooks import GivenHooks, load_hooks
from flowc.runtime.understanding import Understanding, load_understanding

if TYPE_CHECKING:
    from asyncio import AbstractEventLoop


class RequestHandlers:
    """With `may_block`, a turn can run code that waits without awaiting, and so must stay off an event loop."""

    def __init__(
        self,
        program: Program,
        *,
        actions: GivenActions | None,
        actions_url: str | None,
        hooks: GivenHooks | None,
        understanding: str | Understanding | None,
        random: Random,
        check_invariants: bool,
    ) -> None:
        self._hooks = load_hooks(program, hooks)
        self._understanding = load_understanding(program, understanding)
        self._actions = load_actions(program, actions, actions_url)
        self._given = (actions, understanding)
        recogniser = self._understanding.recogniser
        self.engine = Engine(
            program, recogniser=recogniser, hooks=self._hooks.names, random=random, check_invariants=check_invariants
        )
        self.may_block = bool(self._hooks.names) or (understanding or program.settings.understanding) != "builtin"
        self.initial_slots = {
            name: slot.initial_value
            for name, slot in program.slots.items()
            if slot.initial_value is not None and not slot.span.built_in
        }

    def answer(self, conversation: Conversation, request: Request, loop: AbstractEventLoop | None) -> Any:
        """Waits for the answer. What is async runs on `loop`, if the turn was sent from one."""
        if not isinstance(request, ActionCall):
            result = self._ask(conversation, request)
        elif loop is None:
            return self._actions.run(request, conversation)
        else:
            conversation.idempotency_key(request.id)  # The first key is stored, which must not happen on the loop.
            result = self._actions.arun(request, conversation)
        if not isinstance(result, Awaitable):
            return result
        from flowc.runtime.awaiting import wait_for

        return wait_for(result, loop)

    async def aanswer(self, conversation: Conversation, request: Request) -> Any:
        if isinstance(request, ActionCall):
            return await self._actions.arun(request, conversation)
        result = self._ask(conversation, request)
        return await result if isinstance(result, Awaitable) else result

    def _ask(self, conversation: Conversation, request: Understand | HookCall) -> Any:
        if isinstance(request, HookCall):
            return self._hooks.run(request)
        return self._understanding.understand(request.turn, conversation)

    def retire(self) -> None:
        """Closes what it opened itself, once the turns that use it are over. What it was given serves the next."""
        actions, understanding = self._given
        if self._actions is not actions:
            weakref.finalize(self, self._actions.close)
        if isinstance(understanding, str | None):
            weakref.finalize(self, _close, self._understanding)

    def close(self) -> None:
        self._actions.close()
        _close(self._understanding)


def _close(understanding: Understanding) -> None:
    if close := getattr(understanding, "close", None):
        close()
