"""Plays cases against a real `Assistant`, so that hooks and understanding apply as they do in production."""

import os
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from functools import partial
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from flowc.compiler.diagnostics import CompileError
from flowc.compiler.model import Program, Span
from flowc.grammar.commands import Command, parse_command, print_command
from flowc.runtime import Assistant, InvalidInput, Reply, TurnError
from flowc.runtime.actions import load_actions
from flowc.runtime.concurrency.pending import Awaited
from flowc.runtime.conversations.inputs import checked_trigger
from flowc.runtime.engine.core.requests import Interpretation
from flowc.runtime.engine.core.view import TurnView
from flowc.runtime.engine.stack.reminders import wake_time
from flowc.runtime.engine.state.events import Event, Fault
from flowc.runtime.engine.state.messages import Trigger, Wake
from flowc.runtime.history import Conversation
from flowc.runtime.understanding import Understanding, load_understanding
from flowc.verify.scripted.cases import Case, Exchange, FailedTurn, Judged, Mismatch, Result, UserTurn
from flowc.verify.scripted.judging import Judges
from flowc.verify.scripted.recording import Recording
from flowc.verify.scripted.stubs import StubbedActions

MAX_REMINDERS_IN_A_STEP = 1000


class Options(Struct, frozen=True):
    """With `understand`, text is read afresh even where commands are given or recorded.

    With `judge`, the judge is contacted although no model reads the messages.
    """

    replay: Recording | None = None
    understand: bool = False
    now: float | None = None
    actions_url: str | None = None
    judge: bool = False


class Runner:
    """Raises `CompileError` if the project's hooks or understanding cannot be loaded."""

    def __init__(self, program: Program, options: Options) -> None:
        self.program = program
        self.options = options
        self.now = 0.0
        offline = options.replay is not None and not options.understand
        if offline:
            program = replace(program, settings=replace(program.settings, understanding="builtin"))
        self.judges = Judges(program, options.judge or program.settings.understanding == "llm")
        self._understanding = _Overheard(load_understanding(program))
        if options.actions_url is not None:
            load_actions(program, None, options.actions_url).close()  # Refuses a bad URL before any case runs.
        real_actions = partial(load_actions, program, None, options.actions_url)
        self._actions = StubbedActions(real_actions if options.replay is None else None)
        self._assistant = Assistant(
            program,
            actions=self._actions,
            understanding=self._understanding,
            clock=lambda: self.now,
            check_invariants=True,
        )

    def run(self, case: Case) -> Result:
        if "skip" in case.markers:
            return Result(case, [], unjudged=[(case.span, "it is marked `skip`")])
        self._assistant.engine.random.seed(0)
        sender = f"test-{os.urandom(8).hex()}"  # A back end may remember the users of earlier runs.
        dialogue, started = _Dialogue(self, case, partial(self._take_turn, sender)), time.perf_counter()
        result = Result(case, dialogue.exchanges, unjudged=dialogue.unjudged)
        try:
            case.play(dialogue)
        except Mismatch as mismatch:
            if "xfail" in case.markers:
                dialogue.cannot_judge(mismatch.span, "it fails, and is marked `xfail`")
            else:
                result = replace(result, mismatch=mismatch)
        except CompileError as error:
            result = replace(result, errors=error.diagnostics)
        self._assistant.delete(sender)
        return replace(result, seconds=time.perf_counter() - started)

    def _take_turn(self, sender: str, turn: UserTurn, now: float, lag: float) -> Exchange:
        """The reminders that fire before it count as part of the turn."""
        self._actions.begin(turn)
        self._understanding.heard = None
        replies = [*self._reminders(sender, turn, now - turn.wait, now + lag)] if turn.wait or turn.event else []
        self.now = max(now, self.now) if replies else now
        if turn.event != Wake():
            replies.append(self._send(sender, turn))
        return Exchange(
            turn,
            [message for each in replies for message in each.messages],
            [event for each in replies for event in each.events],
            self._understood(replies[-1]) if replies else None,
            self._actions.real_outcomes,
            replies[-1].record if replies else None,
        )

    def _reminders(self, sender: str, turn: UserTurn, since: float, until: float) -> Iterator[Reply]:
        """Each at its own time."""
        self.now = since
        for _ in range(MAX_REMINDERS_IN_A_STEP):
            state = self._assistant.state(sender)
            if state is None or (due := wake_time(state.snapshot)) is None or due > until:
                return
            self.now = max(self.now, due)
            yield from filter(None, [self._assistant.remind(sender)])
        raise Mismatch(turn.span, "an end to the reminders", f"more than {MAX_REMINDERS_IN_A_STEP:,} were due")

    def _send(self, sender: str, turn: UserTurn) -> Reply:
        assistant, event = self._assistant, turn.event
        fields: dict[str, Any] = {"metadata": turn.metadata, "channel": turn.channel, "presets": turn.presets}
        if event is None:
            return assistant.send(sender, turn.text, commands=turn.commands, rpc=turn.rpc, image=turn.image, **fields)
        if isinstance(event, Trigger):
            event = checked_trigger(self.program, event.intent, dict(event.entities))
        request = assistant.event_input(sender, event, **fields)
        return assistant.work_on(sender, lambda held: held.reply_to(request))

    def _understood(self, reply: Reply) -> list[Command] | None:
        """Only what was applied: a replayed command is trusted, so no slot mapping would drop it again."""
        if self._understanding.heard is None or not self.program.conventions.takes_commands:
            return None
        heard = {print_command(each): each for each in self._understanding.heard if isinstance(each, Command)}
        return [heard.get(text) or parse_command(text) for text in reply.played.commands]

    def close(self) -> None:
        self._assistant.close()
        self.judges.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class _Dialogue:
    def __init__(self, runner: Runner, case: Case, take_turn: Callable[[UserTurn, float, float], Exchange]) -> None:
        self.program = runner.program
        self._real_start = time.time()
        self.now = self._real_start if runner.options.now is None else runner.options.now
        self.exchanges: list[Exchange] = []
        self.unjudged: list[tuple[Span, str]] = []
        self._options = runner.options
        self._judges = runner.judges
        self._case = case
        self._take_turn = take_turn

    def send(self, turn: UserTurn) -> Exchange:
        replay, understand = self._options.replay, self._options.understand
        if replay is not None:
            turn = replay.replayed(self._case, len(self.exchanges), turn, text_matters=not understand)
        if understand and turn.text:
            turn = replace(turn, commands=None)
        try:
            exchange = self._take_turn(turn, self.now, self._lag(turn))
        except TurnError as error:
            self.exchanges.append(Exchange(turn, [], [error.fault]))
            raise FailedTurn(turn.span, error.fault) from None
        except InvalidInput as error:
            raise Mismatch(turn.span, "a reply", f"the message was refused: {error}") from None
        self.exchanges.append(exchange)
        if broken := self._broken_invariant(exchange.events):
            raise Mismatch(turn.span, "every invariant holds", f"{broken.span}: {broken.message}")
        return exchange

    def _lag(self, turn: UserTurn) -> float:
        """An action that reads the real clock counts from this much later, unless the case has a time of its own."""
        waited = sum(each.sent.wait for each in self.exchanges) + turn.wait if turn.wait or turn.event else 0.0
        return time.time() - self._real_start if abs(self.now - waited - self._real_start) < 0.001 else 0.0

    def cannot_judge(self, span: Span, reason: str) -> None:
        self.unjudged.append((span, reason))

    def have_judged(self, check: Judged) -> None:
        if not self.exchanges or (record := self.exchanges[-1].record) is None:
            raise Mismatch(check.span, "a reply to judge", "the turn failed")
        if reason := self._judges.require(check, record):
            self.cannot_judge(check.span, reason)

    def _broken_invariant(self, events: Sequence[Event]) -> Fault | None:
        return next((each for each in events if isinstance(each, Fault) and each.code == "invariant"), None)


class _Overheard:
    """An `Understanding` that keeps what another made of the last message."""

    def __init__(self, understanding: Understanding) -> None:
        self._understanding = understanding
        self.recogniser = understanding.recogniser
        self.heard: Interpretation | None = None

    def understand(self, turn: TurnView, conversation: Conversation) -> Interpretation:
        self.heard = ()
        commands = self._understanding.understand(turn, conversation)
        if isinstance(commands, Awaitable):
            commands = Awaited(commands).wait()
        self.heard = commands
        return commands

    def close(self) -> None:
        if close := getattr(self._understanding, "close", None):
            close()
