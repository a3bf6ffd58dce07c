"""Builds nodes from libyaml's events, within limits on size, nesting and aliases."""

import errno
import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import yaml
from yaml import AliasEvent, MappingEndEvent, MappingStartEvent, ScalarEvent, SequenceEndEvent

from flowc.compiler.diagnostics import Report
from flowc.compiler.model import Span
from flowc.compiler.yaml.nodes import Items, Node, Pairs, Scalar, as_list, is_null, list_items
from flowc.compiler.yaml.places import read_file, split_lines
from flowc.compiler.yaml.unsaved import current_buffers

MAX_NESTING = 200
MAX_ALIASED_NODES = 500_000

_FLATTEN = "give nested steps an id and jump to them"
_FALSE_SPACE = re.compile(r"[ -]*(?:\w+:)?\xa0")
_SURROGATE_PAIR = re.compile(r"\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}")
_ESCAPE = re.compile(_SURROGATE_PAIR.pattern + r"|\\\\")
# Word processors leave these in text. libyaml ends a line at them, and neither YAML 1.2 nor an editor does.
_OLD_BREAKS, _STAND_INS = "\x85\u2028\u2029", "\ufdd2\ufdd3\ufdd4"
_VALUE_LENGTH = 20  # A longer text counts as several values.
_UNPLACED = Span("")
_CONFLICT_MARKERS = ("<<<<<<< ", ">>>>>>> ")


class _Refusal(Exception):
    def __init__(self, code: str, message: str, span: Span, hint: str | None = None) -> None:
        self.details = code, message, span, hint


def load_file(path: Path, name: str, report: Report) -> list[Node]:
    """The documents in a file, which diagnostics call `name`. None, and an error, if it is unreadable."""
    try:
        content = read_file(path)
    except OSError as error:
        if error.errno == errno.EFBIG:
            report.error("limit", str(error.strerror), Span(name), "split it into several files")
        else:
            report.error("unreadable-file", f"cannot read this file: {error.strerror}", Span(name))
        return []
    if (buffers := current_buffers.get()) is None:
        return load_bytes(content, name, report)
    if buffers.parsed.get((path, name), (None,))[0] != content:
        own = Report()
        buffers.parsed[path, name] = content, load_bytes(content, name, own), own.diagnostics
    _, documents, findings = buffers.parsed[path, name]
    report.diagnostics += findings
    return documents


def load_bytes(content: bytes, name: str, report: Report) -> list[Node]:
    try:
        text = content.decode(json.detect_encoding(content))
        if "\xa0" in text:
            _warn_of_no_break_spaces(text, name, report)
        return _Builder(_events(text), name, report).documents()
    except _Refusal as refusal:
        report.error(*refusal.details)
    except yaml.MarkedYAMLError as error:
        report.error("yaml-syntax", *_explain(error, split_lines(text), name))
    except UnicodeDecodeError as error:
        message = f"the file is not plain UTF-8 or UTF-16 text: {error.reason}"
        report.error("yaml-syntax", message, _line_at(content, error.start, name), "save it as UTF-8")
    except yaml.reader.ReaderError as error:
        span = _line_at(text.encode(), error.position, name)
        report.error("yaml-syntax", f"this is not valid YAML: {error.reason}", span, "remove the control character")
    return []


def _line_at(content: bytes, offset: int, name: str) -> Span:
    line = content.count(b"\n", 0, offset) + 1
    return Span(name, line, 1, line, 1)


def _events(text: str) -> Callable[[], Any]:
    """Gives the next event at each call, and None after the last."""
    if text.isascii() or not any(each in text for each in _OLD_BREAKS):
        return yaml.CBaseLoader(_join_surrogates(text)).get_event
    next_event = _events(text.translate(str.maketrans(_OLD_BREAKS, _STAND_INS)))

    def restored() -> Any:
        if type(event := next_event()) is ScalarEvent:
            event.value = event.value.translate(str.maketrans(_STAND_INS, _OLD_BREAKS))
        return event

    return restored


def _join_surrogates(text: str) -> str:
    """JSON tools write an emoji as two `\\u` escapes, which libyaml refuses. They are escapes only in double quotes."""
    if not _SURROGATE_PAIR.search(text):
        return text

    def join(escape: re.Match[str]) -> str:
        letter = json.loads(f'"{escape[0]}"')
        return escape[0] if letter == "\\" else f"\\U{ord(letter):08X}"

    # With the pairs masked by text of the same length, the scanner can say where the quotes are.
    pieces, end = [], 0
    for token in yaml.scan(_SURROGATE_PAIR.sub(r"\\u0020\\u0020", text), yaml.CBaseLoader):
        if isinstance(token, yaml.ScalarToken) and token.style == '"' and token.start_mark and token.end_mark:
            start, stop = token.start_mark.index, token.end_mark.index
            pieces += [text[end:start], _ESCAPE.sub(join, text[start:stop])]
            end = stop
    return "".join([*pieces, text[end:]])


def _warn_of_no_break_spaces(text: str, name: str, report: Report) -> None:
    """Text that is pasted from a web page has them. They look like spaces, and change what the YAML means."""
    for number, line in enumerate(split_lines(text), 1):
        if found := _FALSE_SPACE.match(line):
            span = Span(name, number, found.end(), number, found.end() + 1)
            hint = "replace it, and any others in this file, with ordinary spaces"
            report.warning("no-break-space", "this is a no-break space, which YAML reads as a letter", span, hint)
            return


def _explain(error: yaml.MarkedYAMLError, lines: list[str], name: str) -> tuple[str, Span, str | None]:
    for number, text in enumerate(lines, 1):
        if text.startswith(_CONFLICT_MARKERS):
            return "a merge conflict is unresolved", Span(name, number, 1, number, 8), "finish the merge"
    mark = error.problem_mark or error.context_mark
    line, column = (mark.line + 1, mark.column + 1) if mark else (1, 1)
    text = lines[line - 1] if line <= len(lines) else ""
    hint = "check the indentation, and put quotes around text that holds `: ` or `#` or starts with `{`"
    if "\t" in text[: len(text) - len(text.lstrip())]:
        hint = "YAML is indented with spaces; replace the tab"
    elif text.startswith("```"):
        hint = "remove the Markdown fence around the YAML"
    elif "nesting depth" in (error.problem or ""):  # libyaml looks ahead, and may meet its own limit before ours.
        hint = _FLATTEN
    context = ""
    if error.context and error.context_mark:
        context = f" {error.context} at line {error.context_mark.line + 1}"
    return (
        f"this is not valid YAML: {error.problem}{context}",
        Span(name, line, column, line, column + 1),
        hint,
    )


class _Builder:
    def __init__(self, next_event: Callable[[], Any], name: str, report: Report) -> None:
        self.next_event = next_event
        self.name = name
        self.report = report
        self.anchors: dict[str, Node] = {}
        self.aliased = 0

    def documents(self) -> list[Node]:
        found = []
        while (event := self.next_event()) is not None:
            if isinstance(event, yaml.NodeEvent):
                node = self.node(event, 0)
                if not is_null(node):
                    found.append(node)
        return found

    def span(self, event: Any) -> Span:
        start, end = event.start_mark, event.end_mark
        return Span(self.name, start.line + 1, start.column + 1, end.line + 1, end.column + 1)

    def node(self, event: Any, depth: int) -> Node:
        kind, start = type(event), event.start_mark
        node: Node
        if kind is ScalarEvent:
            end = event.end_mark
            span = Span(self.name, start.line + 1, start.column + 1, end.line + 1, end.column + 1)
            node = Scalar(event.value, span, event.style or "", event.tag)
        elif kind is AliasEvent:
            return self.alias(event, depth)
        elif depth >= MAX_NESTING:
            raise self.too_deep(event)
        else:
            node, last = self.pairs(depth + 1) if kind is MappingStartEvent else self.items(depth + 1)
            if last is None or (tail := last.span).end_line <= start.line:  # An alias ends where its anchor does.
                node.span = self.span(event)
            else:
                node.span = Span(self.name, start.line + 1, start.column + 1, tail.end_line, tail.end_column)
        if event.anchor is not None:
            self.anchors[event.anchor] = node
        return node

    def items(self, depth: int) -> tuple[Items, Node | None]:
        """The list, not yet placed, and its last item."""
        items, item = [], None
        while type(event := self.next_event()) is not SequenceEndEvent:
            items.append(item := self.node(event, depth))
        return Items(items, _UNPLACED), item

    def pairs(self, depth: int) -> tuple[Pairs, Node | None]:
        values: dict[str, Node] = {}
        keys: dict[str, Scalar] = {}
        value, next_event = None, self.next_event
        while type(event := next_event()) is not MappingEndEvent:
            key = self.node(event, depth)
            value = self.node(next_event(), depth)
            if type(key) is not Scalar:
                hint = "put quotes around text that starts with `{`"
                self.report.error("yaml-syntax", "a key must be text", key.span, hint)
            elif (text := key.text) in keys:
                message = f"the key `{text}` is already given at line {keys[text].span.line}"
                self.report.error("duplicate-key", message, key.span, "remove or rename one of them")
            else:
                values[text] = value
                keys[text] = key
        pairs = Pairs(values, keys, _UNPLACED)
        if "<<" in keys and not keys["<<"].style:
            _merge(pairs)
        return pairs, value

    def alias(self, event: Any, depth: int) -> Node:
        if event.anchor not in self.anchors:
            message = f"the alias `*{event.anchor}` has no finished anchor above it"
            raise _Refusal("yaml-syntax", message, self.span(event), "put quotes around text that starts with `*`")
        level = [self.anchors[event.anchor]]
        while level:
            self.aliased += sum(1 + len(each.text) // _VALUE_LENGTH if type(each) is Scalar else 1 for each in level)
            if self.aliased > MAX_ALIASED_NODES:
                message = f"aliases expand to more than {MAX_ALIASED_NODES:,} values"
                raise _Refusal("limit", message, self.span(event), "use fewer nested aliases")
            if depth > MAX_NESTING:
                raise self.too_deep(event)
            level = [child for node in level for child in _children(node)]
            depth += 1
        return self.anchors[event.anchor]

    def too_deep(self, event: Any) -> _Refusal:
        message = f"the YAML nests more than {MAX_NESTING} levels deep"
        return _Refusal("limit", message, self.span(event), _FLATTEN)


def _children(node: Node) -> list[Node]:
    return list(node.values.values()) if isinstance(node, Pairs) else list_items(node)


def _merge(pairs: Pairs) -> None:
    sources = as_list(pairs.values["<<"])
    maps = [source for source in sources if isinstance(source, Pairs)]
    if len(maps) < len(sources):
        return
    del pairs.values["<<"], pairs.keys["<<"]
    for source in maps:
        for key, value in source.values.items():
            pairs.values.setdefault(key, value)
            pairs.keys.setdefault(key, source.keys[key])
