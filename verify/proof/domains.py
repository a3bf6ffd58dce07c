"""The values that a variable can ever hold, given who writes it."""

from collections.abc import Callable, Iterable
from typing import Any

from flowc.compiler.analysis.uses import Variable
from flowc.compiler.model import Slot, code
from flowc.verify.analysis.values import distinct
from flowc.verify.analysis.writers import Trust
from flowc.verify.proof.interference import Interference
from flowc.verify.proof.terms import ANY_KIND, Kind, Term, Terms, Value

# Of slots, and of what Python was read to give. Any other slot holds text.
KINDS = dict.fromkeys(("float", "money", "number"), Kind.NUMBER) | {
    "bool": Kind.BOOL,
    "list": Kind.OTHER,
    "map": Kind.OTHER,
}


def kinds_of(term: code.Term) -> frozenset[Kind]:
    """Of a value that is not written out."""
    if isinstance(term, code.Unknown) and term.kind:
        return frozenset({KINDS.get(term.kind, Kind.TEXT)})
    return frozenset({Kind.NUMBER}) if isinstance(term, code.Arithmetic) else ANY_KIND


class Domains:
    """Under `playable`, every value made here is one that a conversation can spell. `round` makes numbers whole.

    `samples` gives the values that the search tries for a variable.
    """

    def __init__(self, terms: Terms, interference: Interference, samples: Callable[[Variable], list[Any]]) -> None:
        self._terms = terms
        self._others = interference
        self._analysis = interference.analysis
        self._samples = samples
        self.playable = terms.flag()
        self.round = terms.flag()

    def known(self, variable: Variable) -> list[Any]:
        return distinct([*self._samples(variable), *self._written(variable)])

    def initial(self, variable: Variable) -> Value:
        declared = self._analysis.declared(variable)
        return self._terms.constant(declared.initial_value if declared else None)

    def stored(self, variable: Variable, value: Any) -> Any:
        """A category is stored in its declared spelling."""
        declared = self._analysis.declared(variable)
        category = declared.category(value) if declared and value is not None else None
        return value if category is None else category

    def respells(self, variable: Variable) -> bool:
        """Whether what is stored may differ from what was given."""
        declared = self._analysis.declared(variable)
        return bool(declared and declared.values)

    def anything(self, variable: Variable, kinds: frozenset[Kind] = ANY_KIND) -> Value:
        return self.playable_as(variable, self._terms.fresh(kinds))

    def given_by_code(self, variable: Variable, term: code.Term) -> frozenset[Kind]:
        """The kinds of a value that is not written out."""
        is_typed = self._others.trust is Trust.TYPED and isinstance(term, code.Unknown) and term.kind is None
        declared = self._analysis.declared(variable) if is_typed else None
        return (
            frozenset({KINDS.get(declared.type, Kind.TEXT)}) if declared and declared.type != "any" else kinds_of(term)
        )

    def held(self, variable: Variable, *, empty: bool = True) -> Value:
        """Some value that it can hold; with `empty`, null too if it can be null."""
        terms, writers, declared = self._terms, self._analysis.writers, self._analysis.declared(variable)
        allowed = ANY_KIND if empty else ANY_KIND - {Kind.NULL}
        by_user = writers.by_user(variable) or variable in writers.by_buttons
        by_action, computed = self._from_code(variable)
        mapped = declared is not None and any(each.type == "from_entity" for each in declared.mappings)
        is_text = declared is not None and KINDS.get(declared.type) is None and not declared.values
        untyped = declared is None or declared.type == "any" or (is_text and (by_action or mapped))
        if computed == ANY_KIND or (untyped and (by_user or by_action)):
            return self.anything(variable, allowed)
        constants = [*self._written(variable), *([None] if by_user or by_action or writers.has_open_code else [])]
        options = [terms.constant(each) for each in distinct(constants) if empty or each is not None]
        typed = declared if by_user or by_action else None
        if typed is not None and typed.values:
            options, typed = [*options, *map(terms.constant, typed.values)], None
        if len(options) == 1 and not (typed or computed):
            return options[0]
        own = [KINDS.get(typed.type, Kind.TEXT)] if typed else []
        value = terms.fresh(frozenset({*own, *computed, *(kind for each in options for kind in each.kinds)}))
        fits = self._fits(typed, value, bounded=not by_action) if typed else terms.false
        terms.solver.add(
            terms.any([fits, terms.is_a(value, *computed), *(terms.same(value, each) for each in options)])
        )
        return self.playable_as(variable, value) if typed or computed else value

    def _from_code(self, variable: Variable) -> tuple[bool, frozenset[Kind]]:
        """Whether code that was not read may give it a value of its type, and the kinds that are computed for it."""
        writers, is_doubted = self._analysis.writers, self._others.trust is Trust.NONE
        unread = [each for each in self._others.changing_actions(variable) if each not in writers.exact]
        templates = any(each.template for _, each in writers.assignments.get(variable, ()))
        free = any(each in writers.code or (is_doubted and each not in writers.known) for each in unread)
        if (
            free
            or templates
            or variable in writers.drawn
            or variable in writers.untracked
            or (is_doubted and writers.has_hooks)
        ):
            return True, ANY_KIND
        itself = code.Copy(*variable)  # type: ignore[arg-type]
        values = (each.value for each in writers.code_writes.get(variable, ()) if each.value != itself)
        kinds = frozenset().union(
            *(self.given_by_code(variable, each) for each in values if not isinstance(each, code.Fixed))
        )
        is_hooked = writers.has_hooks and writers.unfilled(variable)
        return bool(unread) or is_hooked, ANY_KIND if kinds and self.respells(variable) else kinds

    def _fits(self, declared: Slot, value: Value, bounded: bool) -> Term:
        terms = self._terms
        limits = [terms.is_a(value, KINDS.get(declared.type, Kind.TEXT))]
        if declared.is_number and bounded:
            limits += [] if declared.min_value is None else [value.size >= terms.number(declared.min_value)]
            limits += [] if declared.max_value is None else [value.size <= terms.number(declared.max_value)]
        return terms.all(limits)

    def _written(self, variable: Variable) -> Iterable[Any]:
        """Its initial value, and the constants that steps, actions and mappings give it."""
        declared, writers = self._analysis.declared(variable), self._analysis.writers
        yield declared.initial_value if declared else None
        mappings = declared.mappings if declared else ()
        yield from (each.value for each in mappings if each.reads_message and each.value is not None)
        assignments = writers.assignments.get(variable, ())
        yield from (self.stored(variable, each.value) for _, each in assignments if each.template is None)
        values = (each.value for each in writers.code_writes.get(variable, ()))
        yield from (self.stored(variable, each.value) for each in values if isinstance(each, code.Fixed))

    def playable_as(self, variable: Variable, value: Value) -> Value:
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
