"""What a question expects, worked out from its slot, its wording, and how its flow uses the answer."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from flowc.compiler.model import Collect, Flow, Program, Slot, State, Variation
from flowc.compiler.model.names import asking_response
from flowc.compiler.model.source import Predicate
from flowc.grammar import tree
from flowc.grammar.parsers import GrammarError
from flowc.grammar.payloads import SlotsPayload, parse_payload
from flowc.runtime.understanding.entities.lexicon import Lexicon, fold
from flowc.runtime.understanding.entities.phrases import Phrases

ExpectedKind: TypeAlias = Literal[
    "number", "money", "date", "time", "email", "phone", "code", "choice", "bool", "list", "text"
]

_KINDS_OF_TYPES: dict[str, ExpectedKind] = {
    "float": "number",
    "money": "money",
    "date": "date",
    "time": "time",
    "bool": "bool",
    "list": "list",
}
_KINDS_OF_ENTITIES: dict[str | None, ExpectedKind] = {"number": "number", "email": "email", "time": "time"}
# What the name of a text slot ends with.
_KINDS_OF_NAMES: dict[ExpectedKind, re.Pattern[str]] = {
    "email": re.compile(r"\be ?mail(?: address)?$"),
    "phone": re.compile(r"\b(?:(?:tele)?phone|mobile|cell) (?:number|no)$|\b(?:tele)?phone$"),
    "code": re.compile(
        r"\b(?:id|number|num|no|code|reference|ref|zip|zipcode|postcode|iban|otp|pin|digits|last (?:four|4))$"
    ),
    "date": re.compile(r"\b(?:date|day|birthday|dob)$|^date\b"),
    "time": re.compile(r"\btime$"),
}
_DATE_FORMAT = re.compile(
    r"\b(?:(?:yyyy|mm|dd)(?:[-/.](?:yyyy|mm|dd)){2}|iso(?=[ -]?(?:8601|format|date)|\W*$))", re.IGNORECASE
)
_TIME_FORMAT = re.compile(r"\bhh:mm(?::ss)?\b(?! ?\(?[ap]m)", re.IGNORECASE)
_FIELDS = {"yyyy": "%Y", "hh:mm": "%H:%M", "mm": "%m", "dd": "%d", "ss": "%S", "iso": "%Y-%m-%d"}


@dataclass(frozen=True, eq=False)
class Expected:
    """`options` pairs a value with one way of saying it. With `closed`, only a candidate can fill the slot.

    `format` is for `strftime`, where a text slot's description or question asks for one. `echoes` are the words of the
    slot's name, its question and its flow, which an answer may repeat.
    """

    slot: Slot
    kind: ExpectedKind
    closed: bool
    options: tuple[tuple[Any, str], ...] = ()
    format: str | None = None
    echoes: frozenset[str] = frozenset()
    _phrases: dict[Lexicon, Phrases] = field(default_factory=dict, repr=False)

    def phrases(self, lexicon: Lexicon) -> Phrases:
        if lexicon not in self._phrases:
            self._phrases[lexicon] = Phrases(self.options, lexicon)
        return self._phrases[lexicon]

    @property
    def order(self) -> str | None:
        """Of the day, month and year in `format`. One that begins with the year says nothing of `4/5/2027`."""
        order = "".join(re.findall("[dmY]", self.format or "")).upper()
        return order if order.endswith("Y") else None


def expect(program: Program, slot: str, flow: Flow | str | None = None) -> Expected:
    """For the slot's question in this flow or one that it calls, or else in the first flow that asks for it."""
    declared = program.slots[slot]
    asker, state = _question(program, slot, flow.id if isinstance(flow, Flow) else flow)
    name = state.step.utter.name if state and isinstance(state.step, Collect) else asking_response(slot)
    variations = program.responses[name].variations if name in program.responses else ()
    wording = " ".join([(state and state.description) or "", *(each.text or "" for each in variations)])
    kind, written = _kind(declared, wording)
    options = () if kind == "bool" else tuple(dict.fromkeys(_options(program, declared, asker, variations)))
    closed = declared.type in _KINDS_OF_TYPES.keys() - {"list"} or kind in ("choice", "email") or bool(written)
    topic = f"{asker.id} {asker.name or ''} {asker.description}" if asker else ""
    echoes = frozenset(re.findall(r"[^\W\d_]+", fold(f"{slot} {wording} {topic}")))
    return Expected(declared, kind, closed, options, written, echoes)


def _question(program: Program, slot: str, flow: str | None) -> tuple[Flow | None, State | None]:
    for flows in (program.family(flow) if flow else (), program.flows.values()):
        for each in flows:
            for state in each.states.values():
                if isinstance(state.step, Collect) and state.step.slot == slot:
                    return each, state
    return None, None


def _kind(slot: Slot, wording: str) -> tuple[ExpectedKind, str | None]:
    if slot.type in _KINDS_OF_TYPES:
        return _KINDS_OF_TYPES[slot.type], None
    if slot.values:
        return "choice", None
    if any(each.type == "from_text" and not each.intents for each in slot.mappings):
        return "text", None
    day, clock = _DATE_FORMAT.search(wording), _TIME_FORMAT.search(wording)
    if (match := day or clock) and not (day and clock):
        return "date" if day else "time", re.sub("|".join(_FIELDS), lambda part: _FIELDS[part[0]], match[0].lower())
    name = re.sub(r"(?<=[a-z])(?=[A-Z])|[_-]", " ", slot.name).lower()
    kinds = [kind for kind, pattern in _KINDS_OF_NAMES.items() if pattern.search(name)]
    kinds += [_KINDS_OF_ENTITIES[each.entity] for each in slot.mappings if each.entity in _KINDS_OF_ENTITIES]
    return kinds[0] if kinds else "text", None


def _options(
    program: Program, slot: Slot, flow: Flow | None, variations: tuple[Variation, ...]
) -> Iterator[tuple[Any, str]]:
    is_text = slot.type not in _KINDS_OF_TYPES
    compared = _compared_texts(flow, slot.name) if flow and is_text and not slot.values else ()
    for value in (*slot.values, *compared, *(each.value for each in slot.mappings if isinstance(each.value, str))):
        if isinstance(value, str | bool | int | float):
            yield from ((value, phrase) for phrase in (str(value), *program.synonyms.get(str(value), ())))
    yield from _described_phrases(program, slot, flow) if flow else ()
    for value, phrase in (*_button_phrases(slot, variations), *_entity_phrases(program, slot)):
        if not slot.values:
            yield value, phrase
        elif (category := slot.category(value)) is not None:
            yield category, phrase


def _described_phrases(program: Program, slot: Slot, flow: Flow) -> Iterator[tuple[Any, str]]:
    """A called flow that is named after a choice may give it a second name, as in "by bank or wire transfer"."""
    for value in slot.values:
        kind, _, head = str(value).replace("_", " ").rpartition(" ")
        for called in program.family(flow.id) if kind else ():
            if called is not flow and f"{kind} {head}".casefold() in called.display_name().casefold():
                others = re.findall(rf"\b{re.escape(kind)} or (\w+ {re.escape(head)})\b", called.description, re.I)
                yield from ((value, each) for each in others if slot.category(each) is None)


def _button_phrases(slot: Slot, variations: tuple[Variation, ...]) -> Iterator[tuple[str, str]]:
    for button in (button for variation in variations for button in variation.buttons):
        if (value := _button_value(button.payload, slot.name)) and "{" not in value:
            yield from ((value, button.title), (value, value))


def _button_value(payload: str, slot: str) -> str | None:
    if not payload.startswith("/"):
        return payload
    try:
        parsed = parse_payload(payload)
    except GrammarError:
        return None
    # A button that sets several slots has to be pressed whole.
    return dict(parsed.values).get(slot) if isinstance(parsed, SlotsPayload) and len(parsed.values) == 1 else None


def _entity_phrases(program: Program, slot: Slot) -> Iterator[tuple[str, str]]:
    for name in dict.fromkeys((slot.name, *(each.entity for each in slot.mappings if each.entity))):
        for value in program.entities[name].values if name in program.entities else ():
            for phrase in value.phrases:
                yield value.name or phrase, phrase
            yield from ((value.name, each) for each in program.synonyms.get(value.name or "", ()) if value.name)


def _compared_texts(flow: Flow, slot: str) -> Iterator[str]:
    subject = tree.Name(("slots", slot))
    conditions = (edge.condition for state in flow.states.values() for edge in state.edges)
    trees = (each.tree for each in conditions if isinstance(each, Predicate) and each.tree is not None)
    for node in (node for condition in trees for node in tree.walk(condition)):
        if isinstance(node, tree.Compare) and node.left == subject and node.operator in ("=", "!="):
            other = tree.children(node)[1]
            if isinstance(other, tree.Constant) and isinstance(other.value, str) and other.value:
                yield other.value
