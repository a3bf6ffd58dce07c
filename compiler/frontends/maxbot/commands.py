"""Finds the control commands in templates, and reports markup that could only fail."""

from __future__ import annotations

import html
import re
from collections.abc import Collection, Iterator
from functools import cached_property

from jinja2 import nodes
from msgspec import Struct

from flowc.compiler.diagnostics import Report
from flowc.compiler.frontends.maxbot.extensions import IncludedFiles
from flowc.compiler.frontends.maxbot.outline import Outline, TemplateOutline, sample, texts_of
from flowc.compiler.model import Conventions, Span, Template
from flowc.compiler.templates.environment import Templates
from flowc.compiler.templates.faults import TemplateFault
from flowc.compiler.templates.maxml import ALL_COMMANDS, COMMANDS, HOLE, TRANSITIONS, Command, MarkupError, parse_markup
from flowc.compiler.yaml.places import part_of

_SAMPLED_BRANCHES = 4
_TAG = re.compile(
    rf"""<!--.*?(?:-->|\Z) | <!\[CDATA\[.*?(?:]]>|\Z) | <(text|caption)\s*>.*?(?:</\1|\Z)  # These hold no commands.
    | <(?P<name>{"|".join(sorted(ALL_COMMANDS))})(?![\w.:-])(?P<attributes>[^<>]*)""",
    re.VERBOSE | re.DOTALL,
)
_ATTRIBUTE = re.compile(r"""\b(node|transition)\s*=\s*(["'])(.*?)\2""")
_NEEDS_READING = re.compile(r"[<&]|include|import|extends|safe|autoescape|GET|POST|PUT|PATCH|DELETE|rest_call")


class Outcomes(Struct):
    """What a template may give first: a command that stands in its text, one that is `loose`, or none."""

    written: dict[Command, Span] = {}
    loose: list[Command] = []
    falls_through: bool = True
    trusting: bool = False


class Commands:
    """Call `read` for every template before the rest, since a jump may name a later label."""

    def __init__(self, files: IncludedFiles, own_types: Collection[str], report: Report) -> None:
        self.calls: list[tuple[nodes.Call, Span]] = []
        self._own_types = own_types
        self._files = files
        self._report = report
        self._jumps: list[tuple[str, Span]] = []
        self._quoted: dict[Command, None] = {}

    @cached_property
    def _templates(self) -> Templates:
        return Templates(Conventions())

    def read(self, template: Template, kind: str) -> Outcomes:
        """`kind` is a key of `COMMANDS`. A template that does not parse is left for the checks to report."""
        if not _NEEDS_READING.search(template.source):
            return Outcomes()
        try:
            outline = TemplateOutline(template, self._templates, self._files)
            self._check_markup(outline.pieces, template)
            first, falls_through = _first_commands(outline.pieces)
        except (TemplateFault, RecursionError):
            return Outcomes()
        self.calls += outline.calls
        places = {command: _place(command, template) for text in texts_of(outline.pieces) for command in _found(text)}
        for command, span in places.items():
            self._check_command(command, kind, span)
        self._quoted |= dict.fromkeys(command for text in outline.quoted for command in _found(text))
        loose = [command for text in outline.loose for command in _found(text)]
        return Outcomes({command: places[command] for command in first}, loose, falls_through, outline.trusting)

    def check_labels(self, labels: Collection[str]) -> None:
        for label, span in self._jumps:
            if label not in labels:
                hint = self._report.suggest(label, labels) or "give the node that `label`"
                self._report.error("unknown-label", f"no node has the label `{label}`", span, hint)

    def possible(self, outcomes: Outcomes, labels: Collection[str]) -> Iterator[tuple[Command, Span | None]]:
        """Each command that a response may give, with its place if it is written out in full.

        Through `safe` it may give any that the project has in a string, but none that only a user has typed.
        """
        unplaced = dict.fromkeys([*outcomes.loose, *(self._quoted if outcomes.trusting else ())])
        found: dict[Command, Span | None] = {}
        for command, span in (*outcomes.written.items(), *unplaced.items()):
            for each in _completions(command, labels) if command.name in COMMANDS["response"] else ():
                found[each] = found.get(each) or (span if each == command else None)
        return iter(found.items())

    def _check_command(self, command: Command, kind: str, span: Span) -> None:
        if command.name not in COMMANDS[kind]:
            hint = f"a {kind} may use " + ", ".join(f"`<{name} />`" for name in COMMANDS[kind])
            self._report.error("misplaced-command", f"`<{command.name} />` cannot be used in a {kind}", span, hint)
        elif command.node is not None and HOLE not in command.node:
            self._jumps.append((command.node, span))

    def _check_markup(self, outline: Outline, template: Template) -> None:
        """With choices in the template, the sample that fails may be one that never comes about."""
        certain = all(isinstance(piece, str) for piece in outline)
        for markup in dict.fromkeys(sample(outline, branch) for branch in range(_SAMPLED_BRANCHES)):
            try:
                parse_markup(markup, self._own_types)
            except MarkupError as error:
                tell = self._report.error if certain and HOLE not in markup else self._report.warning
                hint = "list a tag of the bot's own under `message_types`" if "neither" in str(error) else None
                tell("invalid-markup", f"this is not valid MaxML: {error}", template.span, hint)
                return


def _found(text: str) -> Iterator[Command]:
    for tag in _TAG.finditer(text):
        if tag["name"] == "jump_to":
            given = {name: html.unescape(value) for name, _, value in _ATTRIBUTE.findall(tag["attributes"])}
            yield Command("jump_to", given.get("node", HOLE), given.get("transition", HOLE))
        elif tag["name"]:
            yield Command(tag["name"])


def _first_commands(outline: Outline) -> tuple[list[Command], bool]:
    """Those that may come first, and whether there may be none."""
    first: list[Command] = []
    for piece in outline:
        if isinstance(piece, str):
            if command := next(_found(piece), None):
                return [*first, command], False
        else:
            branches = [_first_commands(branch) for branch in piece]
            first += (command for commands, _ in branches for command in commands)
            if not any(falls_through for _, falls_through in branches):
                return first, False
    return first, True


def _completions(command: Command, labels: Collection[str]) -> Iterator[Command]:
    """The command itself, or each jump that one with holes in it may turn out to be."""
    if command.node is None or command.transition is None:
        yield command
        return
    for label in _matching(command.node, labels):
        yield from (Command(command.name, label, each) for each in _matching(command.transition, TRANSITIONS))


def _matching(pattern: str, names: Collection[str]) -> list[str]:
    if HOLE not in pattern:
        return [pattern] if pattern in names else []
    start, end = pattern.partition(HOLE)[0], pattern.rpartition(HOLE)[2]
    return [name for name in names if name.startswith(start) and name.endswith(end)]


def _place(command: Command, template: Template) -> Span:
    label = re.escape(command.node) if command.node and HOLE not in command.node else None
    pattern = rf"""(?<=["']){label}(?=["'])""" if label else rf"<{command.name}\b"
    match = re.compile(pattern).search(template.source, max(template.source.find(f"<{command.name}"), 0))
    return part_of(template.span, template.source, match.start(), len(match[0])) if match else template.span
