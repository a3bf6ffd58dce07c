"""What a user might sensibly say next: ways to open a conversation, and answers to the open question."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from functools import cache, cached_property
from typing import Any

from msgspec.structs import replace

from flowc.compiler.analysis.cfg import Node
from flowc.compiler.analysis.uses import Variable, merged, slot
from flowc.compiler.model import END, Flow
from flowc.compiler.model.source import literal_truth
from flowc.grammar import commands as c
from flowc.runtime.engine import Snapshot
from flowc.runtime.engine.state.events import FlowCancelled
from flowc.runtime.engine.state.messages import Trigger
from flowc.verify.analysis.flow import FlowAnalysis, asked
from flowc.verify.analysis.reads import entry_conditions
from flowc.verify.analysis.samples import pressed_values
from flowc.verify.analysis.values import around, distinct, fitting, moments_around
from flowc.verify.search.conversation import Move, SearchNode, giving
from flowc.verify.search.phrases import NONSENSE, Phrases
from flowc.verify.search.player import Player

MAX_CHOICES = 8

_EMPTY = Move(text="")
# Messages that lead to a pattern, whatever else is going on.
ASIDES = (
    *(Move((each(),)) for each in (c.Chitchat, c.ProvideInfo, c.HandOver, c.CannotHandle, c.Repeat, c.SkipQuestion)),
    _EMPTY,
)
CANCEL = Move((c.CancelFlow(),))
RESTART = Move(text="/restart")
SIGNALS = {"pattern_session_start": Move(text="/session_start"), "pattern_restart": RESTART}
SILENCE = Move(text="/silence_timeout")


def with_value(move: Move, value: c.SetSlot) -> Move:
    return replace(move, commands=(*(each for each in move.commands or () if each != c.CannotHandle()), value))


class Moves:
    def __init__(self, player: Player) -> None:
        self.player = player
        self._program = player.program
        self._analysis = player.analysis
        self._phrases = Phrases(player.analysis)
        self._messages = cache(self._messages_at)
        # With an entry flow, messages are read by the steps themselves and never become commands.
        self.takes_commands = self._program.conventions.entry is None

    @cached_property
    def startable(self) -> list[Flow]:
        return [flow for flow in self._program.own_flows() if flow.startable]

    @cached_property
    def requests(self) -> list[Move]:
        """The plain ways to ask for something."""
        if self.takes_commands:
            return [move for flow in self._program.own_flows() for move in self.start(flow)]
        return distinct(move for move, _ in self._routes)

    def openings(self, only: Container[str] | None = None) -> Iterator[Move]:
        """`only` leaves out those that start other flows."""
        if not self.takes_commands:
            yield from (*self.requests, NONSENSE, _EMPTY)
            waits = self._analysis.telling_waits(self._program.conventions.entry or "")
            yield from (replace(move, wait=wait) for wait in waits for move in self.requests)
            return
        for flow in (each for each in self._program.own_flows() if only is None or each.id in only):
            for move in self.start(flow):
                yield move
                if move.commands:
                    flow_analysis = self._analysis.of_flow(flow.id)
                    first = flow_analysis.graph.entries[0]
                    yield from () if asked(first) else self._early(move, flow_analysis, first, Snapshot())
                    yield from self._worded(move, flow_analysis, first)
                yield from self.at_other_times(move, flow)
            yield from self.events(flow)
        yield from (*ASIDES, CANCEL, SILENCE, Move(text="x" * (self._program.settings.max_characters + 1)))
        yield from (move for name, move in SIGNALS.items() if not self._program.flows[name].span.built_in)
        reasons = self._analysis.reads_beyond("pattern_cannot_handle")[0]
        for reason in distinct(
            each for each in merged(reasons).constants if isinstance(each, str) and each.isidentifier()
        ):
            yield Move((c.CannotHandle(reason),))
        if not self._program.flows["pattern_clarification"].span.built_in:
            ids = [flow.id for flow in self.startable]
            yield from (Move((c.Clarify(pair),)) for pair in zip(ids, ids[1:] + ids[:1], strict=True))

    def start(self, flow: Flow) -> list[Move]:
        """One move, or none if neither a user nor an event can start the flow."""
        if flow.triggers and literal_truth(flow.guard) is False:
            return self.events(flow)[:1]
        if flow.startable:
            return [Move((c.StartFlow(flow.id),))]
        return [Move(text=f"/{each.intent}") for each in flow.triggers[:1]]

    def events(self, flow: Flow) -> list[Move]:
        """A reminder or a triggered intent that starts the flow, with entities for the slots that it only reads."""
        if flow.pattern or not flow.triggers:
            return []
        choices: dict[str, list[Any]] = {}
        for variable in self._reads_of(flow):
            declared = self._analysis.declared(variable)
            entity = next((each.entity for each in declared.mappings if each.entity), None) if declared else None
            if entity and variable.name not in self._analysis.askable(flow.id):
                values = self._analysis.of_flow(flow.id).values(variable, by_user=True)
                choices[entity] = [each for each in values if each is not None][:MAX_CHOICES]
        usual = {name: values[0] for name, values in choices.items() if values}
        variants = [usual, *(usual | {name: each} for name, values in choices.items() for each in values[1:])]
        return [Move(event=Trigger(flow.triggers[0].intent, tuple(each.items()))) for each in variants]

    def at_other_times(self, opening: Move, flow: Flow) -> list[Move]:
        """The opening of a conversation, at each time that makes a difference to the flow."""
        return [replace(opening, wait=wait) for wait in self._analysis.telling_waits(flow.id)]

    def presses(self, snapshot: Snapshot) -> list[Move]:
        """Of the buttons on offer, those that do more than answer the open question."""
        question = self.player.question(snapshot)
        payloads = (str(button.get("payload")) for each in snapshot.said for button in each.buttons)
        answer = [question.slot] if question else None
        others = (each for each in payloads if each[:1] == "/" and [name for name, _ in pressed_values(each)] != answer)
        return [Move(text=each) for each in dict.fromkeys(others)] if self.takes_commands else []

    def openings_that_read(self, variable: Variable) -> list[Move]:
        return self._readers.get(variable, [])

    def replies(self, snapshot: Snapshot) -> list[Move]:
        """The first is the plainest."""
        place = self._analysis.locate(snapshot.stack[-1])
        if not self.takes_commands:
            return [*(self._messages(place[1].flow, place[1].state.id) if place else ()), NONSENSE, _EMPTY]
        question = self.player.question(snapshot)
        if question and question.step is None:  # A slot's own validation is asking, on behalf of the flow below.
            place = self._analysis.locate(snapshot.stack[max(len(snapshot.stack) - 2, 0)]) or place
        if place is None or question is None:
            answers = [Move((c.CannotHandle(),))]
        else:
            answers = [Move((each,)) for each in self.answers(place[0], slot(question.slot), snapshot)]
        if place is None or not answers:
            return answers
        early = self._early(answers[0], *place, snapshot)
        return [*answers, *self.presses(snapshot), *early, *self._worded(answers[0], *place)]

    def answers(self, flow_analysis: FlowAnalysis, variable: Variable, snapshot: Snapshot) -> list[c.SetSlot]:
        """Besides the fixed values, those on each side of what the variable is compared with just now."""
        declared = self._program.slots[variable.name]
        values: list[Any] = flow_analysis.values(variable, by_user=True)
        rivals = [self._analysis.value(snapshot, each) for each in flow_analysis.compared_with(variable)]
        if rivals := [each for each in rivals if each is not None]:
            texts = [*(each for each in rivals if isinstance(each, str)), *moments_around(rivals)]
            values = distinct([*values, *fitting(declared, around(rivals) if declared.is_number else texts)])
        question = self.player.question(snapshot) if variable in self._analysis.writers.drawn else None
        if question and question.step and question.step.choices_from and question.slot == variable.name:
            payloads = (str(button.get("payload")) for each in snapshot.said for button in each.buttons)
            offered = [value for each in payloads for name, value in pressed_values(each) if name == variable.name]
            return [c.SetSlot(variable.name, each, "button") for each in offered[:MAX_CHOICES]]
        if giving(declared, None).source == "button":
            values = self._analysis.on_buttons.get(variable.name) or values
        elif declared.mappings and all(each.type in ("from_intent", "controlled") for each in declared.mappings):
            values = [each.value for each in declared.mappings if each.type == "from_intent"]
        return [giving(declared, value) for value in values]

    def unasked(self, point: SearchNode) -> list[Move]:
        """If the turn failed at a slot that has no question, its move again with the value given along."""
        assert point.parent is not None
        spans = [fault.span for fault in point.faults if fault.code == "collect-without-question"]
        given = {each.name for each in point.move.commands or () if isinstance(each, c.SetSlot)}
        stopped = (each for each in point.events if isinstance(each, FlowCancelled) and each.state != END)
        for event in stopped if spans and point.move.commands else ():
            state = self._program.flows[event.flow].states[event.state]
            question = self._analysis.index.effects(state).question
            if state.span in spans and question and question.slot not in given:
                values = self.answers(self._analysis.of_flow(event.flow), slot(question.slot), point.parent.snapshot)
                return [with_value(point.move, each) for each in values]
        return []

    def _early(self, move: Move, flow_analysis: FlowAnalysis, node: Node, snapshot: Snapshot) -> Iterator[Move]:
        """The move, with a value that a condition will test before any question has asked for it."""
        writers = self._analysis.writers
        for variable in flow_analysis.tested_this_turn.at(node):
            # Giving a slot again that a question has filled would be a correction.
            is_free = self._analysis.value(snapshot, variable) is None or variable.name not in writers.collectors
            if is_free and variable != asked(node) and self._may_give(flow_analysis, variable):
                for command in self.answers(flow_analysis, variable, snapshot):
                    yield with_value(move, command)

    def _may_give(self, flow_analysis: FlowAnalysis, variable: Variable) -> bool:
        """Unasked, and with no button for it."""
        declared = self._analysis.declared(variable)
        source = declared and giving(declared, None).source
        is_asked = variable.name in self._analysis.askable(flow_analysis.graph.flow.id)
        return source == "nlu" or (source == "payload" and is_asked)

    def _worded(self, move: Move, flow_analysis: FlowAnalysis, node: Node) -> Iterator[Move]:
        """The move, in words that a listener or one of the step's conditions looks for."""
        listeners = (*self._program.listeners, *flow_analysis.graph.flow.listeners)
        parts = [
            part
            for each in listeners
            if each.condition
            for part in self._analysis.expressions.condition(each.condition)
        ]
        for part in (*parts, *self._analysis.tests(node.state)) if move.commands else ():
            yield from (replace(move, text=text) for text in self._phrases.texts(part)[:2])

    def _messages_at(self, flow_id: str, state_id: str) -> list[Move]:
        routes = self._phrases.for_branches(flow_id, self._program.flows[flow_id].states[state_id])
        return distinct(move for move, _ in routes)

    @cached_property
    def _routes(self) -> list[tuple[Move, Iterable[Variable]]]:
        """Each opening, with the variables that could change where it leads."""
        if not self.takes_commands:
            entry = self._program.flows[self._program.conventions.entry or ""]
            found = self._phrases.for_branches(entry.id, entry.states[entry.start])
            return [(move, reads.variables) for move, reads in found]
        return [(move, self._reads_of(flow)) for flow in self._program.own_flows() for move in self.start(flow)]

    def _reads_of(self, flow: Flow) -> list[Variable]:
        self.player.budget.left()
        tests, output = self._analysis.reads_beyond(flow.id)
        questions = (slot(each.slot) for each in flow.collects())
        guards = self._analysis.expressions.variables(entry_conditions(flow))
        return distinct([*merged([*tests, *output]).variables, *guards, *questions])

    @cached_property
    def _readers(self) -> dict[Variable, list[Move]]:
        found = defaultdict(list)
        for move, variables in self._routes:
            for variable in variables:
                found[variable].append(move)
        return found
