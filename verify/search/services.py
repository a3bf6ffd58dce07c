"""Stands in for a dialog tree's REST services, with replies shaped after what its templates read of them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any

from jinja2 import nodes

from flowc.compiler.analysis.index import ProgramIndex
from flowc.compiler.analysis.jinja import dotted_name
from flowc.compiler.analysis.uses import Variable, slot
from flowc.compiler.model import Template
from flowc.compiler.templates.rest import call_name, calls_in
from flowc.runtime.conversations.case_writer import Outcome
from flowc.runtime.engine.core.requests import ActionCall
from flowc.runtime.engine.trees.calls import RESULT
from flowc.verify.analysis.program import ProgramAnalysis
from flowc.verify.search.actions import Doubt, Stub, StubbedCall, reply

_RESULT = slot(RESULT)
_MAX_DEPTH = 3


class ServiceCall(StubbedCall):
    def __init__(self, analysis: ProgramAnalysis, request: ActionCall) -> None:
        super().__init__(analysis, request)
        self._contents = _contents(analysis.index)[self.name]
        self._goes_on = (request.arguments or {}).get("on_error") == "continue"

    def usual(self) -> Outcome:
        return self.nearest({_RESULT: {"json": self._contents[0]}})

    def alternatives(self) -> Iterator[Outcome]:
        yield from (self.nearest({_RESULT: {"json": each}}) for each in self._contents[1:])
        if self._goes_on:
            yield self.nearest({_RESULT: {"status_code": 500}})

    def nearest(self, wanted: Mapping[Variable, Any]) -> Outcome:
        return Stub(reply(wanted).events, [], {_RESULT: Doubt.MADE_UP})


class _Shape:
    """By a field's own name, wherever it stands, since a value is often stored in a slot of that name."""

    def __init__(self, trees: Iterable[nodes.Node]) -> None:
        self.fields: dict[str, dict[str, None]] = defaultdict(dict)
        self.items: dict[str, str] = {}  # The variable of a loop over it.
        self.tested: set[str] = set()
        for tree in trees:
            methods = {id(each.node) for each in tree.find_all(nodes.Call)}
            for node in tree.find_all((nodes.Getattr, nodes.Getitem, nodes.For, nodes.If)):
                self._note(node, id(node) in methods)

    def _note(self, node: nodes.Node, is_method: bool) -> None:
        if isinstance(node, nodes.If):
            self.tested.update(
                (dotted_name(node.test.node if isinstance(node.test, nodes.Not) else node.test) or ())[-1:]
            )
        elif isinstance(node, nodes.For):
            if (path := dotted_name(node.iter)) and isinstance(node.target, nodes.Name):
                self.items[path[-1]] = node.target.name
        elif not is_method and (path := dotted_name(node)):
            self.fields[path[-2]][path[-1]] = None

    def sample(self, name: str, deeper: "_Shape", depth: int = 0) -> Any:
        if name in self.items and depth < _MAX_DEPTH:
            return [deeper.sample(self.items[name], deeper, depth + 1)]
        fields = self.fields.get(name, {}) if depth < _MAX_DEPTH else {}
        return {each: deeper.sample(each, deeper, depth + 1) for each in fields} if fields or not depth else "1"


@lru_cache(maxsize=1)
def _contents(index: ProgramIndex) -> dict[str, list[Any]]:
    """For each call, a reply with all that is read, and then one without each thing that is tested."""
    sources = (each for each in (*index.jinja, *index.included) if isinstance(each, Template))
    trees = [index.expressions.templates.parse(each.source, markup=True) for each in sources]
    callers = defaultdict(list)
    for tree in trees:
        for name in set(map(call_name, calls_in(tree))):
            callers[name].append(tree)
    everywhere, found = _Shape(trees), {}
    for name, own in callers.items():
        shape = _Shape(own)
        full = shape.sample("json", everywhere)
        lacking = [full | {key: ""} for key in full if key in shape.tested] if isinstance(full, dict) else []
        found[name] = [full, *lacking, *([type(full)()] if "json" in shape.tested else [])]
    return found
