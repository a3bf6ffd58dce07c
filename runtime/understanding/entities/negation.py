"""Whether a message refuses a value that it names: `no pepperoni`, `any day but Friday`, `Friday doesn't work`."""

from bisect import bisect_left
from collections.abc import Sequence
from operator import attrgetter

from msgspec.structs import replace

from flowc.runtime.understanding.entities.candidate import Candidate
from flowc.runtime.understanding.entities.lexicon import Token

MAX_REACH = 12

_PAUSES = frozenset(",;:.!?…-—、。")
_START = attrgetter("start")


def with_negations(found: Sequence[Candidate], tokens: Sequence[Token]) -> list[Candidate]:
    """By position. A refusal carries on along a list, as in `neither Monday nor Friday`."""
    ordered = sorted(found, key=_START)
    if not any(each.has("negation", "no", "except", "but", "refusal", "retraction") for each in tokens):
        return ordered
    starts = {kind: {each.start for each in ordered if each.kind == kind} for kind in {each.kind for each in ordered}}
    all_starts = {each.start for each in ordered}
    ends: dict[tuple[int, bool], bool] = {}
    for index, each in enumerate(ordered):
        first, last = (bisect_left(tokens, edge, key=_START) for edge in (each.start, each.end))
        is_moment = each.kind in ("date", "time")
        # In `40, no 50` and `Monday, no Friday`, the no is a correction.
        heeds_no = each.kind == "option" or (is_moment and not any(same for _, same in ends))
        before, after = tokens[max(first - MAX_REACH, 0) : first], tokens[last : last + MAX_REACH]
        is_negated = _is_refused_before(before, is_moment, heeds_no, ends) or _is_refused_after(after, all_starts)
        ends[each.end, is_moment] = is_negated
        is_negated = is_negated or (each.kind != "option" and _is_taken_back(after, starts[each.kind]))
        if is_negated:
            ordered[index] = replace(each, doubt="negated")
    return ordered


def _is_refused_before(
    before: Sequence[Token], is_moment: bool, heeds_no: bool, ends: dict[tuple[int, bool], bool]
) -> bool:
    """A refusal reaches a date from anywhere in its clause, and other values only over words that add nothing."""
    is_listed = False
    for distance, token in enumerate(reversed(before)):
        if (earlier := ends.get((token.end, is_moment))) is not None:
            return earlier and (is_listed or (is_moment and distance == 1 and before[-1].has("at")))
        passed = before[len(before) - distance :]
        if token.has("negation", "except"):
            return True
        if token.has("no"):
            return heeds_no and all(each.has("more") for each in passed)
        if token.has("but"):
            return any(each.has("any") for each in before[: -distance - 1][-4:])
        if token.has("or") or (token.has("and") and not passed):
            is_listed = True
        elif (
            token.key in _PAUSES
            or token.has("and", "instead")
            or (token.is_word and not is_moment and not token.has("filler", "article", "skip", "bridge", "more"))
        ):
            return False
    return False


def _is_refused_after(after: Sequence[Token], starts: set[int]) -> bool:
    """In `Friday not Saturday`, the refusal is of what follows it."""
    for at, token in enumerate(after):
        if token.has("refusal"):
            return True
        if token.has("negation"):
            rest = after[at + 1 :]
            return not rest or rest[0].key in _PAUSES
        if token.start in starts or not token.has("filler", "bridge", "part"):
            return False
    return False


def _is_taken_back(after: Sequence[Token], rivals: set[int]) -> bool:
    """`40, no 50` and `Monday, sorry, Tuesday`. `rivals` are the starts of the values of the same kind."""
    is_retracted = False
    for token in after:
        if token.start in rivals:
            return is_retracted
        if token.has("no", "retraction"):
            is_retracted = True
        elif token.is_word and not token.has("filler", "skip", "at"):
            return False
    return False
