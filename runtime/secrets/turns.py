"""Gathers the secrets that pass through one turn, and masks them in all that outlives it."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import islice
from typing import Any

from msgspec.structs import replace

from flowc.compiler.templates.logs import WRITE_LINE, log
from flowc.grammar.commands import CannotHandle, Clarify, Failure, SetSlot
from flowc.grammar.parsers import GrammarError
from flowc.grammar.payloads import SlotsPayload, parse_payload
from flowc.runtime.engine import Engine, Input, Message, Snapshot, take_turn
from flowc.runtime.engine.core.requests import ActionCall, Request, RequestError, Understand, Work
from flowc.runtime.engine.pipeline import TurnResult
from flowc.runtime.engine.state.events import ActionRan, BotSaid, Event, Moved, SlotSet, Stage
from flowc.runtime.engine.state.faults import StepFailure, TurnError
from flowc.runtime.engine.state.messages import Trigger
from flowc.runtime.history import TurnRecord
from flowc.runtime.secrets.holding import awaits_secret, held_secrets
from flowc.runtime.secrets.masking import MASK, Mask, slot_set_by, spellings
from flowc.runtime.secrets.spotting import look_alikes, spot_secrets

# A message with more is masked whole, which takes no longer however many there are.
MAX_SPOTTED = 20

_WORDLESS = (Stage, Moved, ActionRan)
_NOTHING = Mask(())
_QUOTATION = re.compile("(?s)“.*”")
_WORD_WITH_DIGIT = re.compile(r"(?<!\w)(?=\w{0,64}\d)\w{4,}")


class TurnSecrets:
    """`take_turn` gives a result whose snapshot and faults are fit to keep, and `masked` does the same for its record.

    The result's messages and events stay as they are, for whoever sent the message.
    """

    def __init__(self, engine: Engine, snapshot: Snapshot, request: Input) -> None:
        self._engine, self._snapshot, self._request = engine, snapshot, request
        self._slots = engine.secrets.slots
        self._values = held_secrets(engine.secrets, snapshot)
        # There is no telling which words of an answer are the secret, so such a message is masked whole.
        self._is_answer = request.event is None and awaits_secret(engine, snapshot)
        self._mask = _NOTHING
        self._lines: list[tuple[int, str]] = []

    def take_turn(self) -> Work[TurnResult]:
        self._note_commands(self._request.commands or ())
        if isinstance(event := self._request.event, Trigger):
            self._values += [value for name, value in event.entities if name in self._engine.secrets.payload_names]
        try:
            result = yield from self._watching(take_turn(self._engine, self._snapshot, self._request))
        except TurnError as error:  # Its trace is lost, and with it the knowledge of what was secret.
            raise TurnError(replace(error.fault, message=_QUOTATION.sub(f"“{MASK}”", error.fault.message))) from None
        self._note_result(result)
        if self._values:
            self._mask = Mask(self._values)
        for level, line in self._lines:
            log.log(level, "%s", self._mask.text(line))
        if not self._values:
            return result
        # A button must go on working for as long as a slot holds what its payload does.
        held = {*map(str, result.snapshot.slots.values())}
        gone = Mask(each for each in self._values if str(each) not in held)
        self._mask_begun(result.snapshot, ())
        self._mask_reminders(result.snapshot, self._mask)
        result.snapshot.said = [self._message(each, self._mask, gone) for each in result.snapshot.said]
        return replace(result, faults=tuple(map(self._event, result.faults)))

    def masked(self, record: TurnRecord) -> TurnRecord:
        if not (self._values or self._is_answer):
            return record
        mask = self._mask
        return replace(
            record,
            text=record.text and (MASK if self._is_answer else mask.text(record.text)),
            commands=[*map(self._command, record.commands)],
            events=[*map(self._event, record.events)],
            metadata=mask(record.metadata),
            output=mask(record.output),
            masked=True,
        )

    def _watching(self, work: Work[TurnResult]) -> Work[TurnResult]:
        """Sees the commands that were understood, also those which the engine then drops."""
        try:
            request = self._resumed(work.send, None)
            while True:
                if isinstance(request, ActionCall) and request.checkpoint:
                    self._mask_begun(request.checkpoint, request.turn.events)
                try:
                    answer = yield request
                except (RequestError, StepFailure) as error:
                    request = self._resumed(work.throw, error)
                else:
                    if isinstance(request, Understand):
                        self._note_commands(answer)
                    request = self._resumed(work.send, answer)
        except StopIteration as done:
            result: TurnResult = done.value
            return result

    def _resumed(self, resume: Callable[[Any], Request], answer: Any) -> Request:
        token = WRITE_LINE.set(lambda level, line: self._lines.append((level, line)))
        try:
            return resume(answer)
        finally:
            WRITE_LINE.reset(token)

    def _mask_begun(self, snapshot: Snapshot, events: Iterable[Event]) -> None:
        """To be run again as it was, an action needs the secrets that slots still hold, and no others."""
        if (begun := snapshot.begun) is None or begun is self._snapshot.begun:
            return
        given = (each.value for each in events if isinstance(each, SlotSet) and self._reveals(each))
        values = [*self._values, *given, *spot_secrets(begun.text or "", self._slots)]
        held = {*map(str, begun.slots.values())}
        text = Mask(each for each in values if str(each) not in held)(begun.text)
        if self._is_answer and self._slots.isdisjoint(begun.slots):
            text = text and MASK
        mask = Mask(values)
        self._mask_reminders(snapshot, mask)
        snapshot.begun = replace(
            begun, text=text, unsent=tuple(self._message(each, mask, mask) for each in begun.unsent)
        )

    def _mask_reminders(self, snapshot: Snapshot, mask: Mask) -> None:
        """They outlive the flow that holds the secret."""
        known = self._snapshot.reminders
        snapshot.reminders = tuple(
            each if each in known else replace(each, entities=mask(each.entities)) for each in snapshot.reminders
        )

    def _note_commands(self, commands: Iterable[object]) -> None:
        for each in commands:
            if isinstance(each, SetSlot) and each.name in self._slots and each.value is not None:
                self._values.append(each.value)
                self._is_answer = True

    def _note_result(self, result: TurnResult) -> None:
        if self._values and result.text:
            taken = {*spellings(each.value for each in result.events if isinstance(each, SlotSet))}
            alike = [word for word in look_alikes(result.text, self._values) if word not in taken]
            self._values += alike[:MAX_SPOTTED]
            self._is_answer |= len(alike) > MAX_SPOTTED
        self._note_commands(result.commands)
        for event in result.events:
            if isinstance(event, SlotSet) and event.name in self._slots and self._reveals(event):
                self._values.append(event.value)
                self._is_answer |= not self._engine.program.conventions.takes_commands
        texts = {text for text in (self._request.text, result.text) if text}
        for text in texts if self._slots or not self._fills_a_slot(result) else ():
            self._note_text(text)
        if texts and not any(isinstance(each, SetSlot) for each in result.commands):
            if any(isinstance(each, CannotHandle | Clarify | Failure) for each in result.commands):
                # It may be a correction that was not understood.
                self._is_answer |= any(run.flow in self._engine.secrets.flows for run in self._snapshot.stack)
            if self._is_answer:
                self._values += [word for text in texts for word in _WORD_WITH_DIGIT.findall(text)[:MAX_SPOTTED]]
        if self._is_answer:
            self._values += texts

    def _fills_a_slot(self, result: TurnResult) -> bool:
        """Where no slot is sensitive, what one takes is no secret, though it may look like a card's number."""
        given = (each for each in (*result.commands, *result.events) if isinstance(each, SetSlot | SlotSet))
        slots = (self._engine.program.slots.get(each.name) for each in given if each.value is not None)
        return any(slot is None or not slot.span.built_in for slot in slots)

    def _note_text(self, text: str) -> None:
        if not text.lstrip().startswith("/"):
            spotted = [*islice(spot_secrets(text, self._slots), MAX_SPOTTED + 1)]
            self._values += spotted
            self._is_answer |= len(spotted) > MAX_SPOTTED
        elif not (names := self._engine.secrets.payload_names).isdisjoint(re.findall(r"[\w-]+", text)):
            self._is_answer = True
            with suppress(GrammarError):
                payload = parse_payload(text)
                pairs = payload.values if isinstance(payload, SlotsPayload) else getattr(payload, "entities", ())
                self._values += [value for name, value in pairs if name in names]

    def _reveals(self, event: SlotSet) -> bool:
        slot = self._engine.program.slots.get(event.name)
        return event.name in self._slots and event.value not in (None, slot and slot.initial_value)

    def _command(self, command: str) -> str:
        slot, value = slot_set_by(command)
        return f"set slot {slot} {MASK}" if slot in self._slots and value != "null" else self._mask.command(command)

    def _event(self, event: Event) -> Any:
        if isinstance(event, SlotSet) and self._reveals(event):
            return replace(event, value=MASK)
        if isinstance(event, BotSaid):
            message = self._message(event.message, self._mask, self._mask)
            return replace(event, message=message, grounds=self._mask(event.grounds))
        return event if isinstance(event, _WORDLESS) else self._mask(event)

    def _message(self, message: Message, mask: Mask, in_payloads: Mask) -> Message:
        """What the author wrote is left alone: masking a password such as "account" there would give it away."""
        response = self._engine.program.responses.get(message.name or "")
        if response and any(message == Message(each.text, message.name) for each in response.variations):
            return message
        written = set()
        for each in response.variations if response else ():
            written |= {each.text, *each.translations.values()}
            for button in each.buttons:
                written |= {button.title, button.payload}
                written.update(*(fields.values() for fields in button.translations.values()))

        def field(value: Any, masking: Mask) -> Any:
            return value if isinstance(value, str) and value in written else masking(value)

        buttons = tuple(
            {key: field(value, in_payloads if key == "payload" else mask) for key, value in button.items()}
            for button in message.buttons
        )
        masked: Message = mask(message)
        return replace(masked, text=field(message.text, mask), buttons=buttons)
