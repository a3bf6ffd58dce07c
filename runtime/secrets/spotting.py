"""Finds secrets in a message that has not been understood yet, or never is, by what stands around them."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from flowc.compiler.analysis.secrets import NUMERIC_SECRETS, PASSWORDS, SECRET_HINT

_FILLER = r"(?:number|code|now|actually|really|again|for\s+(?:\w+\s+){0,2}?\w+(?=\s+is\b))"
_LINK = r"(?:is|was|to|as|of|be|should|must|it['’]?s|['’]s|ist|lautet|es|est|é)"
_BETWEEN = rf"(?P<between>(?:{_LINK}\b|\b{_FILLER}\b|[\s:=,\"'-]){{1,12}})"
_VALUE = r"(?P<value>\d+(?:[ -]\d+)*(?![^\s.,;!?)\"'])|\S+)"
_SAYS_SO = re.compile(rf"[:=]|\b{_LINK}\b", re.IGNORECASE)
_CLAUSE = re.compile(r"(?:(?!\s(?:and|but|then|so|please)\b|[.,;!?](?:\s|$)).)*", re.IGNORECASE)
_DIGIT = re.compile(r"\d")
_CARD = re.compile(r"(?<!\d)\d(?:[ -]?\d){12,18}(?!\d)")
# What people say of a password, and not in its place.
_ORDINARY = re.compile(
    r"a|about|after|and|any(?:more|way)?|are|at|because|before|being|blocked|broken|but|by|can(?:not)?|changed?|could"
    r"|did|do(?:es)?|expire[ds]?|fail(?:ed|s)|for|forgotten|from|ha[ds]|have|help|here|hint|how|i|if|in|incorrect"
    r"|invalid|is|it|keeps|last|locked|lost|me|missing|my|needs?|new|no|not|on|or|please|problems?|recovery|requirements"
    r"|reset|right|rules|so|something|still|stolen|stopped|thanks?|that|the|then|this|to|today|too|using|was|what|when"
    r"|which|why|will|with|work(?:ed|s)?|would|wrong|yesterday|you|your|\w+n['’]t|i['’]\w+",
    re.IGNORECASE,
)


def spot_secrets(text: str, slots: frozenset[str]) -> Iterator[str]:
    """What follows or precedes the name of a secret, as in "my PIN is 4711", and card numbers."""
    after, before = _patterns(slots)
    for match in after.finditer(text) if _may_name_one(text, slots) else ():
        value = match["value"].strip("\"'").rstrip(".,;?)") or match["value"]
        named, says_so = match["password"] or match["slot"], _SAYS_SO.search(match["between"])
        is_bare_password = match["password"] and "," not in match["between"]
        if any(map(str.isdecimal, value)):
            yield value
        elif named and not _ORDINARY.fullmatch(value.rstrip("!")) and (says_so or is_bare_password):
            is_phrase = says_so and value.isalpha() and (clause := _CLAUSE.match(text, match.start("value")))
            yield clause[0] if is_phrase and clause else value
    if _DIGIT.search(text):
        yield from (match[1] for match in before.finditer(text))
        yield from (match[0] for match in _CARD.finditer(text) if _passes_luhn(match[0]))


def shows_secret(text: str) -> bool:
    """For a project with no sensitive slot. Few messages get past the first test, which is quick."""
    if not (SECRET_HINT.search(text.lower()) or (len(text) > 12 and _CARD.search(text))):
        return False
    return any(spot_secrets(text, frozenset()))


def _may_name_one(text: str, slots: frozenset[str]) -> bool:
    lower = text.lower()
    return bool(SECRET_HINT.search(lower)) or any(name.partition("_")[0].lower() in lower for name in slots)


def look_alikes(text: str, held: Iterable[object]) -> list[str]:
    """Words with a digit that are as long as a secret which was given before: "no, 4712" may correct it."""
    lengths = {len(str(each).removesuffix(".0")) for each in held}
    return [word for word in re.findall(r"\w{4,}", text) if len(word) in lengths and any(map(str.isdecimal, word))]


@lru_cache(maxsize=64)
def _patterns(slots: frozenset[str]) -> tuple[re.Pattern[str], re.Pattern[str]]:
    names = "|".join("[_ ]?".join(map(re.escape, name.split("_"))) for name in sorted(slots, key=len, reverse=True))
    cue = rf"(?:(?P<password>{PASSWORDS})|{NUMERIC_SECRETS}|(?P<slot>{names or '(?!)'}))"
    after = re.compile(rf"(?<![^\W_]){cue}\b(?={_BETWEEN}{_VALUE})", re.IGNORECASE)
    before = re.compile(rf"(?<!\S)(?=\S{{0,64}}\d)(\S+) (?:is|as|for) (?:my|the) (?:new )?{cue}\b", re.IGNORECASE)
    return after, before


def _passes_luhn(number: str) -> bool:
    digits = [int(each) for each in reversed(number) if each.isdecimal()]
    return (sum(digits[::2]) + sum(sum(divmod(2 * each, 10)) for each in digits[1::2])) % 10 == 0
