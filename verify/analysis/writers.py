"""What custom actions, buttons and hooks can set: as far as the project says or its Python shows, and else a guess."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from enum import Enum
from functools import cached_property
from pathlib import Path

from flowc.compiler.analysis.effects import Effects, tested_at
from flowc.compiler.analysis.graphs import reachable
from flowc.compiler.analysis.index import ProgramIndex
from flowc.compiler.analysis.uses import Variable, merged, slot
from flowc.compiler.analysis.writers import Writers
from flowc.compiler.model import Expression, Template
from flowc.compiler.model.code import Fixed, Unknown, Write
from flowc.compiler.model.names import VALIDATE_MAPPINGS
from flowc.compiler.yaml.places import SourceLines
from flowc.runtime.hooks import hooks_file
from flowc.verify.analysis.code import inputs, variable_of, written

_PAYLOAD = re.compile(r"SetSlots\((.*)")
_NAMED = re.compile(r"([\w-]+)\s*=")


class Trust(Enum):
    """What a proof takes hooks to do, and an action that has neither Python nor `sets:`."""

    NONE = "anything"
    GUESS = "what the search guesses, and empty an answer"
    STRICT_GUESS = "only what the search guesses"
    TYPED = "the same, and what Python fetches for a slot is a value of its type"


class AssumedWriters(Writers):
    """`stubbed` gives the slots that each action's stubs set.

    An action is `known` if its Python was read exactly or it has `sets:`. With no stubs either, it is open.
    """

    def __init__(self, index: ProgramIndex, stubbed: Mapping[str, Iterable[str]]) -> None:
        super().__init__(index)
        actions = self.program.actions
        self.code = {name: action.code for name, action in actions.items() if action.code}
        self.exact = {name for name, code in self.code.items() if code.exact}
        self.known = self.exact | {name for name, action in actions.items() if action.sets is not None}
        self.declared = {name: tuple(map(slot, slots)) for name, slots in stubbed.items() if name not in self.code}
        self.declared |= {name: tuple(slot(each.name) for each in actions[name].sets or ()) for name in self.known}
        self._seen = {name: tuple(filter(self._exists, written(code))) for name, code in self.code.items()}
        for name in self.known:
            promised = () if name in self.exact else self.declared[name]
            self.declared[name] = tuple(dict.fromkeys((*promised, *self._seen.get(name, ()))))
        for _, _, does in index.steps:
            for name in does.actions if does.writes else ():
                self.known.update([name] if does.waits == "never" else ())
                self.exact.discard(name)  # What a tool returns goes through its step's mapping.
                self.declared[name] = (*self.declared.get(name, ()), *(slot(each.name) for each in does.writes))
        # For each slot that a step fills from a list, as a loop or a choice does, the flows and what they read.
        self.drawn: dict[Variable, list[tuple[str, Effects]]] = defaultdict(list)
        for flow, _, does in index.steps:
            names = [each.name for each in does.writes] if does.self_contained else []
            for name in names or ([does.question.slot] if does.question and does.templates else []):
                self.drawn[slot(name)].append((flow.id, does))
        if VALIDATE_MAPPINGS not in actions:
            jinja = list(map(index.expressions.uses, (*index.jinja, *index.included)))
            self.untracked -= self.drawn.keys() - {each for uses in jinja for each in (*uses.writes, *uses.deletes)}
        self.code_writes: dict[Variable, list[Write]] = defaultdict(list)
        for write in (each for code in self.code.values() for path in code.paths for each in path.sets):
            self.code_writes[variable_of(write)].append(write)
        self.fetched = {
            variable
            for variable, writes in self.code_writes.items()
            if any(isinstance(each.value, Unknown) and each.value.kind is None for each in writes)
        }
        self._fillers = self._likely_fillers()
        # The actions that have neither Python nor `sets:`.
        self.unseen = [name for name in actions if name not in self.code and name not in self.known]
        self.has_hooks = hooks_file(self.program) is not None
        self.has_open_code = self.has_hooks or any(map(self.is_open, actions))

    def authors(self, variable: Variable) -> set[str | None]:
        return super().authors(variable).union(flow for flow, _ in self.drawn.get(variable, ()))

    def unfilled(self, variable: Variable) -> bool:
        """Whether nothing in the YAML gives it a value, which leaves it to open actions."""
        if not self._exists(variable):
            return False
        assignments = (each for _, each in self.assignments.get(variable, ()))
        declared = self.program.slots.get(variable.name) if variable.scope == "slots" else None
        initial = declared.initial_value if declared else None
        # Setting it to null, false, 0 or its initial value only clears the way for whatever fills it.
        fills = any(each.template or (each.value and each.value != initial) for each in assignments)
        return not (fills or self.by_user(variable) or variable in self.drawn)

    def is_open(self, action: str) -> bool:
        return action not in self.declared

    def seen(self, action: str) -> tuple[Variable, ...]:
        """What its Python was seen to set."""
        return self._seen.get(action, ())

    def may_set(self, action: str, variable: Variable) -> bool:
        """As far as the search goes."""
        if action in self.declared:
            return variable in self.declared[action]
        guessed = self.unfilled(variable) or action in self._fillers.get(variable, ())
        return guessed or variable in self.seen(action)

    def may_change(self, action: str, variable: Variable, trust: Trust) -> bool:
        """As far as a proof goes. `sets:` says nothing of user variables."""
        if action in self.exact or not self._exists(variable):
            return self.may_set(action, variable)
        if self.is_unread(action):
            return True
        if action in self.known and variable.scope == "slots":
            return self.may_set(action, variable)
        return trust is Trust.NONE or action in self.code or self.may_set(action, variable)

    def is_unread(self, action: str) -> bool:
        """Whether it has Python that could not be read exactly, and that no `sets:` vouches for."""
        code = self.code.get(action)
        return code is not None and not code.exact and (action not in self.known or bool(code.followups))

    @cached_property
    def by_buttons(self) -> set[Variable]:
        """The slots that payloads name, in the project's responses and in its actions' files."""
        variations = (each for response in self.program.responses.values() for each in response.variations)
        texts = [button.payload for each in variations for button in each.buttons]
        sources = SourceLines(Path(self.program.root))
        texts += (line for file in {code.span.file for code in self.code.values()} for line in sources[file])
        return {slot(name) for text in texts for pairs in _PAYLOAD.findall(text) for name in _NAMED.findall(pairs)}

    def sources(self, variables: Iterable[Variable]) -> list[Variable]:
        """The variables, and those that templates and actions compute them from."""
        return list(reachable(variables, self.inputs))

    def is_made_up(self, variable: Variable) -> bool:
        """Whether the search may have invented its value, in place of code or of a list's items."""
        if variable in self.drawn or any(
            self.may_set(each, variable) for each in self.program.actions.keys() - self.exact
        ):
            return True
        return any(not isinstance(each.value, Fixed) for each in self.code_writes.get(variable, ()))

    def is_counter(self, variable: Variable) -> bool:
        """Whether it is computed from itself."""
        return variable in self.inputs(variable)

    def inputs(self, variable: Variable) -> Iterator[Variable]:
        templates: list[Template | Expression] = [
            each.template for _, each in self.assignments.get(variable, ()) if each.template
        ]
        for _, does in self.drawn.get(variable, ()):
            templates += does.templates if does.question or does.writes[0].name == variable.name else ()
        yield from merged(map(self.index.expressions.uses, templates)).variables
        yield from (each for write in self.code_writes.get(variable, ()) for each in inputs(write.value))

    def _exists(self, variable: Variable) -> bool:
        return variable.scope != "slots" or variable.name in self.program.slots

    def _likely_fillers(self) -> dict[Variable, set[str]]:
        """Open actions that may set what something else fills too: a slot that they validate, or a variable that
        their flow reads but that neither it nor a flow next to it fills."""
        program, found = self.program, defaultdict(set)
        open_actions = set(filter(self.is_open, program.actions))
        for name in open_actions:
            if name.startswith("validate_"):
                found[slot(name.removeprefix("validate_"))].add(name)
        calls, expressions = self.index.call_graph, self.index.expressions
        for flow in program.flows.values():
            steps = [(each, self.index.effects(each)) for each in flow.states.values()]
            if actions := open_actions.intersection(does.action for _, does in steps):
                near = {
                    flow.id,
                    *calls.entered_by(flow.id, links=False),
                    *(each for each, _ in calls.entrances.get(flow.id, ())),
                }
                printed = merged(part for _, does in steps for part in expressions.output(does)).variables
                tested = expressions.variables(test for each in steps for test in tested_at(*each))
                # A slot that messages fill is tested to see what the user said, but printed to show a lookup.
                for variable in (
                    *printed,
                    *(each for each in tested if each.scope != "slots" or each.name not in self.mapped),
                ):
                    if near.isdisjoint(self.authors(variable)):
                        found[variable] |= actions
        return dict(found)
