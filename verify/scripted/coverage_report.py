"""The steps, branches and rejections that no case reached, as a list and on the diagrams."""

from __future__ import annotations

import html
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from flowc.compiler.analysis.effects import effects
from flowc.compiler.model import END, Edge, Flow, ForEach, NextRound, Program, Span, State
from flowc.compiler.terminal import printable
from flowc.runtime.engine.state.events import FlowStarted, Moved, Rejected
from flowc.verify.coverage import own_transitions, taken_transitions
from flowc.verify.scripted.cases import Result
from flowc.verify.scripted.report import place

if TYPE_CHECKING:
    from flowc.compiler.diagrams import Highlight, Tone


class Coverage:
    """A step counts once a conversation has arrived at it."""

    def __init__(self, program: Program, results: Sequence[Result]) -> None:
        self.program = program
        events = [event for result in results for exchange in result.exchanges for event in exchange.events]
        self._taken = taken_transitions(events)
        self._rejected = {event for event in events if isinstance(event, Rejected)}
        started = {event.flow for event in events if isinstance(event, FlowStarted)}
        self._reached = {(flow, program.flows[flow].start) for flow in started}
        for each in self._taken:
            self._reached.add((each.flow, each.state))
            state = program.flows[each.flow].states[each.state]
            if isinstance(each, Moved):
                self._reached.add((each.flow, state.edges[each.edge].target))
            elif link := effects(program, state).link:
                self._reached.add((link.flow, link.state or program.flows[link.flow].start))

    def summary(self) -> str:
        steps = [(flow.id, state) in self._reached for flow in self.program.own_flows() for state in flow.states]
        transitions = [each in self._taken for each in own_transitions(self.program)]
        return f"Coverage: {_share(steps, 'steps')}, {_share(transitions, 'transitions')}"

    def render(self, folder: Path) -> str:
        lines = [self.summary()]
        for flow in self.program.own_flows():
            if gaps := sorted(self._gaps(flow)):
                lines += [f"  {flow.id}", *(f"    {place(span, folder)}: {what}" for span, what in gaps)]
        return printable("\n".join(lines))

    def draw(self, folder: Path) -> Path:
        """Writes each flow's diagram, and gives the page that shows them all, those with gaps first."""
        from flowc.compiler.diagrams import Atlas

        folder.mkdir(parents=True, exist_ok=True)
        atlas, sections = Atlas(self.program), []
        for flow in sorted(self.program.own_flows(), key=lambda flow: not any(self._gaps(flow))):
            diagram = atlas.svg(flow.id, self._highlight(flow))
            (folder / f"{atlas.stems[flow.id]}.svg").write_text(diagram, encoding="utf-8")
            name, link = html.escape(flow.id), atlas.link_to(flow.id)
            sections.append(f'<hr><a href="{link}"><img src="{link}" alt="{name}" loading="lazy"></a>')
        page = folder / "index.html"
        head = '<!doctype html><meta charset="utf-8"><title>Coverage</title>'
        looks = "<style>body{font-family:sans-serif;margin:2em}img{max-width:100%}</style>"
        title = f"<h1>{self.summary()}</h1><p>Green was taken by a test. Dashed red never was.</p>"
        page.write_text("\n".join([head, looks, title, *sections]), encoding="utf-8")
        return page

    def _gaps(self, flow: Flow) -> Iterator[tuple[Span, str]]:
        for state in flow.states.values():
            if (flow.id, state.id) not in self._reached:
                yield state.span, f"step never reached: {_step_name(state)}"
            for index, edge in enumerate(state.edges):
                is_news = len(state.edges) > 1 or (flow.id, state.id) in self._reached
                if is_news and Moved(flow.id, state.id, index) not in self._taken:
                    yield _edge_gap(state, edge)
            for index, rejection in enumerate(effects(self.program, state).rejections):
                if Rejected(flow.id, state.id, index) not in self._rejected:
                    yield rejection.condition.span, f"rejection never made: if {_one_line(rejection.condition.source)}"

    def _highlight(self, flow: Flow) -> Highlight:
        from flowc.compiler.diagrams import Highlight

        states = {state: _tone((flow.id, state) in self._reached) for state in [*flow.states, END]}
        edges, rejections = {}, {}
        for state in flow.states.values():
            for index in range(len(state.edges)):
                edges[state.id, index] = _tone(Moved(flow.id, state.id, index) in self._taken)
            for index in range(len(effects(self.program, state).rejections)):
                rejections[state.id, index] = _tone(Rejected(flow.id, state.id, index) in self._rejected)
        return Highlight(states, edges, rejections)


def _tone(taken: bool) -> Tone:
    return "taken" if taken else "missed"


def _share(marks: list[bool], noun: str) -> str:
    return f"{sum(marks)} of {len(marks)} {noun} ({sum(marks) * 100 // len(marks) if marks else 100}%)"


def _step_name(state: State) -> str:
    return "the end of a round" if isinstance(state.step, NextRound) else state.label


def _edge_gap(state: State, edge: Edge) -> tuple[Span, str]:
    if len(state.edges) == 1:
        return state.span, f"step never finished: {_step_name(state)}"
    if isinstance(state.step, ForEach):
        return edge.span, "loop never entered" if edge.condition else "loop never finished"
    label = f"if {_one_line(edge.condition.source)}" if edge.condition else edge.on or "else"
    return edge.span, f"branch never taken: {label}"


def _one_line(text: str) -> str:
    return " ".join(text.split())
