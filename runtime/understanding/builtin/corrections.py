"""Reads a change to an earlier answer: which slot, and the new value if there is one."""

from typing import Any

from rapidfuzz.fuzz import ratio

from flowc.grammar.commands import CannotHandle
from flowc.runtime.engine.slots.corrections import same_value
from flowc.runtime.engine.state.events import Moved
from flowc.runtime.understanding.builtin.context import Commands, DialogueContext, spelt
from flowc.runtime.understanding.builtin.requests import interruption
from flowc.runtime.understanding.text.processing import plain_words
from flowc.runtime.understanding.text.spans import TokenSpan
from flowc.runtime.understanding.values.answers import free_answer, typed_answer
from flowc.runtime.understanding.values.expectations import CLOSED_KINDS, VERBATIM_KINDS, Expectation
from flowc.runtime.understanding.values.extraction import ValueFinder
from flowc.runtime.understanding.values.names import MAX_NAME_WORDS

_CHANGE_CUES = ("correction", "revision", "hesitation")
_OTHER_CUES = ("filler", "request", "lead_in", "previous", "yes", "no", "joiner", "this_task")
_SAME_BUT_FOR_A_SLIP = 70


def correction(context: DialogueContext, message: TokenSpan) -> Commands:
    if not message.has(*_CHANGE_CUES, "negation") or not context.answered or context.agrees(message):
        return []
    # In a description "wrong" and "change" are ordinary words, so there a correction has to be announced.
    in_prose = context.asks_for(*VERBATIM_KINDS)
    hesitates = message.opens_with("hesitation", "correction", after=("subject",))
    is_announced = hesitates and message.has("correction", "revision")
    if in_prose and not (is_announced or (hesitates and message.has("request"))):
        return []
    reading = _Correction(context, message)
    changes = reading.changes(guess=is_announced or not in_prose)
    # "Change my address" is a correction if this flow took an address, and may otherwise be a flow of its own.
    if changes and message.is_request and not reading.is_anchored and interruption(context, message):
        return []
    if context.asked and context.asked.slot.name in changes and message.has("correction") and _has_looped(context):
        return [CannotHandle("cannot_handle_not_supported")]
    return context.fill(changes)


def _has_looped(context: DialogueContext) -> bool:
    """The last answer was taken and the same slot is asked for anew, so "I meant ..." must not answer it."""
    frame = context.turn.snapshot.stack[-1].frames[-1]
    events = (event for record in context.conversation.recent(1) for event in record.events)
    passed = any(isinstance(each, Moved) and (each.flow, each.state) == (frame.flow, frame.state) for each in events)
    return passed and context.asked is not None and not context.asked.early


class _Correction:
    """A slot changed to None has its question asked again."""

    def __init__(self, context: DialogueContext, message: TokenSpan) -> None:
        self._now = context
        self._message = message
        self._withdrawn = {each.slot.name: found for each in context.answered if (found := self._withdrawal(each))}
        self._rest = message.without({at for _, positions in self._withdrawn.values() for at in positions})
        self._named = sorted(filter(self._naming, context.answered), key=self._naming, reverse=True)
        is_no_answer = bool(self._named) or message.has("previous") or not context.takes_any_text
        self._is_explicit = (
            message.has("correction") or bool(self._withdrawn) or (message.has("revision") and is_no_answer)
        )
        only_refuses = context.asks_for("yes_no") and message.covered("hesitation") <= message.covered("no")
        self._open_to_change = (
            context.disputable(message) if only_refuses and not self._is_explicit else context.answered
        )
        # Whether it plainly speaks of this flow's own slots.
        self.is_anchored = bool(self._named) and self._naming(self._named[0]) >= 1

    def changes(self, guess: bool) -> dict[str, Any]:
        """With `guess`, words that nothing recognises may be the new value."""
        context, named = self._now, self._named
        # "Actually, 60" answers the open question if it can, but "I meant 60" goes back.
        waiting = [each for each in context.unanswered[:1] if each is context.asked]
        others = [each for each in self._open_to_change if each not in named]
        wanted = named + (others + waiting if self._is_explicit else waiting + others)
        found = ValueFinder(self._rest, context.turn.reading, wanted).found
        if found and not self._is_explicit and not named and self._may_answer():
            return {}
        if found:
            self.is_anchored |= any(each.options for each in context.answered if each.slot.name in found)
            return {name: value for name, value in found.items() if not same_value(value, context.turn.slots[name])}
        if guess and (self._is_explicit or self._message.opens_with("hesitation")):
            return self._unlabelled_change() or self._denial()
        return {}

    def _may_answer(self) -> bool:
        asked = self._now.asked
        return asked is not None and asked.kind != "yes_no" and not self._message.opens_with("hesitation")

    def _naming(self, expected: Expectation) -> float:
        """How plainly the message points to this slot. The words that name its whole flow say little."""
        asked = self._now.asked
        own = expected.label - expected.topic or expected.label
        said = own.intersection(self._message.stems)
        if asked and asked is not expected and asked.kind != "yes_no" and said <= asked.label:
            said = frozenset()
        return (expected.slot.name in self._withdrawn) + (len(said) / len(own) if said else 0.0)

    def _withdrawal(self, expected: Expectation) -> tuple[Any, range] | None:
        """The value or list item that the message takes back, as in "not John", and where it does so."""
        message, held = self._message, self._now.turn.slots[expected.slot.name]
        for value in (held if isinstance(held, list) else [held]) if message.has("negation") else ():
            words = plain_words(spelt(value))
            for start in range(len(message)):
                if words and message.keys[start : start + len(words)] == words and message.is_negated(start):
                    negation = max(cue.start for cue in message.cues("negation") if cue.start < start)
                    return value, range(negation, start + len(words))
        return None

    def _unlabelled_change(self) -> dict[str, Any]:
        """What is left when the cues and the flow's own words are taken away is the new value."""
        context, rest = self._now, self._rest
        about = {stem for each in context.answered for stem in each.label | each.topic | each.asked}
        left = [
            at
            for at in rest.content(*_CHANGE_CUES, *_OTHER_CUES)
            if rest.stems[at] not in about and not rest.is_negated(at)
        ]
        if left and not rest.has("previous", "unsure") and not self._denial():
            value = rest.part(left[0], left[-1] + 1)
            for expected in self._candidates(value):
                if (new := self._value_for(expected, value)) is not None:
                    return {expected.slot.name: new}
            return {}
        latest = context.answered[0]
        if not self._is_explicit or self._denial():
            return {}
        if self._named or rest.has("previous"):
            return {(self._named or [latest])[0].slot.name: None}
        # "Sorry, I meant no."
        said = typed_answer(rest.part(len(rest) - 1), context.turn.reading, latest) if latest.kind == "yes_no" else None
        return {} if said is None else {latest.slot.name: said}

    def _candidates(self, value: TokenSpan) -> list[Expectation]:
        context, typed = self._now, value.typed().casefold()
        alike = [each for each in context.answered if ratio(typed, context.spelling(each)) >= _SAME_BUT_FOR_A_SLIP]
        # After mere hesitation, text that the open question could take is its answer.
        is_no_answer = context.asks_for("date", "time") or (context.asks_for("yes_no") and self._message.has("lead_in"))
        return self._named[:1] or alike or (self._open_to_change if self._is_explicit or is_no_answer else [])

    def _value_for(self, expected: Expectation, value: TokenSpan) -> Any:
        name, reading = expected.slot.name, self._now.turn.reading
        held = self._now.turn.slots[name]
        if isinstance(held, list) and name in self._withdrawn:
            return [value.typed() if item == self._withdrawn[name][0] else item for item in held]
        if expected.kind == "list":
            is_list = len(value.content()) < len(value) or len(value.clause_starts()) > 1
            return value.typed() if is_list or expected in self._named else None
        if expected.kind in CLOSED_KINDS:
            return typed_answer(value, reading, expected)
        has_figures = any(map(str.isdigit, value.typed()))
        fits = expected in self._named or (
            len(value) <= MAX_NAME_WORDS and not (expected.kind == "person" and has_figures)
        )
        return free_answer(value, reading, expected) if fits else None

    def _denial(self) -> dict[str, Any]:
        """As in "actually I'm not in California", of a question that was answered with a yes."""
        message, denied = self._message, next(iter(self._named), None)
        if denied and denied.kind == "yes_no" and message.has("negation") and not message.has("unsure"):
            return {denied.slot.name: denied.answers[False]}
        return {}
