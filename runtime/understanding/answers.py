"""Reads a message as the answer to one question."""

from typing import Any

from flowc.runtime.engine.reading import Reading
from flowc.runtime.understanding.expectations import NUMERIC_KINDS, VERBATIM_KINDS, Expectation
from flowc.runtime.understanding.passage import Passage
from flowc.runtime.understanding.polarity import polarity
from flowc.runtime.understanding.values import ValueFinder, is_code, is_like, mentioned_options, number_for, trimmed

_ASIDES = ("filler", "lead_in", "request", "trailer", "option")


def typed_answer(message: Passage, reading: Reading, expected: Expectation) -> Any:
    """The value, if the message plainly holds one of the expected kind. Otherwise None."""
    if expected.kind == "yes_no":
        agrees = polarity(message, expected.asked | expected.topic)
        return None if agrees is None else expected.answers[agrees]
    if expected.kind in VERBATIM_KINDS or expected.kind == "list" or (message.is_question and len(message) > 2):
        return None
    if expected.options and (option := _option(message, reading, expected)) is not None:
        return option
    if expected.kind in NUMERIC_KINDS:
        return _number(message, reading, expected)
    if expected.kind == "email" or expected.date_format:
        return ValueFinder(message, reading, [expected]).found.get(expected.slot.name)
    return None


def free_answer(message: Passage, reading: Reading, expected: Expectation) -> str:
    """What the user typed, less the words around it: "It's Ann, thanks" is `Ann`."""
    if expected.kind in VERBATIM_KINDS or not message.words:
        whole = message.text.strip()
        return whole if len(message) == 0 or message.is_whole else message.typed()
    core = trimmed(message.part(_after_lead_in(message, expected)))
    if expected.kind == "list" and core.has("joiner"):
        # The engine splits a list at commas, and knows no "then".
        items = (clause.typed(clause.skip("joiner")) for _, clause in core.clauses(limit=None))
        return ", ".join(filter(None, items))
    if expected.kind == "code":
        codes = [at for at in range(len(core)) if is_code(core, at)]
        if len(codes) == 1 and all(core.keys[at].isalpha() for at in core.content() if at != codes[0]):
            joined = core.typed() if " " not in core.typed() else None
            return joined or core.typed(codes[0], codes[0] + 1)
    if expected.kind in ("person", "place") and len(core.content()) < len(core) and len(core) > 3:
        found = ValueFinder(message, reading, [expected])
        if found.found and not set(message.content(*_ASIDES)) - found.taken - _echoes(message, expected):
            return str(found.found[expected.slot.name])
    return core.typed()


def _echoes(message: Passage, expected: Expectation) -> set[int]:
    return {at for at, stem in enumerate(message.stems) if stem in expected.topic or stem in expected.asked}


def _after_lead_in(message: Passage, expected: Expectation) -> int:
    """Where the value begins. Something is always left, since a name can be any word."""
    start, known = 0, expected.label | expected.asked
    while True:
        end = message.cue_end(start, "filler", "lead_in")
        if end == start + 1 and start and message.words[start].text.istitle():
            return start  # "It's Will", "to So Young".
        if message.cue_end(start, "possessive") > start:
            # "My first name is ...", "the order number is ...".
            for cue in message.cues("copula"):
                names_it = start + 1 < cue.start <= start + 4 and not known.isdisjoint(message.stems[start : cue.start])
                end = max(end, cue.end) if names_it and message.keys[cue.start] != "of" else end
        elif expected.kind == "text" and message.keys[start] in ("a", "an") and message.words[start].text.islower():
            end = start + 1
        if end == start or end >= len(message):
            return start
        start = end


def _number(message: Passage, reading: Reading, expected: Expectation) -> Any:
    found = {}
    # The "one" of "one moment" and "the blue one" is no number.
    says_more = set(message.content(*_ASIDES, "currency")) - _echoes(message, expected)
    for match in reading.entities("number"):
        positions = message.positions(match.start_char, match.end_char)
        is_pronoun = len(positions) == 1 and message.keys[positions[0]] in message.language.stop_words
        is_aside = not message.covered("courtesy").isdisjoint(positions)
        is_sum = expected.kind == "money" and bool(positions) and message.is_money(positions[-1])
        if expected.slot.type != "float" and says_more.difference(positions) and not is_sum:
            return None  # A text slot keeps the unit of "3 years".
        if positions and not message.is_negated(positions[0]) and not (is_pronoun and (says_more or is_aside)):
            found[match.value] = match
    return number_for(expected, found.popitem()[1]) if len(found) == 1 else None


def _option(message: Passage, reading: Reading, expected: Expectation) -> Any:
    """One that is said in full, or else the only one that has any of the message's words."""
    if message.has("unsure"):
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
