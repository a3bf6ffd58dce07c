"""Dates and times, counted from the turn's time in UTC.

Each token gets a letter, and the forms in `days.py` and `clock.py` are regular expressions over those letters.
A word of the calendar that no form takes puts the date or time beside it in doubt.
"""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

from msgspec.structs import replace

from flowc.runtime.understanding.entities.candidate import Candidate, Kind
from flowc.runtime.understanding.entities.clock import TIME_FORMS
from flowc.runtime.understanding.entities.days import DATE_FORMS
from flowc.runtime.understanding.entities.lexicon import Lexicon, Token
from flowc.runtime.understanding.entities.phrasing import Form, Phrase, Unclear, symbol_of

_KINDS: tuple[tuple[Kind, list[Form]], ...] = (("time", TIME_FORMS), ("date", DATE_FORMS))
_FORMS = [(kind, *form) for kind, forms in _KINDS for form in forms]
_ANCHOR = re.compile("[DdCMWRQUTAKOPhq@]")
# What may not be left over beside a value. `#` is a token that some form has taken.
_UNREAD_BEFORE = {
    "date": re.compile(
        r"""(?: [VMQSO] | (?<![N1])U | Uf  # end of, next, the week of, weeks from
              | [eb]                      # before Friday
            )$""",
        re.VERBOSE,
    ),
    "time": re.compile(
        r"""(?: [Vhqeb]                              # every, after
              | [hq][^\#] | N[mgp] | U[ptf]          # minutes before or past it
              | N[-r&]                               # a range
            )$""",
        re.VERBOSE,
    ),
}
_UNREAD_AFTER = {
    "date": re.compile(
        r"""  [VMQSYU] | [eb](?![\#_])   # Friday week, but not Friday after 5pm
            | [N1]U[fgeb] | iN?U         # a count of weeks that no form took
            | [-']N | &[Nh1]+U?(?<=[hU]) # a range, a short year, or `and a half`
        """,
        re.VERBOSE,
    ),
    "time": re.compile(
        r"""  V | [_+]?Z | [eb](?![A-Z\#]) | -N                    # or later, a time zone, a range
            | [hq] | m1?[Nhq] | N(?![A-Z_]) | &1?[hqN](?!_)        # minutes that no form took
        """,
        re.VERBOSE,
    ),
}
_END_OF_A_RANGE = re.compile("[NO][-tr&][NO]M")  # 3 to 8 May


def find_moments(
    text: str, tokens: Sequence[Token], lexicon: Lexicon, now: float, order: str | None
) -> list[Candidate]:
    """By position. `order` is that of a date in figures, such as `DMY`, if the question names one."""
    kept = [each for each in tokens if "skip" not in each.roles]
    symbols = "".join(symbol_of(text, kept, at) for at in range(len(kept)))
    if not _ANCHOR.search(symbols):
        return []
    message = Phrase(text, kept, symbols, lexicon, datetime.fromtimestamp(int(now), UTC), order)
    found, rest = _match_forms(message)
    checked = [_checked(message, rest, *each) for each in found]
    return sorted(_merged(text, checked), key=lambda each: each.start)


def _match_forms(message: Phrase) -> tuple[list[tuple[int, int, Candidate]], str]:
    """Where two forms overlap the earlier one wins. What they take becomes `#` in the symbols that are returned."""
    found, rest = [], message.symbols
    for kind, pattern, read in _FORMS:
        for match in list(pattern.finditer(rest)):
            first, last = match.span()
            phrase = message.part(first, last)
            try:
                values = list(read(phrase))
            except Unclear:
                values = [phrase.candidate(kind, None, "ambiguous")]
            except (ValueError, OverflowError):  # Such as February 30, or 25:00.
                values = [phrase.candidate(kind, None, "partial")]
            if values:
                found += [(first, last, each) for each in values]
                rest = rest[:first] + "#" * (last - first) + rest[last:]
    return found, rest


def _checked(message: Phrase, rest: str, first: int, last: int, found: Candidate) -> Candidate:
    tokens = message.tokens
    before = _UNREAD_BEFORE[found.kind].search(rest, max(first - 2, 0), first)
    after = _UNREAD_AFTER[found.kind].match(rest, last)
    is_range = first > 1 and rest[first - 2] != "#" and _END_OF_A_RANGE.match(message.symbols, first - 2)
    # In a language whose words are not listed, the word beside a weekday or a time may mean `next` or `half`.
    is_beside_unknown = not message.lexicon.is_listed and "_" in rest[max(first - 1, 0) : last + 1]
    if not (before or after or is_range or (is_beside_unknown and (found.latent or found.kind == "time"))):
        return found
    start = tokens[first - (len(before[0]) if before else 0)].start
    end = tokens[(after.end() if after else last) - 1].end
    return replace(found, start=min(start, found.start), end=max(end, found.end), value=None, doubt="partial")


def _merged(text: str, found: list[Candidate]) -> Iterator[Candidate]:
    """Two dates with nothing between them are one, as in `tomorrow Friday`, and have to agree."""
    yield from (each for each in found if each.kind != "date")
    last = None
    for each in sorted((each for each in found if each.kind == "date"), key=lambda each: each.start):
        between = text[last.start : each.end] if last else ""
        if last and not text[last.end : each.start].strip() and any(map(str.isalpha, between)):
            agreed = last.value if last.value == each.value else None
            each = replace(last, end=max(each.end, last.end), value=agreed, doubt=last.doubt if agreed else "ambiguous")
        elif last:
            yield last
        last = each
    if last:
        yield last
