"""The values that a variable can ever hold, given who writes it."""

from collections.abc import Iterable
from typing import Any

from flowc.compiler.analysis.uses import Variable
from flowc.compiler.model import Slot
from flowc.verify.analysis.flow import FlowAnalysis
from flowc.verify.analysis.program import ProgramAnalysis
from flowc.verify.analysis.values import distinct
from flowc.verify.proof.terms import ANY_KIND, Kind, Term, Terms, Value

_KINDS = {"bool": Kind.BOOL, "float": Kind.NUMBER, "text": Kind.TEXT, "categorical": Kind.TEXT, "list": Kind.OTHER}
_KINDS |= {"money": Kind.NUMBER, "date": Kind.TEXT, "time": Kind.TEXT}


class Domains:
    """Under `playable`, every value made here is one that a conversation can spell. `round` makes numbers whole."""

    def __init__(self, terms: Terms, analysis: ProgramAnalysis, flow_analysis: FlowAnalysis) -> None:
        self._terms = terms
        self._analysis = analysis
        self._flow_analysis = flow_analysis
        self.playable = terms.flag()
        self.round = terms.flag()

    def known(self, variable: Variable) -> list[Any]:
        by_user = self._analysis.writers.by_user(variable)
        return distinct([*self._flow_analysis.values(variable, by_user), *self._written(variable)])

    def stored(self, variable: Variable, value: Any) -> Any:
        """A category is stored in its declared spelling."""
        declared = self._analysis.declared(variable)
        category = declared.category(value) if declared and value is not None else None
        return value if category is None else category

    def anything(self, variable: Variable) -> Value:
        return self._playable(variable, self._terms.fresh())

    def held(self, variable: Variable, *, empty: bool = True) -> Value:
        """Some value that it can hold; with `empty`, null too if it can be null."""
        terms, writers, declared = self._terms, self._analysis.writers, self._analysis.declared(variable)
        by_user, by_action = writers.by_user(variable), writers.by_some_action(variable)
        computed = any(each.template for _, each in writers.assignments.get(variable, ()))
        mapped = declared is not None and any(each.type == "from_entity" for each in declared.mappings)
        untyped = declared is None or declared.type == "any" or (declared.type == "text" and (by_action or mapped))
        constants = [each for each in self._written(variable) if empty or each is not None]
        if empty and (by_user or writers.has_open_code or by_action):
            constants.append(None)
        if computed or variable in writers.untracked or (untyped and (by_user or by_action)):
            return self._playable(variable, terms.fresh(ANY_KIND if empty else ANY_KIND - {Kind.NULL}))
        options = [terms.constant(each) for each in distinct(constants)]
        typed = declared is not None and (by_user or by_action)
        if declared is not None and typed and declared.type == "categorical" and declared.values:
            options, typed = [*options, *map(terms.constant, declared.values)], False
        if len(options) == 1 and not typed:
            return options[0]
        own = [_KINDS[declared.type]] if declared is not None and typed else []
        value = terms.fresh(frozenset({*own, *(kind for each in options for kind in each.kinds)}))
        fits = self._fits(declared, value, bounded=not by_action) if declared is not None and typed else terms.false
        terms.solver.add(terms.any([fits, *(terms.same(value, each) for each in options)]))
        return self._playable(variable, value) if typed else value

    def _fits(self, declared: Slot, value: Value, bounded: bool) -> Term:
        terms = self._terms
        limits = [terms.is_a(value, _KINDS[declared.type])]
        if declared.is_number and bounded:
            limits += [] if declared.min_value is None else [value.size >= terms.number(declared.min_value)]
            limits += [] if declared.max_value is None else [value.size <= terms.number(declared.max_value)]
        return terms.all(limits)

    def _written(self, variable: Variable) -> Iterable[Any]:
        """Its initial value, and the constants that steps and mappings give it."""
        declared = self._analysis.declared(variable)
        yield declared.initial_value if declared else None
        mappings = declared.mappings if declared else ()
        yield from (each.value for each in mappings if each.reads_message and each.value is not None)
        assignments = self._analysis.writers.assignments.get(variable, ())
        yield from (self.stored(variable, each.value) for _, each in assignments if each.template is None)

    def _playable(self, variable: Variable, value: Value) -> Value:
        terms = self._terms
        if value.kinds & {Kind.TEXT, Kind.OTHER}:
            named = [terms.constant(each) for each in self.known(variable)]
            # Any number will do where a number is known to, but a user cannot put one in a text slot.
            simple = terms.is_a(value, Kind.NULL, *({Kind.NUMBER} & {kind for each in named for kind in each.kinds}))
            terms.solver.add(terms.any([terms.no(self.playable), simple, *(terms.same(value, each) for each in named)]))
        if Kind.NUMBER in value.kinds:
            whole = terms.any([terms.no(terms.is_a(value, Kind.NUMBER)), value.size == terms.integer()])
            terms.solver.add(terms.any([terms.no(self.round), whole]))
        return value
