"""Plays the solver's plan on the engine. Only what the engine then does counts."""

from typing import Any

from msgspec.structs import replace

from flowc.compiler.analysis.cfg import Node
from flowc.compiler.analysis.uses import Variable
from flowc.grammar.commands import SetSlot, StartFlow
from flowc.runtime.conversations.case_writer import Outcome
from flowc.runtime.engine.state.events import Rejected
from flowc.verify.analysis.flow import FlowAnalysis, asked
from flowc.verify.coverage import transition_of
from flowc.verify.proof.solver import Plan
from flowc.verify.search.actions import StubbedCall, reply, values_set
from flowc.verify.search.conversation import Move, SearchNode, giving
from flowc.verify.search.explorer import Explorer
from flowc.verify.search.moves import CANCEL
from flowc.verify.search.record import position

# How many questions are answered for a flow that runs to meet a requirement.
MAX_DETOURS = 8


class Replay:
    def __init__(self, explorer: Explorer, flow_analysis: FlowAnalysis, plan: Plan) -> None:
        self._explorer, self._flow_analysis, self._plan = explorer, flow_analysis, plan
        self._player, self._analysis = explorer.player, explorer.player.analysis

    def play(self) -> None:
        moves, point = self._lead_in(), self._player.start
        if not moves:
            return
        for move in moves:
            point = self._player.play(point, move, self._choose)
            self._explorer.observe(point)
        unanswered, detours = set(self._plan.route), MAX_DETOURS
        while point.snapshot.stack and (place := self._analysis.locate(point.snapshot.stack[-1])):
            flow_analysis, node = place
            is_sent_away = detours and any(run.status == "blocked" for run in point.snapshot.stack)
            if is_sent_away:
                detours -= 1
            elif flow_analysis is not self._flow_analysis or node not in unanswered:
                break
            unanswered.discard(node)
            asking, point = point, self._player.play(point, self._answer(point, node), self._choose)
            if any(isinstance(each, Rejected) for each in point.events) and position(point.snapshot) == position(
                asking.snapshot
            ):
                # The solver does not know every rule, such as today's date.
                self._explorer.observe(point)
                point = self._player.play(asking, self._accepted(asking), self._choose)
            self._explorer.observe(point)
        self._explorer.consider(point)

    def _answer(self, point: SearchNode, node: Node) -> Move:
        """Where the plan has nothing to say, any answer that gets past the question."""
        planned = self._plan.values.get(node, {})
        if (variable := asked(node)) and planned.get(variable) is not None:
            return Move(tuple(self._commands({variable: planned[variable]})))
        return self._accepted(point)

    def _accepted(self, point: SearchNode) -> Move:
        known = self._explorer.record.accepted[position(point.snapshot)]
        return (known or self._explorer.moves.replies(point.snapshot) or [CANCEL])[0]

    def _choose(self, call: StubbedCall, earlier: list[tuple[str, Outcome]]) -> Outcome:
        """On the plan's route, an action sets nothing that a condition tests unless the plan says so."""
        if call.place is None or call.place[1] not in self._plan.route:
            return call.usual()
        flow_analysis, node = call.place
        tested = set(flow_analysis.tested.at(node))
        printed = {each: value for each, value in values_set(call.usual()).items() if each not in tested}
        planned = self._plan.values.get(node, {})
        settable = {each: planned[each] for each in planned if self._analysis.writers.may_set(call.name, each)}
        return (
            call.usual()
            if asked(node) and call.name not in self._analysis.writers.exact
            else call.nearest(printed | settable)
        )

    def _commands(self, values: dict[Variable, Any]) -> list[SetSlot]:
        return [giving(self._analysis.program.slots[each.name], value) for each, value in values.items()]

    def _lead_in(self) -> list[Move]:
        """A conversation that arrives where the plan starts, changed to arrive with the plan's values."""
        flow, start, wanted = self._flow_analysis.graph.flow, self._plan.start, dict(self._plan.at_start)
        if start.index == 0 and flow.startable and self._is_open(flow.id):
            moves = [Move((StartFlow(flow.id),))]
        elif arrival := self._arrival():
            *earlier, last = arrival.moves()
            own = {node.effects.action for node in self._plan.route}
            moves = [*earlier, replace(last, replies=tuple(each for each in last.replies if each[0] not in own))]
        else:
            return []
        moves = [self._with_values(move, wanted) for move in moves]
        heard = {each: value for each, value in wanted.items() if each.name in self._analysis.writers.mapped}
        outside = (each for each in wanted if each.scope == "slots" and self._is_left_to_host(each))
        preset = {each.name: wanted[each] for each in outside}
        early = {each: value for each, value in self._plan.early.items() if value is not None}
        if early and moves[-1].commands is not None:
            moves[-1] = replace(moves[-1], commands=(*moves[-1].commands, *self._commands(early)))
        if heard:
            moves.insert(-1, Move(tuple(self._commands(heard))))  # A guard is tested before a message's values are set.
        return [replace(moves[0], presets=(moves[0].presets or {}) | preset or None), *moves[1:]]

    def _is_left_to_host(self, variable: Variable) -> bool:
        """Whether only code that was not read can set it. Any other value must be got by a conversation."""
        writers = self._analysis.writers
        is_set = variable in writers.code_writes or variable in writers.by_buttons
        return not (is_set or writers.by_user(variable) or writers.authors(variable))

    def _is_open(self, flow_id: str) -> bool:
        """Whether to start the flow directly. If a conversation has opened its guard, that one is better."""
        guard = self._flow_analysis.graph.flow.guard
        return guard is None or flow_id not in self._explorer.record.entrances

    def _arrival(self) -> SearchNode | None:
        record, start = self._explorer.record, self._plan.start
        if start.index == 0:
            return record.entrances.get(start.flow)
        return next(
            (record.reached[each] for each in map(transition_of, start.arrivals) if each in record.reached), None
        )

    def _with_values(self, move: Move, wanted: dict[Variable, Any]) -> Move:
        """Takes out of `wanted` what the move could be made to give."""
        planned, commands, replies = self._plan.at_start, [], []
        for command in move.commands or ():
            if isinstance(command, SetSlot) and (variable := Variable("slots", command.name)) in planned:
                wanted.pop(variable, None)
                command = self._commands({variable: planned[variable]})[0]
            commands.append(command)
        for name, outcome in move.replies:
            values = values_set(outcome)
            settable = {each: planned[each] for each in planned if self._analysis.writers.may_set(name, each)}
            for variable in settable:
                wanted.pop(variable, None)
            replies.append((name, reply(values | settable) if settable else outcome))
        return replace(move, commands=None if move.commands is None else tuple(commands), replies=tuple(replies))
