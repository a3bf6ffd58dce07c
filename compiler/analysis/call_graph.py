"""How flows lead into each other, by `call` and by `link`."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from flowc.compiler.analysis.effects import Located, effects
from flowc.compiler.analysis.graphs import reachable
from flowc.compiler.model import Program, State

Place: TypeAlias = tuple[str, str]  # A flow and one of its states.


class CallGraph:
    """Made from `all_steps(program)`. Flows go by their ids, and one that is entered need not exist."""

    def __init__(self, steps: Iterable[Located]) -> None:
        # For each flow, those that it enters and those that enter it, each with whether that is by a link.
        self.exits: dict[str, list[tuple[str, bool]]] = {}
        self.entrances: dict[str, list[tuple[str, bool]]] = {}
        self.called: set[str] = set()
        self.linked: set[str] = set()
        # For each flow, the states other than its start that a link leads to.
        self.side_entrances: dict[str, list[str]] = {}
        self._collectors: dict[str, list[str]] = {}
        for flow, _, does in steps:
            if does.question:
                self._collectors.setdefault(does.question.slot, []).append(flow.id)
            if (target := does.enters) is not None:
                self.exits.setdefault(flow.id, []).append((target, does.link is not None))
                self.entrances.setdefault(target, []).append((flow.id, does.link is not None))
                (self.linked if does.link else self.called).add(target)
                if does.link and does.link.state:
                    self.side_entrances.setdefault(target, []).append(does.link.state)

    def entered_by(self, flow_id: str, *, links: bool) -> list[str]:
        """The flows that one links to, or else those that it calls."""
        return [target for target, is_link in self.exits.get(flow_id, ()) if is_link == links]

    def reached_from(self, flow_ids: Iterable[str]) -> Iterator[str]:
        return reachable(flow_ids, lambda each: (target for target, _ in self.exits.get(each, ())))

    def flows_leading_to(self, slot: str, links: bool) -> Iterator[str]:
        """The flows that collect a slot, themselves or in flows that they call or, with `links`, link to."""
        return reachable(
            self._collectors.get(slot, ()),
            lambda each: (source for source, is_link in self.entrances.get(each, ()) if links or not is_link),
        )


def states_ahead(program: Program, places: Iterable[Place]) -> Iterator[State]:
    """The states that can follow once the steps at `places` are done, in their flows or in those that they enter."""

    def along_edges(flow_id: str, state_id: str) -> list[Place]:
        states = program.flows[flow_id].states
        return [(flow_id, edge.target) for edge in states[state_id].edges if edge.target in states]

    def following(place: Place) -> Iterator[Place]:
        yield from along_edges(*place)
        does = effects(program, program.flows[place[0]].states[place[1]])
        entered = program.flows.get(does.enters or "")
        if entered and (start := (does.link and does.link.state) or entered.start) in entered.states:
            yield entered.id, start

    starts = (each for place in places for each in along_edges(*place))
    return (program.flows[flow_id].states[state_id] for flow_id, state_id in reachable(starts, following))
