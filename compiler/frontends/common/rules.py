"""Reads conditions, assignments, listeners and invariants, which every kind of project may have."""

from collections.abc import Collection, Iterator
from typing import Literal

from flowc.compiler.diagnostics import Report
from flowc.compiler.frontends.common.categories import respell_categories
from flowc.compiler.model import Assignment, Invariant, Listener, Predicate, Rejection, Slot, Template
from flowc.compiler.yaml.fields import Fields, read
from flowc.compiler.yaml.nodes import Scalar
from flowc.compiler.yaml.shapes import ANYTHING, TEXT, Key, ListOf, MapOf, Record, choice
from flowc.grammar.conditions import parse_condition
from flowc.grammar.parsers import GrammarError

ASSIGNMENTS = ListOf(MapOf(ANYTHING))

REJECTION = Record(
    "a rejection",
    {
        "if": Key(TEXT, "When to refuse the value.", required=True),
        "utter": Key(TEXT, "The response that says why.", required=True),
    },
)
LISTENER = Record(
    "a listener",
    {
        "if": Key(TEXT, "Which messages it hears; all of them by default."),
        "set_slots": Key(ASSIGNMENTS, "What it stores.", required=True),
        "when": Key(choice("pre", "post"), "Before the message is matched (the default), or after."),
    },
)
INVARIANT = Record(
    "an invariant",
    {
        "before": Key(TEXT, "An action or response that needs `require` to hold."),
        "require": Key(TEXT, "The condition that goes with `before`."),
        "at_most_once": Key(TEXT, "An action that must not run twice in one run of its flow."),
        "always": Key(TEXT, "A condition that holds after every turn."),
    },
)
LISTENERS_KEY = Key(ListOf(LISTENER), "Pick up values that the assistant did not ask for.")
INVARIANTS_KEY = Key(MapOf(INVARIANT), "Rules that `flowc verify` and `flowc test` check.")

_INVARIANT_KINDS: tuple[Literal["before", "at_most_once", "always"], ...] = (
    "before",
    "at_most_once",
    "always",
)


class Rules:
    """`slots` gives categorical values their declared spelling. `agents` are the names of the sub-agents."""

    def __init__(self, report: Report, slots: dict[str, Slot], agents: Collection[str] = ()) -> None:
        self.report = report
        self.slots = slots
        self.agents = agents

    def predicate(self, scalar: Scalar) -> Predicate:
        try:
            tree = respell_categories(parse_condition(scalar.text), self.slots)
        except GrammarError as error:
            span = scalar.part(error.offset, error.length)
            self.report.error("condition-syntax", f"this condition is not valid: {error}", span, error.hint)
            tree = None
        return Predicate(scalar.text, tree, scalar.span)

    def condition(self, fields: Fields, key: str) -> Predicate | None:
        scalar = fields.scalar(key)
        return None if scalar is None else self.predicate(scalar)

    def rejections(self, fields: Fields) -> tuple[Rejection, ...]:
        pairs = (
            (self.condition(each, "if"), each.reference("utter")) for each in fields.children("rejections", REJECTION)
        )
        return tuple(Rejection(condition, response) for condition, response in pairs if condition and response)

    def assignments(self, fields: Fields) -> tuple[Assignment, ...]:
        found = []
        for key, node in fields.entries("set_slots"):
            scope: Literal["slots", "user"] = "user" if key.text.startswith("user.") else "slots"
            name = key.text.removeprefix(f"{scope}.")
            if isinstance(node, Scalar) and ("{{" in node.text or "{%" in node.text):
                found.append(Assignment(scope, name, key.span, template=Template(node.text, node.span)))
            else:
                found.append(Assignment(scope, name, key.span, node.value()))
        return tuple(found)

    def listeners(self, fields: Fields) -> tuple[Listener, ...]:
        return tuple(
            Listener(
                self.assignments(each),
                each.span,
                self.condition(each, "if"),
                "post" if each.text("when") == "post" else "pre",
            )
            for each in fields.children("listeners", LISTENER)
        )

    def invariants(self, document: Fields) -> Iterator[Invariant]:
        for key, node in document.entries("invariants"):
            if (fields := read(node, INVARIANT, self.report)) is None:
                continue
            kinds = [kind for kind in _INVARIANT_KINDS if kind in fields]
            if len(kinds) != 1 or ("require" in fields) != ("before" in fields):
                hint = "give it `before` with `require`, or `at_most_once`, or `always`"
                self.report.error("schema", f"the invariant `{key.text}` is not complete", key.span, hint)
            elif kinds == ["always"]:
                yield Invariant(key.text, "always", key.span, condition=self.condition(fields, "always"))
            else:
                subject = fields.reference(kinds[0])
                yield Invariant(key.text, kinds[0], key.span, subject, self.condition(fields, "require"))
