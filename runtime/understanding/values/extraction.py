"""Finds values for several slots in one message, as in "send 50 to Ann". Each word serves one slot at most."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import Any

from rapidfuzz.distance import OSA

from flowc.runtime.engine.state.parsed_message import EntityMatch, ParsedMessage
from flowc.runtime.understanding.text.spans import TokenSpan
from flowc.runtime.understanding.values.expectations import NUMERIC_KINDS, VERBATIM_KINDS, Expectation
from flowc.runtime.understanding.values.names import LINKS, MAX_NAME_WORDS, name_at, names
from flowc.runtime.understanding.values.numbers import code_around, codes, is_counting, is_partial, number_for
from flowc.runtime.understanding.values.trimming import trimmed

_MOMENTS = {"date": ("date", "latent_date"), "time": ("time",)}
_BUILT_IN_ENTITIES = frozenset({"number", "date", "latent_date", "time", "email"})


class ValueFinder:
    """`found` maps slots to values, and `taken` holds the positions of the words that gave them.

    `wanted` is in order of preference, for a value that would fit more than one.
    """

    def __init__(self, message: TokenSpan, reading: ParsedMessage, wanted: Sequence[Expectation]) -> None:
        self._message = message
        self._reading = reading
        self._wanted = [each for each in wanted if each.kind != "yes_no"]
        self.found: dict[str, Any] = {}
        self.taken: set[int] = set()
        if self._wanted and message.content():
            # The surest evidence claims its words first.
            self._find_entities()
            self._find_options()
            self._find_moments()
            self._find_labelled()
            self._find_lists()
            self._find_names("place")
            self._find_numbers()
            self._find_codes()
            self._find_names("person")
            self._find_object()

    def _open(self, *kinds: str) -> list[Expectation]:
        return [each for each in self._wanted if each.slot.name not in self.found and (not kinds or each.kind in kinds)]

    def _is_free(self, positions: Sequence[int]) -> bool:
        return bool(positions) and self.taken.isdisjoint(positions) and not self._message.is_negated(positions[0])

    def _take(self, expected: Expectation, value: Any, positions: Sequence[int]) -> None:
        self.found[expected.slot.name] = value
        self.taken.update(positions)

    def _entities(self, *names: str) -> Iterator[tuple[EntityMatch, list[int]]]:
        matches = [match for name in names for match in self._reading.entities(name)]
        for match in sorted(matches, key=lambda each: (each.start_char, -each.end_char)):
            if self._is_free(positions := self._message.positions(match.start_char, match.end_char)):
                yield match, positions

    def _best_for(self, candidates: list[Expectation], positions: Sequence[int]) -> Expectation:
        """The slot that the neighbouring words point to: "3 nights", "from Oslo"."""
        message, start = self._message, positions[0]
        near = {*message.stems[max(start - 2, 0) : start], *message.stems[positions[-1] + 1 : positions[-1] + 3]}
        introduced = [cue.name for cue in message.cues("before_origin", "before_place") if cue.end == start]

        def fit(expected: Expectation) -> tuple[bool, bool, bool]:
            right_end = bool(introduced) and expected.is_origin == ("before_origin" in introduced)
            return not near.isdisjoint(expected.label), right_end, not near.isdisjoint(expected.asked - expected.topic)

        return max(candidates, key=fit)

    def _find_entities(self) -> None:
        def entities_of(expected: Expectation) -> set[str]:
            named = {expected.slot.name, *(each.entity for each in expected.slot.mappings if each.entity)}
            return named - _BUILT_IN_ENTITIES | ({"email"} if expected.kind == "email" else set())

        for name in sorted({name for each in self._wanted if each.kind != "list" for name in entities_of(each)}):
            for match, positions in self._entities(name):
                if candidates := [each for each in self._open() if name in entities_of(each)]:
                    self._take(self._best_for(candidates, positions), match.value, positions)

    def _find_options(self) -> None:
        for expected in self._open():
            mentions = [each for each in mentioned_options(self._message, expected) if self._is_free(each[1])]
            # A figure, "any" or "new" is seldom meant as the choice that it spells, unless it was asked for.
            units = {at - 1 for at in expected.echoed_in(self._message) if is_counting(self._message, at - 1)}
            telling = {at for at in self._message.content("light_verb") if not self._message.keys[at].isdigit()} | units
            mentions = [each for each in mentions if not telling.isdisjoint(each[1])]
            if len({str(value) for value, _ in mentions}) == 1:
                self._take(expected, *mentions[0])

    def _find_moments(self) -> None:
        for kind, entities in _MOMENTS.items():
            for match, positions in self._entities(*entities) if self._open(kind) else ():
                if candidates := self._open(kind):
                    start = positions[0] + (self._message.keys[positions[0]] in ("on", "at"))
                    expected = self._best_for(candidates, positions)
                    typed = self._message.typed(start, positions[-1] + 1)
                    # A date in figures stays as it is, since its day and month could be taken for each other.
                    if expected.date_format and any(map(str.isalpha, typed)):
                        typed = date.fromisoformat(match.value).strftime(expected.date_format)
                    self._take(expected, typed, positions)

    def _find_labelled(self) -> None:
        """As in "the name is Ann", "change the name to Ann" and "use Ann as the name"."""
        message = self._message
        for cue in message.cues("copula"):
            clause_starts = [*message.clause_starts(), len(message)]
            start = max(at for at in clause_starts if at <= cue.start)
            end = min(at for at in clause_starts if at >= cue.end)
            if message.keys[cue.start] == "as":
                label, span = range(end - 1, end), range(message.skip("filler", "lead_in", start=start), cue.start)
            else:
                label, span = range(max(cue.start - 2, start), cue.start), range(cue.end, end)
            if not label or not span or cue.end < message.cue_end(cue.start, "copula"):
                continue
            stems = [message.stems[at] for at in label]
            # "Send money to Ann" has the label of an amount, but names the flow.
            named = [each for each in self._open() if stems[-1] in each.label - each.topic and _takes_text(each)]
            value = trimmed(message.part(span.start, span.stop))
            if named and self._is_free(span) and 0 < len(value) <= MAX_NAME_WORDS and value.content("previous"):
                best = max(named, key=lambda each: len(each.label.intersection(stems)))
                self._take(best, value.typed(), [*label[-1:], *span])

    def _find_numbers(self) -> None:
        kinds: Sequence[str] = NUMERIC_KINDS
        for match, positions in self._entities("number") if self._open(*kinds) else ():
            labelled = self._labelled_by_neighbours(positions)
            candidates = labelled or [each for each in self._open(*kinds) if self._may_stand_alone(positions, each)]
            if candidates and not is_partial(self._message, positions, candidates[0]):
                expected = self._best_for(candidates, positions)
                self._take(expected, number_for(expected, match), positions)
                # The 700 of "500 to 700" is no count, though it may be a second amount.
                kinds = kinds if labelled else (expected.kind,)

    def _labelled_by_neighbours(self, positions: list[int]) -> list[Expectation]:
        """The slots that a number is shown to be for: "$5", "age 5", "5 people", or "5 coffees" for the cups."""
        message, first, last = self._message, positions[0], positions[-1]
        if message.is_money(last):
            return self._open("money")
        before, after = message.stems[max(first - 2, 0) : first], message.stems[last + 1 : last + 3]
        units = {cue.name for cue in message.language.kinds.find(message.keys[last + 1 : last + 3])}
        return [
            each
            for each in self._open(*NUMERIC_KINDS)
            if each.kind in units
            or (each.label - each.topic).intersection(before + after)
            or (each.kind == "count" and each.topic.intersection(after))
        ]

    def _may_stand_alone(self, positions: list[int], expected: Expectation) -> bool:
        """Not the number of "that one", "at 5", "account 1234" or "555 0132", and no sum in "3 installments"."""
        message, first, language = self._message, positions[0], self._message.language
        is_pronoun = len(positions) == 1 and message.keys[first] in language.stop_words
        if is_pronoun or message.is_money(positions[-1]) or len(code_around(message, first)) > len(positions):
            return False
        if expected.kind != "count" and is_counting(message, positions[-1]):
            return False
        if first == 0 or message.pauses_after(before := first - 1) or before in self.taken:
            return True
        is_noun = message.stems[before] in language.related and message.keys[before] not in language.verbs
        is_hour = message.cue_end(before, "before_hour") > before and len(message.keys[first]) < 3
        is_no_age = expected.kind == "age" and message.cue_end(before, "preposition") > before
        return not (is_hour or is_no_age or (is_noun and message.stems[before] not in expected.topic))

    def _find_codes(self) -> None:
        message = self._message
        for span in codes(message) if self._open("code") else ():
            is_date = any(span.start in positions for _, positions in self._entities("date", "time"))
            if not is_date and self._is_free(span) and (candidates := self._open("code")):
                self._take(self._best_for(candidates, span), message.typed(span.start, span.stop).lstrip("#"), span)

    def _find_lists(self) -> None:
        """As in "from Oslo to Paris and Rome"."""
        message = self._message
        for expected, cue in zip(self._open("list"), message.cues("before_origin"), strict=False):
            spans, start = [], cue.end
            while start < len(message) and (span := name_at(message, start, expected, self.taken)):
                spans.append(span)
                start = message.skip("before_place", "joiner", start=span.stop)
            if len(spans) > 1:
                items = [message.typed(span.start, span.stop) for span in spans]
                self._take(expected, items, range(spans[0].start, spans[-1].stop))

    def _find_names(self, kind: str) -> None:
        # With no word to introduce it, a capitalised word is taken for a person.
        message, bare = self._message, kind == "person" or not self._open("person")
        for expected in self._open(kind)[:1]:
            for span in names(message, expected, self.taken, bare):
                if self._is_free(span) and (candidates := self._open(kind)):
                    self._take(self._best_for(candidates, span), message.typed(span.start, span.stop), span)

    def _find_object(self) -> None:
        """The scarf of "order a scarf", for the slot `gift` of the flow `order_gift`."""
        message = self._message
        expected = next((each for each in self._open("text") if each.label & each.topic and not each.options), None)
        verb = message.skip("filler", "request", "lead_in")
        if expected and verb < len(message) and message.stems[verb] in expected.topic and message.is_request:
            start = message.cue_end(verb + 1, "article")
            span = name_at(message, start, expected, self.taken) if start < len(message) else None
            if span and (span.stop == len(message) or message.cue_end(span.stop, *LINKS) > span.stop):
                self._take(expected, message.typed(span.start, span.stop), span)


def _takes_text(expected: Expectation) -> bool:
    return expected.kind not in (*NUMERIC_KINDS, "choice") and (
        expected.kind not in VERBATIM_KINDS or expected.kind == "secret"
    )


def mentioned_options(message: TokenSpan, expected: Expectation) -> list[tuple[Any, range]]:
    """The options that are said in full, typos allowed, less any that is only a part of a longer one."""
    found = [
        (option.value, range(start, start + len(option.stems)))
        for option in expected.options
        for start in range(len(message) - len(option.stems) + 1)
        if all(is_like(message.stems[start + at], stem) for at, stem in enumerate(option.stems))
    ]
    return [(value, span) for value, span in found if not any({*span} < {*other} for _, other in found)]


def is_like(said: str, stem: str) -> bool:
    close = len(stem) > 5 and said[0] == stem[0] and stem.isalpha()
    return said == stem or (close and OSA.distance(said, stem, score_cutoff=1) <= 1)
