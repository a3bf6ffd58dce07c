"""Counts where a store's conversations went in a program's flows. Nothing that anybody wrote is in the result.

The history names an edge by its index, in flows that may have been edited since. So a move counts only for an
edge that leads to the step at which its flow was next seen.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Literal, TypeAlias

from msgspec import Struct

from flowc.compiler.analysis.effects import effects
from flowc.compiler.diagrams.picture import FlowTraffic, Trouble
from flowc.compiler.model import END, Flow, Program
from flowc.runtime.engine import Snapshot
from flowc.runtime.engine.state import events as e
from flowc.runtime.history import INSPECTOR_PREFIX, TurnRecord
from flowc.runtime.secrets.masking import slot_set_by
from flowc.runtime.stores import Store, UnreadableRecord

# A user who has been silent for so long has left, if the project's sessions never time out.
SILENCE_SECONDS = 3600

_MISUNDERSTANDINGS = frozenset({"pattern_cannot_handle", "pattern_clarification"})
_CORRECTIONS = frozenset(
    {"pattern_correction", "pattern_correction_declined", "pattern_repeat_action", "pattern_undo_effect"}
)

# What a conversation did, the flow and the state, and the index of the edge or the rejection.
_Fact: TypeAlias = tuple[Literal["entered", "admitted", "edge", "rejection"] | Trouble, str, str, int]


class Traffic(Struct):
    """`outdated` counts the moves that the flows no longer have, and `unreadable` the damaged conversations."""

    flows: dict[str, FlowTraffic] = {}
    conversations: int = 0
    outdated: int = 0
    unreadable: int = 0


def count_traffic(program: Program, store: Store, now: float) -> Traffic:
    """A conversation counts once for each thing that it did, however often. The inspector's own do not count."""
    traffic, facts = Traffic(), Counter[_Fact]()
    charts = {flow.id: _Chart(program, flow) for flow in program.own_flows()}
    for summary in store.summaries():
        if summary.sender.startswith(INSPECTOR_PREFIX):
            continue
        try:
            records, saved = store.turns(summary.sender), store.load(summary.sender)
        except UnreadableRecord:
            traffic.unreadable += 1
            continue
        if records and saved:
            journey = _Journey(charts)
            for record in records:
                journey.follow(record)
            is_silent = now - summary.last_seen > (program.settings.session_timeout or SILENCE_SECONDS)
            journey.end(saved.snapshot, is_gone=is_silent or summary.status != "open")
            facts.update(journey.facts)
            traffic.conversations += 1
            traffic.outdated += journey.outdated
    traffic.flows = _by_flow(facts)
    return traffic


def _by_flow(facts: Counter[_Fact]) -> dict[str, FlowTraffic]:
    flows: dict[str, FlowTraffic] = defaultdict(FlowTraffic)
    for (kind, flow, state, index), count in sorted(facts.items()):
        if kind == "entered":
            flows[flow].entered = count
        elif kind == "admitted":
            flows[flow].admitted = count
        elif kind == "edge":
            flows[flow].edges[state, index] = count
        elif kind == "rejection":
            flows[flow].rejections[state, index] = count
        else:
            flows[flow].troubles[state, kind] = count
    return dict(flows)


class _Chart:
    """What is looked up in a flow for each event."""

    def __init__(self, program: Program, flow: Flow) -> None:
        does = {id: effects(program, state) for id, state in flow.states.items()}
        self.flow = flow
        self.targets = {id: [edge.target for edge in state.edges] for id, state in flow.states.items()}
        self.waiting = {id for id, each in does.items() if each.waits != "never" and not each.calls}
        self.questions = {id: each.question for id, each in does.items() if each.question}
        askers = Counter(step.utter.name for step in self.questions.values())
        self.asked_by = {step.utter.name: id for id, step in self.questions.items() if askers[step.utter.name] == 1}


class _Visit(Struct, eq=False):
    """A flow that is under way. It was last seen `at` a state, which it has left if there is a `move`.

    It is at no state until it has met its requirement.
    """

    chart: _Chart
    at: str
    move: e.Moved | None = None
    # The question that took each slot's answer.
    answered: dict[str, str] = {}
    called: list["_Visit"] = []


class _Journey:
    """Retraces one conversation. The flow that was active last is at the end of `_visits`."""

    def __init__(self, charts: dict[str, _Chart]) -> None:
        self.facts: set[_Fact] = set()
        self.outdated = 0
        self._charts = charts
        self._visits: list[_Visit] = []

    def follow(self, record: TurnRecord) -> None:
        said = None
        for event in record.events:
            if isinstance(event, e.Moved):
                if visit := self._seen(event.flow, event.state):
                    visit.move = event
            elif isinstance(event, e.BotSaid):
                said = event.message.name
            elif isinstance(event, e.FlowStarted):
                self._start(event.flow, record)
            elif isinstance(event, e.Rejected):
                if self._seen(event.flow, event.state):
                    self.facts.add(("rejection", event.flow, event.state, event.rejection))
            elif isinstance(event, e.FlowResumed):
                self._visit(event.flow)
            elif isinstance(event, e.FlowCompleted | e.FlowCancelled | e.Linked):
                self._finish(event)
        if said and self._visits and (state := self._visits[-1].chart.asked_by.get(said)):
            self._arrive(self._visits[-1], state)

    def end(self, snapshot: Snapshot, is_gone: bool) -> None:
        """A flow that is no longer on the stack was dropped with its session."""
        frames = (frame for run in snapshot.stack if run.status != "new" for frame in run.frames)
        waiting = [self._seen(each.flow, each.state) if each.waiting else self._visit(each.flow) for each in frames]
        for visit in self._visits:
            if is_gone or visit not in waiting:
                self._note(visit, "left here")

    def _start(self, flow_id: str, record: TurnRecord) -> None:
        if flow_id in _MISUNDERSTANDINGS and (visit := next(self._users_visits(), None)):
            self._note(visit, "misunderstood")
        elif flow_id in _CORRECTIONS:
            self._correct({slot for slot, _ in map(slot_set_by, record.commands) if slot})
        if chart := self._charts.get(flow_id):
            self._visits.append(_Visit(chart, "" if chart.flow.requires else chart.flow.start))
            self.facts.add(("entered", flow_id, "", 0))

    def _correct(self, slots: set[str]) -> None:
        if (active := next(self._users_visits(), None)) is None:
            return
        self._note(active, "corrected an earlier answer")
        for slot in slots:
            visit = next((each for each in self._users_visits() if slot in each.answered), None)
            if visit and (visit, visit.answered[slot]) != (active, active.at):
                self.facts.add(("corrected this answer", visit.chart.flow.id, visit.answered[slot], 0))

    def _finish(self, event: e.FlowCompleted | e.FlowCancelled | e.Linked) -> None:
        if not any(each.chart.flow.id == event.flow for each in self._visits):
            return
        visit = self._visit(event.flow)
        assert visit is not None
        # After a flow's last move, its completion names the state that the move left.
        has_ended = isinstance(event, e.FlowCompleted) and visit.move and visit.move.state == event.state
        if visit.at or isinstance(event, e.Linked):
            self._arrive(visit, END if has_ended else event.state)
        if isinstance(event, e.FlowCancelled):
            self._note(visit, "left here")
        self._visits.pop()
        if self._visits:  # A caller's user may still correct what the called flow asked.
            self._visits[-1].called += [visit, *visit.called] if has_ended else []

    def _users_visits(self) -> Iterator[_Visit]:
        for visit in reversed(self._visits):
            if not visit.chart.flow.pattern:
                yield from (visit, *reversed(visit.called))

    def _visit(self, flow_id: str) -> _Visit | None:
        """Makes the flow the active one. Its start may be in turns that have been deleted."""
        if (chart := self._charts.get(flow_id)) is None:
            return None
        if not self._visits or self._visits[-1].chart is not chart:
            visit = next((each for each in reversed(self._visits) if each.chart is chart), _Visit(chart, ""))
            self._visits = [*(each for each in self._visits if each is not visit), visit]
        return self._visits[-1]

    def _seen(self, flow_id: str, state: str) -> _Visit | None:
        if visit := self._visit(flow_id):
            self._arrive(visit, state)
        return visit

    def _arrive(self, visit: _Visit, state: str | None) -> None:
        """Counts the move that led to `state`. If that is not known, the move's index is believed."""
        if (move := visit.move) is not None:
            targets = visit.chart.targets.get(move.state, [])
            if move.edge < len(targets) and state in (None, targets[move.edge]):
                self.facts.add(("edge", move.flow, move.state, move.edge))
                state = targets[move.edge]
            elif state is not None and targets.count(state) == 1:
                self.facts.add(("edge", move.flow, move.state, targets.index(state)))
            else:
                self.outdated += 1
            if question := visit.chart.questions.get(move.state):
                visit.answered[question.slot] = move.state
        if state and not visit.at:
            self.facts.add(("admitted", visit.chart.flow.id, "", 0))
        visit.at, visit.move = state or visit.at, None

    def _note(self, visit: _Visit, trouble: Trouble) -> None:
        self._arrive(visit, None)
        if visit.at in visit.chart.waiting:
            self.facts.add((trouble, visit.chart.flow.id, visit.at, 0))
