"""Numbers and sums of money. All the words that may belong to one are gathered, and it has a value only if all fit."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise

from msgspec.structs import replace

from flowc.runtime.understanding.entities.candidate import Candidate
from flowc.runtime.understanding.entities.figures import read_figure
from flowc.runtime.understanding.entities.lexicon import LETTER, UNSPACED, Lexicon, Token
from flowc.runtime.understanding.text.tokens import UNITS

MAX_TOKENS = 40

# Each token is one of these letters, so that a regular expression can say what a number looks like.
_SYMBOLS = {
    "vague": "V",
    "bound": "V",
    "scale": "S",
    "figure": "N",
    "fraction": "F",
    "number": "N",
    "currency": "C",
    "cent": "c",
    "minus": "-",
    "below_zero": "z",
    "percent": "%",
    "operator": "x",
    "point": "p",
    "and": "&",
    "article": "a",
    "of": "o",
    "unit": "u",
    "measure": "u",
}
# All that may belong to one number. `_` is any other word.
_EXTENT = re.compile(
    r"""
    (?:V{1,3}[ao]{0,2})? (?:-?C-? | -a?(?=[SF]) | [-p] | a(?=[SF]))? [NSF]
    (?: [NSFV%cz]
      | [-xp][NF] | -$                  # 30-40, 2x40, 5 point 5, 20 negative
      | [_u]?&a?F(?![_ua])              # 2 and a half, 2 kilos and a half
      | &a?F | (?<=S)&N | &N[cF]        # 2 and a half days, a thousand and 5, 20 and 5 cents
      | (?<=[FV%])[ao]{1,2}C?[NS]       # half a million, 10% of 500
      | o?C (?:&?Nc | N(?![a-zA-Z_]))?  # 5 dollars and 50 cents, 5 euros 50
      | u&?N(?:u|$)                     # 2 hours 30 minutes, 5 feet 10
    )*
    """,
    re.VERBOSE,
)
# What of that can be read.
_SHAPE = re.compile(
    r"""
    -?C?-? (?P<amount>a?[NSF][NSF&aop]*?)
    (?: o?C (?:&?(?P<cents>N)c? | &a?(?P<share>F))? | (?P<in_cents>c) | % )? (?P<below_zero>z)?
    """,
    re.VERBOSE,
)
_UNIT = re.compile(UNITS)
_IN_A_CODE = re.compile(rf"(?:{LETTER}|\d)[-_/]?|_")
_IS_UNSPACED = re.compile(f"[{UNSPACED}]")


class _Unreadable(Exception):
    """The parts do not make one number."""


def find_numbers(text: str, tokens: Sequence[Token], lexicon: Lexicon) -> list[Candidate]:
    """By position."""
    symbols = "".join(_symbol(text, tokens, at) for at in range(len(tokens)))
    found = [
        (match.span(), candidate)
        for match in _EXTENT.finditer(symbols)
        if (candidate := _candidate(text, tokens, symbols, *match.span(), lexicon))
    ]
    doubted = set(_in_ranges(tokens, found))
    return [replace(each, doubt=each.doubt or "ambiguous") if each in doubted else each for _, each in found]


def _symbol(text: str, tokens: Sequence[Token], at: int) -> str:
    token = tokens[at]
    before, after = tokens[at - 1] if at else None, tokens[at + 1] if at + 1 < len(tokens) else None
    if token.key == "-":
        # A dash between words is a pause, and one inside `BK-12` a joint.
        is_tight = after is not None and after.start == token.end
        follows_word = before is not None and before.is_word and not before.has("currency")
        if before and before.key in ",.":
            return "-" if is_tight else " "  # The German `12,-`.
        return "_" if before and follows_word and (before.end == token.start or not is_tight) else "-"
    if token.has("money_scale") and before and before.is_figure:
        is_sum = (at > 1 and tokens[at - 2].has("currency")) or (after is not None and after.has("currency"))
        return "S" if is_sum else "_" if before.end < token.start and text[token.start].islower() else "V"
    if token.has("fraction") and token.is_figure:
        return "F"
    if token.key in ",." and before and after and before.is_figure and after.is_figure:
        # `1, 500` and `12 . 50` may be one number with a stray space.
        return "x" if len(after.key) == 3 or (token.key == "." and before.end < token.start) else " "
    if token.has("oh") and before and before.has("number") and after and after.has("number"):
        return "x"
    if token.has("short_scale"):
        return "S" if before and before.has("figure", "number") else "_"
    if token.has("operator") and not (before and before.has("figure", "number", "scale")):
        return "_"
    symbol = next((symbol for role, symbol in _SYMBOLS.items() if role in token.roles), None)
    if symbol == "N" and token.has("article") and after and after.has("fraction"):
        return "a"
    return symbol or ("_" if token.is_word else " ")


def _candidate(
    text: str, tokens: Sequence[Token], symbols: str, first: int, last: int, lexicon: Lexicon
) -> Candidate | None:
    parts, shape = tokens[first:last], symbols[first:last]
    start, end = parts[0].start, parts[-1].end
    if parts[0].is_figure and any(_IN_A_CODE.fullmatch(text, max(start - back, 0), start) for back in (1, 2)):
        return None
    currency = next((each.roles["currency"] for each, symbol in zip(parts, shape, strict=True) if symbol == "C"), None)
    unit = currency or ("cent" if "c" in shape else "%" if "%" in shape else None)
    is_money = unit not in (None, "%")
    is_alone = len(parts) == 1 and not parts[0].is_figure
    latent = is_alone and (parts[0].has("article", "weak", "fraction") or bool(_IS_UNSPACED.fullmatch(parts[0].key)))
    found = Candidate("money" if is_money else "number", start, end, unit=unit, latent=latent)
    if any(_is_misspelt(each, lexicon) for each in (*tokens[max(first - 1, 0) : first], *tokens[last : last + 1])):
        return replace(found, doubt="partial")
    if first >= 2 and not is_money and tokens[first - 2].has("speaker") and tokens[first - 1].has("and", "operator"):
        return replace(found, doubt="partial")  # "Me and 3 others" are four.
    following = tokens[last] if last < len(tokens) else None
    if following and _continues(parts[-1], following, lexicon):
        return replace(found, end=following.end, doubt="partial")
    if not (match := _SHAPE.fullmatch(shape)) or len(parts) > MAX_TOKENS or shape.count("C") > 2:
        return replace(found, doubt="partial")
    try:
        value = _amount(parts, match, lexicon, is_money)
    except _Unreadable:
        return replace(found, doubt="ambiguous")
    number = int(value) if value.denominator == 1 and not re.search(r"[.,]\d\d?$", parts[-1].key) else float(value)
    # Where the words for `and a half` are not listed, any two words may be those.
    is_open = not lexicon.is_listed and re.match("_[_N]", symbols[last : last + 2])
    return replace(found, value=number, doubt="ambiguous" if is_open else None)


def _is_misspelt(token: Token, lexicon: Lexicon) -> bool:
    """As the second word of `2 milion` is."""
    return token.is_word and not token.roles and lexicon.numerals.correct(token.key) != token.key


def _continues(last: Token, following: Token, lexicon: Lexicon) -> bool:
    """Whether an unknown word may be a part of the number: `5lacs`, or an inflected scale."""
    if not following.is_word or _IS_UNSPACED.match(following.key):
        return False
    if last.is_figure and last.end == following.start:
        return not (_UNIT.fullmatch(following.key) or following.has("unit"))
    stems = (following.key[:length] for length in range(4, len(following.key)))
    return lexicon.language != "en" and any(lexicon.roles(stem).get("scale", 0) >= 1000 for stem in stems)


def _amount(parts: Sequence[Token], shape: re.Match[str], lexicon: Lexicon, is_money: bool) -> Fraction:
    first, last = shape.span("amount")
    value = _compose(parts[first:last], shape["amount"], lexicon, is_money)
    if shape["cents"]:  # `5 dollars and 50 cents`, or `5 euros 50`.
        cents = _number(parts[shape.start("cents")], lexicon, False)
        if value.denominator > 1 or cents.denominator > 1 or not (0 if "c" in shape[0] else 10) <= cents < 100:
            raise _Unreadable
        value += cents / 100
    elif shape["share"]:
        value += parts[shape.start("share")].roles["fraction"]
    elif shape["in_cents"]:
        value /= 100
    signs = [each for each in parts[:first] if each.has("minus")]
    # A dash that stands apart may be a bullet.
    if len(signs) > 1 or (signs and signs[0].key == "-" and signs[0] is parts[0] and signs[0].end < parts[1].start):
        raise _Unreadable
    return -value if signs or shape["below_zero"] else value


def _number(token: Token, lexicon: Lexicon, is_money: bool) -> Fraction:
    value = read_figure(token.key, lexicon.locale, is_money) if token.is_figure else Fraction(token.roles["number"])
    if value is None:
        raise _Unreadable
    return value


def _compose(parts: Sequence[Token], symbols: str, lexicon: Lexicon, is_money: bool) -> Fraction:
    """`terms` are summed. A scale multiplies those at the end that are smaller than itself."""
    terms: list[Fraction] = []
    scale = 0  # The last one, if the last term ends in it.
    if re.fullmatch("a?F|S", symbols) and not _stands_alone(parts[-1]):
        raise _Unreadable
    if point := re.fullmatch("([NS]+)p(N+)(S?)", symbols):
        decimals = "".join(
            each.key if each.is_figure else str(each.roles["number"]) for each in parts[slice(*point.span(2))]
        )
        if not decimals.isdecimal():
            raise _Unreadable
        value = _compose(parts[: point.end(1)], point[1], lexicon, is_money) + Fraction(f"0.{decimals}")
        return value * (_scale(parts[-1]) if point[3] else 1)
    if "p" in symbols:
        raise _Unreadable
    for at, (token, symbol) in enumerate(zip(parts, symbols, strict=True)):
        if symbol == "S":
            scale = _scale(token)
            count = []
            while terms and terms[-1] < scale:
                count.append(terms.pop())
            if not count and terms:
                if len(terms) > 1 or symbols[at - 1] == "S":
                    raise _Unreadable
                count = [terms.pop()]
            terms.append((sum(count, Fraction()) if count else Fraction(1)) * scale)
        elif symbol == "F":
            share = Fraction(token.roles["fraction"])
            if token.has("counted") and symbols[at - 1 : at] == "N":  # `three quarters`
                terms[-1] *= share
            else:
                terms.append(share * (scale or 1))
        elif symbol == "N":
            value = _number(token, lexicon, is_money)
            if terms and not value and _IS_UNSPACED.match(token.key):
                continue  # The zero of `一百零五` holds an empty place.
            if terms and not _may_follow(terms[-1], scale, value, parts[at - 1], token, symbols[at + 1 : at + 2]):
                raise _Unreadable
            terms.append(value)
            scale = 0
    return sum(terms, Fraction())


def _scale(token: Token) -> int:
    return int(next(token.roles[role] for role in ("scale", "short_scale", "money_scale") if role in token.roles))


def _stands_alone(token: Token) -> bool:
    """`thousand` and `anderthalb` are numbers, but `half` is half of something."""
    if token.has("fraction"):
        return token.is_figure or token.roles["fraction"] > 1
    return token.roles.get("scale", 0) in (12, 100, 1000, 10**9) and not _IS_UNSPACED.match(token.key)


def _may_follow(term: Fraction, scale: int, value: Fraction, previous: Token, token: Token, next_symbol: str) -> bool:
    """As the smaller part of one number. `two fifty` and `1万5` leave a scale unsaid."""
    is_unspaced = _IS_UNSPACED.match(token.key) and previous.roles.get("number") != 0
    if scale:
        is_clipped = token.is_figure or is_unspaced
        return value < scale and not (is_clipped and next_symbol != "S" and value * 10 < scale)
    place = 10 ** len(str(int(value)))
    is_clipped = is_unspaced and term % (place * 10) == 0
    return not (token.is_figure or previous.is_figure or is_clipped) and 0 < value < term and term % place == 0


def _in_ranges(tokens: Sequence[Token], found: list[tuple[tuple[int, int], Candidate]]) -> Iterator[Candidate]:
    """The ends of `5 or 6`, `500 to 700` and `between 5 and 10`, but not of `from 500 to 700`, which is a change."""
    for ((first, last), low), ((following, end), high) in pairwise(found):
        if following != last + 1:
            continue
        link, before = tokens[last], tokens[first - 1].roles if first else {}
        is_rising = low.value is not None and high.value is not None and low.value < high.value
        is_near = is_rising and (
            high.value <= low.value * 10 or any(each.has("scale") for each in tokens[following:end])
        )
        is_range = link.has("or") or "between" in before or (link.has("to") and is_near and "from" not in before)
        # An unknown word may join two parts of one number, as the five does in the Korean `3만오천`.
        is_broken = link.is_word and high.doubt and tokens[following].has("scale")
        # The Portuguese `duzentos e cinco`, where text2num has not joined it.
        is_split = (
            link.has("and") and tokens[last - 1].roles.get("number", 1) % 10 == 0 and tokens[following].has("number")
        )
        if is_range or is_broken or is_split:
            yield from (low, high)
