"""What a question expects, worked out from the slot, the wording of the question, and how the flow uses the answer."""

import re
from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from flowc.compiler.model import Collect, Flow, Program, Slot, State, Variation
from flowc.compiler.model.names import asking_response
from flowc.compiler.model.source import Predicate
from flowc.grammar import tree
from flowc.grammar.parsers import GrammarError
from flowc.grammar.payloads import SlotsPayload, parse_payload
from flowc.runtime.understanding.text.language import Language
from flowc.runtime.understanding.text.processing import TextProcessor, plain_words
from flowc.runtime.understanding.text.spans import TokenSpan
from flowc.runtime.understanding.values.polarity import Stakes, polarity

NUMERIC_KINDS = ("money", "age", "count")
# Kinds that not just any text can answer.
CLOSED_KINDS = ("yes_no", "choice", "email", *NUMERIC_KINDS)
# Kinds whose answer is the whole message.
VERBATIM_KINDS = ("secret", "prose", "query")

_DATE_FORMAT = re.compile(r"\b(?:(?:yyyy|mm|dd)(?:[-/.](?:yyyy|mm|dd)){2}|iso)\b", re.IGNORECASE)


class Option(Struct, frozen=True):
    """One way of saying a value."""

    value: Any
    stems: tuple[str, ...]


class Expectation(Struct, frozen=True):
    """`kind` is `yes_no`, `choice`, `list`, `text`, or one of the language file's kinds.

    `label` holds the stems that name the slot, `asked` those of its question, and `topic` those of its flow.
    `answers` are the values for no and for yes. With `early`, a value may be given before it is asked for.
    """

    slot: Slot
    kind: str
    label: frozenset[str]
    asked: frozenset[str]
    topic: frozenset[str]
    options: tuple[Option, ...] = ()
    answers: tuple[Any, Any] = (False, True)
    early: bool = True
    is_origin: bool = False
    date_format: str | None = None
    stakes: Stakes = "offer"

    def echoed_in(self, message: TokenSpan) -> set[int]:
        """Where the message repeats a word of the slot's name, its question or its flow."""
        own = self.label | self.asked | self.topic
        return {at for at, stem in enumerate(message.stems) if stem in own}


class Expectations:
    """Each flow's are worked out when first needed."""

    def __init__(self, program: Program, processor: TextProcessor) -> None:
        self._program = program
        self._processor = processor
        self._language = processor.language
        self._of_flow: dict[str, dict[str, Expectation]] = {}

    def of_flow(self, flow_id: str) -> dict[str, Expectation]:
        """By slot, in the order of the questions, those of called flows included."""
        if flow_id not in self._of_flow:
            found: dict[str, Expectation] = {}
            for flow in self._program.family(flow_id):
                for state in flow.states.values():
                    if isinstance(state.step, Collect) and state.step.slot not in found:
                        found[state.step.slot] = self._expect(flow, self._program.slots[state.step.slot], state)
            self._of_flow[flow_id] = found
        return self._of_flow[flow_id]

    def of_question(self, flow_id: str, slot: str) -> Expectation:
        known = self.of_flow(flow_id).get(slot)
        if known is not None:
            return known
        # A slot's own validation is asking, from a pattern.
        collecting = (each for each in self._program.flows.values() if any(c.slot == slot for c in each.collects()))
        if flow := next(collecting, None):
            return self.of_flow(flow.id)[slot]
        return self._expect(self._program.flows[flow_id], self._program.slots[slot], None)

    def topic(self, flow_id: str) -> frozenset[str]:
        flow = self._program.flows[flow_id]
        return content_stems(plain_words(f"{flow.id} {flow.name or ''} {flow.description}"), self._language)

    def _expect(self, flow: Flow, slot: Slot, state: State | None) -> Expectation:
        language = self._language
        step = state.step if state and isinstance(state.step, Collect) else None
        response = self._program.responses.get(step.utter.name if step else asking_response(slot.name))
        variations = response.variations if response else ()
        question = plain_words(_asking_sentence((variations[0].text or "") if variations else ""))
        description = plain_words((state and state.description) or "")
        name, prefix = plain_words(slot.name), plain_words(flow.id)
        name = (name[len(prefix) :] if name[: len(prefix)] == prefix else name) or name

        spellings = list(self._spellings(flow, slot, variations))
        kind = _kind(slot, name, question, description, language)
        spellings += [("no", "no"), ("yes", "yes")] if kind == "yes_no" and not spellings else []
        answers = self._yes_and_no(flow, slot, spellings)
        options = [Option(value, tuple(map(language.stem, plain_words(text)))) for value, text in spellings]
        return Expectation(
            slot,
            "yes_no" if answers else "text" if kind == "yes_no" else kind,
            label=content_stems(name, language) | {word for word in name if word in language.ordinals},
            asked=content_stems(question, language),
            topic=self.topic(flow.id),
            options=() if answers else tuple(each for each in dict.fromkeys(options) if each.stems),
            answers=answers or (False, True),
            early=not (step and step.ask_before_filling),
            date_format=_date_format((state and state.description) or "") if kind == "date" else None,
            is_origin=any(cue.name == "origin" for cue in language.cues.find(name + question[-1:])),
            stakes=_stakes(name, question, step, language),
        )

    def _spellings(self, flow: Flow, slot: Slot, variations: tuple[Variation, ...]) -> Iterator[tuple[Any, str]]:
        """The values that the project expects, each with a way of saying it."""
        compared = [] if slot.values or slot.type == "float" else list(_compared_texts(flow, slot.name))
        mapped = [each.value for each in slot.mappings if isinstance(each.value, str | bool)]
        declared = {str(value).lower() for value in slot.values}
        for value in (*slot.values, *compared, *mapped):
            if isinstance(value, str | bool | int | float):
                yield value, str(value)
                yield from ((value, synonym) for synonym in self._program.synonyms.get(str(value), ()))
                alike = self._language.equivalents.get(str(value).lower(), [])
                if len(declared.intersection(alike)) == 1:
                    yield from ((value, phrase) for phrase in alike)
        for button in (button for variation in variations for button in variation.buttons):
            value = _button_value(button.payload, slot.name)
            if value and "{" not in value and (not slot.values or slot.category(value) is not None):
                value = slot.category(value) if slot.values else value
                yield from ((value, button.title), (value, str(value)))

    def _yes_and_no(self, flow: Flow, slot: Slot, spellings: list[tuple[Any, str]]) -> tuple[Any, Any] | None:
        """The values for no and for yes, if the question is of that kind."""
        if slot.type == "bool":
            return False, True
        meanings: dict[Any, bool | None] = {}
        for value, text in spellings if slot.type not in ("float", "list") else ():
            if meanings.get(value) is None:
                said = TokenSpan.of(self._processor.process(text.replace("_", " ")), self._language)
                meanings[value] = polarity(said) if said.opens_with("yes", "no") else None
        no, yes = (next((value for value in meanings if meanings[value] is each), None) for each in (False, True))
        if yes is None or None in meanings.values():
            return None
        # Any text is true, so a flow that tests the slot's truth needs a real false.
        if not slot.values and _is_tested_for_truth(flow, slot.name):
            return False, True
        return "no" if no is None else no, yes


def content_stems(words: list[str], language: Language) -> frozenset[str]:
    return frozenset(language.stem(word) for word in words if word not in language.stop_words)


def _asking_sentence(text: str) -> str:
    before, mark, _ = text.rpartition("?")
    return before.rpartition(". ")[2] if mark else text


def _kind(slot: Slot, name: list[str], question: list[str], description: list[str], language: Language) -> str:
    if slot.type == "list" or slot.values:
        return "list" if slot.type == "list" else "choice"
    if slot.type != "float" and any(each.type == "from_text" and not each.intents for each in slot.mappings):
        return "prose"
    # A name ends with what it names, as in `account_number`. A sentence begins with what it asks for.
    by_name = sorted(language.kinds.find(name), key=lambda cue: (-cue.end, cue.start))
    by_question, by_description = (
        sorted(language.kinds.find(words), key=lambda cue: (cue.start, -cue.end)) for words in (question, description)
    )
    by_question = [cue for cue in by_question if cue.name != "yes_no"]  # "Please confirm your address."
    kinds = [cue.name for cues in (by_name, by_question, by_description) for cue in cues[:1]]
    if slot.type == "float":
        return next((kind for kind in NUMERIC_KINDS if kind in kinds), "count")
    return next((kind for kind in kinds if kind != "yes_no"), "yes_no" if kinds else "text")


def _stakes(name: list[str], question: list[str], step: Collect | None, language: Language) -> Stakes:
    signs = language.stakes.find(question)
    if any(cue.name == "confirmation" for cue in (*signs, *language.stakes.find(name))):
        return "confirmation"
    if any(cue.name == "fact" and cue.start == 0 for cue in signs):
        return "fact"
    return "confirmation" if step and step.ask_before_filling else "offer"


def _date_format(description: str) -> str | None:
    """For `strftime`, if the description asks for one such as `dd/mm/yyyy`."""
    if match := _DATE_FORMAT.search(description):
        return match[0].lower().replace("yyyy", "%Y").replace("mm", "%m").replace("dd", "%d").replace("iso", "%Y-%m-%d")
    return None


def _button_value(payload: str, slot: str) -> str | None:
    if not payload.startswith("/"):
        return payload
    try:
        parsed = parse_payload(payload)
    except GrammarError:
        return None
    # A button that sets several slots has to be pressed whole.
    return dict(parsed.values).get(slot) if isinstance(parsed, SlotsPayload) and len(parsed.values) == 1 else None


def _conditions(flow: Flow) -> Iterator[tree.Node]:
    conditions = (edge.condition for state in flow.states.values() for edge in state.edges)
    return (each.tree for each in conditions if isinstance(each, Predicate) and each.tree is not None)


def _compared_texts(flow: Flow, slot: str) -> Iterator[Any]:
    subject = tree.Name(("slots", slot))
    for node in (node for condition in _conditions(flow) for node in tree.walk(condition)):
        compares = isinstance(node, tree.Compare) and node.left == subject and node.operator in ("=", "!=")
        if compares and isinstance(other := tree.children(node)[1], tree.Constant) and other.value not in (None, ""):
            yield other.value


def _is_tested_for_truth(flow: Flow, slot: str) -> bool:
    subject = tree.Name(("slots", slot))
    return any(
        condition == subject or (isinstance(node, tree.Not | tree.And | tree.Or) and subject in tree.children(node))
        for condition in _conditions(flow)
        for node in tree.walk(condition)
    )
