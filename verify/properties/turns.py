"""The properties that one turn can break."""

import re
from collections import Counter
from collections.abc import Hashable, Iterator
from functools import cached_property

from msgspec.structs import replace

from flowc.compiler.analysis.uses import Uses, Variable, merged, slot
from flowc.compiler.model import Condition, Listen, Span, State
from flowc.compiler.model.names import validating_action
from flowc.compiler.model.topics import Scan
from flowc.grammar.commands import SetSlot
from flowc.runtime.engine.state.events import BotSaid, Fault, Linked, Moved, SessionEnded, SessionStarted
from flowc.verify.analysis.code import variable_of
from flowc.verify.analysis.program import ProgramAnalysis
from flowc.verify.findings import Finding
from flowc.verify.properties.assumptions import Assumption, assumed, changed_unprompted
from flowc.verify.properties.leftovers import Leftovers
from flowc.verify.properties.rounds import Rounds, still_filled
from flowc.verify.reports.transcript import spelt
from flowc.verify.search.actions import FAILURE, Doubt, Stub
from flowc.verify.search.conversation import SearchNode
from flowc.verify.search.read_actions import RAISES

_QUOTED = re.compile(r"`([^`]+)`")
_PAST_LIST = re.compile("an item that it looks up is not there|has no element|sequence was empty")


def identity(finding: Finding) -> Hashable:
    """The same for one mistake, whichever conversation shows it."""
    if finding.code == "repeated-action":
        return finding.code, *_QUOTED.findall(finding.statement)  # Whichever steps run the action.
    if finding.code == "action-failed" and " is empty" in finding.statement:
        return finding.code, _QUOTED.findall(finding.statement)[1]  # Whichever actions need the slot.
    if finding.code == "lock-out-reset":
        return finding.code, _QUOTED.findall(finding.statement)[-2]  # Its counter.
    return finding.code, finding.statement if finding.code == "unset-slot" else finding.span


def supposing(finding: Finding, assumption: Assumption | None) -> Finding:
    return (
        replace(finding, assumption=assumption.text, plausible=assumption.doubt is Doubt.UNREAD)
        if assumption
        else finding
    )


class TurnProperties:
    def __init__(self, analysis: ProgramAnalysis) -> None:
        self._analysis = analysis
        self._program = analysis.program
        self._rounds, self._leftovers = Rounds(analysis), Leftovers(analysis)

    def broken_by(self, point: SearchNode) -> Iterator[Finding]:
        for fault in point.faults:
            finding = None if fault.span.built_in else self._of_fault(point, fault)
            if finding and (finding.severity == "error" or not _is_far_fetched(point)):
                yield finding
        yield from self._crashes(point)
        yield from self._rounds.broken_by(point)
        yield from self._leftovers.broken_by(point)
        spoke = any(isinstance(each, BotSaid | SessionEnded) for each in point.events)
        # A custom action may have spoken. An RPC request, an image or an empty message need not be answered.
        if (point.move.commands or point.move.text) and not (spoke or point.faults or point.move.replies):
            yield from self._silent(point)

    def _of_fault(self, point: SearchNode, fault: Fault) -> Finding | None:
        conditions = self._conditions.get(fault.span, [])
        tested = self._analysis.expressions.variables(conditions)
        statement = fault.message + _values(point, conditions)
        match fault.code:
            case "no-branch" | "invariant":
                hint = "add an `else`, or widen a condition" if fault.code == "no-branch" else None
                return self._unless_missing(Finding(fault.code, statement, fault.span, hint, point), tested, fault)
            case "endless-loop":
                return self._endless_loop(point, fault)
            case "unset-slot":
                tested = [slot(name) for name in _QUOTED.findall(fault.message)]
            case "template-error":
                tested = self._rendered_at(fault.span)
            case "collect-without-question" if fault.span in self._choices:
                tested = self._analysis.expressions.variables([self._choices[fault.span]])
                hint = "branch on the list first, and say that there is nothing to choose from"
                return self._unless_missing(
                    Finding("no-choices", fault.message, fault.span, hint, point), tested, fault
                )
            case "condition-error":
                pass
            case _:
                return None
        assumption = assumed(self._analysis, point, tested, fault)
        # Of a value that was made up for an action, it is no news that it is missing or of the wrong shape.
        is_news = assumption is None or assumption.doubt is Doubt.UNREAD or self._is_past_list(fault, tested)
        finding = supposing(Finding(fault.code, statement, fault.span, None, point), assumption)
        return finding if is_news else replace(finding, tentative=True) if fault.code == "template-error" else None

    def _unless_missing(self, finding: Finding, tested: list[Variable], fault: Fault) -> Finding | None:
        """None if it needs a back end that loses a value, or changes its mind."""
        assert finding.witness is not None
        assumption = assumed(self._analysis, finding.witness, tested, fault)
        if assumption and (
            assumption.doubt is Doubt.MISSING or changed_unprompted(self._analysis, finding.witness, tested)
        ):
            return None
        return supposing(finding, assumption)

    def _is_past_list(self, fault: Fault, read: list[Variable]) -> bool:
        """A list of any length is one that an action may give."""
        is_list = any((declared := self._analysis.declared(each)) and declared.type == "list" for each in read)
        return is_list and _PAST_LIST.search(fault.message) is not None

    def _crashes(self, point: SearchNode) -> Iterator[Finding]:
        """The failures that an action's Python is sure to have, given the slots."""
        faults = [each for each in point.faults if each.code == "action-failed"]
        for call in point.calls if faults else ():
            code = self._analysis.writers.code.get(call.name)
            if code and isinstance(call.outcome, str) and call.outcome != FAILURE:
                named = [slot(each) for each in _QUOTED.findall(call.outcome) if each in self._program.slots]
                assumption = assumed(self._analysis, point, named or map(variable_of, code.reads))
                finding = Finding("action-failed", f"`{call.name}` fails: {call.outcome}", faults[0].span, None, point)
                # Code may raise on purpose, for what it is never meant to be given.
                is_sure = call.outcome != RAISES and not (assumption and assumption.doubt >= Doubt.MADE_UP)
                yield replace(supposing(finding, assumption), tentative=not is_sure)

    def _endless_loop(self, point: SearchNode, fault: Fault) -> Finding:
        laps = Counter((each.flow, each.state) for each in point.events if isinstance(each, Moved | Linked))
        busy = sorted(place for place, count in laps.items() if count * 4 > max(laps.values()) > 4)
        loop = [(flow, self._program.flows[flow].states[state]) for flow, state in busy]
        if not (loop := [(flow, state) for flow, state in loop if not state.span.built_in]):
            return Finding(fault.code, fault.message, fault.span, None, point)
        states = [state for _, state in loop]
        # The engine stops wherever its count runs out. A question is where an author would look.
        effects = self._analysis.index.effects
        flow, state = next((each for each in loop if effects(each[1]).question), loop[0])
        question = effects(state).question
        hint = still_filled(question.slot) if question else "add a question to the loop, or a way out of it"
        statement = f"the flow `{flow}` loops through `{state.name or state.id}` without waiting for the user"
        tested = self._analysis.expressions.variables(
            condition for each in states for condition in self._analysis.conditions(each)
        )
        finding = Finding(fault.code, statement, state.span, hint, point)
        if unsure := self._open_action(states, tested, point):
            # Without a question, a loop that waits for an action's result is meant to go on until that changes.
            return replace(finding, assumption=unsure, tentative=question is None)
        return supposing(finding, assumed(self._analysis, point, tested))

    def _open_action(self, states: list[State], tested: list[Variable], point: SearchNode) -> str | None:
        steps = list(map(self._analysis.index.effects, states))
        asked = [slot(each.question.slot) for each in steps if each.question]
        names = [*(each.action for each in steps if each.action), *(validating_action(each.name) for each in asked)]
        writers = self._analysis.writers
        for name in filter(self._program.actions.__contains__, names):
            replies = (each.outcome for each in point.calls if each.name == name)
            is_decided = name in writers.exact and not any(
                isinstance(each, Stub) and any(each.doubts.values()) for each in replies
            )
            changes = not is_decided and any(writers.may_set(name, each) for each in (*asked, *tested))
            if changes or (asked and name not in writers.known):
                return f"`{name}` does not {f'clear `{asked[0].name}`' if asked else 'end the loop'}"
        return None

    def _silent(self, point: SearchNode) -> Iterator[Finding]:
        moves = [each for each in point.events if isinstance(each, Moved)]
        own = [each for each in moves if not self._program.flows[each.flow].span.built_in]
        opens_session = point.move.text == "/session_start" and SessionStarted() in point.events
        if own and not opens_session and not point.snapshot.paused:
            state = self._program.flows[own[-1].flow].states[own[-1].state]
            statement = f"the turn ends after `{state.name or state.id}` with no reply at all"
            hint = None
            if isinstance(state.step, Scan | Listen) and state.edges[own[-1].edge].implicit and len(state.edges) > 1:
                statement = "a message that no branch matches gets no reply at all"
                hint = "add a branch for any message"
            yield Finding("silent-turn", statement, state.span, hint, point)

    def _rendered_at(self, span: Span) -> list[Variable]:
        """The variables of the template that a fault's line lies in."""
        inside = (
            reads
            for place, reads in self._templates
            if place.file == span.file and place.line <= span.line <= place.end_line
        )
        return merged(part for reads in inside for part in reads).variables

    @cached_property
    def _templates(self) -> list[tuple[Span, list[Uses]]]:
        responses = self._program.responses.values()
        found = [(each.span, self._analysis.expressions.response(r.name)) for r in responses for each in r.variations]
        return [*found, *((state.extent, self._analysis.output(state)) for state in self._own_states())]

    @cached_property
    def _conditions(self) -> dict[Span, list[Condition]]:
        """The conditions behind a fault, by the place that the engine gives it."""
        program = self._program
        alone = [each for state in self._own_states() for each in self._analysis.conditions(state)]
        alone += (flow.guard for flow in program.flows.values() if flow.guard)
        alone += (each.condition for declared in program.slots.values() for each in declared.rejections)
        alone += (each.condition for r in program.responses.values() for each in r.variations if each.condition)
        alone += (each.condition for each in program.invariants if each.condition)
        found = {each.span: [each] for each in alone}
        found |= {each.span: [each.condition] for each in program.invariants if each.condition}
        for state in self._own_states():
            if state.edges and all(edge.condition for edge in state.edges):
                found[state.edges[0].span] = [edge.condition for edge in state.edges if edge.condition]
        return found

    @cached_property
    def _choices(self) -> dict[Span, Condition]:
        steps = (step for flow in self._program.own_flows() for step in flow.collects())
        return {step.choices_from.span: step.choices_from for step in steps if step.choices_from}

    def _own_states(self) -> Iterator[State]:
        return (state for flow in self._program.own_flows() for state in flow.states.values())


def _is_far_fetched(point: SearchNode) -> bool:
    """Only a typed payload can answer with no text at all."""
    commands = (each for move in point.moves() for each in move.commands or ())
    return any(isinstance(each, SetSlot) and each.value == "" for each in commands)


def _values(point: SearchNode, conditions: list[Condition]) -> str:
    """Such as ` (age = 18)`."""
    read = {variable: value for each in conditions for variable, value in point.read.get(each.source, {}).items()}
    shown = [f"{variable.name} = {spelt(value)}" for variable, value in sorted(read.items())]
    return f" ({', '.join(shown)})" if shown else ""
