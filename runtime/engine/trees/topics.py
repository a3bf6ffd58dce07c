"""The dialogue of a tree. `compiler/model/topics.py` says how its steps fit together."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, assert_never

from flowc.compiler.model import Listen, Scan, SlotFilling, State, Template, TreeReply
from flowc.compiler.model.topics import FINISH, LISTEN, RESUME
from flowc.grammar.commands import Command
from flowc.runtime.engine.core.dialogue import MessageStep
from flowc.runtime.engine.core.requests import Work
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.stack.runs import cancel_run, end_frame, push_pattern, start_flow
from flowc.runtime.engine.state.faults import StepFailure
from flowc.runtime.engine.state.snapshot import Frame, Run
from flowc.runtime.engine.trees.arrival import Arrival
from flowc.runtime.engine.trees.own_types import read_own_type
from flowc.runtime.engine.trees.replies import reply_with
from flowc.runtime.engine.trees.slot_filling import SlotFillingPass

if TYPE_CHECKING:
    from flowc.runtime.engine.trees.calls import Calls


class TreeDialogue:
    def __init__(self, turn: Turn, entry: str) -> None:
        self._turn = turn
        self._entry = entry
        self._arrival: Arrival = "fresh"
        self._keeps_slots = False  # The last topic's end does not clear the slots.
        self._calls: Calls | None = None

    def understand(self) -> Work[Sequence[Command]]:
        """None: the tree's own conditions test the message."""
        yield from ()
        return ()

    def admit(self, commands: Sequence[Command], intact: bool) -> Sequence[Command]:
        if self._turn.program.conventions.received_types:
            read_own_type(self._turn)
        if "rest" in self._turn.program.conventions.extensions:
            from flowc.runtime.engine.trees.calls import Calls

            self._calls = Calls(self._turn)
        return ()

    def enter(self, commands: Sequence[Command]) -> None:
        if not self._turn.stack:
            start_flow(self._turn, self._turn.program.flows[self._entry])

    def converse(self, run: Run, frame: Frame, state: State, step: MessageStep) -> Work[None] | None:
        match step:
            case Scan():
                self._scan(run, frame, state, step)
            case TreeReply():
                return self._speaking(self._reply(run, frame, state, step))
            case SlotFilling():
                return self._speaking(self._form(run, frame, state, step))
            case Listen():
                self._listen(run, frame, state, step)
            case _:
                assert_never(step)
        return None

    def _speaking(self, work: Work[None]) -> Work[None]:
        return work if self._calls is None else self._calls.unless_repeating(work)

    def _say(self, template: Template, kind: str, extra: Mapping[str, Any] | None) -> Work[str | None]:
        turn, calls = self._turn, self._calls
        markup = turn.render(template, extra) if calls is None else (yield from calls.render(template, extra))
        return reply_with(turn, markup, template.span, kind)

    def finish(self, run: Run) -> None:
        """Hands the message to the topic below or, after the last, clears the slots."""
        if self._arrival == "digressing":
            self._arrival = "unmatched"
        else:
            self._arrival = "misunderstood" if self._arrival in ("unmatched", "misunderstood") else "returning"
        end_frame(self._turn, run)  # First, so that `on_drop` gets the slots as the topic left them.
        if not self._turn.stack and not self._keeps_slots:
            self._turn.slots.reset_all()

    def abandon(self) -> None:
        self._turn.slots.reset_all()

    def _scan(self, run: Run, frame: Frame, state: State, step: Scan) -> None:
        if step.roots is not None and self._arrival == "digressing":
            waiting = (
                step.roots.get(_key_of(self._turn, self._turn.stack[-2]) or "") if len(self._turn.stack) > 1 else None
            )
            self._turn.advance(run, frame, state, extra={"digressing": True}, barred=waiting)
        else:
            self._turn.advance(run, frame, state)

    def _reply(self, run: Run, frame: Frame, state: State, step: TreeReply) -> Work[None]:
        self._enter(step.key)
        flags = {
            "returning": self._arrival not in ("fresh", "digressing", "taken"),
            "digressing": self._arrival in ("digressing", "revisiting"),
        }
        outcome = yield from self._say(step.template, "response", flags)
        if not _has_edge(state, outcome):
            message = (
                f"the reply gave “{outcome}”, but there is no such label, or the project does not write that command"
            )
            raise StepFailure("template-error", message, step.template.span)
        self._arrival, self._keeps_slots = "taken", outcome == LISTEN
        self._leave(run, frame, state, outcome)

    def _form(self, run: Run, frame: Frame, state: State, step: SlotFilling) -> Work[None]:
        if self._ignores_request():
            return
        context = (self._enter(step.key) or frame).context or {}
        form = SlotFillingPass(self._turn, step, context.get("focus"), self._say)
        if not (yield from form.take_message(self._arrival)):
            frame.context = context
            self._digress(frame)
        elif (focus := (yield from form.prompt())) is not None:
            frame.context = {"focus": focus}
            frame.waiting = self._turn.halted = True
        else:
            frame.context = None
            self._turn.advance(run, frame, state)

    def _listen(self, run: Run, frame: Frame, state: State, step: Listen) -> None:
        if frame.waiting:
            if step.key is None or self._arrival == "fresh":
                self._leave(run, frame, state, None)
            elif not self._ignores_request():
                gives_up = self._arrival == "unmatched" and _has_edge(state, FINISH)
                self._leave(run, frame, state, FINISH if gives_up else RESUME)
        elif step.key is not None and self._arrival == "fresh":
            self._digress(frame)
        else:
            _drop_waiting(self._turn, step.key)
            frame.waiting = self._turn.halted = True

    def _digress(self, frame: Frame) -> None:
        """The entry flow goes on top as a pattern would: nothing is interrupted unless it finds a topic."""
        frame.waiting = True
        self._arrival = "digressing"
        push_pattern(self._turn, self._entry)

    def _ignores_request(self) -> bool:
        """An RPC that no topic wants is not the user's to answer, so the waiting topic says nothing."""
        self._turn.halted = self._arrival == "unmatched" and self._turn.input.rpc is not None
        return self._turn.halted

    def _enter(self, key: str | None) -> Frame | None:
        """To come by a jump or a digression to a node that was waiting is to return to it."""
        dropped = _drop_waiting(self._turn, key)
        if dropped and self._arrival != "fresh":
            self._arrival = "revisiting" if self._arrival == "digressing" else "returning"
        return dropped

    def _leave(self, run: Run, frame: Frame, state: State, outcome: str | None) -> None:
        if outcome == FINISH:
            for below in self._turn.stack[-2::-1]:
                cancel_run(self._turn, below)
        self._turn.advance(run, frame, state, outcome)


def _drop_waiting(turn: Turn, key: str | None) -> Frame | None:
    for run in turn.stack[:-1] if key is not None else ():
        if _key_of(turn, run) == key:
            cancel_run(turn, run)
            return run.frames[-1]
    return None


def _key_of(turn: Turn, run: Run) -> str | None:
    step = turn.state_of(run.frames[-1]).step
    return step.key if isinstance(step, Listen | SlotFilling) else None


def _has_edge(state: State, outcome: str | None) -> bool:
    return any(edge.on == outcome for edge in state.edges)
