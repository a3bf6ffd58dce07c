"""MaxML, the markup that a dialog tree's templates yield: messages, and commands that steer the dialogue."""

import re
from collections.abc import Container, Mapping
from typing import Any, TypeAlias
from xml.parsers import expat

from msgspec import Struct

TRANSITIONS = ("response", "condition", "listen")

# The commands that each kind of template may give.
COMMANDS = {
    "response": ("end", "listen", "followup", "jump_to"),
    "prompt": ("listen_again", "response"),
    "found": ("move_on", "prompt_again", "listen_again", "response"),
    "not_found": ("listen_again", "prompt_again", "response"),
    "handler": ("move_on", "response"),
}
ALL_COMMANDS = frozenset(name for names in COMMANDS.values() for name in names)

# Stands for what a template will print, when its markup is checked before it has run.
HOLE = "\U0010fffd"

_MAX_DEPTH = 20
_ATTRIBUTES = {"image": {"url"}, "jump_to": {"node", "transition"}}
_URL = re.compile(r"(?:https?|ftps?)://[^\s/?#]+\S*", re.IGNORECASE)
# XML forbids these, but users type them. They pass through the parser as processing instructions.
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class MarkupError(Exception):
    pass


class Said(Struct, frozen=True):
    """A text, or an image with its caption. One of a bot's own types is `custom`, as `{tag: element}`."""

    text: str | None
    image: str | None = None
    custom: dict[str, Any] | None = None


class Command(Struct, frozen=True):
    name: str
    node: str | None = None
    transition: str | None = None

    @property
    def outcome(self) -> str:
        """What `Edge.on` calls it."""
        return self.name if self.node is None else f"{self.name} {self.node} {self.transition}"


Part: TypeAlias = Said | Command


def parse_markup(markup: str, own_types: Container[str] = ()) -> list[Part]:
    """Raises `MarkupError`, whose message puts what it quotes from the markup inside curly quotes."""
    if "<" not in markup and "&" not in markup:
        return [Said(text)] if (text := _fold(markup)) else []
    reader = _Reader(own_types)
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = reader.start, reader.end
    parser.CharacterDataHandler, parser.ProcessingInstructionHandler = reader.text, reader.instruction
    content = _FORBIDDEN.sub(lambda match: f"<?character {ord(match[0])}?>", markup)
    try:
        parser.Parse(f"<maxml>{content}</maxml>".encode(errors="replace"), True)
    except expat.ExpatError as error:
        reason = expat.ErrorString(error.code)
        raise MarkupError(f"{reason}; close each tag, and write `&` as `&amp;` and `<` as `&lt;`") from None
    return reader.parts


def _fold(text: str) -> str:
    return " ".join(text.split())


def _joined(lines: list[list[str]]) -> str:
    return "\n".join(_fold("".join(pieces)) for pieces in lines)


class _Element:
    """Within a bot's own type. Its value is its text, or a map of its attributes and of lists of its children."""

    def __init__(self, attributes: dict[str, str]) -> None:
        self.fields: dict[str, Any] = dict(attributes)
        self.lines: list[list[str]] = [[]]

    def add(self, name: str, child: "_Element") -> None:
        if name == "br":
            self.lines.append([])
        elif name == "text" and not child.fields:
            self.fields[name] = child.value()
        elif isinstance(siblings := self.fields.setdefault(name, []), list):
            siblings.append(child.value())

    def value(self) -> Any:
        text = _joined(self.lines)
        return text if not self.fields else {"text": text} | self.fields if text else self.fields


class _Reader:
    def __init__(self, own_types: Container[str]) -> None:
        self._own_types = own_types
        self._elements: list[_Element] = []
        self.parts: list[Part] = []
        self._open: list[str] = []
        self._lines: list[list[str]] = [[]]
        self._url = ""
        self._caption: str | None = None

    def start(self, name: str, attributes: dict[str, str]) -> None:
        if self._elements or (len(self._open) == 1 and name in self._own_types):
            if len(self._elements) >= _MAX_DEPTH:
                raise MarkupError(f"tags nest more than {_MAX_DEPTH} deep")
            self._end_bare_text()
            self._elements.append(_Element(attributes))
            return
        path = self._open[1:3]
        self._open.append(name)
        if path[:1] == ["text"] or path[:2] == ["image", "caption"] or (name == "br" and not path):
            if name == "br":
                self._lines.append([])
        elif path and [*path, name] != ["image", "caption"]:
            raise MarkupError(f"`<{path[-1]}>` cannot hold “<{name}>”")
        elif len(self._open) == 2:
            self._end_bare_text()
            self._begin_part(name, attributes)

    def text(self, text: str) -> None:
        path = self._open[1:3]
        if self._elements:
            self._elements[-1].lines[-1].append(text)
        elif not path or path[0] == "text" or path == ["image", "caption"]:
            self._lines[-1].append(text)
        elif not text.isspace():
            raise MarkupError(f"`<{path[0]}>` cannot hold text")

    def instruction(self, target: str, data: str) -> None:
        if target == "character" and re.fullmatch("[0-9]{1,2}|6553[45]", data):
            self.text(chr(int(data)))

    def end(self, name: str) -> None:
        if self._elements:
            self._end_element(name)
            return
        match self._open[1:3], len(self._open):
            case [], 1:
                self._end_bare_text()
            case ["text"], 2:
                self.parts.append(Said(self._take_text()))
            case ["image", "caption"], 3:
                self._caption = self._take_text()
            case ["image"], 2:
                self.parts.append(Said(self._caption, self._url))
        self._open.pop()

    def _end_element(self, name: str) -> None:
        element = self._elements.pop()
        if self._elements:
            self._elements[-1].add(name, element)
        else:
            value = element.value()
            text = value if isinstance(value, str) else value.get("text")
            self.parts.append(Said(text if text and isinstance(text, str) else None, custom={name: value or {}}))

    def _begin_part(self, name: str, attributes: Mapping[str, str]) -> None:
        if name not in ALL_COMMANDS and name not in ("text", "image"):
            raise MarkupError(f"“<{name}>” is neither a message nor a command")
        if attributes.keys() != (wanted := _ATTRIBUTES.get(name, set())):
            listed = " and ".join(f"`{each}`" for each in sorted(wanted))
            raise MarkupError(f"`<{name}>` takes {f'just {listed}' if wanted else 'no attributes'}")
        if name == "image":
            self._url, self._caption = attributes["url"].strip(), None
            if HOLE not in self._url and not _URL.fullmatch(self._url):
                raise MarkupError("the `url` of `<image>` is not a web address")
        elif name != "text":
            transition = attributes.get("transition")
            if transition is not None and transition not in TRANSITIONS and HOLE not in transition:
                raise MarkupError("the `transition` of `<jump_to>` must be `response`, `condition` or `listen`")
            self.parts.append(Command(name, attributes.get("node"), transition))

    def _end_bare_text(self) -> None:
        if text := self._take_text():
            self.parts.append(Said(text))

    def _take_text(self) -> str:
        lines, self._lines = self._lines, [[]]
        return _joined(lines)
