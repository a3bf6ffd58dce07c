"""The state of one symbolic execution: the current guard, what has been seen, and the rules for losing track."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple, TypeAlias

from flowc.compiler.model import Program, Reference, Span
from flowc.compiler.model.code import Access, Comparison, Kind, Remark, Scope, Send, Write
from flowc.compiler.python.facts import Slip, SlipKind
from flowc.compiler.python.guards import ALWAYS, NEVER, Guard, Guards
from flowc.compiler.python.modules import Modules
from flowc.compiler.python.values import (
    CHANCE,
    CLEAN,
    FOREIGN,
    KEY,
    NONE,
    SCALARS,
    SHARED,
    Api,
    Choice,
    Const,
    Container,
    External,
    Function,
    Held,
    Instance,
    Name,
    Opaque,
    Place,
    Sum,
    Taints,
    Value,
    identity,
)

MAX_OPTIONS = 24
MAX_TESTS = 24

# One that `connects` makes a client, or a folder or table if there is none. That is unclear, but needs no key.
Change: TypeAlias = Literal["connects", "unclear", "writes"]


_PLAIN = (Const, Held, Opaque, Sum)
_SLOT_KINDS: dict[str, Kind] = {"float": "number", "money": "number", "bool": "bool", "list": "list"}


class Test(NamedTuple):
    """What an unknown atom stands for. With an `epoch`, it is about an object that may be changed later."""

    operator: Comparison
    sides: tuple[Value, Value]
    epoch: int | None = None


class Execution:
    """`volatile` variables are changed in place somewhere in the action, so they are not followed."""

    def __init__(self, program: Program, modules: Modules, volatile: frozenset[Name] = frozenset()) -> None:
        self.program = program
        self.modules = modules
        self.guards = Guards()
        self.guard = ALWAYS
        self.raised = NEVER  # Where an exception is on its way.
        # The guard after the last point that may raise, until something changes that a handler could see.
        self.survived = NEVER
        self.tries = 0  # Above 0 where an exception may be caught.
        self.tests: dict[Guard, Test] = {}
        # What each test that cannot be read depends on.
        self.unread: dict[Guard, Taints] = {}
        # By its cause, where the action raises first, and under which guard.
        self.crashes: dict[tuple[str, Guard], Place] = {}
        self.loops: list[Guard] = []  # The guard at the start of each enclosing loop.
        self.deferred = 0  # Above 0 in code that runs at some other time, if at all.
        self.callbacks: list[Function] = []
        self.lent = CLEAN  # The owners of what was handed over with them, and may be passed to them.
        self.volatile = volatile
        self.mutated: set[Name] = set()
        self.updated: set[Name] = set()  # Variables that are operands of arithmetic.
        self.reads: dict[Name, Access] = {}
        self.reads_exact = True
        self.optional: set[str] = set()
        self.sends: list[Send] = []
        self.sends_exact = True
        self.reminders: list[Reference] = []
        # Each call that does or may change the outside, with whether the idempotency key protects it.
        self.changes: list[tuple[Change, bool]] = []
        self.slips: list[Slip] = []
        self.stores_key = False  # Without that, a test of the key never finds it.
        self.epoch = 0  # Counts the moments at which an unknown object may have changed.
        self.gaps: list[tuple[Reference, list[object]]] = []
        self.speaks = False
        self.remarks: list[tuple[Guard, Remark]] = []
        self.comparisons: list[Write] = []
        self.statement: Place | None = None
        self.changes_at: Span | None = None

    def slip(self, kind: SlipKind, name: str, place: Place) -> None:
        self.slips.append(Slip(kind, name, place[0].span(place[1])))

    def read(self, scope: Scope, name: str, place: Place) -> Value:
        if (scope, name) not in self.reads:
            self.reads[scope, name] = Access(scope, name, place[0].span(place[1]))
        slot = self.program.slots.get(name) if scope == "slots" else None
        if (scope, name) in self.volatile or (scope == "slots" and slot is None):
            return Opaque(None, frozenset({(scope, name)}), frozenset({(scope, name)}))
        return Held(scope, name, _SLOT_KINDS.get(slot.type) if slot else None)

    def change(self, level: Change, keyed: bool = False, telling: bool = False) -> None:
        """A `telling` write is unlikely to be a look-up's."""
        if telling and self.statement and not self.changes_at:
            self.changes_at = self.statement[0].span(self.statement[1])
        self.changes.append((level, keyed or self.guards.depends_on_marked(self.guard)))

    def options(self, value: Value) -> list[tuple[Guard, Value]]:
        """Those that can be met here."""
        if type(value) is not Choice:
            return [(ALWAYS, value)]
        if self.guards.is_coarse and all(type(each) in _PLAIN for _, each in value.options):
            return [(ALWAYS, self._blurred([each for _, each in value.options]))]
        meets, guard = self.guards.meets, self.guard
        return [each for each in value.options if meets(each[0], guard)] or value.options[:1]

    def choice(self, options: Iterable[tuple[Guard, Value]]) -> Value:
        if self.guards.is_coarse:
            options = list(options)
            values = [each for _, one in options for _, each in (one.options if type(one) is Choice else [(0, one)])]
            if all(type(each) in _PLAIN for each in values) and len(set(map(_identity, values))) > 1:
                return self._blurred(values)
        flat: dict[object, tuple[Guard, Value]] = {}
        for outer, option in options:
            for inner, value in option.options if type(option) is Choice else ((ALWAYS, option),):
                if guard := outer if inner == ALWAYS else self.guards.both(outer, inner):
                    key = _identity(value)
                    if earlier := flat.get(key):
                        guard, value = self.guards.either(guard, earlier[0]), self._merged(earlier[1], value)
                    flat[key] = guard, value
        found = list(flat.values())
        if len(found) > MAX_OPTIONS:
            return self._blurred([value for _, value in found])
        return Choice(found) if len(found) > 1 else found[0][1] if found else NONE

    def _blurred(self, values: list[Value]) -> Opaque:
        kinds = {None if isinstance(each, Held) else each.kind for each in values}
        return self.derived(kinds.pop() if len(kinds) == 1 else None, values)

    def _merged(self, left: Value, right: Value) -> Value:
        if left is right or not (isinstance(left, Opaque) and isinstance(right, Opaque)):
            return left
        return Opaque(left.kind, left.sources | right.sources)

    def any_of(self, values: list[Value]) -> Value:
        rest, options = ALWAYS, []
        for value in values[:-1]:
            options.append((self.guards.both(rest, atom := self.guards.unknown()), value))
            rest = self.guards.without(rest, atom)
        return self.choice([*options, (rest, values[-1])])

    def latest(self, values: list[tuple[Guard, Value]]) -> Value:
        """Of those that were given in turn, each under its guard. The last also stands wherever none was."""
        if len(values) < 2:
            return values[0][1] if values else NONE
        options, rest = self.guards.last_wins(values)
        guard, last = options.pop()
        return self.choice([(self.guards.either(guard, rest), last), *reversed(options)])

    def each(self, value: Value, work: Callable[[Value], Value]) -> Value:
        """Does the work on each option, under its guard."""
        if type(value) is not Choice:
            return work(value)
        if len(options := self.options(value)) == 1:
            return work(options[0][1])
        entry, raised, results = self.guard, self.raised, []
        for guard, option in options:
            self.guard = self.guards.both(entry, guard)
            results.append((guard, work(option)))
        self.resume(entry, raised)
        return self.choice(results)

    def resume(self, entry: Guard, raised: Guard) -> None:
        """Goes on after code that began under `entry`, wherever it has not raised since."""
        self.guard = entry if self.raised == raised else self.guards.without(entry, self.raised)

    def sources(self, values: Iterable[Value]) -> Taints:
        found, pending, seen = CLEAN, list(values), set()
        for value in pending:
            if type(value) is Opaque:
                found |= value.sources
            elif type(value) is Held:
                found |= {(value.scope, value.name)}
            elif type(value) is Api:
                self.reads_exact &= value.role == "dispatcher"
            elif type(value) is not Const and value not in seen:
                seen.add(value)
                pending += self._parts(value)
        return found

    def _parts(self, value: Value) -> list[Value]:
        if type(value) is Choice:
            return [each for _, each in (value.options if self.guards.is_coarse else self.options(value))]
        if type(value) is Container:
            return [each.value for each in value.entries] + [each.key for each in value.entries if each.key]
        if type(value) is Sum:
            return [value.left, value.right]
        return [value.fields] if type(value) is Instance and value.fields else []

    def release(self, values: Iterable[Value]) -> Taints:
        """Stops following values that something unknown may now stand for. Gives their owners."""
        owners, pending, seen = CLEAN, list(values), set()
        while pending:
            value = pending.pop()
            if type(value) is Const or value.kind in SCALARS or value in seen:
                continue
            seen.add(value)
            match value:
                case Opaque():
                    owners |= value.owners
                case Held():
                    owners |= {(value.scope, value.name)}
                case Container():
                    value.open |= not value.frozen
                    owners |= value.owners
                case Function():
                    self.callbacks.append(value)
                case Instance(fields=None):
                    owners |= {SHARED}
                case External():
                    owners |= {FOREIGN}
                case Api():
                    self.sends_exact &= value.role not in ("context", "dispatcher")
                    self.reads_exact &= value.role == "dispatcher"
                    owners |= {FOREIGN, *self.reads} if value.role != "dispatcher" else {FOREIGN}
            pending += self._parts(value)
        if self.callbacks:
            self.lent |= owners
        return owners

    def derived(self, kind: Kind | None, values: list[Value], origin: str = "") -> Opaque:
        """An unknown value that is computed from others, and that may be or hold them unless it is a scalar."""
        owners = CLEAN if kind in SCALARS else self.release(values)
        return Opaque(kind, self.sources(values), owners, origin)

    def hand_over(self, values: list[Value], origin: str = "") -> Opaque:
        """Gives values to code that was not read, and that may change them. Stands for what it returns."""
        self.epoch += 1
        result = self.derived(None, values, origin)
        for owner in result.owners:
            if isinstance(owner, tuple) and self._may_be_mutable(*owner):
                self.mutated.add(owner)
        result.owners |= {FOREIGN}
        return result

    def _may_be_mutable(self, scope: Scope, name: str) -> bool:
        return scope == "user" or name not in self.program.slots or self.program.slots[name].type in ("list", "any")

    def mutate(self, target: Value, added: list[Value], keyed: bool = False, telling: bool = False) -> None:
        """Changes an object in a way that is not followed."""
        self.epoch += 1
        gained = self.release(added)
        if isinstance(target, Container):
            target.open = True
            target.owners |= gained
            return
        owners = self.release([target]) if isinstance(target, Opaque | Held | Instance | Api) else {SHARED}
        if isinstance(target, Opaque):
            target.owners |= gained
            target.sources |= self.sources(added)
            if target.copy:
                return
            target.copy = not owners
        if isinstance(target, Api):
            self.mutated.update(("slots", name) for name in self.program.slots)
        self.mutated.update(each for each in owners if isinstance(each, tuple))
        if SHARED in owners or FOREIGN in owners:
            self.stores_key |= KEY in self.sources(added)
            self.change("writes" if SHARED in owners else "unclear", keyed, telling and SHARED in owners)

    def undecided(self, values: list[Value], test: Test | None = None) -> Guard:
        """The outcome of a test that cannot be read."""
        sources = self.sources(values)
        atom = self.guards.unknown(marked=looks_key_up(sources))
        self.unread[atom] = sources
        if test and self.keeps_tests:
            self.tests[atom] = test
            for side in test.sides:
                if type(side) is Opaque and side.kind == "number":
                    side.is_tested = True
        return atom

    @property
    def keeps_tests(self) -> bool:
        """In a loop, one value stands for that of any round."""
        return not (self.loops or self.guards.is_coarse or len(self.tests) >= MAX_TESTS)

    def part(self, item: Opaque, owner: Value, key: Value) -> Opaque:
        """Notes that the item is the one under that key, until something is changed."""
        if not self.loops and type(owner) is Opaque:
            item.same = identity(owner), identity(key), self.epoch
        return item

    def crash(self, guard: Guard, cause: str, value: Value) -> None:
        """Notes that the statement raises, unless a test that was not read may have ruled that out."""
        if self.tries or self.loops or self.guards.is_coarse or self.statement is None:
            return
        if guard := self.guards.both(self.guard, guard):
            own = self.sources([value])
            tests = (self.unread[each] for each in self.guards.atoms(guard) if each in self.unread)
            if all(each.isdisjoint(own) and not each.isdisjoint((SHARED, FOREIGN, CHANCE)) for each in tests):
                self.crashes.setdefault((cause, guard), self.statement)


def looks_key_up(sources: Taints) -> bool:
    """Whether a test of a value with these sources may look the idempotency key up."""
    return KEY in sources and (SHARED in sources or FOREIGN in sources)


def _identity(value: Value) -> object:
    """What options that need not be told apart have in common."""
    if type(value) is not Opaque:
        return identity(value)
    is_bare = value.kind in SCALARS and not (value.words or value.formula or value.is_tested)
    return (value.kind, KEY in value.sources) if is_bare else value
