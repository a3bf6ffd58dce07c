"""The formulas against the real evaluator."""

import z3
from hypothesis import given, settings
from hypothesis import strategies as st

from flowc.compiler.analysis.index import ProgramIndex
from flowc.compiler.model import Predicate, Program, Span
from flowc.grammar import tree
from flowc.grammar.evaluation import compile_condition
from flowc.grammar.operators import ConditionError
from flowc.verify.analysis.reads import ProgramReads
from flowc.verify.proof.conditions import Conditions
from flowc.verify.proof.terms import Terms

PROGRAM = Program("test", ".", {})
ANALYSIS = ProgramReads(ProgramIndex(PROGRAM), {})

scalars = st.sampled_from([None, True, False, 0.0, 1.0, -2.5, 0.1, 18.0, "", "a", "b", "ab", "1", " 18 ", "0.1", "9"])
values = scalars | st.sampled_from([[], {}, ["a"], [1], {"x": 1}, 18])
slots = st.sampled_from([tree.Name(("slots", "a")), tree.Name(("slots", "b"))])
constants = scalars.map(tree.Constant)
plain = slots | constants
absent = st.sampled_from([tree.Special("empty"), tree.Special("undefined"), tree.Name(("None",))])
symbols = st.sampled_from(["=", "!=", "<", "<=", ">", ">="])
sets = st.lists(constants, min_size=1, max_size=3).map(lambda items: tree.Members(tuple(items)))
exact_atoms = st.one_of(
    plain,
    st.builds(tree.Compare, symbols, plain, plain | absent),
    st.builds(tree.Compare, symbols, absent, plain),
    st.builds(tree.Compare, st.just("contains"), sets, plain),
)
any_operand = plain | absent | st.sampled_from([tree.Name(("slots", "a", "x")), tree.Name(("context", "x"))])
any_atoms = st.one_of(
    any_operand,
    st.builds(tree.Compare, symbols | st.just("contains"), any_operand, any_operand),
    st.builds(tree.Matches, any_operand, st.sampled_from(["^a", r"\d", ""])),
)


def formulas(atoms):
    def joined(parts):
        several = st.lists(parts, min_size=2, max_size=3).map(tuple)
        return parts.map(tree.Not) | several.map(tree.And) | several.map(tree.Or)

    return st.recursive(atoms, joined, max_leaves=4)


def answers(node, held):
    """The evaluator's answer, and those that the formula allows. None is an error."""
    try:
        real = compile_condition(node)({"slots": held, "context": {"x": 1}})
    except ConditionError:
        real = None
    terms = Terms(z3.Solver())
    variables = {name: terms.fresh() for name in held}
    conditions = Conditions(terms, ANALYSIS, lambda variable: ["a", 1.0, ["a"]])
    holds, fails = conditions.verdict(Predicate("", node, Span("")), lambda each: variables[each.name], None)
    terms.solver.add(*(terms.same(variables[name], terms.constant(value)) for name, value in held.items()))
    cases = {True: holds, None: fails, False: z3.Not(z3.Or(holds, fails))}
    return real, {answer for answer, term in cases.items() if terms.solver.check(terms.named(term)) == z3.sat}


@settings(max_examples=400)
@given(formulas(exact_atoms), scalars, scalars)
def test_comparisons_of_scalars_are_exact(node, a, b):
    real, allowed = answers(node, {"a": a, "b": b})
    assert allowed == {real}


@settings(max_examples=400)
@given(formulas(exact_atoms | any_atoms), values, values)
def test_no_formula_rules_out_the_real_answer(node, a, b):
    real, allowed = answers(node, {"a": a, "b": b})
    assert real in allowed
