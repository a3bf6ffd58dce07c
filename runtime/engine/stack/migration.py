"""Carries a stored conversation over to flows that have changed since its last turn.

The old flows are gone, so all that is known of them is the run's trail. It is retraced through the new flows,
as far as the step where the user waits. A question met on the way that is not in the trail is owed, and asked
first. An action or a branch that is not in it would be skipped, so the run cannot go on.
"""

from collections.abc import Iterator
from itertools import pairwise, takewhile

from flowc.compiler.analysis.actions import declared_kind, undeclared_kind
from flowc.compiler.analysis.call_graph import states_ahead
from flowc.compiler.analysis.effects import effects
from flowc.compiler.model import END, Call, Collect, Flow, Program, State
from flowc.compiler.model.flows import SEPARATOR
from flowc.runtime.engine.core.compiled import Engine
from flowc.runtime.engine.core.compiled_flow import COLLECT_PATTERN
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.stack.rolling import is_from_a_peer, leave_unknown_question
from flowc.runtime.engine.state.events import FlowCancelled
from flowc.runtime.engine.state.snapshot import Done, Frame, Run
from flowc.runtime.engine.state.trail import anchor_done, frames_at


class CannotCarryOn(Exception):
    """Says why a run cannot go on in the changed flows."""


def migrate(turn: Turn) -> bool:
    """Updates each run whose flows have changed. False if the user must be told that a flow was dropped."""
    plans, flows, intact = turn.engine.plans, turn.program.flows, True
    for run in reversed(turn.stack):
        flow_id = run.frames[0].flow
        if run.ran and run.done is None:
            run.done = _done_in_format_1(turn.program, run)
        if flow_id in flows and plans[flow_id].digest == run.digest and (run.number or _has_slot(turn.program, run)):
            continue
        if flow_id in flows and _waits_at_unknown_question(turn.program, run) and is_from_a_peer(turn, run):
            leave_unknown_question(turn, run)
        try:
            carry_over(turn.engine, run)
        except CannotCarryOn:
            _drop(turn, run)
            is_users_own = run.number > 0
            intact = intact and not (is_users_own and "pattern_code_change" in flows)
    return intact


def _done_in_format_1(program: Program, run: Run) -> tuple[Done, ...]:
    """Such a run only counted its actions. Each that may have been an effect is placed by the trail, or last."""
    done = []
    for name in (name for name in run.ran or () if name in program.actions):
        kind = declared_kind(program, program.actions[name]) or undeclared_kind(program.actions[name], None)
        keys = [key for key in run.trail if _content(key) == f"action:{name}"]
        after = (keys or list(run.trail) or [""])[-1]
        if kind != "look-up":
            place = frames_at(program, run.flow, after) if keys else None
            done.append(Done(name, place[-1].via + name if place else name, after, kind == "effect", not keys))
    return tuple(done)


def carry_over(engine: Engine, run: Run, since: str = "") -> list[str]:
    """Fits the run to the engine's program, and gives the slots that it will ask for first.

    Its trail begins at the key `since`, if that is given.
    """
    flow = engine.program.flows.get(run.flow)
    if flow is None:
        raise CannotCarryOn(f"the flow `{run.flow}` is gone")
    if not _has_slot(engine.program, run):
        raise CannotCarryOn("the slot that it validates is gone")
    run.former_digest, run.digest = run.digest, engine.plans[flow.id].digest
    if run.status == "new":
        run.frames[0].state = flow.start
        return []
    if flow.pattern or not flow.startable or run.frames == [Frame(flow.id, END)]:
        # These have no trail to retrace.
        for frame in run.frames:
            if not _exists(engine.program, frame):
                raise CannotCarryOn(f"the step `{frame.state}` is gone")
        return []
    return _retrace(engine, run, flow, since)


def _has_slot(program: Program, run: Run) -> bool:
    """False for a run that validates a slot which is gone."""
    return not run.validates or run.validates in program.slots


def _place(run: Run) -> Frame:
    """Where it stands in its own flows."""
    *_, frame = takewhile(lambda frame: not frame.solo and frame.flow != COLLECT_PATTERN, run.frames)
    return frame


def _waits_at_unknown_question(program: Program, run: Run) -> bool:
    if not run.number or run.status == "new":
        return False
    key = _key(_place(run))
    return _content(key).startswith("collect:") and not frames_at(program, run.flow, key)


def _retrace(engine: Engine, run: Run, flow: Flow, since: str) -> list[str]:
    goal = _place(run)
    frames = frames_at(engine.program, flow.id, _key(goal))
    if not frames:
        raise CannotCarryOn(f"the step `{goal.state}` is gone")
    route = _Route(engine, run, _key(goal))
    if not route.follow(flow, "", since):
        raise CannotCarryOn(f"the answers so far no longer lead to `{goal.state}`")
    _refuse_repeats(engine.program, {_content(key) for key in route.old if key not in route.trail}, frames)

    filled = engine.plans[flow.id].filled
    run.leftover = tuple(name for name in _filled_so_far(run) if name not in filled)
    run.trail = route.trail
    anchor_done(run)
    run.frames[:] = [*frames[:-1], *_with_open_questions(engine, run, [frames[-1], *reversed(route.owed)])]
    return [engine.plans[each.flow].questions[each.state].slot for each in route.owed]


def _with_open_questions(engine: Engine, run: Run, frames: list[Frame]) -> Iterator[Frame]:
    """A question that has been asked stays open, so that the message which comes with this turn answers it."""
    asked = [_key(each) for each in run.frames if each.waiting and (each.solo or _key(each) == _key(frames[0]))]
    if not set(asked) <= set(map(_key, frames)):
        asked = []  # The last one asked is gone, and its answer must not be taken for another's.
    for frame in frames:
        asking = [each for each in run.frames if not each.solo and each.via.startswith(_key(frame) + SEPARATOR)]
        if engine.collect_is_overridden and isinstance(_state(engine.program, frame).step, Collect):
            frame.waiting = bool(asking) and all(_exists(engine.program, each) for each in asking)
            yield from (frame, *asking) if frame.waiting else (frame,)
        else:
            frame.waiting = _key(frame) in asked
            yield frame


class _Route:
    """Retraces a trail through the new flows. A mark of 0 is that of a step with no branch."""

    def __init__(self, engine: Engine, run: Run, goal: str) -> None:
        unanswered = {_key(frame) for frame in run.frames if frame.solo}
        self.engine = engine
        self.goal = goal
        self.old = {key: mark for key, mark in run.trail.items() if key not in unanswered}
        self.after = dict(pairwise(["", *run.trail]))
        self.marks_taken = run.trail
        self.last_known = ""
        self.trail: dict[str, int] = {}
        self.owed: list[Frame] = []

    def follow(self, flow: Flow, via: str, since: str, callers: tuple[str, ...] = ()) -> bool:
        """True at the goal; False at the end of the flow."""
        first, _, since = since.partition(SEPARATOR)
        state_id, seen = first or flow.start, set()
        while state_id != END:
            key, state = via + state_id, flow.states[state_id]
            if key == self.goal:
                return True
            if key in seen or (flow.id in callers and isinstance(state.step, Call) and key not in self.old):
                raise CannotCarryOn(f"the answers so far now lead round a loop at `{state_id}`")
            seen.add(key)
            if isinstance(state.step, Call):
                self.trail[key] = 0
                if self.follow(self.engine.program.flows[state.step.flow], key + SEPARATOR, since, (*callers, flow.id)):
                    return True
            state_id, since = self._leave(flow, via, state), ""
        return False

    def _leave(self, flow: Flow, via: str, state: State) -> str:
        key, plan = via + state.id, self.engine.plans[flow.id]
        if state.id in plan.inert:
            return state.edges[0].target
        if key not in self.old:
            self._pass_new_step(flow, via, state)
        marks = plan.marks[state.id]
        mark = next((each for each in (*self._branches_taken_at(key), 0) if each in marks), None)
        if mark is None:
            raise CannotCarryOn(f"the new or changed branch after `{state.id}` would be skipped")
        self.trail[key] = mark
        if key in self.old:
            self.last_known = key
        return state.edges[marks.index(mark)].target

    def _pass_new_step(self, flow: Flow, via: str, state: State) -> None:
        does = effects(self.engine.program, state)
        if does.question:
            self.owed.append(Frame(flow.id, state.id, via=via, solo=True))
        elif not (does.calls or does.only_speaks):
            raise CannotCarryOn(f"the new step `{state.id}` would be skipped")

    def _branches_taken_at(self, key: str) -> Iterator[int]:
        """A branch is the same one if it has only moved onto a new step, or if its `noop` has another id."""
        if key in self.marks_taken:
            yield self.marks_taken[key]
        if key not in self.old and self.trail.get(self.last_known) == 0:
            yield self.old[self.last_known]
        following = self.after.get(self.last_known, "")
        if _content(following).startswith("noop"):
            yield self.marks_taken[following]


def _refuse_repeats(program: Program, left_behind: set[str], frames: list[Frame]) -> None:
    """A step that the user has passed, and that is no longer behind them, must not be an action ahead."""
    left_behind = {name for name in left_behind if any(name in each.states for each in program.flows.values())}
    for state in states_ahead(program, [(each.flow, each.state) for each in frames]) if left_behind else ():
        if effects(program, state).action and _content(state.id) in left_behind:
            raise CannotCarryOn(f"the finished step `{state.id}` would run again")


def _drop(turn: Turn, run: Run) -> None:
    turn.stack[:] = [each for each in turn.stack if each is not run]
    turn.events.extend(FlowCancelled(frame.flow, frame.state) for frame in reversed(run.frames))
    turn.stands += run.actions_done
    plan = turn.engine.plans[run.flow] if run.flow in turn.program.flows else None
    for name in (*_filled_so_far(run), *(plan.filled if plan else ())):
        if name in turn.slots.held and not (plan and name in plan.persisted):
            turn.slots.reset(name)


def _filled_so_far(run: Run) -> list[str]:
    """The ids of the old states still tell which slots they filled."""
    names = list(run.leftover)
    for key in run.trail:
        kind, _, slots = _content(key).partition(":")
        names += slots.split(",") if slots and kind not in ("action", "call", "link") else ()
    return list(dict.fromkeys(names))


def _key(frame: Frame) -> str:
    return frame.via + frame.state


def _content(key: str) -> str:
    """A state's id, without the calls that led to it or the suffix that tells it from its twins."""
    return key.rpartition(SEPARATOR)[2].partition("#")[0]


def _state(program: Program, frame: Frame) -> State:
    return program.flows[frame.flow].states[frame.state]


def _exists(program: Program, frame: Frame) -> bool:
    return frame.flow in program.flows and frame.state in (END, *program.flows[frame.flow].states)
