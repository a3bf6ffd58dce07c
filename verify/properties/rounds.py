"""What goes wrong between one round of a loop and the next. The turn that shows it has come to a step again."""

from collections.abc import Iterator
from itertools import islice

from flowc.compiler.analysis.actions import declared_kind
from flowc.compiler.analysis.uses import Variable, merged, slot
from flowc.compiler.model import Collect, State
from flowc.runtime.engine.state.events import ActionRan, Event, FlowStarted, Moved, SlotSet
from flowc.verify.analysis.code import variable_of
from flowc.verify.analysis.program import ProgramAnalysis
from flowc.verify.findings import Finding
from flowc.verify.search.conversation import SearchNode

MAX_TURNS_IN_A_ROUND = 12
# More moves than this in one turn are a loop that asks nothing, which is reported as such.
MAX_EVENTS = 300


def still_filled(name: str) -> str:
    return f"`{name}` is still filled, so it is not asked for again; set it to null before going back"


class Rounds:
    def __init__(self, analysis: ProgramAnalysis) -> None:
        self._analysis = analysis
        self._program, self._writers = analysis.program, analysis.writers

    def broken_by(self, point: SearchNode) -> Iterator[Finding]:
        turns = list(islice(point.backwards(), MAX_TURNS_IN_A_ROUND))[::-1] if len(point.events) < MAX_EVENTS else []
        if point.damage or not any(self._goes_back(each) for turn in turns[-2:] for each in turn.events):
            return
        events = [each for turn in turns for each in turn.events]
        last: dict[tuple[str, str], int] = {}
        for index, event in enumerate(events):
            if isinstance(event, FlowStarted) and event.flow in ("pattern_correction", "pattern_resume_session"):
                last.clear()
            elif isinstance(event, Moved) and not self._program.flows[event.flow].pattern:
                earlier, last[event.flow, event.state] = last.get((event.flow, event.state)), index
                if earlier is not None and index >= len(events) - len(point.events):
                    lap = _Lap(self._analysis, events[:earlier], events[earlier:index])
                    state = self._program.flows[event.flow].states[event.state]
                    yield from self._judge(point, state, lap) if any(map(self._goes_back, lap.events)) else ()

    def _goes_back(self, event: Event) -> bool:
        is_own = isinstance(event, Moved) and not self._program.flows[event.flow].pattern
        return is_own and event in self._analysis.of_flow(event.flow).ways_back  # type: ignore[union-attr]

    def _judge(self, point: SearchNode, state: State, lap: "_Lap") -> Iterator[Finding]:
        does = self._analysis.index.effects(state)
        printed = merged(self._analysis.expressions.output(does)).variables
        if (step := does.question) and self._serves_again(step, lap):
            statement = f"one answer for `{step.slot}` serves for every round of the loop"
            yield Finding("stale-answer", statement, state.span, still_filled(step.slot), point)
        elif counter := self._stuck_counter(printed, lap):
            statement = (
                f"the loop comes back to the same item, because this way round does not advance `{counter.name}`"
            )
            yield Finding("loop-stuck", statement, state.span, "advance it on every way back", point)
        elif does.question and (stale := self._not_refreshed(printed, lap)):
            statement = f"the loop asks about the same `{stale.name}` again, though it has gone on to the next item"
            yield Finding("loop-stuck", statement, state.span, f"go back to the step that sets `{stale.name}`", point)
        elif does.action and self._is_done_twice(does.action, lap):
            statement = f"the loop runs `{does.action}` again with the same values, though it had not failed"
            yield Finding("repeated-action", statement, state.span, "go back to a step after it", point)

    def _serves_again(self, step: Collect, lap: "_Lap") -> bool:
        """A retry may keep answers on purpose. Not so if the question is about something else by now, or if the
        last round has used the answer up."""
        variable = slot(step.slot)
        if variable in lap.changed or step.skip_if or step.slot in self._writers.persisted:
            return False
        about = self._analysis.questions.printed_by(step)
        is_next_item = any(
            each in lap.changed and any(map(self._writers.is_counter, self._writers.sources([each]))) for each in about
        )
        return is_next_item or any(
            variable in self._reads(each) and self._has_used_up(each, lap) for each in lap.actions
        )

    def _has_used_up(self, action: str, lap: "_Lap") -> bool:
        own = set(self._writers.declared.get(action, ()))
        gathers = any(
            each in own and (slot := self._analysis.declared(each)) and slot.type == "list"
            for each in self._reads(action)
        )
        return (self._is_effect(action) or gathers) and own.isdisjoint(lap.tested)

    def _is_done_twice(self, action: str, lap: "_Lap") -> bool:
        code = self._writers.code.get(action)
        is_same = (
            code is not None
            and code.reads_exact
            and self._reads(action)
            and lap.changed.isdisjoint(self._reads(action))
        )
        is_retry = self._writers.is_open(action) or not lap.tested.isdisjoint(self._writers.declared[action])
        is_asked_for = any(map(self._writers.by_user, lap.tested))
        is_declared = declared_kind(self._program, self._program.actions[action]) == "effect"
        return bool(is_same) and is_declared and not (is_retry or is_asked_for)

    def _stuck_counter(self, read: list[Variable], lap: "_Lap") -> Variable | None:
        lists = [each for each in read if (declared := self._analysis.declared(each)) and declared.type == "list"]
        idle = (
            each for each in read if each not in lists and self._writers.is_counter(each) and each not in lap.written
        )
        return next(idle, None) if lists and lap.changed.isdisjoint(lists) else None

    def _not_refreshed(self, printed: list[Variable], lap: "_Lap") -> Variable | None:
        def follows_counter(variable: Variable) -> bool:
            return any(
                self._writers.is_counter(each) and each in lap.changed for each in self._writers.inputs(variable)
            )

        return next((each for each in printed if each not in lap.written and follows_counter(each)), None)

    def _is_effect(self, name: str) -> bool:
        action = self._program.actions[name]
        kind = declared_kind(self._program, action)
        return kind == "effect" or (kind is None and action.code is not None and action.code.outside == "writes")

    def _reads(self, action: str) -> list[Variable]:
        code = self._writers.code.get(action)
        return list(map(variable_of, code.reads)) if code else []


class _Lap:
    """The events from one pass of a step to the next."""

    def __init__(self, analysis: ProgramAnalysis, earlier: list[Event], events: list[Event]) -> None:
        program = analysis.program
        self.events = events
        before = {each.name: each.value for each in earlier if isinstance(each, SlotSet)}
        writes = [each for each in events if isinstance(each, SlotSet)]
        self.written = {slot(each.name) for each in writes}
        self.changed = {
            slot(each.name) for each in writes if each.name not in before or before[each.name] != each.value
        }
        self.actions = [each.name for each in events if isinstance(each, ActionRan) and each.name in program.actions]
        states = [program.flows[each.flow].states[each.state] for each in events if isinstance(each, Moved)]
        self.tested = set(analysis.expressions.variables(edge.condition for each in states for edge in each.edges))
