"""Joins a program's engine to what answers its requests: actions, understanding and hooks."""

from __future__ import annotations

import weakref
from collections.abc import Callable, Iterable
from functools import cached_property, partial
from random import Random
from typing import Any, Protocol

from flowc.compiler.model import Program
from flowc.runtime.actions import ActionRunner, GivenActions, load_actions
from flowc.runtime.actions.hosting import as_hosted
from flowc.runtime.actions.running import Implementations
from flowc.runtime.concurrency.pending import Blocking, Either, Pending, Waiting
from flowc.runtime.concurrency.threads import PoolExhausted
from flowc.runtime.conversations.weight import can_be_slow
from flowc.runtime.engine import Engine, Snapshot
from flowc.runtime.engine.core.requests import (
    ActionCall,
    ActionResult,
    HookCall,
    HookResult,
    KeepCheckpoint,
    RequestError,
    Understand,
)
from flowc.runtime.generation import Generation
from flowc.runtime.history import Conversation
from flowc.runtime.hooks import GivenHooks, Hooks, load_hooks
from flowc.runtime.understanding import Understanding, load_understanding
from flowc.runtime.understanding.loading import DefaultUnderstanding


class Asking(Conversation, Protocol):
    """The conversation whose turn has made a request."""

    @property
    def on_loop(self) -> bool: ...

    def save(self, snapshot: Snapshot) -> Iterable[Pending[None]]: ...

    def keep_seed(self) -> Waiting[None]: ...

    def off_the_loop(self) -> tuple[Pending[None], ...]:
        """To be yielded from before computing for long."""


class RequestHandlers:
    """`handlers` answer each type of request, as `driving` says. `history` is how many earlier turns they may read."""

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
        program = as_hosted(program, actions, actions_url)
        self._hooks = load_hooks(program, hooks)
        self._understanding = load_understanding(program, understanding)
        self._actions = load_actions(program, actions, actions_url)
        uses_models = (understanding if isinstance(understanding, str) else program.settings.understanding) == "llm"
        self._generation = Generation(program, uses_models, getattr(self._understanding, "search_encoder", None))
        # These two compute little for most projects, and so are moved onto the loop if they prove quick.
        self.may_read_quickly = uses_models or isinstance(self._understanding, DefaultUnderstanding)
        self._given = (actions, understanding)
        recogniser = self._understanding.recogniser
        self.engine = Engine(
            program,
            recogniser=recogniser,
            hooks=self._hooks.names,
            offers=self._generation.handlers,
            random=random,
            check_invariants=check_invariants,
        )
        self.handlers: dict[type, Callable[[Any, Asking], Any]] = {
            ActionCall: partial(_run_action, self._actions),
            KeepCheckpoint: _keep_checkpoint,
            Understand: partial(_understand, self._understanding, self.may_read_quickly),
            HookCall: partial(_run_hooks, self._hooks),
            **{kind: partial(_generate, handler) for kind, handler in self._generation.handlers.items()},
        }
        settings, runner = program.settings, self._actions
        for_actions = (
            settings.action_history if not isinstance(runner, Implementations) or runner.reads_history() else 0
        )
        self.history = max(1, for_actions, settings.llm.turns if uses_models else 0)
        self.initial_slots = {
            name: slot.initial_value
            for name, slot in program.slots.items()
            if slot.initial_value is not None and not slot.span.built_in
        }

    @cached_property
    def can_be_slow(self) -> bool:
        return can_be_slow(self.engine.program)

    def retire(self) -> None:
        """Closes what it opened itself, once the turns that use it are over. What it was given serves the next."""
        actions, understanding = self._given
        weakref.finalize(self, self._generation.close)
        if self._actions is not actions:
            weakref.finalize(self, self._actions.close)
        if isinstance(understanding, str | None):
            weakref.finalize(self, _close, self._understanding)

    def close(self) -> None:
        self._actions.close()
        self._generation.close()
        _close(self._understanding)


def _run_action(actions: ActionRunner, call: ActionCall, conversation: Asking) -> Waiting[ActionResult]:
    own = actions if isinstance(actions, Implementations) else None
    if call.checkpoint is not None:
        yield from conversation.save(call.checkpoint)
    elif own is None or own.reads_history(call.name):
        yield from conversation.keep_seed()
    if own is not None:
        return (yield from own.running(call, conversation))
    result: ActionResult = yield Either(actions.run, actions.arun, call, conversation)
    return result


def _keep_checkpoint(request: KeepCheckpoint, conversation: Asking) -> Waiting[None]:
    yield from conversation.save(request.checkpoint)


def _understand(
    understanding: Understanding, may_be_quick: bool, request: Understand, conversation: Asking
) -> Waiting[Any]:
    """One that `blocks` may wait for anything. Any other only computes, and gives an awaitable for the rest."""
    if not getattr(understanding, "blocks", False):
        if not may_be_quick:  # Or else the turn's start has decided where it runs.
            yield from conversation.off_the_loop()
        return understanding.understand(request.turn, conversation)
    try:
        return (yield Blocking(partial(understanding.understand, request.turn, conversation)))
    except PoolExhausted as error:
        raise RequestError(str(error)) from None


def _generate(handler: Callable[[Any, Conversation], Any], request: Any, conversation: Asking) -> Waiting[Any]:
    yield from conversation.off_the_loop()
    return handler(request, conversation)


def _run_hooks(hooks: Hooks, call: HookCall, conversation: Asking) -> Waiting[HookResult]:
    return hooks.running(call, conversation.on_loop)


def _close(understanding: Understanding) -> None:
    if close := getattr(understanding, "close", None):
        close()
