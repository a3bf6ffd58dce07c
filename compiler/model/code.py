"""What was read from an action's Python. Every value and condition is about the variables as the action found them."""

from __future__ import annotations

from typing import Any, Literal, TypeAlias

from msgspec.structs import replace

from flowc.compiler.model.source import Data, Reference, Span
from flowc.grammar.tree import Node

Scope: TypeAlias = Literal["slots", "user"]
Kind: TypeAlias = Literal["text", "number", "bool", "list", "map"]
Operator: TypeAlias = Literal["+", "-", "*", "/", "round", "trunc"]
Comparison: TypeAlias = Literal["=", "<", "<=", ">", ">=", "true"]
Outside: TypeAlias = Literal["reads", "unclear", "writes"]


class Fixed(Data, frozen=True, tag="fixed"):
    """A JSON value that is written in the code. None clears."""

    value: Any


class Copy(Data, frozen=True, tag="copy"):
    scope: Scope
    name: str


class Arithmetic(Data, frozen=True, tag="arithmetic"):
    """On numbers. With a null operand the action fails. `round` and `trunc` have their digits on the right."""

    operator: Operator
    left: Term
    right: Term


class Unknown(Data, frozen=True, tag="unknown"):
    """With a `kind` it is not null. With none it is any value, null included.

    Within one call, those with the same `number` are one value.
    """

    kind: Kind | None = None
    number: int | None = None


Term: TypeAlias = Fixed | Copy | Arithmetic | Unknown


def may_be_null(term: Term) -> bool:
    return isinstance(term, Copy) or term == Fixed(None) or (isinstance(term, Unknown) and term.kind is None)


class Relation(Data, frozen=True):
    """A test that a condition cannot spell. `true` is about `left` alone. A test that would raise does not hold."""

    operator: Comparison
    left: Term
    right: Term
    holds: bool = True


def leaves(whole: Term | Relation) -> list[Fixed | Copy | Unknown]:
    return [*leaves(whole.left), *leaves(whole.right)] if isinstance(whole, Arithmetic | Relation) else [whole]


class Access(Data, frozen=True):
    """A variable, at the place where the code names it."""

    scope: Scope
    name: str
    span: Span


class Write(Access, frozen=True):
    """Unless it is `sure`, its path may also leave the variable as it was. A fixed value stands at `value_span`."""

    value: Term = Unknown()
    sure: bool = True
    value_span: Span | None = None
    # Of a list of maps that the code builds itself: every key that an item can have.
    item_keys: tuple[str, ...] | None = None


class Remark(Data, frozen=True):
    """A text that the code says, or the name of a response that it sends."""

    words: str
    span: Span


class Send(Reference, frozen=True):
    """A response, and the names that it is passed if known. It `sees_sets`, or else the slots as they were."""

    arguments: tuple[str, ...] | None = None
    sees_sets: bool = False


class ActionPath(Data, frozen=True):
    """One way in which an action returns. It writes each variable at most once.

    It is taken only if `when` holds, and None always does. If it is `decided`, nothing else has a say in that.
    Otherwise its `relations` hold too.
    """

    sets: tuple[Write, ...] = ()
    when: Node | None = None
    decided: bool = False
    relations: tuple[Relation, ...] = ()


class Crash(Data, frozen=True):
    """A place where the code raises, and nothing catches it. It does so only if `when` holds; if `decided`, always."""

    cause: str
    span: Span
    when: Node
    decided: bool


class Parameter(Data, frozen=True):
    """Of a plain function. If it is `required`, the action fails while the slot is empty."""

    name: str
    span: Span
    has_default: bool = False
    required: bool = False
    annotation: str | None = None


class ActionCode(Data, frozen=True):
    """`span` is the function, or the class's `run`. Any action may also fail, and then nothing of it is applied.

    If it is `exact`, each call that returns takes one of the `paths`, and changes nothing else in the conversation.
    If not, the paths hold what was seen, and it may do anything. `reads_exact` and `sends_exact` say the same of
    `reads` and of `sends`, the responses.

    `outside` is what it does to the world: it plainly only `reads`, it plainly `writes`, or it is `unclear`.
    With `reads_key`, the idempotency key protects each of its writes.

    It is `remote` if a server runs the action, so that this is only presumably its code. Then `outside` is never
    `reads`, `reads_key` is false, and a proof must list the rest as an assumption.
    """

    span: Span
    outside: Outside = "unclear"
    reads_key: bool = False
    remote: bool = False
    exact: bool = False
    paths: tuple[ActionPath, ...] = ()
    crashes: tuple[Crash, ...] = ()
    reads: tuple[Access, ...] = ()
    reads_exact: bool = False
    # The slots that it tests for being empty.
    optional: frozenset[str] = frozenset()
    sends: tuple[Send, ...] = ()
    sends_exact: bool = False
    parameters: tuple[Parameter, ...] = ()
    followups: tuple[Reference, ...] = ()
    # The intents of the reminders that it sets.
    reminders: tuple[Reference, ...] = ()
    # Whether it has so many branches that some of the paths may be ones that no call takes.
    approximate: bool = False
    # Whether it says anything, and where it first makes a change that is more than a cache, a query or a log.
    speaks: bool = False
    changes_at: Span | None = None
    # Its tests of a variable for equality with a fixed value. One that is not `sure` is one of several in a table.
    comparisons: tuple[Write, ...] = ()
    # Of a validator: what it says only in calls that leave its slot filled, and set no other.
    said_on_accepting: tuple[Remark, ...] = ()

    def as_remote(self) -> ActionCode:
        """What a server runs may differ, so nothing is run again on the word of this code."""
        return replace(self, remote=True, reads_key=False, outside="writes" if self.outside == "writes" else "unclear")

    def writes(self, scope: Scope = "slots") -> dict[str, list[Write]]:
        """By variable, what any path gives it."""
        found: dict[str, list[Write]] = {}
        for each in {id(each): each for path in self.paths for each in path.sets}.values():
            if each.scope == scope:
                found.setdefault(each.name, []).append(each)
        return found
