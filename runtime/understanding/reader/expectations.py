"""What a question expects, worked out from the slot, the wording of the question, and how the flow uses the answer."""

from dataclasses import dataclass
from typing import Any

from flowc.compiler.analysis.expressions import Expressions
from flowc.compiler.analysis.questions import Questions
from flowc.compiler.model import Collect, Flow, Program, Slot, State
from flowc.compiler.model.names import asking_response
from flowc.compiler.model.source import Predicate
from flowc.grammar import tree
from flowc.runtime.understanding.exact import Expected, expect
from flowc.runtime.understanding.text.language import Cue, Language
from flowc.runtime.understanding.text.polarity import Stakes, stated_polarity
from flowc.runtime.understanding.text.processing import TextProcessor, plain_words
from flowc.runtime.understanding.text.spans import TokenSpan

KINDS = ("yes_no", "choice", "number", "date", "time", "email", "phone", "code", "list", "text", "prose")
_POLAR = ("yes_no", "polar")
_READ_AS = {"bool": "yes_no", "money": "number"}


@dataclass(frozen=True, eq=False)
class Expectation:
    """`kind` is one of `KINDS`. The answer to `prose` is the whole message, and so is that to a secret.

    `label`, `question` and `description` are the slot's words, `wording` the telling ones of the last two, and `topic`
    those of its flow. `answers` are the values for no and for yes. With `early`, a value may come before its question.
    A text question that `is_polar`, such as "Any allergies?", takes a bare yes or no as typed.
    """

    exact: Expected
    kind: str
    label: list[str]
    question: list[str]
    description: list[str]
    wording: list[str]
    topic: list[str]
    answers: tuple[Any, Any]
    early: bool
    stakes: Stakes
    is_secret: bool
    is_polar: bool
    is_money: bool

    @property
    def slot(self) -> Slot:
        return self.exact.slot

    @property
    def name(self) -> str:
        return self.exact.slot.name

    @property
    def is_confirmation(self) -> bool:
        return self.kind == "yes_no" and self.stakes == "confirmation"

    @property
    def takes_any_text(self) -> bool:
        return not self.exact.closed and self.kind != "yes_no"


class Expectations:
    """Each flow's are worked out when first needed."""

    def __init__(self, program: Program, processor: TextProcessor) -> None:
        self._program = program
        self._processor = processor
        self._language = processor.language
        self._questions = Questions(program, Expressions(program))
        self._of_flow: dict[str, dict[str, Expectation]] = {}
        self._of_pattern: dict[str, Expectation] = {}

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
        known = self.of_flow(flow_id).get(slot) or self._of_pattern.get(slot)
        if known is None:
            # A slot's own validation is asking, from a pattern.
            flows = self._program.flows
            asker = next((each for each in flows.values() if any(c.slot == slot for c in each.collects())), None)
            declared = self._program.slots[slot]
            known = self.of_flow(asker.id)[slot] if asker else self._expect(flows[flow_id], declared, None)
            self._of_pattern[slot] = known
        return known

    def _expect(self, flow: Flow, slot: Slot, state: State | None) -> Expectation:
        language, exact = self._language, expect(self._program, slot.name, flow)
        step = state.step if state and isinstance(state.step, Collect) else None
        response = self._program.responses.get(step.utter.name if step else asking_response(slot.name))
        variations = response.variations if response else ()
        question = plain_words(_asking_sentence((variations[0].text or "") if variations else ""))
        description = plain_words((state and state.description) or "")
        name, prefix = plain_words(slot.name), plain_words(flow.id)
        name = (name[len(prefix) :] if name[: len(prefix)] == prefix else name) or name

        sign = _sign(slot, name, question, language) if slot.type in ("text", "any") else None
        is_unlisted = sign == "yes_no" and not exact.options
        answers = self._yes_and_no(flow, slot, (("no", "no"), ("yes", "yes")) if is_unlisted else exact.options)
        kind = "prose" if sign == "prose" and exact.kind == "text" else _READ_AS.get(exact.kind, exact.kind)
        decides = bool(answers and step and (step.ask_before_filling or self._questions.confirms(step)))
        stakes = _stakes(name, question, decides, language)
        return Expectation(
            exact,
            "yes_no" if answers else "number" if sign in ("number", "money") and kind == "text" else kind,
            name,
            question,
            description,
            wording=language.content(question + description),
            topic=language.content(plain_words(f"{flow.id} {flow.name or ''} {flow.description}")),
            answers=answers or (False, True),
            early=not (step and step.ask_before_filling) and not (answers and stakes == "confirmation"),
            stakes=stakes,
            is_money=exact.kind == "money" or any(cue.name == "money" for cue in language.kinds.find(name[-1:])),
            is_secret=sign == "secret",
            is_polar=kind == "text" and Cue("polar", 0, 1) in language.kinds.find(question[:1]),
        )

    def _yes_and_no(self, flow: Flow, slot: Slot, spellings: tuple[tuple[Any, str], ...]) -> tuple[Any, Any] | None:
        """The values for no and for yes, if the question is of that kind."""
        if slot.type == "bool":
            return False, True
        mapped = [(each.value, str(each.value)) for each in slot.mappings if isinstance(each.value, bool)]
        meanings: dict[Any, bool | None] = {}
        for value, text in (*spellings[:20], *mapped) if slot.type not in ("float", "list") else ():
            if meanings.get(value) is None:
                said = TokenSpan.of(self._processor.process(text.replace("_", " ")), self._language)
                meanings[value] = stated_polarity(said)
        no, yes = (next((value for value in meanings if meanings[value] is each), None) for each in (False, True))
        if yes is None or None in meanings.values():
            return None
        # Any text is true, so a flow that tests the slot's truth needs a real false.
        if not slot.values and _is_tested_for_truth(flow, slot.name):
            return False, True
        return "no" if no is None else no, yes


def spelt(value: object) -> str:
    """A value as it would be written, in lower case."""
    return f"{value:.15g}" if isinstance(value, float) else str(value).casefold()


def _asking_sentence(text: str) -> str:
    before, mark, _ = text.rpartition("?")
    return before.rpartition(". ")[2] if mark else text


def _sign(slot: Slot, name: list[str], question: list[str], language: Language) -> str | None:
    """What a text slot holds. A name ends with what it names, and a question begins with what it asks for."""
    named = [cue.name for cue in language.kinds.find(name) if cue.end == len(name) or cue.name == "yes_no"]
    named = [each for each in named if each != "polar"]
    if "secret" not in named and any(each.type == "from_text" and not each.intents for each in slot.mappings):
        return "yes_no" if "yes_no" in named else "prose"
    asked = [cue.name for cue in language.kinds.find(question) if cue.start == 0 and cue.name not in _POLAR]
    return next(iter(named[::-1] + asked), None)


def _stakes(name: list[str], question: list[str], decides: bool, language: Language) -> Stakes:
    signs = language.stakes.find(question)
    if any(cue.name == "confirmation" for cue in (*signs, *language.stakes.find(name))):
        return "confirmation"
    if any(cue.name == "fact" and cue.start == 0 for cue in signs):
        return "fact"
    return "confirmation" if decides or not language.content(question) else "offer"


def _is_tested_for_truth(flow: Flow, slot: str) -> bool:
    subject = tree.Name(("slots", slot))
    conditions = (edge.condition for state in flow.states.values() for edge in state.edges)
    return any(
        each.tree == subject or (isinstance(node, tree.Not | tree.And | tree.Or) and subject in tree.children(node))
        for each in conditions
        if isinstance(each, Predicate) and each.tree is not None
        for node in tree.walk(each.tree)
    )
