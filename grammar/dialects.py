"""Reads the commands in a language model's reply, in any of the dialects that Rasa's prompts have asked for."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from flowc.grammar.commands import Command, parse_command, untrusted
from flowc.grammar.parsers import GrammarError

MAX_REPLY_CHARACTERS = 20_000
MAX_REPLY_COMMANDS = 30

# How `commands.lark` spells each command, and its other names. A name may be written as one word: `StartFlow`.
_NAMES = {
    "start flow": (),
    "set slot": (),
    "cancel flow": (),
    "disambiguate flows": ("clarify",),
    "provide info": ("search and reply",),
    "offtopic reply": ("chit chat",),
    "hand over": ("human handoff",),
    "repeat message": ("repeat last bot messages",),
    "skip question": (),
    "cannot handle": (),
}
_SPELLINGS = {name: spelling for spelling, others in _NAMES.items() for name in (spelling, *others)}
_BY_LETTERS = {name.replace(" ", ""): spelling for name, spelling in _SPELLINGS.items()}
_NAME = "(?:" + "|".join(name.replace(" ", " ?") for name in _SPELLINGS) + r")\b"

_THOUGHT_START = re.compile(r"<think(?:ing)?>")
_THOUGHT_END = re.compile(r"</think(?:ing)?>")
# Only a pair around whole words, since a value may hold stars.
_BOLD = re.compile(r"(?<![\w*])(\*\*|__)(?=[^\s*_])(.{1,500}?)(?<=\S)\1(?![\w*])")
_COMMAND = re.compile(rf"(?:[\s>*•`-]|\d+[.)])*+({_NAME})(.*)", re.IGNORECASE)
# A comma separates only what is followed by a command, and is outside quotes.
_QUOTED_OR_SEPARATOR = re.compile(rf"""(?<=[\s(,])(?:"[^"]*"|'[^']*')|([,;])(?=[ `]*{_NAME})""", re.IGNORECASE)
_ID = re.compile(r"[\w-]+")


def parse_reply(reply: str) -> list[Command]:
    """Lines that are no command are passed over. Slot values are marked as a model's."""
    reply = without_reasoning(reply)
    if len(reply) > MAX_REPLY_CHARACTERS:
        reply = reply[: MAX_REPLY_CHARACTERS + 1].rpartition("\n")[0]  # Half a line could hold half a number.
    lines = (_BOLD.sub(r"\2", line) for line in reply.splitlines())
    return list(
        islice((each for line in lines for part in _parts(line) for each in _command(part)), MAX_REPLY_COMMANDS)
    )


def without_reasoning(reply: str) -> str:
    """Some chat templates open the thought in the prompt, so that the reply has only its end."""
    return _THOUGHT_START.split(_THOUGHT_END.split(reply)[-1], maxsplit=1)[0]


def _parts(line: str) -> Iterator[str]:
    start = 0
    for match in _QUOTED_OR_SEPARATOR.finditer(line) if _COMMAND.match(line) else ():
        if match[1]:
            yield line[start : match.start()]
            start = match.end()
    yield line[start:]


def _command(text: str) -> Iterator[Command]:
    if (match := _COMMAND.match(text)) is None:
        return
    name, rest = _BY_LETTERS[match[1].lower().replace(" ", "")], match[2].strip().rstrip("`")
    if is_call := rest.startswith("(") and ")" in rest:
        rest = rest[1 : rest.rindex(")")]
    if name == "set slot":
        arguments = rest.replace(",", " ", 1) if is_call else rest
    elif name in ("start flow", "disambiguate flows"):
        arguments = " ".join(_ID.findall(rest)[: 1 if name == "start flow" else None])
    else:
        arguments = (
            "" if is_call or name == "cannot handle" else rest.strip(".,; ")
        )  # More words make it prose, which then fails to parse.
    with suppress(GrammarError):
        yield untrusted(parse_command(f"{name} {arguments}"))
