"""Conditions as reduced, ordered binary decision diagrams (Bryant, 1986), so that equal ones are the same number.

That is what lets the two arms of a branch join up again: `(g and a) or (g and not a)` is `g`.
"""

from collections.abc import Iterable
from typing import TypeAlias, TypeVar

from flowc.grammar import tree
from flowc.grammar.tree import Node

T = TypeVar("T")
Guard: TypeAlias = int
NEVER, ALWAYS = 0, 1

# Past the first, new tests are no longer related to old ones, which is what can make a diagram grow fast.
MAX_PRECISE_WORK = 1500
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
        self._meeting: set[tuple[Guard, Guard]] = set()
        self._projections = {NEVER: NEVER, ALWAYS: ALWAYS}
        self._sizes = {NEVER: 0, ALWAYS: 0}
        self._conditions: dict[Guard, Node] = {NEVER: tree.Constant(False), ALWAYS: tree.Constant(True)}

    def unknown(self, marked: bool = False) -> Guard:
        atom = self._node(len(self._tests), NEVER, ALWAYS)
        self._tests.append(None)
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

    def meets(self, left: Guard, right: Guard) -> bool:
        """Whether both can hold. It stops at the first way in which they do, and makes no node."""
        if left > right:
            left, right = right, left
        if left <= ALWAYS or left ^ right <= 1:
            return left == ALWAYS or left == right != NEVER
        if (key := (left, right)) in self._meeting:
            return True
        if key in self._conjunctions:
            return self._conjunctions[key] != NEVER
        (atom, low, high), (theirs, other_low, other_high) = self._nodes[left], self._nodes[right]
        if atom < theirs:
            low = high = left
        elif atom > theirs:
            other_low = other_high = right
        if (low and other_low and self.meets(low, other_low)) or (high and other_high and self.meets(high, other_high)):
            self._meeting.add(key)
            return True
        self._conjunctions[key] = NEVER
        return False

    def either(self, left: Guard, right: Guard) -> Guard:
        return self.both(left ^ 1, right ^ 1) ^ 1

    def without(self, guard: Guard, other: Guard) -> Guard:
        return self.both(guard, other ^ 1)

    def last_wins(self, given: Iterable[tuple[Guard, T]]) -> tuple[list[tuple[Guard, T]], Guard]:
        """Where each is the last to be given, and where none is. Going from the oldest, each step is a short one."""
        found: list[tuple[Guard, T]] = []
        covered = NEVER
        for guard, item in given:
            if self.meets(covered, guard):
                found = [(left, each) for earlier, each in found if (left := self.without(earlier, guard))]
            found.append((guard, item))
            covered = self.either(covered, guard)
        return found, self.negated(covered)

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
            low = self.possible(low)
            if self._tests[atom]:
                self._projections[guard] = self._node(atom, low, self.possible(high))
            else:
                self._projections[guard] = low if low == ALWAYS else self.either(low, self.possible(high))
        return self._projections[guard]

    def condition(self, guard: Guard) -> tuple[Node | None, bool]:
        """A condition that the guard implies, and whether the two are the same."""
        possible = self.possible(guard)
        if possible == ALWAYS or self._size(possible) > MAX_CONDITION_TESTS:
            return None, guard == ALWAYS
        return self._written(possible), possible == guard

    def _size(self, guard: Guard) -> int:
        if guard not in self._sizes:
            _, low, high = self._nodes[guard]
            self._sizes[guard] = 1 + self._size(low) + self._size(high)
        return self._sizes[guard]

    def _written(self, guard: Guard) -> Node:
        """An action's paths mostly differ in their last tests, and share the rest."""
        return self._conditions.get(guard) or self._conditions.setdefault(guard, self._spelt(guard))

    def _spelt(self, guard: Guard) -> Node:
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
        node, negation = (atom, low, high), (atom, low ^ 1, high ^ 1)
        if low & 1:
            node, negation = negation, node
        if (number := self._numbers.get(node)) is None:
            if len(self._conjunctions) > MAX_WORK:
                raise Unreadable
            number = self._numbers[node] = len(self._nodes)
            self._nodes += node, negation
        return number ^ (low & 1)


def _joined(kind: type[tree.And] | type[tree.Or], first: Node, last: Node) -> Node:
    operands = (*tree.children(first), last) if type(first) is kind else (first, last)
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
