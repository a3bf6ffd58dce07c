"""Turns an author's text into lines that are short enough for a picture."""

import re
import textwrap
import unicodedata
from math import ceil

from flowc.compiler.model import Condition, Program
from flowc.compiler.model.source import literal_truth

MAX_LABEL_CHARACTERS = 600
MAX_TEMPLATE_CHARACTERS = 4000

# XML can hold no control character, and the marks that reorder text would disguise a label.
_UNSHOWABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_PRINTED = re.compile(r"\{\{(.*?)\}\}", re.DOTALL)
_STATEMENT = re.compile(r"\{%[-+]?\s*(.*?)\s*[-+]?%\}|\{#.*?#\}", re.DOTALL)
# So that no line holds only `if`, `2.` or `<`.
_STAYS_WITH_NEXT = re.compile(r"(?<!\S)(if|not|\d+\.|[<>=!]+) ")
_VARIABLE = re.compile(r"\b(?:slots|user|context|entities)\.(\w+)")
_RIGHT_TO_LEFT_EMBEDDING, _END_OF_EMBEDDING = "\u202b", "\u202c"


def one_line(text: str) -> str:
    line = " ".join(_UNSHOWABLE.sub(" ", text).split())
    return line if len(line) <= MAX_LABEL_CHARACTERS else line[:MAX_LABEL_CHARACTERS] + "…"


def columns(text: str) -> int:
    """Chinese, Japanese and Korean letters and emoji are twice as wide as others."""
    if text.isascii():
        return len(text)
    return len(text) + sum(unicodedata.east_asian_width(letter) in "WF" for letter in text)


def wrapped(text: str, width: int, most: int) -> list[str]:
    """Up to `most` lines of about `width` columns. Each line keeps the direction of the whole."""
    text = one_line(text)
    if columns(text) <= width:
        lines = [text] if text else []
    else:
        width = width * len(text) // columns(text)
        even = min(width, len(text) // ceil(len(text) / width) + 5)
        glued = _STAYS_WITH_NEXT.sub("\\1\0", text)
        lines = textwrap.wrap(glued, even, break_long_words=not text.isascii(), break_on_hyphens=False)
        lines = [line.replace("\0", " ") for line in lines]
        # A name is cut only if it is far too long, so that it can still be searched for.
        lines = [line[at : at + 2 * width] for line in lines for at in range(0, len(line), 2 * width)]
        if len(lines) > most:
            # The end is kept, since that is where the question comes.
            tail = (most - 1) // 2
            lines = [*lines[: most - tail - 1], lines[most - tail - 1] + " …", *lines[len(lines) - tail :]]
    if _reads_right_to_left(text):
        return [_RIGHT_TO_LEFT_EMBEDDING + line + _END_OF_EMBEDDING for line in lines]
    return lines


def _reads_right_to_left(text: str) -> bool:
    directions = () if text.isascii() else map(unicodedata.bidirectional, text)
    return next((each for each in directions if each in ("L", "R", "AL")), "L") != "L"


def without_code(template: str) -> str:
    """`{{ slots.total|round }}` reads as `{total}`, and `{% if late %}` as `[if late]`."""

    def name(printed: re.Match[str]) -> str:
        found = set(_VARIABLE.findall(printed[1]))
        return "{" + (found.pop() if len(found) == 1 else printed[1].strip()) + "}"

    def branch(statement: re.Match[str]) -> str:
        return f" [{statement[1]}] " if statement[1] and statement[1].startswith(("if", "el", "for")) else " "

    return _PRINTED.sub(name, _STATEMENT.sub(branch, " ".join(template[:MAX_TEMPLATE_CHARACTERS].split())))


def speech(program: Program, response_name: str) -> str:
    """What a response usually says: its first text that needs no condition."""
    response = program.responses.get(response_name)
    spoken = [each for each in response.variations if each.text] if response else []
    if not spoken:
        return ""
    usual = min(spoken, key=lambda each: (each.condition is not None, each.channel is not None))
    return without_code(usual.text or "") if usual.jinja else usual.text or ""


def buttons(program: Program, response_name: str) -> list[str]:
    response = program.responses.get(response_name)
    offered = next((each.buttons for each in response.variations if each.buttons), ()) if response else ()
    return [" ".join(f"[{button.title}]" for button in offered)] if offered else []


def is_never(condition: Condition | None) -> bool:
    return literal_truth(condition) is False


def is_always(condition: Condition) -> bool:
    return literal_truth(condition) is True


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
