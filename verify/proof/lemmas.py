"""Guesses at facts that would help to prove an invariant. The induction keeps only those that are true."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from flowc.compiler.analysis.operands import truth_operands
from flowc.compiler.analysis.uses import Variable
from flowc.compiler.model import Condition, Predicate
from flowc.grammar import tree
from flowc.verify.analysis.program import ProgramAnalysis
from flowc.verify.proof.conditions import Conditions
from flowc.verify.proof.jinja_values import Lookup
from flowc.verify.proof.terms import Kind, Term, Terms

MAX_LEMMAS = 60


class Lemma(NamedTuple):
    """With no `test`, it says that its one variable is a whole number or null."""

    test: tree.Node | None
    variables: tuple[Variable, ...]


def encoded(lemma: Lemma, terms: Terms, conditions: Conditions, values: Lookup) -> Term:
    if lemma.test is None:
        value = values(lemma.variables[0])
        return terms.any([terms.is_whole(value), terms.is_a(value, Kind.NULL)])
    return conditions.of_tree(lemma.test, values, None).holds


def as_lemma(analysis: ProgramAnalysis, test: tree.Node) -> Lemma | None:
    """None if it depends on more than the variables."""
    parts = list(map(analysis.expressions.operand, truth_operands(test)))
    variables = tuple(dict.fromkeys(each for part in parts for each in part.variables))
    return Lemma(test, variables) if all(part.only_variables for part in parts) else None


def plain_lemmas(analysis: ProgramAnalysis, claim: tree.Node) -> list[Lemma]:
    """The claim, and each thing that it claims."""
    return _lemmas(analysis, [claim, *_conjuncts(claim)])


def all_lemmas(analysis: ProgramAnalysis, claim: tree.Node, flows: Iterable[str]) -> list[Lemma]:
    """Also bounds on counters, the project's own tests of the variables, and that what `flows` test implies it."""
    read = analysis.expressions.operand
    variables = analysis.writers.sources(each for test in truth_operands(claim) for each in read(test).variables)
    paths = (path for code in analysis.writers.code.values() for path in code.paths)
    tests = [*_tests(use.condition for use in analysis.index.conditions)]
    tests += (test for path in paths if path.when for test in truth_operands(path.when))
    related = [each for each in dict.fromkeys(tests) if (own := read(each).variables) and set(own) <= set(variables)]
    counters = [each for each in variables if analysis.writers.is_counter(each)]
    bounds = [bound for each in counters for bound in _bounds(each, [read(test).constants for test in related])]
    leading = set(flows)
    on_the_way = _tests(use.condition for use in analysis.index.conditions if use.flow and use.flow.id in leading)
    flags = [each for each in dict.fromkeys(on_the_way) if each not in related and _outlasts(analysis, each)]
    either_way = [each for test in (*flags, *related) for each in (test, tree.Not(test))]
    implied = [tree.Or((flag, part)) for flag in either_way[: len(flags) * 2] for part in _conjuncts(claim)]
    is_empty = [tree.Compare("=", tree.Name(tuple(each)), tree.Constant(None)) for each in counters]
    unless_empty = [tree.Or((empty, test)) for empty in is_empty for test in related]
    guesses = _lemmas(
        analysis, [claim, *_conjuncts(claim), *bounds, *implied[: MAX_LEMMAS // 3], *either_way, *unless_empty]
    )
    return [*(Lemma(None, (each,)) for each in counters), *guesses][:MAX_LEMMAS]


def _lemmas(analysis: ProgramAnalysis, tests: Iterable[tree.Node]) -> list[Lemma]:
    return [lemma for each in dict.fromkeys(tests) if (lemma := as_lemma(analysis, each)) and lemma.variables]


def _conjuncts(claim: tree.Node) -> list[tree.Node]:
    return [each for part in claim.operands for each in _conjuncts(part)] if isinstance(claim, tree.And) else [claim]


def _tests(conditions: Iterable[Condition]) -> Iterator[tree.Node]:
    trees = (each.tree for each in conditions if isinstance(each, Predicate) and each.tree)
    return (test for each in trees for test in truth_operands(each))


def _outlasts(analysis: ProgramAnalysis, test: tree.Node) -> bool:
    """Whether it reads what one flow leaves for another, as a sign-in does."""
    writers, variables = analysis.writers, analysis.expressions.operand(test).variables
    kept = (each.scope == "user" or each.name in writers.persisted or not writers.authors(each) for each in variables)
    return bool(variables) and all(kept)


def _bounds(variable: Variable, constants: Iterable[Iterable[object]]) -> list[tree.Node]:
    """Each is put as a denial, which is also true of null."""
    name = tree.Name(tuple(variable))
    limits = sorted({0.0, *(each for some in constants for each in some if isinstance(each, float))})
    upper = (tree.Not(tree.Compare(">", name, tree.Constant(each + step))) for each in limits for step in (0, -1))
    return [
        *upper,
        *(tree.Not(tree.Compare("<", name, tree.Constant(each + step))) for each in limits[:2] for step in (0, 1)),
    ]
