"""Phone numbers and codes. Their value is the text as typed, so no zero or letter is lost."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from flowc.runtime.understanding.entities.candidate import Candidate
from flowc.runtime.understanding.entities.lexicon import Token

_PHONE = re.compile(r"(?<![\w+.,/-])(?:\+ ?)?(?:\(\d{1,5}\)[ .-]?|\d[ .-]?){1,20}\d(?![\w/]|[.,-]\d)")
_PHONE_DIGITS = range(7, 16)
_DATE = re.compile(r"\d{4}[-.]\d\d?[-.]\d\d?|\d\d?[-.]\d\d?[-.]\d{4}|\d+\.\d+")
# Groups that hold a digit, or are capitals, belong together: `AB 1234`, `SW1A 1AA`, `DE89 3704 0044`.
_GROUP = r"[A-Za-z\d]{1,64}(?:[-_/.][A-Za-z\d]{1,64}){0,12}"
_PART = rf"(?:(?=[A-Za-z_/.-]{{0,64}}\d){_GROUP}|(?!(?:ID|PIN|OK|IS|MY|NO|ZIP|OTP|IBAN)\b)[A-Z]{{2,4}}\b)"
_CODE = re.compile(rf"(?<![A-Za-z\d@_])(?<!\d[,:]){_PART}(?: {_PART}){{0,12}}(?![A-Za-z\d@]|[,:]\d)")
_FEWEST_SPOKEN_DIGITS = 3


def find_codes(text: str, tokens: Sequence[Token]) -> Iterator[Candidate]:
    yield from _spoken(tokens)
    if not any(each.is_figure for each in tokens):
        return
    for match in _PHONE.finditer(text):
        if sum(map(str.isdigit, match[0])) in _PHONE_DIGITS and not _DATE.fullmatch(match[0]):
            yield Candidate("phone", *match.span(), match[0])
    for match in _CODE.finditer(text):
        if any(map(str.isdigit, match[0])):
            yield Candidate("code", *match.span(), match[0])


def _spoken(tokens: Sequence[Token]) -> Iterator[Candidate]:
    """`zero seven three one`, of which text2num makes `zero seven` one number."""
    for is_digit, run in groupby(tokens, lambda each: each.roles.get("number", 10) in range(10) or each.has("oh")):
        if is_digit:
            digits = list(run)
            code = "".join(str(each.roles.get("number", 0)).zfill(len(each.key.split())) for each in digits)
            if len(code) >= _FEWEST_SPOKEN_DIGITS:
                yield Candidate("code", digits[0].start, digits[-1].end, code)
