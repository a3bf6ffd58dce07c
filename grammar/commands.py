"""Commands: what a message asks the engine to do, and their text form."""

from functools import cache, lru_cache
from typing import Any, Literal, TypeAlias

from lark import Lark, Token, Transformer, v_args
from msgspec import Struct

from flowc.grammar.parsers import GrammarError, build_parser, parse

NULL_WORDS = frozenset({"None", "null", "undefined"})

# Where a slot value came from: the host program, a button on offer, a typed payload, a slot mapping, or free text.
# All but the first are the user's, and enter a slot only through its question.
Source: TypeAlias = Literal["trusted", "button", "payload", "nlu", "llm"]


class StartFlow(Struct, frozen=True):
    flow: str
    ignore_guard: bool = False


class SetSlot(Struct, frozen=True, gc=False):
    name: str
    value: Any
    source: Source = "trusted"


class Clarify(Struct, frozen=True):
    flows: tuple[str, ...]


class CancelFlow(Struct, frozen=True):
    pass


class ProvideInfo(Struct, frozen=True):
    pass


class Chitchat(Struct, frozen=True):
    pass


class HandOver(Struct, frozen=True):
    pass


class Repeat(Struct, frozen=True):
    pass


class SkipQuestion(Struct, frozen=True):
    pass


class CannotHandle(Struct, frozen=True):
    """`suggestions` are flows to offer instead."""

    reason: str = "cannot_handle_default"
    suggestions: tuple[str, ...] = ()


class Failure(Struct, frozen=True):
    """The message could not be read at all. It has no text form."""

    error_type: str = "rasa_internal_error_default"
    info: dict[str, Any] = {}


Command: TypeAlias = (
    StartFlow
    | SetSlot
    | Clarify
    | CancelFlow
    | ProvideInfo
    | Chitchat
    | HandOver
    | Repeat
    | SkipQuestion
    | CannotHandle
    | Failure
)

_PLAIN_FORMS: dict[type, str] = {
    CancelFlow: "cancel flow",
    ProvideInfo: "provide info",
    Chitchat: "offtopic reply",
    HandOver: "hand over",
    Repeat: "repeat message",
    SkipQuestion: "skip question",
    CannotHandle: "cannot handle",
    Failure: "cannot handle",
}
_FORMS = ("start flow ID", "set slot NAME VALUE", "disambiguate flows ID...", *_PLAIN_FORMS.values())


def parse_command(line: str) -> Command:
    """The command that `line` spells; raises `GrammarError` if there is none."""
    words = line.split(None, 3)
    try:
        if len(words) == 4 and words[0].lower() == "set":
            return SetSlot(_slot_named(words[1], words[2]), slot_value(words[3]))
        return _parse(line)
    except GrammarError as error:
        hint = "the commands are: " + ", ".join(dict.fromkeys(_FORMS))
        raise GrammarError(f"{line[:80]!r} is not a command: {error}", error.offset, hint=hint) from None


def print_command(command: Command) -> str:
    match command:
        case SetSlot():
            text = "null" if command.value is None else str(command.value)
            bare = command.value is None or (text and slot_value(text) == text)
            return f"set slot {command.name} {text}" if bare else f'set slot {command.name} "{text}"'
        case StartFlow():
            return f"start flow {command.flow}"
        case Clarify():
            return " ".join(("disambiguate flows", *command.flows))
        case CannotHandle() if command.reason != CannotHandle().reason:
            return f"cannot handle {command.reason}"
        case _:
            return _PLAIN_FORMS[type(command)]


def untrusted(command: Command) -> Command:
    """The command as it counts when it was read from free text."""
    return SetSlot(command.name, command.value, "llm") if isinstance(command, SetSlot) else command


def slot_value(text: str) -> str | None:
    """A value as commands and payloads spell it: a word for null, or text that may be in quotes."""
    text = text.strip()
    return None if text in NULL_WORDS else unquote(text)


def unquote(text: str) -> str:
    return text[1:-1] if text[:1] in "\"'" and len(text) > 1 and text[0] == text[-1] else text


@lru_cache(maxsize=4096)
def _parse(line: str) -> Command:
    command: Command = parse(_parser(), line)
    return command


@lru_cache(maxsize=4096)
def _slot_named(keyword: str, name: str) -> str:
    """A value is the rest of its line, so only what precedes it is parsed, once, and no user's text is cached."""
    command: SetSlot = parse(_parser(), f"set {keyword} {name} _")
    return command.name


@cache
def _parser() -> Lark:
    return build_parser("commands", _CommandBuilder())


@v_args(inline=True)
class _CommandBuilder(Transformer[Token, Any]):
    cancel_flow = CancelFlow
    provide_info = ProvideInfo
    chitchat = Chitchat
    hand_over = HandOver
    repeat = Repeat
    skip_question = SkipQuestion

    def start_flow(self, flow: Token) -> Command:
        return StartFlow(unquote(str(flow)))

    def set_slot(self, name: Token, value: Token) -> Command:
        return SetSlot(unquote(str(name)), slot_value(value))

    def cannot_handle(self, reason: Token | None = None) -> Command:
        return CannotHandle(str(reason)) if reason else CannotHandle()

    def clarify(self, *flows: Token) -> Command:
        return Clarify(tuple(unquote(str(flow)) for flow in flows))
