"""Keeps secrets from a model. It is shown a stand-in for each, and what it writes gets the real value back."""

import re
from collections.abc import Iterable
from typing import Any, TypeVar

from msgspec.structs import replace

from flowc.grammar.commands import SetSlot
from flowc.runtime.engine.core.view import TurnView
from flowc.runtime.secrets.holding import awaits_secret, held_secrets
from flowc.runtime.secrets.masking import MASK, Mask
from flowc.runtime.secrets.spotting import look_alikes, spot_secrets

T = TypeVar("T")

_STAND_IN = re.compile(r"\[?secret-(\d{1,3})\]?")


def answers_secret(turn: TurnView) -> bool:
    """Whether the message may be the answer to a sensitive question. No model is to read it then."""
    return bool(turn.engine.secrets.slots) and awaits_secret(turn.engine, turn.snapshot)


class Veil:
    """For one message. Earlier turns need none, as the history holds no secrets."""

    def __init__(self, turn: TurnView) -> None:
        secrets, text = turn.engine.secrets, turn.text or ""
        self._slots = secrets.slots
        self._typed: list[str] = []
        held = []
        if self._slots:
            held = held_secrets(secrets, turn.snapshot)
            typed = (
                [text.strip()] if answers_secret(turn) else [*spot_secrets(text, self._slots), *look_alikes(text, held)]
            )
            self._typed = sorted(filter(None, set(typed)), key=lambda each: (-len(each), each))
        self._masks = [Mask([each], mask=f"[secret-{number}]") for number, each in enumerate(self._typed, 1)]
        self._masks.append(Mask(held))

    def cover(self, value: Any) -> Any:
        """A text or a JSON value, fit to be shown."""
        for mask in filter(None, self._masks):
            value = mask(value)
        return value

    def slot(self, name: str, value: Any) -> Any:
        """What may be shown of a slot's value."""
        return MASK if name in self._slots and value is not None else self.cover(value)

    def uncover(self, commands: Iterable[T]) -> list[T | SetSlot]:
        """A mask that the model has copied is no value, so such a command is dropped."""
        found: list[T | SetSlot] = []
        for each in commands:
            if not (self._slots and isinstance(each, SetSlot) and isinstance(each.value, str)):
                found.append(each)
            elif each.value != MASK:
                found.append(replace(each, value=_STAND_IN.sub(self._real, each.value)))
        return found

    def _real(self, match: re.Match[str]) -> str:
        return self._typed[int(match[1]) - 1] if 0 < int(match[1]) <= len(self._typed) else match[0]
