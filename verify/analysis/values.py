"""Values worth trying for a variable: samples of its type, and those on each side of what it is compared with."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import combinations, permutations
from typing import Any

from flowc.compiler.analysis.uses import Uses, Variable
from flowc.compiler.model import Slot
from flowc.compiler.model.slot_types import Misfit, coerce
from flowc.grammar.operators import NUMERIC_TEXT
from flowc.grammar.printing import print_constant

WORDS = ("apple", "pear")
# For a pattern not to match.
_ODD_TEXTS = ("12345", "Not this, #1!")
_NUMBERS = (1.0, 2.0)
_SAMPLE_LISTS = (["apple"], ["apple", "pear"], ["apple", "pear", "plum"])
_LONGEST_SAMPLE = 200


def user_values(declared: Slot, mentions: Uses) -> list[Any]:
    """Each as the slot would hold it. The first two differ, where the type allows."""
    numbers = around(mentions.constants)
    offered: Iterable[Any]
    match declared.type:
        case "bool":
            offered = (True, False)
        case "float":
            bounds = [each for each in (declared.min_value, declared.max_value) if each is not None]
            offered = (*_NUMBERS, *numbers, *around(bounds), *([0.0] if mentions.paths else []))
        case "categorical" if declared.values:
            named = {str(each).casefold() for each in mentions.constants}
            others = [each for each in declared.values if str(each).casefold() not in named]
            offered = (*(each for each in declared.values if str(each).casefold() in named), *others[:2])
        case "list":
            offered = _lists(mentions)
        case _:
            offered = (*_texts(mentions), *map(print_constant, numbers), *_lengths(mentions))
            if declared.type == "any":
                offered = (*offered, *_flags(mentions), *numbers)
    return distinct(fitting(declared, offered))


def action_values(variable: Variable, declared: Slot | None, mentions: Uses) -> list[Any]:
    """Nothing converts what an action sets, so a text slot gets the type that the flows treat it as."""
    if declared is not None and declared.type in ("bool", "float", "list"):
        return user_values(declared, mentions)
    fields = sorted({path[2:] for path in mentions.paths if path[:2] == variable and len(path) > 2})
    numbers = around(mentions.constants)
    words = [each for each in mentions.constants if isinstance(each, str) and each]
    if declared is not None and declared.values:
        plain = user_values(declared, mentions)
    else:
        typed = [*_flags(mentions), *numbers]
        plain = [*typed, *(_texts(mentions) if words or mentions.patterns or not typed else ())]
    return distinct([_record(fields, each) for each in plain] if fields else plain)


def around(constants: Iterable[Any]) -> list[float]:
    numbers = {float(each) for each in constants if _is_number(each)}
    return sorted({number + step for number in numbers for step in (-1, 0, 1)}, key=lambda each: (each < 0, abs(each)))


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


def _texts(mentions: Uses) -> list[str]:
    named = sorted({each for each in mentions.constants if isinstance(each, str)}, key=lambda each: (not each, each))
    named += map(" ".join, _mixtures(mentions))
    if not mentions.patterns:
        return [*WORDS, *named]
    from flowc.verify.analysis.regexes import texts_matching  # Hypothesis is slow to import.

    examples = [texts_matching(pattern) for pattern in sorted(set(mentions.patterns))]
    # One text may have to match two patterns, such as a prefix and a suffix.
    joined = [one[0] + other[0] for one, other in permutations(examples[:4], 2) if one and other]
    return [*(text for texts in examples for text in texts), *WORDS, *named, *joined, *_ODD_TEXTS]


def _mixtures(mentions: Uses) -> list[list[str]]:
    """What a value is tested to contain: two at a time, and all at once with something else."""
    fragments = sorted(set(mentions.fragments))
    return [*map(list, combinations(fragments[:4], 2)), [*fragments, WORDS[0]]] if fragments else []


def _sizes(mentions: Uses) -> list[int]:
    numbers = around(each for each in mentions.constants if type(each) is not str)
    return [int(size) for size in numbers if 0 < size <= _LONGEST_SAMPLE][:6]


def _lengths(mentions: Uses) -> list[str]:
    """A number may be a length that the text is held to."""
    return ["a" * size for size in _sizes(mentions)]


def _lists(mentions: Uses) -> list[list[Any]]:
    members = sorted({each for each in mentions.constants if each not in ("", None)}, key=repr)
    sized = ([WORDS[0]] * size for size in _sizes(mentions))
    return [*_SAMPLE_LISTS, *([each] for each in members), members, *_mixtures(mentions), *sized, []]


def _record(fields: list[tuple[str, ...]], value: Any) -> dict[str, Any]:
    nested = {path[0]: [each[1:] for each in fields if each[0] == path[0] and each[1:]] for path in fields}
    return {name: _record(inner, value) if inner else value for name, inner in nested.items()}
