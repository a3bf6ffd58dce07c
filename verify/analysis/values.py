"""Values worth trying for a variable: samples of its type, and those on each side of what it is compared with."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from itertools import combinations, permutations
from typing import Any

from flowc.compiler.analysis.uses import SCOPES, Uses, Variable
from flowc.compiler.model import Slot
from flowc.compiler.model.builtins import NAMESPACES
from flowc.compiler.model.code import Kind
from flowc.compiler.model.slot_types import Misfit, coerce
from flowc.grammar import operators
from flowc.grammar.operators import NUMERIC_TEXT, ConditionError
from flowc.grammar.printing import print_constant
from flowc.verify.analysis.clock import days_from_start, reads_clock
from flowc.verify.analysis.samples import is_named_for_number, numbers_for, texts_for

# For a pattern not to match.
_ODD_TEXTS = ("12345", "Not this, #1!")
_LONGEST_SAMPLE = 200
_DAYS = (7, 14, 0, 1, -1, -400, 400)
_TIMES = ("10:30", "15:00", "06:00", "23:00")
_CLOCK_TIME = re.compile(r"\d\d:\d\d(:\d\d)?")
_KINDS: dict[Kind, tuple[type, ...]] = {
    "text": (str,),
    "number": (int, float),
    "bool": (bool,),
    "list": (list,),
    "map": (dict,),
}


def user_values(declared: Slot, mentions: Uses, shown: Sequence[Any] = ()) -> list[Any]:
    """Each as the slot would hold it, beginning with those that the project has `shown`."""
    numbers, name = around(mentions.constants), declared.name
    kind: str = declared.type
    offered: Iterable[Any]
    if kind == "bool":
        return [True, False]
    if declared.is_number:
        bounds = [each for each in (declared.min_value, declared.max_value) if each is not None]
        offered = (*numbers_for(name), *numbers, *around(bounds), *([0.0, -1.0] if mentions.paths else []))
    elif kind == "categorical" and declared.values:
        named = {str(each).casefold() for each in mentions.constants}
        others = [each for each in declared.values if str(each).casefold() not in named]
        offered = (*(each for each in declared.values if str(each).casefold() in named), *others[:2])
    elif kind == "list":
        offered = _lists(name, mentions)
    elif kind in ("date", "time"):
        offered = (*(map(days_from_start, _DAYS[:2]) if kind == "date" else _TIMES), *_moments(mentions))
    else:
        offered = (*_texts(name, mentions), *map(print_constant, numbers))
        if kind == "any":
            offered = (*offered, *_flags(mentions), *numbers)
    return distinct(fitting(declared, (*shown, *offered)))


def action_values(variable: Variable, declared: Slot | None, mentions: Uses, shown: Sequence[Any] = ()) -> list[Any]:
    """Nothing converts what an action sets, so a text slot gets the type that the flows treat it as."""
    if declared is not None and declared.type not in ("text", "any", "categorical"):
        return user_values(declared, mentions, shown)
    fields = sorted({path[2:] for path in mentions.paths if path[:2] == variable and len(path) > 2})
    if declared is not None and declared.values:
        plain = user_values(declared, mentions)
    else:
        words = [each for each in mentions.constants if isinstance(each, str) and each]
        typed = [*_flags(mentions), *around(mentions.constants)]
        plain = [*typed, *(_texts(variable.name, mentions) if words or mentions.patterns or not typed else ())]
    return distinct([*shown, *(_record(fields, each) if fields else each for each in plain)])


def is_of_kind(kind: Kind, value: Any) -> bool:
    return type(value) in _KINDS[kind]


def of_kind(kind: Kind, name: str, mentions: Uses, values: Iterable[Any]) -> list[Any]:
    """Those of the values that are of the kind or, if none is, some that are."""
    found = [each for each in values if is_of_kind(kind, each)]
    if kind == "bool":
        return [True, False]
    samples = {"text": texts_for(name), "number": numbers_for(name), "list": _lists(name, mentions), "map": [{}]}
    return found or list(samples[kind])


def around(constants: Iterable[Any]) -> list[float]:
    numbers = {float(each) for each in constants if _is_number(each)}
    return sorted({number + step for number in numbers for step in (-1, 0, 1)}, key=lambda each: (each < 0, abs(each)))


def moments_around(texts: Iterable[Any]) -> Iterator[str]:
    """Each date with the day before and after it, and each time with the minute."""
    for text in sorted({each for each in texts if isinstance(each, str)}):
        with suppress(ValueError, OverflowError):
            if _CLOCK_TIME.fullmatch(text):
                moment = datetime.fromisoformat(f"2000-01-02T{text}")
                yield from [(moment + timedelta(minutes=n)).time().isoformat()[: len(text)] for n in (0, -1, 1)]
            elif "-" in text:
                yield from [(date.fromisoformat(text) + timedelta(days=n)).isoformat() for n in (0, -1, 1)]


def fitting(declared: Slot, values: Iterable[Any]) -> Iterator[Any]:
    for value in values:
        with suppress(Misfit):
            yield coerce(declared, value)


def distinct(values: Iterable[Any]) -> list[Any]:
    return list({repr(value): value for value in values}.values())


def _is_number(value: Any) -> bool:
    return type(value) in (int, float) or (isinstance(value, str) and NUMERIC_TEXT.fullmatch(value) is not None)


def _flags(mentions: Uses) -> Sequence[bool]:
    return (True, False) if any(isinstance(each, bool) for each in mentions.constants) else ()


def _moments(mentions: Uses) -> list[str]:
    """Next to the clock, a number may be the days of a window."""
    days = (*_DAYS, *(int(each) for each in around(mentions.constants) if abs(each) < 40_000))
    return [*map(days_from_start, days if reads_clock(mentions) else ()), *moments_around(mentions.constants)]


def _texts(name: str, mentions: Uses) -> list[str]:
    named = sorted({each for each in mentions.constants if isinstance(each, str)}, key=lambda each: (not each, each))
    plain, matching = texts_for(name), _matching(mentions.patterns)
    mixed = [" ".join(each) for each in _mixtures(name, mentions)]
    bases = distinct([*matching[-1:], *matching[:2], plain[0], *mixed[-1:], *filter(None, named[:2]), "1"])
    sized = [_stretched(base, size, mentions.patterns) for size in _sizes(mentions) for base in bases]
    return [*plain, *matching, *_moments(mentions), *named, *mixed, *sized, *(_ODD_TEXTS if matching else ())]


def _matching(patterns: Iterable[str]) -> list[str]:
    """One text may have to match several patterns, such as a prefix and a suffix. The last tries them all."""
    if not patterns:
        return []
    from flowc.verify.analysis.regexes import texts_matching  # Hypothesis is slow to import.

    ordered = sorted(set(patterns), key=lambda each: (not each.startswith("^"), each.endswith("$"), each))
    examples = [texts for texts in map(texts_matching, ordered) if texts]
    joined = [one[0] + other[0] for one, other in permutations(examples[:4], 2)]
    return distinct([*(text for texts in examples for text in texts), *joined, "".join(each[0] for each in examples)])


def _stretched(text: str, size: int, patterns: Sequence[str]) -> str:
    """Of the given length, by cutting it or by repeating the character that keeps the most patterns matching."""

    def matches(candidate: str) -> int:
        with suppress(ConditionError):
            return sum(operators.matches(candidate, each) for each in set(patterns))
        return 0

    places = range(len(text) - 1, -1, -1) if patterns else [len(text) - 1]
    longer = (text[:at] + text[at] * (size - len(text)) + text[at:] for at in places)
    return max(longer, key=matches) if text and size > len(text) else text[:size]


def _mixtures(name: str, mentions: Uses) -> list[list[str]]:
    """What a value is tested to contain: two at a time, and all at once with something else."""
    fragments = sorted(set(mentions.fragments))
    return [*map(list, combinations(fragments[:4], 2)), [*fragments, texts_for(name)[0]]] if fragments else []


def _sizes(mentions: Uses) -> list[int]:
    """A number may be a length that the value is held to."""
    numbers = around(each for each in mentions.constants if type(each) is not str)
    return [int(size) for size in numbers if 0 < size <= _LONGEST_SAMPLE][:6]


def _lists(name: str, mentions: Uses) -> list[list[Any]]:
    """Its items are maps if fields are read of what is drawn from it, or of a template's own variable."""
    loose = {path[1:] for path in mentions.paths if path[0] not in (*NAMESPACES, *SCOPES, "loop") and path[1:]}
    loose |= {path[2:] for path in mentions.paths if path[0] == "slots" and path[1:2] != (name,) and path[2:]}
    texts = (*texts_for(name.removesuffix("s")), "another")
    items = [_record(sorted(loose), each) if loose else each for each in texts]
    members = sorted({each for each in mentions.constants if each not in ("", None)}, key=repr)
    sized = ([items[0]] * size for size in _sizes(mentions) if size > len(items))
    return [items[:2], items[:1], [], items, *([each] for each in members), members, *_mixtures(name, mentions), *sized]


def _record(fields: list[tuple[str, ...]], value: Any) -> dict[str, Any]:
    nested = {path[0]: [each[1:] for each in fields if each[0] == path[0] and each[1:]] for path in fields}
    return {name: _record(inner, value) if inner else _field(name, value) for name, inner in nested.items()}


def _field(name: str, value: Any) -> Any:
    return numbers_for(name)[0] if isinstance(value, str) and is_named_for_number(name) else value
