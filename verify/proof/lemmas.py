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
    return _lemmas(analysis, [claim, *conjuncts(claim)])


def all_lemmas(analysis: ProgramAnalysis, claim: tree.Node, flows: Iterable[str]) -> list[Lemma]:
    """Also bounds on counters, the project's own tests of the variables, and that what `flows` test implies it."""
    read = analysis.expressions.operand
    variables = analysis.writers.sources(each for test in truth_operands(claim) for each in read(test).variables)
    paths = (path for code in analysis.writers.code.values() for path in code.paths)
    tests = [*_tests(use.condition for use in analysis.index.conditions)]
    tests += (test for path in paths if path.when for test in truth_operands(path.when))
    related = [each for each in dict.fromkeys(tests) if (own := read(each).variables) and set(own) <= set(variables)]
    counters = [each for each in variables if analysis.writers.is_counter(each)]
    uses = (part for name in analysis.writers.code for part in analysis.deciding(name))
    telling = (
        each for each in (*map(read, related), *uses) if each.variables and set(each.variables) <= set(variables)
    )
    limits = sorted({each for part in telling for each in part.constants if isinstance(each, float)})
    bounds = [bound for each in counters for bound in _bounds(each, limits)]
    leading = set(flows)
    on_the_way = _tests(use.condition for use in analysis.index.conditions if use.flow and use.flow.id in leading)
    flags = [each for each in dict.fromkeys(on_the_way) if each not in related and _outlasts(analysis, each)]
    either_way = [each for test in (*flags, *related) for each in (test, tree.Not(test))]
    implied = [tree.Or((flag, part)) for flag in either_way[: len(flags) * 2] for part in conjuncts(claim)]
    # A count stays below its limit until the flag that shuts the user out is set.
    locks = [each for each in flags if isinstance(each, tree.Name)]
    unless_locked = [tree.Or((lock, bound)) for each in counters for lock in locks for bound in _below(each, limits)]
    is_empty = list(map(_is_null, counters))
    unless_empty = [tree.Or((empty, test)) for empty in is_empty for test in related]
    # What a branch has ordered says nothing unless it is there.
    filled = [tree.Not(_is_null(each)) for test in truth_operands(claim) for each in read(test).variables]
    guesses = _lemmas(
        analysis,
        [
            claim,
            *conjuncts(claim),
            *bounds,
            *filled,
            *unless_locked[: MAX_LEMMAS // 4],
            *implied[: MAX_LEMMAS // 4],
            *either_way,
            *unless_empty,
        ],
    )
    return [*(Lemma(None, (each,)) for each in counters), *guesses][:MAX_LEMMAS]


def _lemmas(analysis: ProgramAnalysis, tests: Iterable[tree.Node]) -> list[Lemma]:
    return [lemma for each in dict.fromkeys(tests) if (lemma := as_lemma(analysis, each)) and lemma.variables]


def conjuncts(claim: tree.Node) -> list[tree.Node]:
    return [each for part in claim.operands for each in conjuncts(part)] if isinstance(claim, tree.And) else [claim]


def _tests(conditions: Iterable[Condition]) -> Iterator[tree.Node]:
    trees = (each.tree for each in conditions if isinstance(each, Predicate) and each.tree)
    return (test for each in trees for test in truth_operands(each))


def _outlasts(analysis: ProgramAnalysis, test: tree.Node) -> bool:
    """Whether it reads what one flow leaves for another, as a sign-in does."""
    writers, variables = analysis.writers, analysis.expressions.operand(test).variables
    kept = (each.scope == "user" or each.name in writers.persisted or not writers.authors(each) for each in variables)
    return bool(variables) and all(kept)


def _is_null(variable: Variable) -> tree.Node:
    return tree.Compare("=", tree.Name(tuple(variable)), tree.Constant(None))


def _bounds(variable: Variable, limits: list[float]) -> list[tree.Node]:
    lower = (_denied(variable, "<", each + step) for each in sorted({0.0, *limits})[:2] for step in (0, 1))
    return [*(_denied(variable, ">", each) for each in (0.0, *limits)), *_below(variable, limits), *lower]


def _below(variable: Variable, limits: list[float]) -> list[tree.Node]:
    return [_denied(variable, ">", each - 1) for each in reversed(limits) if each >= 1]


def _denied(variable: Variable, operator: tree.Operator, limit: float) -> tree.Node:
    """A denial is also true of null."""
    return tree.Not(tree.Compare(operator, tree.Name(tuple(variable)), tree.Constant(limit)))
