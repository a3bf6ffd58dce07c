"""Reads a message as the answer to one question."""

from typing import Any

from flowc.runtime.engine.state.parsed_message import ParsedMessage
from flowc.runtime.understanding.text.spans import TokenSpan
from flowc.runtime.understanding.values.expectations import NUMERIC_KINDS, VERBATIM_KINDS, Expectation
from flowc.runtime.understanding.values.extraction import ValueFinder, is_like, mentioned_options
from flowc.runtime.understanding.values.names import MAX_NAME_WORDS
from flowc.runtime.understanding.values.numbers import codes, is_counting, is_partial, number_for
from flowc.runtime.understanding.values.polarity import polarity
from flowc.runtime.understanding.values.trimming import trimmed, unframed

_ASIDES = ("filler", "lead_in", "request", "trailer", "option")


def typed_answer(message: TokenSpan, reading: ParsedMessage, expected: Expectation) -> Any:
    """The value, if the message plainly holds one of the expected kind. Otherwise None."""
    if expected.kind == "yes_no":
        agrees = polarity(message, expected.asked | expected.topic, expected.stakes)
        return None if agrees is None else expected.answers[agrees]
    is_polite = message.opens_with("request") and len(message.content(*_ASIDES, "light_verb")) == 1  # "May I have 2?"
    if expected.kind in (*VERBATIM_KINDS, "list") or (message.is_question and len(message) > 2 and not is_polite):
        return None
    if expected.options and (option := _option(message, reading, expected)) is not None:
        return option
    if expected.kind in NUMERIC_KINDS:
        return _number(message, reading, expected)
    if expected.kind == "email" or expected.date_format:
        return ValueFinder(message, reading, [expected]).found.get(expected.slot.name)
    return None


def free_answer(message: TokenSpan, reading: ParsedMessage, expected: Expectation) -> str:
    """What the user typed, less the words around it: "It's Ann, thanks" is `Ann`."""
    if expected.kind in VERBATIM_KINDS or not message.words:
        whole = message.text.strip()
        return whole if len(message) == 0 or message.is_whole else message.typed()
    core = unframed(message, expected)
    if expected.kind == "list" and core.has("joiner"):
        # The engine splits a list at commas, and knows no "then".
        items = (clause.typed(clause.skip("joiner")) for _, clause in core.clauses(limit=None))
        return ", ".join(filter(None, items))
    if expected.kind == "code" and len(spans := codes(core)) == 1:
        # A word in capitals may be a part of it, as in `AB 1234`.
        is_part = any(core.words[at].text.isupper() for at in core.content() if at not in spans[0])
        return core.typed() if is_part else core.typed(spans[0].start, spans[0].stop)
    if expected.kind == "date" and core.has("negation"):
        return str(ValueFinder(core, reading, [expected]).found.get(expected.slot.name) or message.typed())
    return core.typed()


def could_be(value: TokenSpan, expected: Expectation) -> bool:
    """Whether this is anything like a value of the expected kind, rather than a remark: "I don't have it"."""
    text = value.typed()
    is_remark = len(value) > 2 and (value.opens_with("subject", "request") or value.has("negation", "unsure"))
    if expected.kind in ("code", "email"):
        return not is_remark or bool(codes(value))
    if expected.kind == "person" and not 0 < len(value) <= MAX_NAME_WORDS:
        return False
    is_yes = len(text) > 2 and len(value.covered("yes", *("no",) * (len(value) > 1))) == len(value)
    return expected.kind not in ("person", "place") or not (is_remark or is_yes)


def _number(message: TokenSpan, reading: ParsedMessage, expected: Expectation) -> Any:
    found = {}
    # The "one" of "one moment" and "the blue one" is no number.
    says_more = set(message.content(*_ASIDES, "currency")) - expected.echoed_in(message)
    for match in reading.entities("number"):
        positions = message.positions(match.start_char, match.end_char)
        if not positions or message.is_negated(positions[0]):
            continue
        is_pronoun = len(positions) == 1 and message.keys[positions[0]] in message.language.stop_words
        is_aside = not message.covered("courtesy").isdisjoint(positions)
        is_sum = expected.kind == "money" and message.is_money(positions[-1])
        if expected.slot.type != "float" and says_more.difference(positions) and not is_sum:
            return None  # A text slot keeps the unit of "3 years".
        is_delay = expected.kind == "money" and is_counting(message, positions[-1]) and message.has("delay")
        if is_delay or is_partial(message, positions, expected):
            return None
        if not (is_pronoun and (says_more or is_aside)):
            found[match.value] = match
    return number_for(expected, found.popitem()[1]) if len(found) == 1 else None


def _option(message: TokenSpan, reading: ParsedMessage, expected: Expectation) -> Any:
    """One that is said in full, or else the only one that has any of the message's words."""
    if trimmed(message).has("unsure"):
        return next((each.value for each in expected.options if list(each.stems) == message.stems), None)
    mentions = mentioned_options(message, expected)
    said = {str(value): value for value, span in mentions if not message.is_negated(span.start)}
    if not mentions:
        figures = {str(match.value) for match in reading.entities("number")}
        said = {str(each.value): each.value for each in expected.options if str(each.value) in figures}
    if not mentions and not said:
        content = [at for at in message.content(*_ASIDES) if not message.is_negated(at)]
        # Any text can fill a slot that only suggests values, so there every word has to fit.
        fits = any if expected.kind == "choice" else all
        said = {
            str(option.value): option.value
            for option in expected.options
            if content and fits(any(is_like(message.stems[at], stem) for stem in option.stems) for at in content)
        }
    if expected.kind != "choice" and mentions and len(message.content(*_ASIDES)) > len(mentions[0][1]) + 1:
        return None
    return next(iter(said.values())) if len(said) == 1 else None
