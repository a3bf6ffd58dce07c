"""Masks what a `pre_logging` hook names in a session's log."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from flowc.compiler.model import Slot
from flowc.grammar.commands import slot_value
from flowc.runtime.engine.state.events import SlotSet
from flowc.runtime.history import TurnRecord
from flowc.runtime.secrets.masking import Mask, slot_set_by


class SessionValues:
    """All that each slot was given in a session, whether it was kept, refused, corrected or reset since."""

    def __init__(self, log: Sequence[TurnRecord], declared: Mapping[str, Slot]) -> None:
        self._given: dict[str, list[Any]] = defaultdict(list)
        self._read: dict[str, Any] = {}
        for record in log:
            for slot, text in map(slot_set_by, record.commands):
                if slot is not None and (value := slot_value(text)) is not None:
                    self._given[slot].append(value)
            for event in (each for each in record.events if isinstance(each, SlotSet)):
                if event.value not in (None, declared[event.name].initial_value if event.name in declared else None):
                    self._given[event.name].append(event.value)

    def last(self, slot: str, held: Any) -> Any:
        """Notes that the hook has asked, which is how a value that it then redacts is known to be this slot's."""
        self._read[slot] = last = held if held is not None else next(reversed(self._given.get(slot, ())), None)
        return last

    def redacted(self, log: Sequence[TurnRecord], secrets: Sequence[Any], mask: str) -> list[TurnRecord]:
        values = [each for each in secrets if not isinstance(each, re.Pattern)]
        slots = {slot for slot, last in self._read.items() if last is not None and last in values}
        values += [value for slot in slots for value in self._given[slot]]
        masking = Mask(values, (each for each in secrets if isinstance(each, re.Pattern)), mask)
        found = []
        for record in log:
            masked = replace(masking(record), commands=[*map(masking.command, record.commands)])
            # Such as "four seven one one", which gave 4711.
            if record.text and masked.text == record.text and any(slot_set_by(c)[0] in slots for c in record.commands):
                masked.text = mask
            found.append(masked)
        return found
