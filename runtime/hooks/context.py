"""What a hook can see of a turn, and how its changes get back into it."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from copy import deepcopy
from typing import Any

import msgspec

from flowc.runtime.engine import Message
from flowc.runtime.engine.core.requests import HookCall, RequestError
from flowc.runtime.engine.state.events import BotSaid
from flowc.runtime.engine.state.utterance import Word
from flowc.runtime.engine.state.variables import Slots, UserVariables, detached, storable
from flowc.runtime.history import TurnRecord
from flowc.runtime.hooks.redaction import redacted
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


class Context:
    """What a hook is given. `slots`, `user`, `output`, `text`, `messages` and `log` can be changed."""

    __slots__ = (
        "_messages", "_turn", "dropped_slots", "flow", "log", "output", "parameters", "sender", "slots", "user",
    )  # fmt: skip

    def __init__(self, call: HookCall) -> None:
        self._turn = turn = call.turn
        self.sender = turn.input.sender
        self.parameters = turn.input.metadata or {}
        self.output = detached(turn.output) if turn.output else {}
        self.slots = Variables(turn.slots)
        self.user = Variables(turn.user)
        self._messages = turn.messages.copy()
        self.flow = call.flow
        self.dropped_slots = detached(call.slots) if call.slots else {}
        self.log = call.log if isinstance(call, LogCall) else []

    @property
    def text(self) -> str | None:
        return self._turn.text

    @text.setter
    def text(self, text: str | None) -> None:
        self._turn.text = None if text is None else storable(str(text))
        self._turn.utterance = None
        self._turn.reading.restart(self._turn.text)

    @property
    def sentences(self) -> list[list[Word]]:
        """Empty until input processing, which comes between pre-processing and pre-matching."""
        return self._turn.utterance.sentences if self._turn.utterance else []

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
        top = self._turn.reading.intent()
        return top.name if top else None

    def entities(self, name: str) -> list[Any]:
        return [match.value for match in self._turn.reading.entities(name)]

    @property
    def active_flows(self) -> list[str]:
        """Oldest first. Patterns and called flows are left out."""
        return [run.flow for run in self._turn.stack if run.number]

    def redact(self, *secrets: Any, mask: str = "***") -> None:
        """Masks values and compiled patterns everywhere in `log`, the longest text first."""
        self.log[:] = redacted(self.log, secrets, mask)

    def _failure(self, error: BaseException) -> RequestError:
        """What was changed before the error stands, as far as it can be stored."""
        with suppress(Exception):
            self._keep_changes()
        return RequestError(describe_error(self._turn.program.root, error))

    def _keep_changes(self) -> None:
        self._keep_messages()
        self._turn.output = storable(dict(self.output)) or None
        self.slots._keep_changes()
        self.user._keep_changes()

    def _keep_messages(self) -> None:
        turn = self._turn
        checked = set(map(id, turn.messages))
        turn.messages[:] = [each if id(each) in checked else _storable_message(each) for each in self._messages]
        # The history keeps the trace, so that has to show what is really sent.
        sent = map(BotSaid, turn.messages)
        retold = [next(sent, None) if isinstance(each, BotSaid) else each for each in turn.events]
        turn.events[:] = [*(each for each in retold if each is not None), *sent]


def _storable_message(given: object) -> Message:
    """A `Message` does not check its fields, and one that is stored with a wrong type could not be loaded again."""
    message = given if isinstance(given, Message) else Message(str(given))
    return msgspec.convert(storable(msgspec.to_builtins(message)), Message)
