"""Conditions as reduced, ordered binary decision diagrams (Bryant, 1986), so that equal ones are the same number.

That is what lets the two arms of a branch join up again: `(g and a) or (g and not a)` is `g`.
"""

from typing import TypeAlias

from flowc.grammar import tree
from flowc.grammar.tree import Node

Guard: TypeAlias = int
NEVER, ALWAYS = 0, 1

# Past the first, new tests are no longer related to old ones, which is what can make a diagram grow fast.
MAX_PRECISE_WORK = 3000
MAX_WORK = 100_000
MAX_CONDITION_TESTS = 40


class Unreadable(Exception):
    """The code is past a limit, or does something that would make the rest of the reading untrue."""


class Guards:
    """An atom is a test of the conversation's variables or, with no test, something that cannot be known.

    The newest atom is at the root, so adding one to a guard takes one step. Each node is made together with its
    negation, whose number differs in the lowest bit.
    """

    def __init__(self) -> None:
        self._nodes: list[tuple[int, Guard, Guard]] = [(-1, NEVER, NEVER), (-1, ALWAYS, ALWAYS)]
        self._numbers: dict[tuple[int, Guard, Guard], Guard] = {}
        self._tests: list[Node | None] = []
        self._known: dict[str, Guard] = {}
        self._marked: set[Guard] = set()
        self._conjunctions: dict[tuple[Guard, Guard], Guard] = {}
        self._projections = {NEVER: NEVER, ALWAYS: ALWAYS}

    def unknown(self, marked: bool = False) -> Guard:
        self._tests.append(None)
        atom = self._node(len(self._tests) - 1, NEVER, ALWAYS)
        if marked:
            self._marked.add(atom)
        return atom

    @property
    def is_coarse(self) -> bool:
        return len(self._conjunctions) > MAX_PRECISE_WORK

    def test(self, node: Node) -> Guard:
        if self.is_coarse:
            return self.unknown()
        if (key := repr(node)) not in self._known:
            self._known[key] = self.unknown()
            self._tests[-1] = node
        return self._known[key]

    def negated(self, guard: Guard) -> Guard:
        return guard ^ 1

    def both(self, left: Guard, right: Guard) -> Guard:
        if left > right:
            left, right = right, left
        if left <= ALWAYS:
            return right if left else NEVER
        if left ^ right <= 1:
            return left if left == right else NEVER
        found = self._conjunctions.get(key := (left, right))
        if found is None:
            (atom, low, high), (theirs, other_low, other_high) = self._nodes[left], self._nodes[right]
            if atom < theirs:
                atom, low, high = theirs, left, left
            elif atom > theirs:
                other_low = other_high = right
            low = low and other_low and self.both(low, other_low)
            high = high and other_high and self.both(high, other_high)
            found = self._conjunctions[key] = low if low == high else self._node(atom, low, high)
        return found

    def either(self, left: Guard, right: Guard) -> Guard:
        return self.both(left ^ 1, right ^ 1) ^ 1

    def without(self, guard: Guard, other: Guard) -> Guard:
        return self.both(guard, other ^ 1)

    def depends_on_marked(self, guard: Guard) -> bool:
        return bool(self._marked) and not self._marked.isdisjoint(self.atoms(guard))

    def atoms(self, guard: Guard) -> set[Guard]:
        """Those that it depends on."""
        pending, seen, found = [guard], {NEVER, ALWAYS}, set()
        while pending:
            if (each := pending.pop()) not in seen:
                seen.add(each)
                atom, *branches = self._nodes[each]
                found.add(atom)
                pending += branches
        return {self._node(atom, NEVER, ALWAYS) for atom in found}

    def possible(self, guard: Guard) -> Guard:
        """When the guard can hold, for some outcome of what is unknown."""
        if guard not in self._projections:
            atom, low, high = self._nodes[guard]
            low, high = self.possible(low), self.possible(high)
            self._projections[guard] = self._node(atom, low, high) if self._tests[atom] else self.either(low, high)
        return self._projections[guard]

    def condition(self, guard: Guard) -> tuple[Node | None, bool]:
        """A condition that the guard implies, and whether the two are the same."""
        possible = self.possible(guard)
        if possible == ALWAYS or self._size(possible, {NEVER: 0, ALWAYS: 0}) > MAX_CONDITION_TESTS:
            return None, guard == ALWAYS
        return self._written(possible), possible == guard

    def _size(self, guard: Guard, sizes: dict[Guard, int]) -> int:
        if guard not in sizes:
            _, low, high = self._nodes[guard]
            sizes[guard] = 1 + self._size(low, sizes) + self._size(high, sizes)
        return sizes[guard]

    def _written(self, guard: Guard) -> Node:
        if guard <= ALWAYS:
            return tree.Constant(bool(guard))
        atom, low, high = self._nodes[guard]
        test = self._tests[atom] or tree.Constant(True)
        if min(low, high) > ALWAYS:
            return tree.Or(
                (_joined(tree.And, self._written(high), test), _joined(tree.And, self._written(low), tree.Not(test)))
            )
        signed = test if low == NEVER or high == ALWAYS else tree.Not(test)
        if max(low, high) == ALWAYS:
            return signed
        return _joined(tree.Or if ALWAYS in (low, high) else tree.And, self._written(max(low, high)), signed)

    def _node(self, atom: int, low: Guard, high: Guard) -> Guard:
        if low == high:
            return low
        if low & 1:
            return self._node(atom, low ^ 1, high ^ 1) ^ 1
        number = self._numbers.setdefault(key := (atom, low, high), len(self._nodes))
        if number == len(self._nodes):
            if len(self._conjunctions) > MAX_WORK:
                raise Unreadable
            self._nodes += key, (atom, low ^ 1, high ^ 1)
        return number


def _joined(kind: type[tree.And] | type[tree.Or], first: Node, last: Node) -> Node:
    is_same = isinstance(first, tree.And | tree.Or) and type(first) is kind
    operands = (*tree.children(first), last) if is_same else (first, last)
    # A variable that passes a test is not null, which need not be said again.
    tests = [each if kind is tree.And else _negation(each) for each in operands]
    filled = [each.left if isinstance(each, tree.Compare) else each for each in tests if _needs_a_value(each)]
    implied = [tree.Not(tree.Compare("=", each, tree.Constant(None))) for each in filled]
    kept = tuple(each for each, test in zip(operands, tests, strict=True) if test not in implied)
    return kind(kept) if len(kept) > 1 else kept[0]


def _negation(node: Node) -> Node:
    return node.operand if isinstance(node, tree.Not) else tree.Not(node)


def _needs_a_value(node: Node) -> bool:
    if isinstance(node, tree.Compare):
        return isinstance(node.right, tree.Constant) and node.right.value is not None
    return isinstance(node, tree.Name)
