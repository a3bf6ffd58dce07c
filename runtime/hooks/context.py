"""What a hook can see of a turn, and the changes that it hands back."""

from collections.abc import Iterable, Iterator, Mapping
from copy import deepcopy
from typing import Any

import msgspec

from flowc.runtime.engine import Message
from flowc.runtime.engine.core.requests import HookCall, HookResult
from flowc.runtime.engine.state.events import Event, SlotSet, UserVariableSet
from flowc.runtime.engine.state.parsed_message import ParsedMessage
from flowc.runtime.engine.state.utterance import Word
from flowc.runtime.engine.state.variables import Slots, UserVariables, detached, storable
from flowc.runtime.history import TurnRecord
from flowc.runtime.hooks.redaction import SessionValues
from flowc.runtime.project_code import describe_error


class LogCall(HookCall, frozen=True):
    log: list[TurnRecord] = []


class Variables(Mapping[str, Any]):
    """Lends copies of lists and dicts, since the originals are shared: an initial value, by all users."""

    __slots__ = ("_lent", "_variables")

    def __init__(self, variables: Slots | UserVariables) -> None:
        self._variables = variables
        self._lent: dict[str, Any] = {}

    def __getitem__(self, name: str) -> Any:
        value = self._variables[name]
        if isinstance(value, list | dict) and name not in self._lent:
            self._lent[name] = deepcopy(value)
        return self._lent.get(name, value)

    def __iter__(self) -> Iterator[str]:
        return iter(self._variables)

    def __len__(self) -> int:
        return len(self._variables)

    def __setitem__(self, name: str, value: Any) -> None:
        self._variables[name] = value
        self._lent.pop(name, None)

    def _keep_changes(self) -> None:
        for name, value in self._lent.items():
            if value != self._variables[name]:
                self._variables[name] = value


class _LastSlots(Variables):
    """For `pre_logging`: a slot that its flow has reset still gives the last value that it had in the session."""

    __slots__ = ("_session",)

    def __init__(self, variables: Slots, session: SessionValues) -> None:
        super().__init__(variables)
        self._session = session

    def __getitem__(self, name: str) -> Any:
        held = self._variables.held
        last = self._session.last(name, held.get(name))
        return super().__getitem__(name) if name in held or last is None else deepcopy(last)


class Context:
    """What a hook is given. `slots`, `user`, `output`, `text`, `messages` and `log` can be changed."""

    __slots__ = (
        "_messages", "_reading", "_session", "_text", "_turn", "_writes", "dropped_slots", "flow", "log", "output",
        "parameters", "sender", "slots", "user",
    )  # fmt: skip

    def __init__(self, call: HookCall) -> None:
        self._turn = turn = call.turn
        self._text, self._reading = turn.text, turn.reading
        self._writes: list[Event] = []
        self.sender = turn.input.sender
        self.parameters = detached(turn.input.metadata or {})
        self.output = turn.output
        self.log = call.log if isinstance(call, LogCall) else []
        self._session = SessionValues(self.log, turn.program.slots)
        slots = Slots(turn.program.slots, dict(turn.filled), self._writes)
        self.slots = _LastSlots(slots, self._session) if self.log else Variables(slots)
        self.user = Variables(UserVariables(dict(turn.user), self._writes))
        self._messages = list(turn.messages)
        self.flow = call.flow
        self.dropped_slots = detached(call.slots) if call.slots else {}

    @property
    def text(self) -> str | None:
        return self._text

    @text.setter
    def text(self, text: str | None) -> None:
        self._text = None if text is None else storable(str(text))
        self._reading = ParsedMessage(self._text, self._turn.input.now, self._turn.engine.recogniser, [])

    @property
    def sentences(self) -> list[list[Word]]:
        """Empty until input processing, which comes between pre-processing and pre-matching."""
        utterance = self._turn.utterance
        return utterance.sentences if utterance and self._text == self._turn.text else []

    @property
    def messages(self) -> list[Message]:
        return self._messages

    @messages.setter
    def messages(self, messages: Iterable[Message]) -> None:
        self._messages[:] = messages

    @property
    def reply(self) -> str:
        """The texts of the turn so far, one to a line. Assigning it keeps the buttons, images and so on."""
        return "\n".join(each.text for each in self.messages if each.text is not None)

    @reply.setter
    def reply(self, text: str) -> None:
        messages = self.messages
        last = max((index for index, each in enumerate(messages) if each.text is not None), default=None)
        if last is None:
            messages.append(Message(text))
            return
        changed = [msgspec.structs.replace(each, text=text if at == last else None) for at, each in enumerate(messages)]
        self.messages = [each for each in changed if each != Message(name=each.name)]

    @property
    def intent(self) -> str | None:
        """Reading this classifies the message, unless something already has."""
        top = self._reading.intent()
        return top.name if top else None

    def entities(self, name: str) -> list[Any]:
        return [match.value for match in self._reading.entities(name)]

    @property
    def active_flows(self) -> list[str]:
        """Oldest first. Patterns and called flows are left out."""
        return [run.flow for run in self._turn.stack if run.number]

    def redact(self, *secrets: Any, mask: str = "***") -> None:
        """Masks values and compiled patterns everywhere in `log`. A slot's value stands for all that it was given."""
        self.log[:] = self._session.redacted(self.log, secrets, mask)

    def _result(self, error: BaseException | None = None) -> HookResult:
        """What was changed before an error stands, as far as it can be stored."""
        turn = self._turn
        messages, output = list(turn.messages), turn.output
        try:
            checked = set(map(id, messages))
            messages = [each if id(each) in checked else _storable_message(each) for each in self._messages]
            output = storable(dict(self.output))
            self.slots._keep_changes()
            self.user._keep_changes()
        except Exception as unfit:
            error = error or unfit
        writes = [each for each in self._writes if isinstance(each, SlotSet | UserVariableSet)]
        failure = None if error is None else describe_error(turn.program.root, error)
        return HookResult(self._text, messages, output or None, writes, failure)


def _storable_message(given: object) -> Message:
    """A `Message` does not check its fields, and one that is stored with a wrong type could not be loaded again."""
    message = given if isinstance(given, Message) else Message(str(given))
    return msgspec.convert(storable(msgspec.to_builtins(message)), Message)
