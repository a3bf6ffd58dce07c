"""Conditions as Z3 formulas.

Equality, ordering, truth and sets of constants are exact. Anything else is left open to the solver, so it never
supports a false proof. If such a part reads one variable, the real evaluator gives its answers for known values.
"""

from collections.abc import Callable, Hashable, Iterable
from functools import cached_property
from itertools import count
from typing import Any

import z3
from jinja2 import nodes

from flowc.compiler.analysis.jinja import jinja_uses
from flowc.compiler.analysis.uses import Variable, whole_variable
from flowc.compiler.model import Condition, Expression, Flow, Link
from flowc.compiler.model.builtins import FRAME_CONTEXT, NAMESPACES, PATTERNS
from flowc.compiler.templates.faults import TemplateFault
from flowc.grammar import tree
from flowc.grammar.evaluation import compile_condition
from flowc.grammar.operators import ConditionError
from flowc.runtime.engine.core.compiled_flow import COLLECT_PATTERN
from flowc.verify.analysis.reads import ProgramReads
from flowc.verify.proof.jinja_values import JinjaValues, Lookup, scope_with, spellings
from flowc.verify.proof.terms import ORDERINGS, Kind, Term, Terms, Value, Verdict

_JINJA_OPERATORS: dict[str, tree.Operator] = {"eq": "=", "ne": "!=", "lt": "<", "lteq": "<=", "gt": ">", "gteq": ">="}
_DRAWS = count()
_EMPTY = tree.Special("empty")


class Conditions:
    """`known` lists the values of a variable that a witness may use. `flow` is the one whose `context` is read."""

    def __init__(
        self, terms: Terms, analysis: ProgramReads, known: Callable[[Variable], Iterable[Any]], flow: Flow | None = None
    ) -> None:
        self._terms = terms
        self._expressions = analysis.expressions
        self._program, self._flow = analysis.program, flow
        self.jinja = JinjaValues(terms, analysis.expressions, known)
        self._known = known
        self._tables: dict[tree.Node, tuple[Any, Any]] = {}
        self._open: dict[Hashable, Any] = {}
        self.days: dict[Hashable, Value] = {}

    def verdict(self, condition: Condition, lookup: Lookup, moment: Hashable) -> Verdict:
        """What is left open comes out the same each time that it is tested at one `moment`."""
        if isinstance(condition, Expression):
            node = _as_tree(self._expressions.templates.parse_expression(condition.source))
            return self._formula(node, lambda atom: self._of_unknowns(atom, moment))
        assert condition.tree is not None
        return self.of_tree(condition.tree, lookup, moment)

    def today(self, moment: Hashable) -> Value:
        """Any day, unless `days` says that it is that of an earlier moment."""
        if moment not in self.days:
            self.days[moment] = self._terms.fresh(frozenset({Kind.TEXT}))
        return self.days[moment]

    def of_tree(self, root: tree.Node, lookup: Lookup, moment: Hashable) -> Verdict:
        return self._formula(root, lambda atom: self._atom(atom, lookup, moment))

    def _formula(self, node: tree.Node, of_atom: Callable[[tree.Node], Verdict]) -> Verdict:
        terms = self._terms
        if isinstance(node, tree.Not):
            inner = self._formula(node.operand, of_atom)
            return Verdict(is_false(terms, inner), inner.fails)
        if not isinstance(node, tree.And | tree.Or):
            return of_atom(node)
        undecided, successes, failures = terms.true, [], []
        for operand in node.operands:
            part = self._formula(operand, of_atom)
            successes.append(terms.all([undecided, part.holds]))
            failures.append(terms.all([undecided, part.fails]))
            undecided = terms.all([undecided, part.holds if isinstance(node, tree.And) else is_false(terms, part)])
        return Verdict(undecided if isinstance(node, tree.And) else terms.any(successes), terms.any(failures))

    def _atom(self, atom: tree.Node, lookup: Lookup, moment: Hashable) -> Verdict:
        terms = self._terms
        failures: list[Term] = []
        if exact := self._exact(self._in_context(atom), lambda node: self._plain(node, lookup, moment, failures)):
            fails = terms.any(failures)
            return Verdict(terms.all([exact.holds, terms.no(fails)]), terms.any([exact.fails, fails]))
        reads = self._expressions.operand(atom)
        if reads.only_variables and len(reads.variables) == 1:
            return self._tabulated(atom, reads.variables[0], lookup(reads.variables[0]))
        if reads.only_variables:
            result, fails = terms.applied(atom, [lookup(each) for each in reads.variables])
            return Verdict(terms.all([terms.truthy(result), terms.no(fails)]), fails)
        values = tuple(part.get_id() for each in reads.variables for part in lookup(each)[:2])
        return self._left_open((atom, object() if reads.random else moment, values))

    def _in_context(self, node: tree.Node) -> tree.Node:
        """A field that the flow's `context` never has is undefined."""
        if isinstance(node, tree.Compare):
            return tree.Compare(node.operator, self._in_context(node.left), self._in_context(node.right))
        if not isinstance(node, tree.Name) or node.path[0] != "context" or len(node.path) < 2 or self._flow is None:
            return node
        fields = (*FRAME_CONTEXT, *(PATTERNS[self._flow.id].context if self._flow.id in PATTERNS else ()))
        # The pattern that collects, and a flow that is called too deep to follow, have their caller's fields.
        is_inherited = self._flow.id == COLLECT_PATTERN or self._is_called
        return node if node.path[1] in fields or is_inherited else tree.Special("undefined")

    @cached_property
    def _is_called(self) -> bool:
        patterns = (each.id for each in self._program.own_flows() if each.pattern)
        return any(self._flow in self._program.family(each)[1:] for each in patterns)

    @cached_property
    def _previous_flow(self) -> Value | None:
        """Where the engine gives the pattern the name of a flow, one of those names. A link to it gives none."""
        terms, flow, flows = self._terms, self._flow, self._program.flows.values()
        links = (state.step.flow for each in flows for state in each.states.values() if isinstance(state.step, Link))
        if flow is None or flow.id not in PATTERNS or flow.id in links or flow.triggers or self._is_called:
            return None
        names = (name for each in flows for name in (each.display_name(), *each.translations.values()))
        value = terms.fresh(frozenset({Kind.TEXT}))
        terms.solver.add(terms.any(terms.same(value, terms.constant(each)) for each in names))
        return value

    def _of_unknowns(self, atom: tree.Node, moment: Hashable) -> Verdict:
        """For Jinja, where each operand is some value that the solver knows nothing of."""

        def operand(node: tree.Node) -> Value:
            if isinstance(node, tree.Constant):
                return self._terms.constant(node.value)
            key = node, moment
            if key not in self._open:
                self._open[key] = self._terms.fresh()
            value: Value = self._open[key]
            return value

        return self._exact(atom, operand) or self._left_open((atom, moment))

    def _exact(self, atom: tree.Node, operand: Callable[[tree.Node], Value | None]) -> Verdict | None:
        terms = self._terms
        match atom:
            case tree.Compare("contains", tree.Members(items), member):
                value = operand(member)
                if value is None or not all(isinstance(each, tree.Constant) for each in items):
                    return None
                options = filter(None, map(operand, items))
                return Verdict(terms.any(terms.equal(value, each) for each in options), terms.is_a(value, Kind.OTHER))
            case tree.Compare(symbol, left, right) if symbol != "contains":
                return self._comparison(symbol, left, right, operand)
        value = operand(atom)
        if _is_undefined(atom):
            return Verdict(terms.false, terms.false)
        return None if value is None else Verdict(terms.truthy(value), terms.false)

    def _comparison(
        self, symbol: str, left: tree.Node, right: tree.Node, operand: Callable[[tree.Node], Value | None]
    ) -> Verdict | None:
        terms, one, other = self._terms, operand(left), operand(right)
        value, rest = (one, right) if one else (other, left)
        if one and other:
            if symbol in ORDERINGS:
                return terms.ordered(symbol, one, other)
            equal = terms.equal(one, other)
        elif value is None or not (rest == _EMPTY or _is_undefined(rest)):
            return None
        elif symbol in ORDERINGS:
            return Verdict(terms.false, terms.false)
        else:
            equal = terms.is_empty(value) if rest == _EMPTY else terms.false
        return Verdict(equal if symbol == "=" else terms.no(equal), terms.false)

    def _plain(self, node: tree.Node, lookup: Lookup, moment: Hashable, failures: list[Term]) -> Value | None:
        """Adds to `failures` when working the value out fails."""
        match node:
            case tree.Constant():
                return self._terms.constant(node.value)
            case tree.Name(path=("context", "previous_flow_name")):
                return self._previous_flow
            case tree.Name(path=("today",)):
                return self.today(moment)
            case tree.Name() if variable := whole_variable(node.path):
                return lookup(variable)
            case tree.Hole() if result := self.jinja.of_hole(node.expression, lookup):
                failures.append(result.fails)
                return result.value
        return None

    def _tabulated(self, atom: tree.Node, variable: Variable, value: Value) -> Verdict:
        terms = self._terms
        if atom not in self._tables:
            sorts = z3.IntSort(terms.context), z3.RealSort(terms.context), z3.BoolSort(terms.context)
            self._tables[atom] = tuple(z3.Function(f"{name}{len(self._tables)}", *sorts) for name in "hf")
            test = compile_condition(atom, self._expressions.templates.expression)
            for known in (None, *self._known(variable)):
                constant = terms.constant(known)
                answer, *others = (_answer(test, variable, each) for each in spellings(known))
                if any(each != answer for each in others):
                    continue
                for table, fact in zip(self._tables[atom], (answer is True, answer is None), strict=True):
                    terms.solver.add(table(constant.kind, constant.size) == fact)
        holds, fails = (table(value.kind, value.size) for table in self._tables[atom])
        if isinstance(atom, tree.Matches) and isinstance(atom.subject, tree.Name) and len(atom.subject.path) == 2:
            return Verdict(terms.all([holds, terms.is_a(value, Kind.TEXT)]), terms.false)
        return Verdict(z3.And(holds, z3.Not(fails)), fails)

    def _left_open(self, key: Hashable) -> Verdict:
        if key not in self._open:
            holds, fails = self._terms.flag(), self._terms.flag()
            self._open[key] = Verdict(z3.And(holds, z3.Not(fails)), fails)
        verdict: Verdict = self._open[key]
        return verdict


def is_false(terms: Terms, verdict: Verdict) -> Term:
    return terms.no(terms.any(verdict))


def _is_undefined(node: tree.Node) -> bool:
    """`None`, for one, is a name that nothing defines."""
    return node == tree.Special("undefined") or (isinstance(node, tree.Name) and node.path[0] not in NAMESPACES)


def _answer(test: Callable[[Any], bool], variable: Variable, value: Any) -> bool | None:
    try:
        return test(scope_with(variable, value))
    except (ConditionError, TemplateFault):
        return None


def _as_tree(node: nodes.Node) -> tree.Node:
    """Where Jinja has an answer, the condition language has the same one."""
    match node:
        case nodes.And() | nodes.Or():
            join = tree.And if isinstance(node, nodes.And) else tree.Or
            return join((_as_tree(node.left), _as_tree(node.right)))
        case nodes.Not():
            return tree.Not(_as_tree(node.node))
        case nodes.Compare(ops=[only]) if only.op in _JINJA_OPERATORS:
            return tree.Compare(_JINJA_OPERATORS[only.op], _as_operand(node.expr), _as_operand(only.expr))
    return _as_operand(node)


def _as_operand(node: nodes.Node) -> tree.Node:
    if isinstance(node, nodes.Const):
        return tree.Constant(node.value)
    # Operands that are written alike are one unknown, unless each is drawn anew.
    return tree.Hole(f"draw {next(_DRAWS)}" if jinja_uses(node).random else repr(node))
