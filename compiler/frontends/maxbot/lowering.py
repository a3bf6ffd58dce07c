"""Turns a tree into flows: one for each root node, and an entry flow that picks among them.

A node is a `TreeReply`, after a `SlotFilling` if it fills slots, and before a `Listen` if it has children. States
that only a command needs are made when an edge first leads to them, so that none is left unreachable.
"""

from collections import defaultdict
from collections.abc import Iterator

from flowc.compiler.frontends.maxbot.commands import Commands
from flowc.compiler.frontends.maxbot.placing import Place, Places
from flowc.compiler.frontends.maxbot.tree import Entry, Subtree, TreeNode
from flowc.compiler.model import END, Edge, Flow, Link, Listen, Scan, SlotFilling, Span, State, Step, TreeReply
from flowc.compiler.model.topics import FINISH, FOLLOWUP, RESUME
from flowc.compiler.templates.maxml import Command


class Lowering:
    def __init__(self, roots: list[Entry], commands: Commands) -> None:
        self._roots = roots
        self._places = places = Places(roots)
        self.entry = places.entry
        self._states: dict[str, dict[str, State]] = defaultdict(dict)
        self._commands = {node: list(commands.possible(node.outcomes, places.labelled)) for node in places.of}
        given = (command for found in self._commands.values() for command, _ in found)
        jumps = [(places.labelled[each.node], each.transition) for each in given if each.node is not None]
        self._jumped_to = {place for place, _ in jumps}
        self._tried_from = {place for place, how in jumps if how != "response"}
        self._scan_starts = {place for place, how in jumps if how == "condition" or (how == "listen" and place.is_root)}
        self._roots_catch_all = any(_ends_scan(each, digressing=True) for each in _spliced(roots))

    def flows(self, span: Span) -> dict[str, Flow]:
        """`span` is where the roots are listed."""
        edges = self._choices(self.entry, "roots", self._roots, END, span, digressing=True)
        self._add_scan(self.entry, "roots", edges, span, digressing=True)
        for place in self._places.of.values():
            self._add_node(place)
            if place in self._scan_starts:
                self._add_scan_from(place)
        flows = [self._flow(self.entry, "roots", span, "Picks the topic that a message starts.")]
        for place in (each for each in self._places.of.values() if each.is_root):
            condition = place.node.condition
            description = "When " + " ".join(condition.source.split())
            flows.append(self._flow(place.flow, place.start, condition.span, description))
        return {flow.id: flow for flow in flows}

    def _flow(self, flow_id: str, start: str, span: Span, description: str) -> Flow:
        states = sorted(self._states[flow_id].values(), key=lambda state: (state.id != start, state.span))
        by_id = {state.id: state for state in states}
        return Flow(flow_id, span, start, by_id, description=description, startable=False, resume="silent")

    def _add_node(self, place: Place) -> None:
        node, reply = place.node, f"reply:{place.id}"
        span = node.response.span
        if node.fields:
            form = SlotFilling(place.key or place.id, node.fields, node.handlers)
            self._add(place.flow, place.start, form, node.fields[0].span, [Edge(reply, span, implicit=True)], place)
        edges = [
            Edge(self._target(place, command), written or span, on=command.outcome, implicit=written is None)
            for command, written in self._commands[node]
        ]
        if node.outcomes.falls_through:
            edges.append(Edge(self._listen(place), span, implicit=True))
        self._add(place.flow, reply, TreeReply(node.response, place.key), span, edges, place)

    def _target(self, place: Place, command: Command) -> str:
        if command.node is not None:
            return self._jump(place, self._places.labelled[command.node], command.transition)
        if command.name == FOLLOWUP and place.node.children:
            return self._followup(place)
        return END if command.name == FINISH else self._listen(place)

    def _listen(self, place: Place) -> str:
        """Where a node goes to wait for its children's message; with no children, the topic is done."""
        node, state = place.node, f"listen:{place.id}"
        if not node.children:
            return END
        if state not in self._states[place.flow]:
            span = _first_span(node.children)
            edges = self._choices(place.flow, state, node.children, state, span)
            if _may_digress(node.children):
                edges += self._returns(node, END if node.never_return else place.start, span)
            self._add(place.flow, state, Listen(place.key), span, edges)
        return state

    def _followup(self, place: Place) -> str:
        children, state = place.node.children, f"followup:{place.id}"
        if state not in self._states[place.flow]:
            span, otherwise = _first_span(children), self._listen(place) if _may_digress(children) else END
            self._add_scan(place.flow, state, self._choices(place.flow, state, children, otherwise, span), span)
        return state

    def _jump(self, source: Place, target: Place, transition: str | None) -> str:
        span = source.node.response.span
        if transition == "response":
            return self._reach(source.flow, target.flow, target.start, span)
        state = self._listen_from(target) if transition == "listen" else f"from:{target.id}"
        return self._reach(source.flow, self._home(target), state, span)

    def _home(self, place: Place) -> str:
        """The flow that chooses among a node and its siblings."""
        return self.entry if place.is_root else place.flow

    def _add_scan_from(self, place: Place) -> None:
        """It hands over to the next such scan, so that many jumps into one list do not each repeat it."""
        flow, state, span = self._home(place), f"from:{place.id}", place.node.condition.span
        entries: list[Entry] = []
        otherwise = END
        for entry in place.from_here():
            if entries and isinstance(entry, TreeNode) and self._places.of[entry] in self._scan_starts:
                otherwise = f"from:{self._places.of[entry].id}"
                break
            entries.append(entry)
        self._add_scan(flow, state, self._choices(flow, state, entries, otherwise, span), span)

    def _listen_from(self, place: Place) -> str:
        flow, state, span = self._home(place), f"listen_from:{place.id}", place.node.condition.span
        if state in self._states[flow]:
            return state
        if place.is_root:  # A message that matches no root from here on is not offered to the others.
            edges = [Edge(f"from:{place.id}", span, implicit=True)]
        else:
            siblings = list(place.from_here())
            edges = self._choices(flow, state, siblings, state, span)
            edges += self._returns(place.node, END, span) if _may_digress(siblings) else []
        self._add(flow, state, Listen(place.key), span, edges)
        return state

    def _returns(self, node: TreeNode, target: str, span: Span) -> list[Edge]:
        """The edges by which a state that waited through a digression goes on."""
        gives_up = [Edge(END, span, on=FINISH, implicit=True)] if node.never_return else []
        return [Edge(target, span, on=RESUME, implicit=True), *([] if self._roots_catch_all else gives_up)]

    def _reach(self, source_flow: str, flow: str, state: str, span: Span) -> str:
        if flow == source_flow:
            return state
        at_start = state in (f"form:{flow}", f"reply:{flow}")
        link = f"link:{flow}" if at_start else f"link:{flow}/{state}"
        if link not in self._states[source_flow]:
            self._add(source_flow, link, Link(flow, None if at_start else state), span, [])
        return link

    def _choices(
        self, flow: str, owner: str, entries: list[Entry], otherwise: str, span: Span, digressing: bool = False
    ) -> list[Edge]:
        """The edges that try `entries` in order. Each guarded subtree gets states of its own, named after `owner`."""
        fallback = Edge(otherwise, span, implicit=True)
        # Built from the last, since a guard needs to know where the rest of the list begins.
        edges = [fallback]
        for entry in reversed(list(self._offered(entries, digressing))):
            if isinstance(entry, Subtree):
                guard = self._guard(flow, f"{owner}/{entry.name.name}", entry, edges[::-1], digressing)
                edges = [Edge(guard, entry.name.span, implicit=True)]
                continue
            if edges[0] is fallback and _ends_scan(entry, digressing):
                del edges[0]
            place, condition = self._places.of[entry], entry.condition
            edges.append(Edge(self._reach(flow, place.flow, place.start, condition.span), condition.span, condition))
        return edges[::-1]

    def _guard(self, flow: str, name: str, subtree: Subtree, rest: list[Edge], digressing: bool) -> str:
        def begin(state: str, edges: list[Edge]) -> str:
            if edges[0].condition is None:
                return edges[0].target
            self._add_scan(flow, state, edges, edges[0].span, digressing)
            return state

        assert subtree.guard is not None
        span, after = subtree.guard.span, begin(f"{name}:after", rest)
        inside = begin(f"{name}:inside", self._choices(flow, name, subtree.entries, after, span, digressing))
        edges = (Edge(inside, span, subtree.guard), Edge(after, span, implicit=True))
        self._states[flow][name] = State(name, Scan(), span, span, edges, description=f"subtree {subtree.name.name}")
        return name

    def _offered(self, entries: list[Entry], digressing: bool) -> Iterator[Entry]:
        """Leaves out the nodes that are kept from a scan on purpose, to be reached only by a jump."""
        shadowed = False
        for entry in _spliced(entries):
            if isinstance(entry, Subtree):
                yield entry
                continue
            place = self._places.of[entry]
            if shadowed and place in self._tried_from:
                return
            if place not in self._jumped_to or not (shadowed or entry.catches_nothing):
                yield entry
            shadowed |= _ends_scan(entry, digressing)

    def _add_scan(self, flow: str, state: str, edges: list[Edge], span: Span, digressing: bool = False) -> None:
        links = ((self._states[flow].get(edge.target), edge) for edge in edges if edge.condition)
        roots = {link.step.flow: edge.target for link, edge in links if link and isinstance(link.step, Link)}
        self._add(flow, state, Scan(roots if digressing else None), span, edges)

    def _add(self, flow: str, state: str, step: Step, span: Span, edges: list[Edge], of: Place | None = None) -> None:
        extent, name = (of.node.extent, of.key) if of else (span, None)
        self._states[flow][state] = State(state, step, span, extent, tuple(edges), name)


def _spliced(entries: list[Entry]) -> Iterator[Entry]:
    """A subtree with no guard is just its nodes."""
    for entry in entries:
        yield from _spliced(entry.entries) if isinstance(entry, Subtree) and entry.guard is None else [entry]


def _ends_scan(entry: Entry, digressing: bool = False) -> bool:
    """A digression leaves out the root that is waiting, even if it would catch everything."""
    if isinstance(entry, Subtree) or not entry.catches_all:
        return False
    return not digressing or not (entry.fields or _may_digress(entry.children))


def _may_digress(entries: list[Entry]) -> bool:
    """Whether a message may match none of them."""
    return bool(entries) and not any(map(_ends_scan, _spliced(entries)))


def _first_span(entries: list[Entry]) -> Span:
    first = entries[0]
    return first.name.span if isinstance(first, Subtree) else first.condition.span
