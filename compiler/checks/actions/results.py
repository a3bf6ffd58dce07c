"""What an action returns, held against what its flow then does."""

import json
from collections import defaultdict
from typing import Any

from flowc.compiler.analysis.nullability import FILLED
from flowc.compiler.analysis.operands import slots_in, slots_read
from flowc.compiler.analysis.outcomes import fixed_values, open_edges, truth_of, write_of
from flowc.compiler.analysis.uses import Variable
from flowc.compiler.checks.context import CheckContext
from flowc.compiler.checks.domain.buttons import slots_set_by_buttons
from flowc.compiler.checks.flows.confirmations import acts, sure_steps
from flowc.compiler.checks.tone import means_failure, means_success, refuses, tells_absence, tells_success
from flowc.compiler.model import ActionCode, Flow, State
from flowc.compiler.model.code import ActionPath, Fixed, Write
from flowc.grammar.printing import print_condition


def check_results(context: CheckContext) -> None:
    lacking: set[str] = set()
    for flow, state, does in context.index.steps if context.python else ():
        if (code := context.program.actions[does.action].code if does.action else None) is None:
            continue
        _check_inputs(context, flow, state, code, lacking)
        if does.conditions:
            continue  # A sub-agent is called again until its `exit_if` holds.
        result = _Result(context, flow, state, does.action or "", code)
        for path in result.paths:
            result.check(path)
        result.check_read()
        result.check_told()


def _check_inputs(context: CheckContext, flow: Flow, state: State, code: ActionCode, lacking: set[str]) -> None:
    writers, action = context.writers, context.index.effects(state).action
    required = {each.name for each in code.parameters if each.required}
    optional = {each.name for each in code.parameters if each.has_default or "None" in (each.annotation or "")}
    for each in code.reads:
        name = each.name
        if each.scope != "slots" or name not in context.program.slots or name in optional:
            continue
        is_needed = acts(context, context.index.effects(state)) or any(one.name == name for one in code.parameters)
        if not (name in required or (is_needed and name in context.index.filled_slots(flow))):
            continue
        never = not (writers.can_be_set(name) or writers.action_may_set(name) or name in slots_set_by_buttons(context))
        if never or (name in writers.filled_by and not context.nullability[flow.id].before(state, name) & FILLED):
            verb = "fails without" if name in required else "reads"
            message = f"`{action}` {verb} `{name}`, at {each.span}, and no step on the way here fills it"
            is_provided_for = any(name in slots_in(path.when) for path in code.paths if path.when)
            if (name in required or (name in writers.collectors and not is_provided_for)) and name not in lacking:
                hint = f"ask for `{name}` or set it at an earlier step"
                if (owner := writers.filled_by.get(name)) and name not in context.index.filled_slots(flow):
                    hint += f", or list it under `persisted_slots` in `{owner}`"
                    lacking.add(name)  # That would mend it for every action.
                context.report.warning("unset-slot", message, state.span, hint)


class _Result:
    """One step's action, whose paths are each followed through the steps after it."""

    def __init__(self, context: CheckContext, flow: Flow, state: State, action: str, code: ActionCode) -> None:
        self.context = context
        self.flow = flow
        self.state = state
        self.action = action
        self.code = code
        self.writes = {name: each for name, each in code.writes().items() if name in context.program.slots}
        self.paths = context.outcomes.paths(state) if self.writes else ()
        self.reported: set[tuple[str, str]] = set()
        unset = {name for path in self.paths for name in self.writes.keys() - _slots_set(path)}
        self._own = [name for name in self.writes if name in unset and self._is_own(name)]
        self._outliving = set(filter(self._outlives_run, self._own))

    @property
    def likely(self) -> list[ActionPath]:
        """Only these are worth a finding, which is rare, so they are asked for last."""
        return self.context.outcomes.likely_paths(self.flow, self.state) if self.writes else []

    def check(self, path: ActionPath) -> None:
        context = self.context
        known = fixed_values(context.writers, path)
        written = _slots_set(path)
        missed = [name for name in self._own if name not in written]
        if not (known or missed):
            return
        doubtful = (self.writes.keys() - known.keys()) | set(slots_in(path.when) if path.when else ())
        stale = self._outliving.intersection(missed)
        # As on a first run.
        known |= {name: context.program.slots[name].initial_value for name in missed}
        doubtful.difference_update(missed)
        self._check_step(self.state, path, known, stale, doubtful)
        for state, _ in context.outcomes.follow(self.flow, self.state, known, doubtful):
            if None in known.values():
                self._check_needs(state, known, path)
            for name in [each for each in known if context.writers.may_write(state, each)]:
                del known[name]
                stale.discard(name)
            if not known:
                return
            self._check_step(state, path, known, stale, doubtful)

    def _is_own(self, slot: str) -> bool:
        """Whether nothing before the step can have given the slot its value in this run."""
        context = self.context
        if slot in context.writers.at_any_time or slot in context.writers.collectors:
            return False
        if any(each.name == slot for each in self.code.reads):
            return False
        calls = context.index.call_graph
        others = {action for action, _ in context.writers.written[slot]} - {self.action}
        is_entered = self.flow.id in calls.called or self.flow.id in calls.linked
        if (is_entered and (others or slot in context.writers.filled_by)) or slot in context.writers.persisted:
            return False
        earlier = context.outcomes.behind(self.flow, self.state)
        return not any(each is not self.state and context.writers.may_write(each, slot) for each in earlier)

    def _outlives_run(self, slot: str) -> bool:
        """Whether it is meant for one run, and yet nothing clears it."""
        context = self.context
        if slot in context.writers.filled_by or slot in context.readers.guarding:
            return False
        if context.writers.assignments.get(Variable("slots", slot)):
            return False
        earlier = (each for each in context.outcomes.behind(self.flow, self.state) if each is not self.state)
        if any(slot in slots_read(edge.condition) for each in earlier for edge in each.edges):
            return False  # Such as a lock-out, which the flow tests for what an earlier run has left.
        clearing = (action for action, each in context.writers.written[slot] if each.value == Fixed(None))
        runs_here = {does.action for does in map(context.index.effects, self.flow.states.values())}
        if any(action != self.action and action in runs_here for action in clearing):
            return False
        # One that a flow reads without running the action first is memory.
        return all(self._runs_action(flow_id) for flow_id, _ in context.readers.steps[slot])

    def _runs_action(self, flow_id: str) -> bool:
        steps = map(self.context.index.effects, self.context.program.flows[flow_id].states.values())
        return any(self.action in does.actions for does in steps)

    def _first(self, code: str, slot: str) -> bool:
        is_new = (code, slot) not in self.reported
        self.reported.add((code, slot))
        return is_new

    def _check_step(
        self, state: State, path: ActionPath, known: dict[str, Any], stale: set[str], doubtful: set[str]
    ) -> None:
        tested: dict[str, None] = {}
        fresh = {name: known[name] for name in known.keys() - stale} if stale else known
        for edge in state.edges:
            tested |= dict.fromkeys(slots_read(edge.condition))
            if edge.condition and truth_of(edge.condition, fresh):
                break  # The later branches are not tested.
        read = set(tested)
        if stale and state is not self.state:
            read |= self.context.readers.read_at(state).difference(*(slots_read(e.condition) for e in state.edges))
        for name in stale & read:
            if path in self.likely and self._first("left-over", name):
                message = (
                    f"{self._returns(path)} without setting `{name}`, so {state.span} reads what an earlier run left"
                )
                hint = "set it on every path, or clear it with `set_slots` before the action"
                self.context.report.warning("left-over-slot", message, self.writes[name][0].span, hint)
        for name in tested:
            if (write := write_of(path, name)) and name in known:
                self._check_handled(state, path, write, known, doubtful)

    def _returns(self, path: ActionPath) -> str:
        simple = path.when and path.decided and len(text := print_condition(path.when)) < 60
        return f"when `{text}`, `{self.action}` returns" if simple else f"`{self.action}` can return"

    def _check_handled(
        self, state: State, path: ActionPath, write: Write, known: dict[str, Any], doubtful: set[str]
    ) -> None:
        context, name, value = self.context, write.name, known[write.name]
        conditions = [edge.condition for edge in state.edges if edge.condition]
        if any(truth_of(each, known) is not False for each in conditions) or path not in self.likely:
            return
        given = f"`{self.action}` sets `{name}` to {shown(value)}"
        span = write.value_span or write.span
        if len(conditions) == len(state.edges):
            context.handled.add(state.span)
            message = f"{given}, and no branch at {conditions[0].span} takes that"
            context.report.warning("unhandled-value", message, span, "add a branch for it, or an `else`")
        elif means_failure(value) and value not in context.compared_with[name]:
            for other in self.writes[name]:
                good = other.value.value if isinstance(other.value, Fixed) else None
                taken = open_edges(state, known | {name: good}, doubtful)
                if means_success(good) and taken == [state.edges[-1]] and good not in context.compared_with[name]:
                    message = f"{given}, which takes the same `else` at {state.edges[-1].span} as {shown(good)}"
                    context.report.warning("unhandled-value", message, span, "add a branch for it")

    def _check_needs(self, state: State, known: dict[str, Any], path: ActionPath) -> None:
        context = self.context
        does = context.index.effects(state)
        needs = dict.fromkeys(sorted(context.printed.get(does.runs or "", ())), f"`{does.runs}` prints")
        code = context.program.actions[does.action].code if does.action else None
        needs |= {each.name: f"`{does.action}` needs" for each in (code.parameters if code else ()) if each.required}
        for name, reader in needs.items():
            if name in known and known[name] is None and path in self.likely and self._first("left-over", name):
                if not self._first("needs", state.id):
                    continue  # One finding tells of all that a step lacks.
                told = [
                    f"`{slot}` {shown(value)}"
                    for slot, value in known.items()
                    if value is not None and write_of(path, slot)
                ]
                how = f"{self._returns(path)} with it empty" + (f" and {told[0]}" if told else "")
                message = f"{reader} `{name}`, but {how}"
                context.report.warning(
                    "unset-slot", message, state.span, f"branch on that case first; see {self.code.span}"
                )

    def check_read(self) -> None:
        """Finds a flow that goes on the same way, whether its action has worked or not."""
        context = self.context
        if self.reported or self.flow.id in context.index.call_graph.called:
            return
        bad = [path for path in self.paths if self._verdict(path) is False and path in self.likely]
        if not (bad and any(map(self._verdict, self.likely))):
            return
        later = [state for state, _ in context.outcomes.follow(self.flow, self.state, {}, set())]
        steps = list(map(context.index.effects, later))
        if not later or any(does.enters or context.readers.open.intersection(does.actions) for does in steps):
            return
        tested = {name for edge in self.state.edges for name in slots_read(edge.condition)}
        read = tested.union(*map(context.readers.read_at, later))
        verdicts = [
            name
            for name in self.writes
            if len({repr(fixed_values(context.writers, each).get(name)) for each in self.likely}) > 1
        ]
        flags = [name for name in verdicts if any(self._verdict(path, name) is False for path in bad)]
        is_told = any(
            does.action or (tells_success(does.runs or "") and not refuses(context.program, does.runs))
            for does in steps
        )
        is_unread = read.isdisjoint(verdicts) and tested.isdisjoint(self.writes)
        if flags and is_unread and (is_told or not self.code.speaks):
            value = next(
                fixed_values(context.writers, path)[flags[0]] for path in bad if self._verdict(path, flags[0]) is False
            )
            message = (
                f"`{self.action}` can set `{flags[0]}` to {shown(value)}, and the flow goes on as if it had worked"
            )
            context.report.warning("unchecked-result", message, self.state.span, f"branch on `slots.{flags[0]}`")

    def check_told(self) -> None:
        """Finds branches that tell of a failure when the action has worked, and not when it has failed."""
        if self.reported or self.code.speaks or len(self.state.edges) < 2:
            return
        told: dict[bool | None, list[str]] = defaultdict(list)
        for path in self.likely:
            steps = sure_steps(self.context, self.flow, self.state, fixed_values(self.context.writers, path))
            if not steps:
                return
            told[self._verdict(path)].append(self.context.index.effects(steps[0]).runs or "")
        good, bad = told[True], told[False]
        is_refused = any(tells_absence(each) or refuses(self.context.program, each) for each in bad)
        if (
            good
            and bad
            and not is_refused
            and all(each in self.context.program.responses and tells_absence(each) for each in good)
        ):
            message = f"`{good[0]}` is sent when `{self.action}` has worked, and not when it has failed"
            self.context.report.warning("reversed-condition", message, self.state.edges[0].span, "swap the branches")

    def _verdict(self, path: ActionPath, slot: str | None = None) -> bool | None:
        """Whether the path says that it has worked."""
        values = fixed_values(self.context.writers, path).items()
        said = {
            value
            if isinstance(value, bool) and tells_success(name)
            else False
            if means_failure(value)
            else means_success(value) or None
            for name, value in values
            if slot in (None, name)
        }
        return False if False in said else True if True in said else None


def _slots_set(path: ActionPath) -> set[str]:
    return {each.name for each in path.sets if each.scope == "slots"}


def shown(value: Any) -> str:
    return f"`{json.dumps(value, ensure_ascii=False)[:40]}`"
