"""The dialogue of flows: a message becomes commands, which are filtered and then applied."""

from collections.abc import Sequence

from msgspec import Struct

from flowc.compiler.model import Span, State
from flowc.grammar.commands import Command, Failure, StartFlow
from flowc.grammar.payloads import quoted_text
from flowc.runtime.engine.commands.agents import past_the_agent
from flowc.runtime.engine.commands.apply import apply_commands
from flowc.runtime.engine.commands.filter import filter_commands, new_requests_only
from flowc.runtime.engine.commands.payloads import payload_commands
from flowc.runtime.engine.core.compiled_flow import COLLECT_PATTERN, Question
from flowc.runtime.engine.core.dialogue import MessageStep
from flowc.runtime.engine.core.requests import ButtonPress, Interpretation, RequestError, Understand, Work
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.core.view import TurnView
from flowc.runtime.engine.slots.choices import offer_choices
from flowc.runtime.engine.slots.pending import admit
from flowc.runtime.engine.stack.runs import end_frame
from flowc.runtime.engine.stack.sessions import must_ask_first
from flowc.runtime.engine.state.events import Fault
from flowc.runtime.engine.state.snapshot import Frame, Run


class FlowDialogue(Struct):
    _turn: Turn
    _question: Question | None = None

    def understand(self) -> Work[Sequence[Command]]:
        return _understand(self._turn)

    def admit(self, commands: Sequence[Command], intact: bool) -> Sequence[Command]:
        turn, snapshot = self._turn, self._turn.snapshot
        self._question = question = turn.question()
        if snapshot.status == "closed":
            return ()
        if snapshot.paused:
            turn.halted = snapshot.paused = StartFlow("pattern_restart", ignore_guard=True) not in commands
            return () if snapshot.paused else commands
        if not intact or must_ask_first(turn):
            return new_requests_only(turn, filter_commands(turn, commands, None))
        commands = filter_commands(turn, commands, question)
        return past_the_agent(turn, commands) if question is None and turn.agent() else commands

    def enter(self, commands: Sequence[Command]) -> None:
        if commands:
            apply_commands(self._turn, commands, self._question)

    def converse(self, run: Run, frame: Frame, state: State, step: MessageStep) -> None:
        """A flow can only listen."""
        if frame.waiting:
            if run.pending and (question := self._turn.question(run)):
                admit(self._turn, run, question.slot)  # A pattern asked for it, and goes on to test it.
            self._turn.advance(run, frame, state)
        else:
            question = self._turn.question(run) if frame.flow == COLLECT_PATTERN else None
            if question and question.step and question.step.choices_from:
                offer_choices(self._turn, question.slot, question.step.choices_from)
            frame.waiting = self._turn.halted = True

    def finish(self, run: Run) -> None:
        end_frame(self._turn, run)

    def abandon(self) -> None:
        """Each dropped flow has reset its own slots."""


def is_too_long(turn: Turn) -> bool:
    return 0 <= turn.program.settings.max_characters < len((turn.text or "").strip())


def _understand(turn: Turn, pressed: bool = False) -> Work[Sequence[Command]]:
    text = (turn.text or "").strip()
    if not text:
        return [Failure("rasa_internal_error_user_input_empty")]
    if (quoted := quoted_text(text)) is not None:
        turn.rewrite(quoted)
        pressed = True
    elif text.startswith("/"):
        if (commands := payload_commands(turn, text)) is not None:
            return commands
        turn.rewrite(text.lstrip("/"))
    if is_too_long(turn):
        limit = turn.program.settings.max_characters
        return [Failure("rasa_internal_error_user_input_too_long", {"max_characters": limit})]
    try:
        understood: Interpretation = yield Understand(TurnView(turn, pressed, turn.snapshot.held_values()))
    except RequestError as error:
        turn.report(Fault("understanding-failed", f"the message could not be read: {error}", Span("settings")))
        return [Failure()]
    press = next((each for each in understood if isinstance(each, ButtonPress)), None)
    if press is None or pressed:
        return [each for each in understood if not isinstance(each, ButtonPress)]
    if press.payload.startswith("/") and (commands := payload_commands(turn, press.payload)) is not None:
        return commands
    turn.rewrite(press.payload)  # A channel would send such a payload as the message.
    return (yield from _understand(turn, pressed=True))
