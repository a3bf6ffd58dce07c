"""Conditions that cannot mean what they say, given the kinds of value that their slots hold."""

import re
from collections.abc import Iterator
from typing import Any

from flowc.compiler.analysis.index import Parsed
from flowc.compiler.analysis.operands import slot_named
from flowc.compiler.analysis.writers import BOOLEAN, LIST, NUMBER, ONLY_TEXT, TEXT
from flowc.compiler.checks.context import CheckContext
from flowc.compiler.checks.domain.buttons import takes
from flowc.compiler.model import Predicate, Slot
from flowc.compiler.model.slot_types import is_stored_form
from flowc.grammar import tree
from flowc.grammar.operators import NUMERIC_TEXT, describe
from flowc.grammar.printing import print_condition, print_constant
from flowc.grammar.tree import Node

_MAP = describe({})
_TODAY = tree.Name(("today",))
_NEGATIVE_WORDS = frozenset({"false", "no", "none", "0"})
_SORTS_AS_TEXT = re.compile(r"\d{4}-\d\d.*|\d\d:\d\d.*")


def check_comparisons(context: CheckContext) -> None:
    for each in context.index.predicates:
        if each.condition.span not in context.faulty:
            _Comparisons(context, each.condition).check(each)


class _Comparisons:
    def __init__(self, context: CheckContext, condition: Predicate) -> None:
        self.context = context
        self.condition = condition

    def check(self, parsed: Parsed) -> None:
        for node in parsed.tests:
            match node:
                case tree.Name():
                    self._truth(node)
                case tree.Matches():
                    self._matches(node)
                case tree.Compare(operator="contains"):
                    self._contains(node.left, node.right)
                case tree.Compare(operator="=" | "!="):
                    self._equality(node.left, node.right)
                    self._equality(node.right, node.left)
                case tree.Compare():
                    if not (self._misdated(node.left, node.right) or self._misdated(node.right, node.left)):
                        self._ordering(node.left, node.right)
        for node in parsed.nodes:
            if isinstance(node, tree.Name) and len(node.path) > 2 and node.path[0] == "slots":
                self._path(node)

    def _slot(self, node: Node) -> Slot | None:
        return self.context.program.slots.get(slot_named(node) or "")

    def _kinds(self, node: Node) -> frozenset[str] | None:
        if isinstance(node, tree.Constant):
            return None if node.value is None else frozenset({describe(node.value)})
        slot = self._slot(node)
        return self.context.writers.kinds(slot) if slot else None

    def _known_values(self, slot: Slot) -> Iterator[Any]:
        yield from slot.values
        yield from self.context.writers.literals.get(slot.name, ())

    def _is(self, node: Node) -> str:
        verb = "is" if isinstance(node, tree.Constant) else "holds"
        return f"`{print_condition(node)}` {verb} {' or '.join(sorted(self._kinds(node) or ()))}"

    def _mismatch(self, message: str, node: Node, hint: str | None) -> None:
        self.context.warn_at("type-mismatch", message, self.condition, print_condition(node), hint)

    def _truth(self, node: tree.Name) -> None:
        slot = self._slot(node)
        for value in self._known_values(slot) if slot else ():
            if isinstance(value, str) and value.lower() in _NEGATIVE_WORDS:
                message = f"`{print_condition(node)}` is true for any text that is not empty, even `{value}`"
                self._mismatch(message, node, "compare it with a text, or make the slot `bool`")
                return

    def _equality(self, subject: Node, other: Node) -> None:
        if isinstance(subject, tree.Name) and len(subject.path) > 2 and other == tree.Constant(None):
            if subject.path[0] == "slots":
                name = print_condition(subject)
                message = f"where `{subject.path[-1]}` is missing, `{name}` is undefined, which is not null"
                self.context.warn_at("not-null", message, self.condition, name, f"test `{name}` or `not {name}`")
            return
        if self._misdated(subject, other):
            return
        slot, ours, theirs = self._slot(subject), self._kinds(subject), self._kinds(other)
        if slot is None or not ours or not theirs:
            return
        if slot.values and isinstance(other, tree.Constant):
            if other.value not in slot.values:
                guess = self.context.report.suggest(str(other.value), [str(each) for each in slot.values])
                message = f"`slots.{slot.name}` can never be `{print_condition(other)}`"
                self._mismatch(message, other, _respelt(slot, other) or guess or f"the slot takes {takes(slot)}")
        elif ours.isdisjoint(theirs) and (isinstance(other, tree.Constant) or slot.name < (slot_named(other) or "")):
            effect = "true counts as 1 and false as 0" if ours | theirs == {NUMBER, BOOLEAN} else "they are never equal"
            self._mismatch(f"{self._is(subject)} and {self._is(other)}, so {effect}", other, _fix(slot, ours, other))

    def _misdated(self, subject: Node, other: Node) -> bool:
        """Dates and times are compared as text, which is right only between two of one type, spelt alike."""
        slot, rival = self._slot(subject), self._slot(other)
        if slot is None:
            return False
        if other == _TODAY:
            is_typed_in = slot.name in self.context.writers.collectors and self._kinds(subject) == ONLY_TEXT
            fits = slot.type in ("date", "any") or (slot.type == "text" and not is_typed_in)
        elif slot.type not in ("date", "time"):
            return False
        elif isinstance(other, tree.Constant):
            fits = other.value is None or is_stored_form(slot, other.value)
        else:
            fits = rival is None or {slot.type, rival.type} != {"date", "time"}
        if not fits:
            message = f"`{slot.name}` is a `{slot.type}` slot, which cannot be compared with `{print_condition(other)}`"
            self._mismatch(message, other, _redated(slot, other))
        return not fits

    def _ordering(self, left: Node, right: Node) -> None:
        ours, theirs = self._kinds(left), self._kinds(right)
        if not ours or not theirs:
            return
        constant = next((each for each in (right, left) if isinstance(each, tree.Constant)), None)
        slot = self._slot(left) or self._slot(right)
        if ours == theirs == ONLY_TEXT:
            if constant and not _SORTS_AS_TEXT.fullmatch(str(constant.value)):
                message = 'text is ordered character by character: `"10" < "9"` and `"Z" < "a"`'
                self._mismatch(message, constant, "to compare amounts, use a `float` slot and a number")
        elif ours.isdisjoint(theirs) and slot:
            effect, hint = "they cannot be ordered", _fix(slot, self.context.writers.kinds(slot) or ours, constant)
            if ours | theirs == {NUMBER, BOOLEAN}:
                effect = "true counts as 1 and false as 0"
            elif ours | theirs == {NUMBER, TEXT}:
                effect = "this fails unless the text is a number, and in Rasa even then"
            elif LIST in ours | theirs:
                hint = f"for its length, write `{{{{ slots.{slot.name}|length }}}}`"
            self._mismatch(f"{self._is(left)} and {self._is(right)}, so {effect}", constant or left, hint)

    def _contains(self, container: Node, member: Node) -> None:
        outer, inner, slot = self._kinds(container), self._kinds(member), self._slot(container)
        if isinstance(container, tree.Members):
            if inner and inner <= {LIST, _MAP}:
                hint = f"turn it round, and test each member: `{print_condition(member)} contains ...`"
                self._mismatch(f"{self._is(member)}, which cannot be looked up in a set", member, hint)
            else:
                for item in container.items:
                    self._equality(member, item)
        elif outer and outer <= {NUMBER, BOOLEAN}:
            self._mismatch(f"{self._is(container)}, which contains nothing", container, "compare it with `=`")
        elif outer == ONLY_TEXT and inner and TEXT not in inner:
            message = f"{self._is(member)}, and looking for that in text fails"
            self._mismatch(message, member, "put it in quotes" if isinstance(member, tree.Constant) else None)
        elif slot and slot.type == "list" and inner and TEXT not in inner and self._holds_only_texts(slot):
            message = f"the items of `slots.{slot.name}` are text, and {self._is(member)}"
            self._mismatch(message, member, "put it in quotes" if isinstance(member, tree.Constant) else None)

    def _holds_only_texts(self, slot: Slot) -> bool:
        writers = self.context.writers
        items = [item for value in self._known_values(slot) if isinstance(value, list) for item in value]
        unknown = slot.name in writers.computed or writers.action_may_set(slot.name)
        return not unknown and all(isinstance(item, str) for item in items)

    def _matches(self, node: tree.Matches) -> None:
        kinds, slot = self._kinds(node.subject), self._slot(node.subject)
        if kinds and TEXT not in kinds:
            message = f"{self._is(node.subject)}, and only text ever matches"
            self._mismatch(message, node.subject, "make the slot `text`, or compare it with `<` and `>`")
        elif (
            slot
            and str(node.pattern).endswith("$")
            and any(str(each)[-1:] == "\n" for each in self._known_values(slot))
        ):
            message = f"`$` also matches before the line break that `{slot.name}` can end with"
            self.context.warn_at(
                "pattern-trap", message, self.condition, str(node.pattern), r"write `\Z` for the very end"
            )

    def _path(self, node: tree.Name) -> None:
        whole, field = tree.Name(node.path[:2]), node.path[2]
        if (kinds := self._kinds(whole)) and _MAP not in kinds:
            value = f"[{field}]" if field.isdigit() else "|length" if field in ("length", "size") else None
            hint = f"write `{{{{ {print_condition(whole)}{value} }}}}`" if value else "only a map has fields"
            self._mismatch(f"{self._is(whole)}, which has no field `{field}`", node, hint)


def _redated(slot: Slot, other: Node) -> str:
    text = str(other.value) if isinstance(other, tree.Constant) else ""
    if other == _TODAY:
        return "`today` is a date, so give the slot the type `date`"
    if text.casefold() == "today" and slot.type == "date":
        return "write `today` without quotes"
    return f'write `"0{text}"`' if text and is_stored_form(slot, f"0{text}") else f"compare it with {takes(slot)}"


def _respelt(slot: Slot, constant: tree.Constant) -> str | None:
    """For `true` against a declared `"true"`, and the like."""
    value = constant.value
    declared = slot.category(value if isinstance(value, str) else print_constant(value))
    if not isinstance(declared, str | int | float):
        return None
    return f"write `{print_constant(float(declared) if type(declared) is int else declared)}`"


def _fix(slot: Slot, kinds: frozenset[str], other: Node | None) -> str | None:
    if not isinstance(other, tree.Constant):
        return "give both slots the same type"
    if isinstance(text := other.value, str):
        if kinds == {NUMBER} and NUMERIC_TEXT.fullmatch(text):
            return f"write `{text.strip()}` without quotes"
        if kinds == {BOOLEAN}:
            return f"write `{str(text.lower() not in _NEGATIVE_WORDS).lower()}` without quotes"
        return "to test for an item, use `contains`" if kinds == {LIST} else f"give `{slot.name}` the type `text`"
    if kinds == ONLY_TEXT:
        return f"give `{slot.name}` the type `{'bool' if isinstance(text, bool) else 'float'}`"
    return "compare it with `true` or `false`" if kinds == {BOOLEAN} else f"compare it with {' or '.join(kinds)}"
