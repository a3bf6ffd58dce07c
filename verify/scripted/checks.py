"""The few ways in which a turn's events are judged. `assertions.py` builds one from each kind of assertion."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from msgspec import Struct

from flowc.compiler.model import Span
from flowc.runtime.engine.state import events as e
from flowc.verify.scripted.cases import Dialogue, Judged, Mismatch
from flowc.verify.scripted.implied import is_implied
from flowc.verify.scripted.wording import describe_event, listed

Test: TypeAlias = Callable[[Any], bool]


class Wanted(Struct, frozen=True):
    """An event of type `kind` that passes `test`. `words` names it in a failure."""

    kind: type
    test: Test
    words: str

    def is_met_by(self, event: e.Event) -> bool:
        return isinstance(event, self.kind) and self.test(event)


class Occurs(Struct, frozen=True):
    """Each of `wanted`, in any order."""

    span: Span
    wanted: Sequence[Wanted]


class Absent(Struct, frozen=True):
    span: Span
    unwanted: Sequence[Wanted]
    # Slots that may be set on the way, if the turn leaves them empty.
    emptied: Sequence[str] = ()


class Replies(Struct, frozen=True):
    """All of the turn's messages, in order. With no list, at least one message."""

    span: Span
    wanted: Sequence[Wanted] | None


Check: TypeAlias = Occurs | Absent | Replies | Judged


def judge(
    checks: Sequence[Check], events: Sequence[e.Event], dialogue: Dialogue, ordered: bool, presets: dict[str, Any]
) -> None:
    """Raises `Mismatch` at the first check that fails."""
    start = 0
    for check in checks:
        match check:
            case Occurs():
                last = max((_position(check.span, each, events, start) for each in check.wanted), default=start - 1)
                start = last + 1 if ordered else 0
            case Absent():
                _require_absent(check, _without_presets(events, presets))
            case Replies():
                _require_replies(check, [event for event in events if isinstance(event, e.BotSaid)])
            case Judged():
                dialogue.have_judged(check)


def _position(span: Span, wanted: Wanted, events: Sequence[e.Event], start: int) -> int:
    for index in range(start, len(events)):
        if wanted.is_met_by(events[index]):
            return index
    if any(map(wanted.is_met_by, events)):
        raise Mismatch(span, f"{wanted.words}, after {describe_event(events[start - 1])}", "it came before that")
    alike = (event for event in events if isinstance(event, wanted.kind) and not is_implied(event))
    raise Mismatch(span, wanted.words, listed(alike))


def _require_absent(check: Absent, events: Sequence[e.Event]) -> None:
    for unwanted in check.unwanted:
        if found := [event for event in events if unwanted.is_met_by(event)]:
            raise Mismatch(check.span, f"not {unwanted.words}", listed(found))
    latest = {event.name: event for event in events if isinstance(event, e.SlotSet)}
    for name in check.emptied:
        if name in latest and latest[name].value is not None:
            raise Mismatch(check.span, f"slot {name} not set", listed([latest[name]]))


def _require_replies(check: Replies, said: Sequence[e.BotSaid]) -> None:
    wanted = check.wanted
    if wanted is None:
        if not said:
            raise Mismatch(check.span, "a reply", listed(said))
    elif len(said) != len(wanted) or not all(map(Wanted.is_met_by, wanted, said)):
        raise Mismatch(check.span, "\n".join(each.words for each in wanted) or "no reply", listed(said))


def _without_presets(events: Sequence[e.Event], presets: dict[str, Any]) -> list[e.Event]:
    """A fixture's values belong before the first turn, although that turn stores them."""
    kept = list(events)
    for name, value in presets.items():
        if e.SlotSet(name, value) in kept:
            kept.remove(e.SlotSet(name, value))
    return kept
