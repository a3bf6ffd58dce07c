"""The intents and entities of one message, each worked out when it is first asked for."""

from collections.abc import Sequence
from typing import Any, Protocol, Self

from msgspec import Struct

from flowc.compiler.templates.lookup import Lookup
from flowc.runtime.engine.state.events import Event, Stage

TOP_INTENT_CONFIDENCE = 0.5


class _Match(Struct, Lookup, frozen=True):
    def __getitem__(self, name: str) -> Any:
        if name not in self.__struct_fields__:
            raise KeyError(name)
        return getattr(self, name)


class IntentMatch(_Match, frozen=True):
    name: str
    confidence: float


class EntityMatch(_Match, frozen=True):
    """`literal` is the text as it was typed. A match `in_doubt`, such as either end of `5 or 7`, fills no slot."""

    name: str
    value: Any
    literal: str
    start_char: int = 0
    end_char: int = 0
    role: str | None = None
    group: str | None = None
    in_doubt: bool = False


class Recogniser(Protocol):
    """Pure and quick, because the engine calls it directly."""

    def intents(self, text: str) -> Sequence[IntentMatch]:
        """The candidates, best first."""

    def entities(self, text: str, name: str, now: float) -> Sequence[EntityMatch]:
        """The matches of one entity, declared or built in."""


class ParsedMessage:
    def __init__(self, text: str | None, now: float, recogniser: Recogniser | None, trace: list[Event]) -> None:
        self.text = text
        self.own: dict[str, Any] | None = None  # A message of one of a tree's own types, by that type.
        self._now = now
        self._recogniser = recogniser
        self._trace = trace
        self._ranking: Sequence[IntentMatch] | None = None
        self._entities: dict[str, Sequence[EntityMatch]] = {}

    @classmethod
    def dictated(cls, text: str | None, intents: Sequence[IntentMatch], entities: Sequence[EntityMatch]) -> Self:
        message = cls(text, 0.0, None, [])
        message._ranking = intents
        message._entities = {each.name: [match for match in entities if match.name == each.name] for each in entities}
        return message

    def ranking(self) -> Sequence[IntentMatch]:
        if self._ranking is None:
            self._ranking = ()
            if self._recogniser and self.text:
                self._trace.append(Stage("intent-classification"))
                self._ranking = self._recogniser.intents(self.text)
        return self._ranking

    def intent(self) -> IntentMatch | None:
        ranking = self.ranking()
        return ranking[0] if ranking and ranking[0].confidence >= TOP_INTENT_CONFIDENCE else None

    def entities(self, name: str) -> Sequence[EntityMatch]:
        if name not in self._entities:
            recogniser, text = self._recogniser, self.text
            self._entities[name] = recogniser.entities(text, name, self._now) if recogniser and text else ()
        return self._entities[name]
