"""What a message holds, as conditions and templates read it: `message`, `intents`, `entities` and `rpc`.

A name that the project declares wins over a built-in one, such as an intent called `top`.
"""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from flowc.compiler.model import BUILT_IN_ENTITIES, Entity, Program
from flowc.compiler.templates.lookup import Lookup
from flowc.runtime.engine.state.messages import Input, Rpc
from flowc.runtime.engine.state.parsed_message import EntityMatch, ParsedMessage


class MessageView(Lookup):
    """False on a turn with neither text, an image nor a message of the bot's `own` types."""

    __slots__ = ("_parts",)
    path = "message"

    def __init__(self, text: str | None, request: Input, own: dict[str, Any] | None = None) -> None:
        self._parts = {"text": text, "image": request.image, "metadata": request.metadata or {}, **(own or {})}

    def __getitem__(self, name: str) -> Any:
        if (part := self._parts[name]) is None:
            raise KeyError(name)
        return part

    def __iter__(self) -> Iterator[str]:  # type: ignore[override]
        return (name for name, part in self._parts.items() if part not in (None, {}))

    def __str__(self) -> str:
        return str({name: self[name] for name in self})

    def __bool__(self) -> bool:
        return any(part is not None for name, part in self._parts.items() if name != "metadata")


class IntentsView(Lookup, Struct, eq=False):
    path = "intents"

    _program: Program
    _reading: ParsedMessage

    def __getitem__(self, name: str) -> Any:
        top = self._reading.intent()
        if name not in self._program.intents:
            match name:
                case "top":
                    return top
                case "ranking":
                    return tuple(self._reading.ranking())
                case "irrelevant":
                    return top is None
        return top if top is not None and top.name == name else None


class EntitiesView(Lookup, Struct, eq=False):
    path = "entities"

    _program: Program
    _reading: ParsedMessage

    def __getitem__(self, name: str) -> Any:
        declared = self._program.entities
        if name == "latent_date" and not self._reading.entities(name):
            raise KeyError(name)  # Trees written for MaxBot test whether it `is defined`.
        if name in declared or name in BUILT_IN_ENTITIES:
            matches = tuple(self._reading.entities(name))
            if name == "date" and "rasa" in self._program.conventions.extensions:
                matches += tuple(self._reading.entities("latent_date"))  # Duckling is sure of "Friday".
            return EntityView(name, matches, declared.get(name))
        if name == "all_objects":
            names = dict.fromkeys((*declared, *BUILT_IN_ENTITIES))
            return tuple(match for each in names for match in self._reading.entities(each))
        raise KeyError(name)


class EntityView(Lookup):
    """The matches of one entity. With none it is false, and equals null."""

    __slots__ = ("_declared", "matches", "path")

    def __init__(self, name: str, matches: tuple[EntityMatch, ...], declared: Entity | None) -> None:
        self.path = f"entities.{name}"
        self._declared = declared
        self.matches = matches

    def __getitem__(self, name: str) -> Any:
        matches = self.matches
        if self._declared and any(value.name == name for value in self._declared.values):
            return any(each.value == name for each in matches)
        match name:
            case "all_objects":
                return matches
            case "all_values":
                return tuple(each.value for each in matches)
            case "first":
                return matches[0] if matches else None
        if not matches:
            raise KeyError(name)
        return matches[0][name]

    def __bool__(self) -> bool:
        return bool(self.matches)

    def __eq__(self, other: object) -> bool:
        return other is None and not self.matches

    def __hash__(self) -> int:
        return hash(self.path)

    def __str__(self) -> str:
        return str(self.matches[0].value) if self.matches else ""


class RpcView(Lookup, Struct, eq=False):
    path = "rpc"

    _request: Rpc | None

    def __getitem__(self, name: str) -> Any:
        if self._request is None:
            return dict.fromkeys(("method", "params", "request"))[name]
        request = {"method": self._request.method, "params": self._request.params}
        return {self._request.method: request, **request, "request": request}[name]

    def __bool__(self) -> bool:
        return self._request is not None
