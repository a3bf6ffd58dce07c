"""Reads a file and its lines, and finds places inside a scalar."""

import errno
import json
import os
import stat
from functools import lru_cache
from pathlib import Path, PurePosixPath

from flowc.compiler.model import Span
from flowc.compiler.working_folder import absolute
from flowc.compiler.yaml.unsaved import current_buffers

MAX_FILE_BYTES = 50_000_000


def file_in(folder: Path, name: str) -> Path:
    """The name is in UTF-8 on disk, whatever the locale."""
    return folder / os.fsdecode(name.encode(errors="surrogateescape"))


def read_file(path: Path) -> bytes:
    if (buffers := current_buffers.get()) and (unsaved := buffers.texts.get(path.resolve())) is not None:
        return unsaved
    status = path.stat()
    if stat.S_IFMT(status.st_mode) not in (stat.S_IFREG, stat.S_IFDIR):  # Reading a pipe or a device might never end.
        raise OSError(errno.EINVAL, "it is not an ordinary file")
    if status.st_size > MAX_FILE_BYTES:
        raise OSError(errno.EFBIG, f"the file is larger than {MAX_FILE_BYTES // 1_000_000} MB")
    return path.read_bytes()


def lines_of(content: bytes) -> list[str]:
    lines = split_lines(content.decode(json.detect_encoding(content), "replace"))
    return lines if lines[-1] else lines[:-1]


def split_lines(text: str) -> list[str]:
    """As editors and Python count them. `str.splitlines` also breaks at a form feed, U+2028 and the like."""
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def part_of(span: Span, text: str, offset: int, length: int) -> Span:
    """The place of a stretch of the scalar at `span`, or of all of it if folding or escapes hide where that is."""
    if span.line != span.end_line:
        return line_of(span, text, text.count("\n", 0, offset) + 1)
    quotes = span.end_column - span.column - len(text)
    if quotes not in (0, 2):
        return span
    column = span.column + quotes // 2 + offset
    return Span(span.file, span.line, column, span.line, column + length)


def line_of(span: Span, text: str, line: int) -> Span:
    """The place of one line of the scalar at `span`, if it is a block whose lines are those of the file."""
    lines = text.rstrip("\n").count("\n") + 1
    # A block's text starts on the line after its `|`. Text that is folded has fewer lines than the file gives it.
    rows = span.end_line - span.line - (span.end_column == 1)
    if rows < lines or (lines == 1 and (rows > 1 or span.end_column > 1)):
        return span
    number = span.line + min(line, lines)
    return Span(span.file, number, 1, number, 1)


@lru_cache
def holds_secrets(file: str) -> bool:
    """Whether no value from the file may be shown."""
    return PurePosixPath(file).stem in ("config", "endpoints", "credentials") and not file.endswith(".py")


class SourceLines(dict[str, list[str]]):
    """The lines of each of a project's files, read on first use. A file that cannot be read has none."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def __missing__(self, name: str) -> list[str]:
        try:
            self[name] = lines_of(read_file(file_in(absolute(self.folder), name)))
        except OSError:
            self[name] = []
        return self[name]

    def line(self, name: str, number: int) -> str | None:
        lines = self[name]
        return lines[number - 1] if 0 < number <= len(lines) else None
