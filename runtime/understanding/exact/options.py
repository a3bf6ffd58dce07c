"""Finds a slot's options in a message, and doubts one that is only a part of what the user named."""

from collections.abc import Container, Iterator
from itertools import groupby

from flowc.runtime.understanding.entities.candidate import Candidate
from flowc.runtime.understanding.entities.lexicon import Token
from flowc.runtime.understanding.entities.negation import with_negations
from flowc.runtime.understanding.entities.phrases import Phrases, outermost, phrase_words
from flowc.runtime.understanding.entities.scan import Scan

PADDING = ("filler", "article", "skip", "at")
_GRAMMAR = (*PADDING, "negation", "no", "except", "but", "and", "or", "from", "to", "in", "instead", "option", "bridge")
_QUALIFIERS = ("qualifier", "name_qualifier", "negation", "no")


def find_options(message: Scan, phrases: Phrases, echoes: Container[str]) -> list[Candidate]:
    """By position."""
    words = phrase_words(message.text, message.words)
    found = []
    for (start, end), same in groupby(outermost(phrases.find(words, plurals=True)), lambda each: each[:2]):
        values = [each.value for each in same]
        found.append(Candidate("option", start, end, values[0], "ambiguous" if len(values) > 1 else None))
    found = found or list(_by_number(message, phrases)) or list(_by_some_words(message, phrases))
    unknown = [each for each in unexplained(message, found, echoes) if not each.has(*_GRAMMAR)]
    checked = [_checked(message, each, unknown, phrases) for each in found]
    # The `no` of the option `no sugar` refuses nothing.
    outside = [Token("option", each.start, each.end, {}) if _is_in(each, found) else each for each in message.tokens]
    return with_negations(checked, outside)


def unexplained(message: Scan, found: list[Candidate], echoes: Container[str]) -> list[Token]:
    """The words and figures besides these candidates, less those that add nothing."""
    return [
        each
        for each in message.tokens
        if (each.is_word or each.is_figure or each.has("ordinal"))
        and not _is_in(each, found)
        and not each.has(*PADDING)
        and (each.has(*_QUALIFIERS) or not is_echo(each, echoes))
    ]


def is_echo(token: Token, echoes: Container[str]) -> bool:
    return any(form in echoes for form in (token.key, token.key.removesuffix("s"), token.key + "s"))


def _is_in(token: Token, found: list[Candidate]) -> bool:
    return any(each.overlaps(token.start, token.end) for each in found)


def _by_number(message: Scan, phrases: Phrases) -> Iterator[Candidate]:
    """`two` for the option `2`."""
    for each in message.candidates:
        if each.kind in ("number", "money") and not each.doubt:
            for value in phrases.values.get((str(each.value),), ())[:1]:
                yield Candidate("option", each.start, each.end, value, latent=each.latent)


def _by_some_words(message: Scan, phrases: Phrases) -> Iterator[Candidate]:
    """`credit` for `credit card`, but not `Virginia` for `West Virginia`, nor `smoking` for `non-smoking`."""
    tokens = [each for each in message.tokens if not each.has(*PADDING)]
    words = phrase_words(message.text, tokens)
    said = {phrases.spelling(each.key, True) for each in words}
    initials = {key for key in said if len(key) == 1 and key.isascii() and key.isalpha()}  # As in `d debit`.
    if said == initials:
        return
    fitting = [keys for keys in phrases.values if said <= {*keys, *(key[0] for key in keys if key[0] in initials)}]
    values = {str(value): value for keys in fitting for value in phrases.values[keys]}
    if values:
        left_out = (message.lexicon.roles(key) for keys in fitting for key in keys if key not in said)
        is_sure = len(values) == 1 and not any(role in roles for roles in left_out for role in _QUALIFIERS)
        value = next(iter(values.values())) if is_sure else None
        yield Candidate("option", words[0].start, words[-1].end, value, None if is_sure else "ambiguous")


def _qualifies_a_name(message: Scan, token: Token) -> bool:
    """As in `new mexico`, but not in `a new standing order`."""
    before = [each for each in message.tokens if each.end <= token.start][-1:]
    return token.has("name_qualifier") and not any(each.has("article") for each in before)


def _checked(message: Scan, found: Candidate, unknown: list[Token], phrases: Phrases) -> Candidate:
    """`extra large` is not large, nor `Northern Ireland` Ireland, nor `24k` 24. A `credit card` is a card."""
    text = message.text
    for other in message.candidates if any(map(str.isdigit, text[found.start : found.end])) else ():
        if other.kind in ("number", "money", "date", "time") and other.overlaps(found.start, found.end):
            is_inside = other.end - other.start > found.end - found.start
            if is_inside and (other.doubt == "partial" or str(other.value) not in text[found.start : found.end]):
                return Candidate("option", other.start, other.end, None, "partial")
    is_name = any(each.key in phrases.names for each in message.words if found.overlaps(each.start, each.end))
    is_terse = len(unknown) == 1 and len(message.words) < 5 and not message.tokens[0].has("subject")
    for token in unknown:
        is_before = token.end <= found.start
        gap = text[token.end : found.start] if is_before else text[found.end : token.start]
        if gap not in (" ", "-") or not token.key.isascii():
            continue
        is_capital = text[token.start].isupper() and token.start > 0 and not text.isupper() and not text.istitle()
        if (
            token.has("qualifier")
            or gap == "-"
            or (is_name and (is_capital or _qualifies_a_name(message, token) or (token.is_figure and not is_before)))
            or (is_terse and is_name and not token.roles and (is_before or text.istitle()))
        ):
            return Candidate("option", min(token.start, found.start), max(token.end, found.end), None, "partial")
    # A one-letter option is an article or a pronoun in a longer message.
    is_letter = found.end - found.start == 1 and message.lexicon.roles(text[found.start].lower())
    is_word = is_letter and text[found.start].islower() and found.end < len(text.rstrip(" .!"))
    return Candidate("option", found.start, found.end, found.value, found.doubt, latent=found.latent or bool(is_word))
