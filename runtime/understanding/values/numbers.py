"""What the figures in a message stand for: an amount, a count of something, or a part of a code."""

import re
from typing import Any

from flowc.runtime.engine.state.parsed_message import EntityMatch
from flowc.runtime.understanding.text.spans import TokenSpan
from flowc.runtime.understanding.values.expectations import Expectation

_JOINTS = ("-", "_", "/")
_BETWEEN_GROUPS = ("", "(", ")")
_CODE = re.compile("[@#]|.{4}")


def number_for(expected: Expectation, match: EntityMatch) -> Any:
    return match.value if expected.slot.type == "float" else str(match.value)


def is_counting(message: TokenSpan, position: int) -> bool:
    """Whether a plural follows, as in "3 installments"."""
    noun = position + 1
    if noun not in message.content("currency", "filler") or message.pauses_after(position):
        return False
    return message.words[noun].text.islower() and message.keys[noun].endswith(message.language.plurals)


def is_partial(message: TokenSpan, positions: list[int], expected: Expectation) -> bool:
    """The number is not the whole quantity, as in "half a million" and "50 cents"."""
    fractions = message.covered("fraction") - expected.echoed_in(message)
    return any(positions[0] - 2 <= at <= positions[-1] + 4 for at in fractions)


def code_around(message: TokenSpan, position: int) -> range:
    """The words that are written as one with this one, such as `BK-20931` or `+1 (415) 555 0132`."""
    words = message.words

    def joins_next(at: int) -> bool:
        are_groups = words[at].text.isdecimal() and words[at + 1].text.isdecimal()
        is_tight = words[at].end + 1 == words[at + 1].start
        return (is_tight and words[at].after in _JOINTS) or (are_groups and words[at].after in _BETWEEN_GROUPS)

    start = end = position
    while start and joins_next(start - 1):
        start -= 1
    while end + 1 < len(words) and joins_next(end):
        end += 1
    has_figures = any(char.isdigit() or char == "@" for word in words[start : end + 1] for char in word.text)
    return range(start, end + 1) if has_figures and not message.is_money(end) else range(0)


def codes(message: TokenSpan) -> list[range]:
    """A few figures are more often a number, unless they end a message as short as "delete order 12"."""
    spans = [*filter(None, dict.fromkeys(code_around(message, at) for at in range(len(message))))]
    is_short = len(spans) == 1 and spans[0].stop == len(message) < 4
    return [span for span in spans if is_short or _CODE.match(message.typed(span.start, span.stop))]
