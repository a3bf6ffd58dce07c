"""One call of an action whose Python was read exactly, as a choice among its paths."""

from collections.abc import Hashable

from flowc.compiler.analysis.uses import Variable
from flowc.compiler.model import code
from flowc.verify.analysis.code import required, variable_of
from flowc.verify.analysis.program import ProgramAnalysis
from flowc.verify.proof.conditions import Conditions
from flowc.verify.proof.domains import Domains, kinds_of
from flowc.verify.proof.jinja_values import Lookup
from flowc.verify.proof.terms import ORDERINGS, Kind, Term, Terms, Value

_NUMBERS = (Kind.BOOL, Kind.NUMBER)


class ReadAction:
    """`seen` gives the variables as the action is shown them. Unless it `returns`, the flow does not go on."""

    def __init__(
        self,
        terms: Terms,
        domains: Domains,
        conditions: Conditions,
        analysis: ProgramAnalysis,
        name: str,
        seen: Lookup,
        moment: Hashable,
    ) -> None:
        self._terms, self._domains, self._seen = terms, domains, seen
        read = analysis.writers.code[name]
        self._paths = read.paths
        choice = terms.integer()
        self._chosen: list[Term] = [choice == number for number in range(len(read.paths))]
        self._unknowns: dict[int, Value] = {}
        allowed = [
            terms.all(
                [
                    chosen,
                    conditions.of_tree(path.when, seen, moment).holds if path.when else terms.true,
                    *map(self._holds, path.relations),
                    *map(self._is_of_its_kind, path.sets),
                ]
            )
            for chosen, path in zip(self._chosen, read.paths, strict=True)
        ]
        skipped = terms.any(terms.is_a(seen(each), Kind.NULL) for each in analysis.validated_only_if_filled(name))
        given = terms.all(terms.no(terms.is_a(seen(each), Kind.NULL)) for each in required(read))
        self.returns = terms.any(
            [terms.all([skipped, choice == -1]), terms.all([terms.no(skipped), given, terms.any(allowed)])]
        )

    def after(self, variable: Variable, before: Value) -> Value:
        terms, result = self._terms, before
        for chosen, path in zip(self._chosen, self._paths, strict=True):
            for write in (each for each in path.sets if variable_of(each) == variable):
                happens = chosen if write.sure else terms.all([chosen, terms.flag()])
                result = terms.pick(happens, self._stored(variable, write.value), result)
        return result

    def _stored(self, variable: Variable, term: code.Term) -> Value:
        if isinstance(term, code.Fixed):
            return self._terms.constant(self._domains.stored(variable, term.value))
        if self._domains.respells(variable) and term != code.Copy(*variable):  # type: ignore[arg-type]
            return self._domains.anything(variable, kinds_of(code.Unknown()))
        if not isinstance(term, code.Unknown):
            return self._value(term)
        if term.number is None:
            return self._domains.anything(variable, self._domains.given_by_code(variable, term))
        return self._domains.playable_as(variable, self._value(term))

    def _is_of_its_kind(self, write: code.Write) -> Term:
        if not (isinstance(write.value, code.Unknown) and write.value.number):
            return self._terms.true
        return self._terms.is_a(self._value(write.value), *self._domains.given_by_code(variable_of(write), write.value))

    def _holds(self, relation: code.Relation) -> Term:
        terms, left, right = self._terms, self._value(relation.left), self._value(relation.right)
        if relation.operator in ORDERINGS:
            holds = terms.ordered(relation.operator, left, right).holds
        else:
            holds = terms.equal(left, right) if relation.operator == "=" else terms.truthy(left)
        return holds if relation.holds else terms.no(holds)

    def _value(self, term: code.Term) -> Value:
        terms = self._terms
        if isinstance(term, code.Fixed):
            return terms.constant(term.value)
        if isinstance(term, code.Copy):
            return self._seen(variable_of(term))
        if isinstance(term, code.Unknown):
            if term.number is None:
                return terms.fresh(kinds_of(term))
            return self._unknowns.get(term.number) or self._unknowns.setdefault(term.number, terms.fresh())
        sides = self._value(term.left), self._value(term.right)
        # A parameter's annotation, or `int`, may have made a number of a text.
        is_plain = terms.all(terms.is_a(each, *_NUMBERS, Kind.NULL) for each in sides)
        return terms.pick(is_plain, terms.arithmetic(term.operator, *sides), terms.fresh(kinds_of(term)))
