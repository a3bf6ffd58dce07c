"""Messages that make a condition or a template see the intents, entities and requests that it reads."""

import json
from collections.abc import Iterator
from itertools import chain, islice, product
from typing import Any

from flowc.compiler.analysis.uses import Uses, merged
from flowc.compiler.model import State
from flowc.grammar.printing import print_constant
from flowc.runtime.engine import Rpc
from flowc.verify.analysis.program import ProgramAnalysis
from flowc.verify.analysis.values import around, distinct
from flowc.verify.search.conversation import Move

NONSENSE = Move(text="blah")
_IMAGE = Move(image={"url": "https://example.com/photo.png", "size": 1000, "caption": "A photo"})
# How many steps after a branch are looked at for what else its message could hold.
MAX_STEPS_AHEAD = 12
MAX_COMBINATIONS = 16

_BUILT_IN = {
    "number": ("2", "7", "0"),
    "date": ("tomorrow", "May 8, 2030", "May 8, 2020"),
    "latent_date": ("Friday",),
    "time": ("at 3pm", "at 10am", "at 11pm", "at 2am"),
    "email": ("ann@example.com",),
    "url": ("https://example.com",),
}


class Phrases:
    def __init__(self, analysis: ProgramAnalysis) -> None:
        self._analysis = analysis
        self._program = analysis.program

    def for_branches(self, flow_id: str, state: State) -> list[tuple[Move, Uses]]:
        """Messages for each way on from a waiting or first state, with all that is read along that way."""
        found: list[tuple[Move, Uses]] = []
        pending, seen = [(flow_id, state, Uses())], {(flow_id, state.id)}
        if self._captures(state):
            own = self._parts(state)
            ahead = [*own, *self._ahead(flow_id, state.edges[0].target)]
            return [(move, Uses()) for part in own for move in self._extended(part, ahead)]
        for flow, source, guard in pending:
            for edge in source.edges:
                reads = merged(
                    [guard, *(self._analysis.expressions.condition(edge.condition) if edge.condition else ())]
                )
                target = self._program.flows[flow].states.get(edge.target)
                if target and any(each.condition for each in target.edges) and not self._listens(target):
                    pending += [(flow, target, reads)] if (flow, target.id) not in seen else []
                    seen.add((flow, target.id))
                elif edge.on is None and target is not source:
                    ahead = self._ahead(flow, edge.target)
                    found += ((move, merged([reads, *ahead])) for move in self._extended(reads, ahead))
        return found

    def texts(self, reads: Uses) -> list[str]:
        """Each thing that is read, by itself, and then all of them in one message."""
        choices = [each for each in (self._mentions(path, reads) for path in distinct(reads.paths)) if each]
        together = map(" ".join, islice(product(*distinct(choices)), MAX_COMBINATIONS)) if len(choices) > 1 else ()
        return distinct(chain(*choices, together))

    def _extended(self, reads: Uses, ahead: list[Uses]) -> list[Move]:
        """The messages for `reads`, and the first again with whatever the steps ahead look for."""
        if methods := self._methods(reads):
            return [Move(rpc=rpc) for method in methods for rpc in self._requests(method, merged([reads, *ahead]))]
        if any(path[:2] == ("message", "image") for path in reads.paths):
            return [_IMAGE]
        received = self._program.conventions.received_types
        if own := distinct(
            path[1] for path in reads.paths if path[0] == "message" and path[1:] and path[1] in received
        ):
            return [move for name in own for move in self._of_own_type(name, merged([reads, *ahead]))]
        # A number is often kept first, and compared with a limit only by a later template or an invariant.
        later = merged([*ahead, *self._analysis.always_tested]).constants
        limits = distinct(each for each in later if type(each) in (int, float))[:MAX_COMBINATIONS]
        texts = self.texts(merged([reads, Uses(constants=tuple(limits))])) or [NONSENSE.text or ""]
        bases = distinct([self._longest_example(reads) or texts[0], texts[-1]])
        extras = distinct(text for part in ahead for text in self.texts(part))
        whole = self.texts(merged(ahead))[-1:]
        longer = [f"{base} {extra}" for base in bases for extra in (*extras, *whole) if extra not in base]
        return [Move(text=text) for text in distinct([*texts, *longer, *(() if reads.paths else extras)])]

    def _of_own_type(self, name: str, reads: Uses) -> list[Move]:
        """Two that differ in every field, and one with only those that are required."""
        declared = self._program.conventions.received_types[name]
        named = [*declared, *(path[2] for path in reads.paths if path[:2] == ("message", name) and path[2:])]
        required = [key for key in named if key not in declared or declared[key].required]
        samples = (dict.fromkeys(keys, value) for keys, value in ((named, "1"), (named, "0"), (required, "1")))
        return distinct(Move(text=f"/{name}{json.dumps(each)}") for each in samples)

    def _ahead(self, flow_id: str, state_id: str) -> list[Uses]:
        """What the steps read that the same message can go on to."""
        places, parts = [(flow_id, state_id)], []
        for flow, each in places:
            state = self._program.flows[flow].states.get(each)
            if state is None or self._listens(state) or len(places) > MAX_STEPS_AHEAD:
                continue
            parts += self._parts(state)
            following = [(flow, edge.target) for edge in state.edges]
            if link := self._analysis.index.effects(state).link:
                following = [(link.flow, link.state or self._program.flows[link.flow].start)]
            places += (place for place in dict.fromkeys(following) if place not in places)
        return parts

    def _parts(self, state: State) -> list[Uses]:
        """The constants of a form's templates tell which values its fields should be tried with."""
        output = self._analysis.output(state)
        constants = Uses(constants=merged(output).constants) if self._captures(state) else Uses()
        tests = (
            merged([*self._analysis.expressions.condition(each), constants])
            for each in self._analysis.conditions(state)
        )
        return [*tests, *output]

    def _captures(self, state: State) -> bool:
        """Whether the step takes its slots from the message itself, as a tree's slot filling does."""
        does = self._analysis.index.effects(state)
        return bool(does.writes) and does.waits != "never" and not does.actions

    def _listens(self, state: State) -> bool:
        does = self._analysis.index.effects(state)
        return does.waits == "always" and not does.question

    def _mentions(self, path: tuple[str, ...], reads: Uses) -> list[str]:
        words = [each for each in reads.constants if isinstance(each, str) and each]
        match path:
            case ("intents", name, *_):
                names = [name] if name in self._program.intents else words
                intents = (self._program.intents[each] for each in names if each in self._program.intents)
                return [example.text for intent in intents for example in intent.examples[:2]]
            case ("entities", name, *fields):
                numbers = [print_constant(each) for each in around(reads.constants)] if name == "number" else []
                return [*self._entity(name, [*fields, *words]), *_BUILT_IN.get(name, ()), *numbers]
            case ("message", "text", *_):
                return [NONSENSE.text or "", "42", *words]
        return []

    def _entity(self, name: str, wanted: list[str]) -> Iterator[str]:
        values = self._program.entities[name].values if name in self._program.entities else ()
        for value in [each for each in values if each.name in wanted] or values[:MAX_COMBINATIONS]:
            if value.phrases:
                yield value.phrases[0]
            elif value.regexps:
                from flowc.verify.analysis.regexes import texts_matching  # Hypothesis is slow to import.

                yield from texts_matching(value.regexps[0])[:1]

    def _longest_example(self, reads: Uses) -> str | None:
        """More words can be added to it before it stops being recognised."""
        names = [path[1] for path in reads.paths if path[0] == "intents" and len(path) > 1]
        intent = self._program.intents.get(names[0]) if names else None
        return max((each.text for each in intent.examples), key=len, default=None) if intent else None

    def _methods(self, reads: Uses) -> list[str]:
        paths = [path for path in reads.paths if path[0] == "rpc"]
        named = [name for name in self._program.methods if name in (*chain(*paths), *reads.constants)]
        return (named or list(self._program.methods)) if paths else []

    def _requests(self, method: str, reads: Uses) -> list[Rpc]:
        params = self._program.methods[method].params
        values = distinct(["1", *(each for each in reads.constants if each is not None)])[:MAX_COMBINATIONS]
        shaped: dict[str, Any] = {name: _BUILT_IN["url"][0] for name in params if name.endswith("url")}
        for path in (each[each.index("params") + 1 :] for each in reads.paths if "params" in each[:2]):
            if len(path) > 1 and path[0] in params and not path[0].endswith("url"):
                shaped.setdefault(path[0], {})[path[1]] = "1"
        required = Rpc(method, {name: shaped.get(name, "1") for name in params if params[name]})
        return distinct([*(Rpc(method, dict.fromkeys(params, value) | shaped) for value in values), required])
