"""The values of one message, as each slot may take them."""

import re
from datetime import date, time
from typing import Any

from flowc.runtime.understanding.entities.candidate import Candidate
from flowc.runtime.understanding.entities.scan import scan
from flowc.runtime.understanding.exact.expected import Expected
from flowc.runtime.understanding.exact.options import PADDING, find_options, is_echo, unexplained

_SERVED_BY = {
    "number": ("number", "money"),
    "money": ("number", "money"),
    "date": ("date",),
    "time": ("time",),
    "email": ("email",),
    "phone": ("phone",),
    "code": ("code",),
}
_SHARED_SIGNS = {"$": "USD CAD AUD NZD SGD HKD TWD MXN ARS CLP COP UYU DOP BRL PHP", "¥": "JPY CNY"}
_BARE_TIME = re.compile(r"\d\d?(?:\.\d\d)?")


class Values:
    """A method that gives a value gives None to refuse, and then the question should be asked again."""

    def __init__(self, text: str, language: str, now: float) -> None:
        self.text = text
        self._language = language
        self._now = now
        self._scan = scan(text, language, now, None)
        self._options: dict[Expected, list[Candidate]] = {}

    @property
    def candidates(self) -> list[Candidate]:
        """The numbers, sums, dates, times, addresses, phone numbers and codes, by position."""
        return self._scan.candidates

    def options(self, expected: Expected) -> list[Candidate]:
        if expected not in self._options:
            phrases = expected.phrases(self._scan.lexicon)
            self._options[expected] = find_options(self._scan, phrases, expected.echoes) if expected.options else []
        return self._options[expected]

    def fitting(self, expected: Expected) -> list[Candidate]:
        """The candidates that could serve the slot, doubted ones included, by position."""
        message = scan(self.text, self._language, self._now, expected.order) if expected.order else self._scan
        typed = [each for each in message.candidates if each.kind in _SERVED_BY.get(expected.kind, ())]
        options = [each for each in self.options(expected) if not _is_within(each, typed)]
        typed = [each for each in typed if not _is_within(each, options)]
        # A latent number or option is more often another word, unless the reply says little else.
        return [
            each
            for each in sorted([*typed, *options], key=lambda each: each.start)
            if not each.latent or each.kind in ("date", "time") or self._is_meant(each, expected)
        ]

    def value(self, expected: Expected, start: int, end: int) -> Any:
        """What `text[start:end]` gives the slot. A span that touches a number, date or option stands for all of it."""
        fitting = self.fitting(expected)
        touched = [each for each in fitting if each.overlaps(start, end)]
        if expected.closed:
            rivals = [each for each in fitting if any(self._are_alternatives(each, other) for other in touched)]
            return self._agreed(expected, [*touched, *rivals])
        if any(each.doubt == "negated" and self._is_all(each, start, end) for each in touched):
            return None
        if len(touched) == 1 and not touched[0].doubt and self._is_all(touched[0], start, end):
            return self._worth(expected, touched[0])
        start, end = min([start, *(each.start for each in touched)]), max([end, *(each.end for each in touched)])
        return self.text[start:end].strip() or None

    def answer(self, expected: Expected) -> Any:
        """The value, if the whole reply is one and says nothing more. Refused values may stand beside it."""
        fitting = self.fitting(expected)
        meant = [each for each in fitting if each.doubt != "negated"]
        if not meant and expected.kind == "time" and _BARE_TIME.fullmatch(self.text.strip()):
            return self._bare_time(expected)
        rest = [each for each in unexplained(self._scan, fitting, expected.echoes) if not each.has("no")]
        if len(meant) < len(fitting):
            rest = [each for each in rest if not each.has("negation", "but", "except", "retraction")]
        if expected.kind == "list" or rest or (self.text.rstrip().endswith("?") and len(self._scan.words) > 3):
            return None
        if not expected.closed and expected.kind in ("date", "time"):
            return self.value(expected, meant[0].start, meant[0].end) if len(meant) == len(fitting) == 1 else None
        return self._agreed(expected, meant)

    def attempts(self, expected: Expected) -> bool:
        """Whether the reply is a try at what was asked and nothing else, so that no other slot may have it."""
        tries = self.fitting(expected)
        if expected.kind in ("number", "money", "date", "time"):
            tries = [*tries, *(each for each in self.candidates if each.kind in ("number", "code", "phone"))]
        return bool(tries) and not unexplained(self._scan, tries, expected.echoes)

    def _bare_time(self, expected: Expected) -> Any:
        """At a question for a time, `19` and `19.30` are times."""
        hour, _, minute = self.text.strip().partition(".")
        if not minute and int(hour) <= 12:
            return None
        return (
            Values(f"{hour}:{minute or '00'}", self._language, self._now).answer(expected) if expected.closed else None
        )

    def _is_meant(self, found: Candidate, expected: Expected) -> bool:
        """`one` is a number in `just one` and `one ticket`, but not in `one moment` or `the blue one`."""
        tokens = self._scan.tokens
        if found.kind == "option" or self._scan.lexicon.language != "en":
            after = next((each for each in tokens if each.start >= found.end and each.is_word), None)
            is_counting = after is not None and not after.has(*PADDING) and is_echo(after, expected.echoes)
            is_article = found.kind == "option" and after is not None and not after.has("courtesy")
            return is_counting or not (is_article or unexplained(self._scan, [found], ()))
        before = [each for each in tokens if each.end <= found.start][-2:]
        after = next((each for each in tokens if each.start >= found.end), None)
        is_described = len(before) == 2 and before[0].has("pointer") and before[1].is_word and not before[1].roles
        is_pronoun = is_described or any(each.has("pointer", "shift", "ordinal") for each in before[-1:])
        return not is_pronoun and not (after and after.has("delay") and not is_echo(after, expected.echoes))

    def _is_all(self, found: Candidate, start: int, end: int) -> bool:
        """Whether the span holds nothing of weight besides the candidate."""
        return not any(start <= each.start < end for each in unexplained(self._scan, [found], ()))

    def _are_alternatives(self, one: Candidate, other: Candidate) -> bool:
        """`Monday or Friday` settles nothing."""
        low, high = min(one.end, other.end), max(one.start, other.start)
        between = [each for each in self._scan.tokens if low <= each.start < high and not each.has(*PADDING)]
        return len(between) == 1 and between[0].has("or")

    def _agreed(self, expected: Expected, found: list[Candidate]) -> Any:
        values = [None if each.doubt else self._worth(expected, each) for each in found]
        return values[0] if values and values.count(values[0]) == len(values) else None

    def _worth(self, expected: Expected, found: Candidate) -> Any:
        typed = self.text[found.start : found.end]
        match found.kind:
            case "number" | "money":
                return self._amount(expected, found, typed)
            case "date" if expected.closed:
                return date.fromisoformat(found.value).strftime(expected.format) if expected.format else found.value
            case "time" if expected.closed:
                clock = time.fromisoformat(found.value)
                return clock.strftime(expected.format) if expected.format else found.value.removesuffix(":00")
            case "date" | "time":
                return typed
        return found.value

    def _amount(self, expected: Expected, found: Candidate, typed: str) -> Any:
        if not expected.closed:  # A text slot keeps its zeros.
            return typed if typed.isdecimal() else str(found.value)
        if (currency := expected.slot.currency) is None:
            # Whether `50 cents` is 50 or 0.5 depends on what a plain number counts.
            return None if found.unit == "cent" else found.value
        is_own = found.unit in (None, "cent", "¤", currency) or currency in _SHARED_SIGNS.get(found.unit or "", "")
        return found.value if is_own else None


def _is_within(found: Candidate, others: list[Candidate]) -> bool:
    return any(each.start <= found.start and found.end <= each.end for each in others)
