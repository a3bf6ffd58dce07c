"""MaxBot's stories: what a user sends, turn by turn, and the MaxML that must come back."""

import json
import re
from collections.abc import Sequence
from html import escape
from typing import Any

from msgspec import Struct

from flowc.compiler.diagnostics import Report
from flowc.compiler.frontends.maxbot.scalars import as_text
from flowc.compiler.model import Reference, Span
from flowc.compiler.moments import timestamp
from flowc.compiler.templates.maxml import ALL_COMMANDS, MarkupError, Said, parse_markup
from flowc.compiler.yaml.fields import Fields, read
from flowc.compiler.yaml.nodes import Node, as_list
from flowc.compiler.yaml.shapes import ANYTHING, TEXT, TEXTS, Key, ListOf, MapOf, Record, either
from flowc.runtime.engine import Rpc
from flowc.verify.scripted.cases import Case, Dialogue, Mismatch, UserTurn

SECONDS_BETWEEN_TURNS = 10

_TAG = re.compile(r"<([\w.:-]+)")

_IMAGE = Record(
    "an image",
    {
        "url": Key(TEXT, "Where it is.", required=True),
        "size": Key(TEXT, "In bytes."),
        "caption": Key(TEXT, "The text that comes with it."),
    },
)
_MESSAGE = Record(
    "a message", {"text": Key(TEXT, "What the user types."), "image": Key(_IMAGE, "What the user sends.")}
)
_RPC = Record(
    "a request",
    {"method": Key(TEXT, "A method under `rpc`.", required=True), "params": Key(MapOf(ANYTHING), "Its parameters.")},
)
_TURN = Record(
    "a turn",
    {
        "message": Key(either(TEXT, _MESSAGE), "What the user sends."),
        "rpc": Key(_RPC, "A request in place of a message."),
        "response": Key(either(TEXT, TEXTS), "The MaxML that must come back, or a list of alternatives.", True),
        "utc_time": Key(TEXT, "When the turn happens, in ISO 8601."),
    },
)
STORY = Record(
    "a story",
    {
        "name": Key(TEXT, "What reports call it.", required=True),
        "turns": Key(ListOf(_TURN), "The conversation, with a new user.", required=True),
        "markers": Key(TEXTS, "Marks for pytest, such as `skip` or `xfail`."),
    },
)


class _StoryTurn(Struct, frozen=True):
    sent: UserTurn
    alternatives: list[list[Said]]
    span: Span
    time: float | None


class Story(Struct, frozen=True):
    name: str
    span: Span
    markers: Sequence[str]
    turns: list[_StoryTurn]

    def play(self, dialogue: Dialogue) -> None:
        timed = False
        for turn in self.turns:
            if turn.time is not None:
                dialogue.now, timed = turn.time, True
            elif timed:
                dialogue.now += SECONDS_BETWEEN_TURNS
            said = [Said(each.text, each.image, each.custom) for each in dialogue.send(turn.sent).messages]
            if said not in turn.alternatives:
                raise Mismatch(turn.span, " or ".join(map(_written, turn.alternatives)), _written(said))


def read_stories(document: Node, report: Report) -> list[Case]:
    as_text(document, report)
    stories: list[Case] = []
    for item in as_list(document):
        if (story := read(item, STORY, report)) and (name := story.reference("name")):
            turns = [_read_turn(each) for each in story.children("turns", _TURN)]
            stories.append(Story(name.name, name.span, story.texts("markers"), turns))
    return stories


def _read_turn(turn: Fields) -> _StoryTurn:
    if ("message" in turn) == ("rpc" in turn):
        turn.report.error("schema", "a turn needs either `message` or `rpc`", turn.span)
    own = _own_type(turn)
    message = None if own or turn.scalar("message") else turn.child("message", _MESSAGE)
    image, request = message and message.child("image", _IMAGE), turn.child("rpc", _RPC)
    sent = UserTurn(
        turn.span,
        text=message.text("text") if message else own or turn.text("message"),
        rpc=Rpc(request.text("method") or "", request.value("params") or {}) if request else None,
        image=_image(image) if image else None,
        channel="stories",
    )
    alternatives = [_expected(each, turn.report) for each in turn.references("response")]
    return _StoryTurn(sent, alternatives, turn.nodes["response"].span, _time(turn))


def _own_type(turn: Fields) -> str | None:
    """The text that stands for a message of one of the bot's own types."""
    match turn.value("message"):
        case dict(given) if len(given) == 1 and given.keys().isdisjoint(_MESSAGE.keys):
            [(name, fields)] = given.items()
            return f"/{name}{json.dumps(fields, ensure_ascii=False)}" if isinstance(fields, dict) else None
    return None


def _image(image: Fields) -> dict[str, Any]:
    parts: dict[str, Any] = {name: image.text(name) for name in image.nodes}
    return parts | ({"size": int(parts["size"])} if parts.get("size", "").isdecimal() else {})


def _expected(response: Reference, report: Report) -> list[Said]:
    try:
        parts = parse_markup(response.name, set(_TAG.findall(response.name)) - {"text", "image", "br", *ALL_COMMANDS})
    except MarkupError as error:
        report.error("invalid-markup", f"this is not valid MaxML: {error}", response.span)
        return []
    messages = [part for part in parts if isinstance(part, Said)]
    if len(messages) < len(parts):
        report.error("misplaced-command", "a story expects messages, and cannot see commands", response.span)
    return messages


def _time(turn: Fields) -> float | None:
    if (written := turn.reference("utc_time")) is None:
        return None
    try:
        return timestamp(written.name)
    except ValueError:
        turn.report.error("schema", "`utc_time` is not a time", written.span, "write it as `2024-03-06T12:00+00:00`")
        return None


def _written(messages: list[Said]) -> str:
    """As a story would have it."""
    parts = []
    for each in messages:
        text = escape(each.text or "", quote=False).replace("\n", "<br />")
        if each.custom is not None:
            parts.append(json.dumps(each.custom, ensure_ascii=False))
        elif each.image is None:
            parts.append(text if text and len(messages) == 1 else f"<text>{text}</text>")
        else:
            caption = " />" if each.text is None else f"><caption>{text}</caption></image>"
            parts.append(f'<image url="{escape(each.image)}"{caption}')
    return " ".join(parts) or "no reply"
