"""Decides which of the reader's guesses become answers and corrections."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from flowc.compiler.model.slot_types import Misfit, coerce
from flowc.runtime.engine.slots.corrections import same_value
from flowc.runtime.engine.state.events import Moved
from flowc.runtime.understanding.builtin.context import Commands, DialogueContext
from flowc.runtime.understanding.reader import Reading
from flowc.runtime.understanding.reader.expectations import Expectation, spelt
from flowc.runtime.understanding.reader.guesses import Guess
from flowc.runtime.understanding.reader.slots import Field
from flowc.runtime.understanding.text.polarity import may_confirm, polarity
from flowc.runtime.understanding.text.processing import plain_words
from flowc.runtime.understanding.text.spans import TokenSpan

# The more a mistake would cost, the surer the reader has to be.
EXACT, ANSWER, UNASKED, IMPLIED, NO, YES = 0.25, 0.5, 0.6, 0.75, 0.6, 0.9
# Below this, a guess does not even cast doubt on a yes.
_STRAY = 0.3
_TERSE, _DIGITS_OF_CODE = 3, 6
_FRAMING = ("filler", "courtesy", "assent", "question", "request", "negation", "unsure")
_POSSESSIVE = re.compile("['’]s?$")
_VERB_FOLLOWS = ("want", "wanted", "like", "need", "ready", "happy", "set", "good", "fine")


def sure_values(reading: Reading, guesses: Sequence[Guess]) -> dict[str, Any]:
    """By slot, in the order of the message. The yes or no that was asked for is left to `agreement`."""
    news = _news(guesses)
    return {
        guess.field.expected.name: _value(reading.words.message, guess)
        for guess in sorted(news, key=lambda each: (not each.field.is_asked, each.positions.start))
        if _is_sure(reading, guess)
        and _is_whole_list(reading, guess, news)
        and not _is_rivalled(reading, guess, guesses)
    }


def agreement(reading: Reading, asked: Expectation) -> bool | None:
    """The yes or no in a longer message. It gives way to a correction: "yes, 60" must not confirm 50."""
    message = reading.words.message
    odds = {each.value == asked.answers[True]: each.probability for each in reading.guesses if each.field.is_asked}
    changes = max((each.probability for each in _news(reading.guesses) if each.field.held is not None), default=0.0)
    turn = min((cue.start for cue in message.cues("question", "joiner") if cue.start), default=None)
    opening = polarity(message.part(0, turn).clauses()[0])
    if odds.get(False, 0.0) >= NO or (opening is False and changes < _STRAY and not message.has("unsure")):
        is_mixed = any(not message.is_negated(at) for at in message.covered("yes") - message.covered("no"))
        return None if changes >= ANSWER or is_mixed else False
    if changes >= _STRAY or message.has("handoff") or not may_confirm(message, asked.stakes):
        return None
    if not asked.is_confirmation:
        return True if odds.get(True, 0.0) >= NO or opening else None
    held = set(plain_words(" ".join(spelt(each.held) for each in reading.fields if each.held is not None)))
    unknown = [at for at in message.content("yes", "assent", "courtesy") if message.keys[at] not in held]
    only_echoes = all(message.keys[at] in asked.exact.echoes for at in unknown)
    runs_on = turn == 1 and not message.pauses_after(0) and message.cue_end(1, "question") > 1
    least = YES if runs_on or not opening else 0.0 if only_echoes and not message.has("request", "question") else _STRAY
    return True if odds.get(True, 0.0) >= least and not _sets_terms(reading, asked, unknown) else None


def withdrawal(reading: Reading) -> dict[str, None]:
    """The one answer that a message with no new value asks to change."""
    message, answered = reading.words.message, [each.expected for each in reading.fields if each.held is not None]
    if not message.has("correction", "previous") or message.is_question or message.has("negation"):
        return {}
    named = [each for each in answered if set(each.label) <= set(message.keys)]
    meant = answered[:1] if message.has("previous") and not named else named
    return {meant[0].name: None} if len(meant) == 1 else {}


def with_declared(
    context: DialogueContext, reading: Reading, fields: Sequence[Field], values: dict[str, Any]
) -> dict[str, Any]:
    """A `regex` or `lookup` that is named after an empty slot fills it, if no other value has those words."""
    message, found = reading.words.message, {}
    for name in (each.expected.name for each in fields if each.held is None and each.expected.takes_any_text):
        is_declared = name in context.turn.program.entities and name not in values and message.text == context.turn.text
        if is_declared and not message.is_question and len(matches := context.turn.reading.entities(name)) == 1:
            positions = message.positions(matches[0].start_char, matches[0].end_char)
            is_taken = any(matches[0].literal in str(each) for each in values.values())
            if not is_taken and not any(map(message.is_negated, positions)):
                found[name] = matches[0].value
    return values | found


def refused_answer(context: DialogueContext, message: TokenSpan) -> Commands:
    """A reply that cannot be the slot's value goes to the question's own checks, which say what is wrong with it."""
    asked, text = context.asked, message.text.strip()
    if asked is None or not context.flow or asked.takes_any_text or not context.may_fill(asked):
        return []
    return context.answer(text) if _is_refused(context, asked, text) else []


def listed(message: TokenSpan) -> str:
    """All of these words as a list. The engine splits one at commas, and knows no "then"."""
    items = message.part(min(message.skip("filler", "request", "lead_in"), len(message) - 1))
    joints = sorted(items.covered("joiner") | {-1, len(items)})
    extents = (items.extent(start + 1, end) for start, end in pairwise(joints) if end > start + 1)
    return ", ".join(message.text[start:end] for start, end in extents)


def is_whole_answer(reading: Reading) -> bool:
    """The answer to a free-text question opens the message, and the reader cannot tell where it ends."""
    message = reading.words.message
    match [each for each in reading.guesses if each.probability >= _STRAY]:
        case [Guess(field) as guess] if field.is_asked and field.expected.kind in ("text", "date", "time"):
            is_open_ended = 0 in guess.positions and guess.probability < IMPLIED <= guess.presence
            is_bare = not message.has(*_FRAMING) and len(message.clauses()) == 1
            return field.expected.takes_any_text and is_open_ended and is_bare
    return False


def is_terse(message: TokenSpan) -> bool:
    return len(message.content()) == len(message) <= _TERSE and not message.has_cues and len(message.clauses()) == 1


def is_repeated(context: DialogueContext, message: TokenSpan) -> bool:
    """The user has just sent this very text, and it was not understood."""
    earlier = (
        context.conversation.recent(1) if any(each.name == "utter_ask_rephrase" for each in context.turn.said) else ()
    )
    return any((each.text or "").strip() == message.text.strip() for each in earlier)


def has_looped(context: DialogueContext) -> bool:
    """The last answer was taken and the same slot is asked for anew, so "I meant ..." must not answer it."""
    frame = context.turn.snapshot.stack[-1].frames[-1]
    events = (event for record in context.conversation.recent(1) for event in record.events)
    passed = any(isinstance(each, Moved) and (each.flow, each.state) == (frame.flow, frame.state) for each in events)
    return passed and context.asked is not None and not context.asked.early


def _is_refused(context: DialogueContext, asked: Expectation, text: str) -> bool:
    if asked.slot.type in ("text", "any"):
        step = context.turn.question and context.turn.question.step
        is_checked = bool(step and step.rejections) or f"validate_{asked.name}" in context.turn.program.actions
        return is_checked and asked.kind != "yes_no" and not context.values.fitting(asked.exact)
    try:
        return coerce(asked.slot, text) is None
    except Misfit:
        return True


def _news(guesses: Sequence[Guess]) -> list[Guess]:
    return [each for each in guesses if each.field.held is None or not same_value(each.value, each.field.held)]


def _is_sure(reading: Reading, guess: Guess) -> bool:
    field, message = guess.field, reading.words.message
    least = _least(guess)
    # Any words would fit free text, so a message of one clause must also read as an answer.
    is_loose = reading.fields and field.expected.takes_any_text and not guess.is_exact
    if is_loose and reading.acts["inform"] < UNASKED and not message.has_clauses:
        return False
    if field.is_asked:
        is_barred = field.expected.kind == "yes_no" or (_is_no_sum(guess) and message.ends_in_question_mark)
        return guess.probability >= least and not is_barred
    return guess.probability >= least and not (guess.positions and _is_misplaced(reading, guess))


def _least(guess: Guess) -> float:
    """A yes, a no or a withdrawal has no words of its own, and so is only implied."""
    field = guess.field
    if guess.is_exact:
        return EXACT
    if field.is_asked or field.expected.kind == "list" or (field.held is not None and guess.positions):
        return ANSWER
    return UNASKED if guess.positions else IMPLIED


def _is_no_sum(guess: Guess) -> bool:
    return guess.field.expected.is_money and str(guess.value).isalpha()


def _is_misplaced(reading: Reading, guess: Guess) -> bool:
    """A secret is taken only at its question, a request is not its own reason, and "2 bills" or "at 5" is no sum."""
    message, expected, positions = reading.words.message, guess.field.expected, guess.positions
    if expected.is_secret or (expected.kind == "prose" and 0 in positions) or _is_no_sum(guess):
        return True
    if expected.is_money and not guess.is_exact:
        is_counting = positions.stop in message.content("correction") and not message.pauses_after(positions[-1])
        times = (each for each in reading.words.values.candidates if each.kind == "time")
        is_hour = any(positions[0] in reading.words.positions(each) for each in times)
        if is_hour or (is_counting and guess.field.held is not None):
            return True
    return expected.kind in ("text", "number") and _touches_a_code(message, guess)


def _touches_a_code(message: TokenSpan, guess: Guess) -> bool:
    """In "account 12345678" the word only labels the figure, so neither is a name or an amount."""
    at = guess.positions[-1] + (guess.field.expected.kind == "text")
    is_long = 0 < at < len(message) and message.keys[at].isdecimal() and len(message.keys[at]) >= _DIGITS_OF_CODE
    if not is_long or not message.words[at - 1].text.islower() or message.pauses_after(at - 1):
        return False
    return at - 1 in message.content() and message.keys[at - 1] not in guess.field.expected.exact.echoes


def _is_rivalled(reading: Reading, guess: Guess, guesses: Sequence[Guess]) -> bool:
    """In "I owe 300 but can pay 100", a second figure that nothing accounts for may be the one that is meant."""
    words, expected = reading.words, guess.field.expected
    if expected.kind != "number" or (guess.probability >= YES and not expected.is_money):
        return False
    used = {at for each in guesses if each is guess or each.probability >= _STRAY for at in each.positions}
    kinds = ("money",) if guess.is_exact else ("money", "number")
    figures = (each for each in words.values.candidates if each.kind in kinds and not each.doubt and not each.latent)
    return any(used.isdisjoint(words.positions(each)) and each.value != guess.field.held for each in figures)


def _is_whole_list(reading: Reading, guess: Guess, news: Sequence[Guess]) -> bool:
    """A list that comes before its question is not taken in part."""
    message, positions = reading.words.message, guess.positions
    if guess.field.expected.kind != "list" or guess.field.is_asked or guess.field.held is not None:
        return True
    used = {at for each in news if each.probability >= _STRAY for at in each.positions}
    spare = [at for at in message.content("request", "courtesy") if at not in used]
    spare = [at for at in spare if message.keys[at] not in guess.field.expected.exact.echoes]
    is_continued = positions.start - 1 in message.covered("joiner") or positions.start - 1 in spare
    return not is_continued and not any(at >= positions.stop for at in spare)


def _sets_terms(reading: Reading, asked: Expectation, unknown: list[int]) -> bool:
    """Whether something new, such as "tomorrow", "to my brother" or "I'll stay", comes before a further request."""
    message = reading.words.message
    end = min((cue.start for cue in message.cues("question", "joiner", "request") if cue.start), default=len(message))
    typed = [each for each in reading.words.values.candidates if not (each.latent and each.kind == "number")]
    placed = {at for each in typed for at in reading.words.positions(each)}
    if any(at < end and (at in unknown or message.keys[at] in message.language.stop_words) for at in placed):
        return True
    news = [at for at in unknown if at < end and message.keys[at] not in asked.exact.echoes]
    if any(cue.end <= at for cue in message.cues("intention") for at in news):
        return True
    thanks = {cue.end for cue in message.cues("courtesy")}
    links = [at for at, key in enumerate(message.keys) if key in ("to", "for", "from", "in") and at not in thanks]
    return any(0 < at - link <= 2 and message.keys[link - 1] not in _VERB_FOLLOWS for at in news for link in links)


def _value(message: TokenSpan, guess: Guess) -> Any:
    field, after = guess.field, guess.positions.stop
    if field.expected.kind == "text" and len(guess.positions) == 1 and after in message.content():
        is_owner = message.words[after].text.islower() and not message.pauses_after(after - 1)
        return _POSSESSIVE.sub("", str(guess.value)) if is_owner and field.expected.takes_any_text else guess.value
    if field.expected.slot.type != "list" or guess.value is None:
        return guess.value
    if field.is_asked or field.held is None:
        return listed(message if field.is_asked else message.part(guess.positions.start, guess.positions.stop))
    # "LHR, not ARN" changes one item.
    for item in field.held if isinstance(field.held, list) else ():
        if any(key == spelt(item) and message.is_negated(at) for at, key in enumerate(message.keys)):
            return [guess.value if each == item else each for each in field.held]
    return guess.value
