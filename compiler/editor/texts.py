"""A project's files as text: finding a word at its exact place, and making edits that leave all else as it was."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from flowc.compiler.model import Span
from flowc.compiler.yaml.places import SourceLines, read_file


class Edit(NamedTuple):
    """Puts `text` in the place of a span. Its line breaks are `\\n`, whatever the file's are."""

    span: Span
    text: str


def find(sources: SourceLines, within: Span, pattern: str) -> Iterator[tuple[str, Span]]:
    """The text and place of the group `name`, wherever it matches in a span. An empty span is its whole line."""
    lines, is_line = sources[within.file], within.start == within.end
    for number in range(max(within.line, 1), min(within.end_line, len(lines)) + 1):
        first = within.column if number == within.line else 1
        last = within.end_column if number == within.end_line and not is_line else len(lines[number - 1]) + 1
        for match in re.finditer(pattern, lines[number - 1]):
            start, end = match.start("name") + 1, match.end("name") + 1
            if first <= start and end <= last:
                yield match["name"], Span(within.file, number, start, number, end)


def find_name(sources: SourceLines, within: Span, name: str, after: str = "") -> Iterator[Span]:
    """Where a whole name stands, behind a pattern if one is given. Most names can share one compiled pattern."""
    spelling = r"[\w-]+" if name.replace("-", "_").isidentifier() else re.escape(name)
    found = find(sources, within, rf"{after}(?<![\w-])(?P<name>{spelling})(?![\w-])")
    return (span for text, span in found if text == name)


def whole(sources: SourceLines, file: str) -> Span:
    return Span(file, 1, 1, len(sources[file]) + 1, 1)


def line_break(text: str) -> str:
    return "\r\n" if "\r\n" in text else "\n"


def write_edits(root: Path, edits: Iterable[Edit]) -> None:
    """Each file keeps its encoding and its line breaks."""
    by_file: dict[str, list[Edit]] = {}
    for edit in edits:
        by_file.setdefault(edit.span.file, []).append(edit)
    for file, changes in by_file.items():
        content = read_file(root / file)
        encoding = json.detect_encoding(content)
        text = content.decode(encoding)
        starts = [0]
        for line in text.splitlines(keepends=True):
            starts.append(starts[-1] + len(line))
        for span, new in sorted(changes, reverse=True):
            start, end = starts[span.line - 1] + span.column - 1, starts[span.end_line - 1] + span.end_column - 1
            text = text[:start] + new.replace("\n", line_break(text)) + text[end:]
        (root / file).write_bytes(text.encode(encoding))
