"""A conversation for people to read, and as data."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from typing import Any

import msgspec

from flowc.compiler.model import Program
from flowc.grammar.commands import print_command
from flowc.runtime.conversations.case_writer import command_data, event_in_words, outcome_data
from flowc.runtime.engine import Message
from flowc.verify.search.actions import values_set
from flowc.verify.search.conversation import Move, SearchNode

MAX_SHOWN_MESSAGES = 6
MAX_SHOWN_CHARACTERS = 100

_DAY = 86400


def transcript(turns: Sequence[SearchNode]) -> Iterator[str]:
    for speaker, text in spoken_lines(turns):
        yield f"{speaker:>6}  {text}"


def spoken_lines(turns: Sequence[SearchNode]) -> Iterator[tuple[str, str]]:
    """Who, and what they say or do."""
    for point in turns:
        move = point.move
        if move.presets:
            yield "given", ", ".join(f"{name} = {spelt(value)}" for name, value in move.presets.items())
        if move.wait and (point.turns == 1 or move.wait > _DAY):
            yield "", f"(it is {datetime.fromtimestamp(point.now, UTC):%A %d %B %Y, %H:%M} UTC)"
        elif move.wait:
            yield "", f"({move.wait / 60:.0f} minutes pass)"
        yield "event" if move.event else "user", _short(user_line(move))
        for name, outcome in move.replies:
            values = ", ".join(f"{each.name} = {spelt(value)}" for each, value in values_set(outcome).items())
            effect = "fails" if isinstance(outcome, str) else f"sets {values}" if values else "runs"
            yield "action", f"{name} {effect}"
        messages = point.messages
        yield from (("bot", _short(_text(each))) for each in messages[:MAX_SHOWN_MESSAGES])
        if len(messages) > MAX_SHOWN_MESSAGES:
            yield "bot", f"({len(messages) - MAX_SHOWN_MESSAGES} more messages)"
        elif not messages and not move.replies:
            yield "bot", "(no reply)"


def user_line(move: Move) -> str:
    if move.event:
        return event_in_words(move.event)
    if move.rpc:
        return f"rpc {move.rpc.method} {spelt(move.rpc.params)}"
    if move.image:
        return "(an image)"
    commands = "; ".join(map(print_command, move.commands or ()))
    return f"{move.text} ({commands})" if move.text and commands else commands or move.text or '""'


def turn_data(program: Program, point: SearchNode) -> dict[str, Any]:
    move = point.move
    data = {
        "text": move.text,
        "commands": move.commands and [command_data(program, each, with_source=False) for each in move.commands],
        "rpc": msgspec.to_builtins(move.rpc),
        "image": move.image,
        "event": move.event and {"intent": move.event.intent, "entities": dict(move.event.entities)},
        "after_seconds": move.wait or None,
        "given": move.presets,
        "actions": [{"name": name, **outcome_data(outcome)} for name, outcome in move.replies] or None,
        "bot": [_text(each) for each in point.messages],
    }
    return {key: value for key, value in data.items() if value is not None}


def spelt(value: object) -> str:
    whole = isinstance(value, float) and value.is_integer() and abs(value) < 1e15
    return msgspec.json.encode(int(value) if whole else value).decode()  # type: ignore[call-overload]


def _text(message: Message) -> str:
    return message.text or f"({message.name or message.image or 'a message with no text'})"


def _short(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= MAX_SHOWN_CHARACTERS else line[: MAX_SHOWN_CHARACTERS - 3] + "..."
