"""Drops the warnings and notes that an author has turned off. Errors cannot be."""

import re
from collections.abc import Collection, Iterable

from flowc.compiler.diagnostics import Diagnostic
from flowc.compiler.reading.places import SourceLines

_COMMENT = re.compile(r"#\s*flowc:\s*ignore\s+([\w-]+(?:\s*,\s*[\w-]+)*)")


def without(diagnostics: Iterable[Diagnostic], codes: Collection[str]) -> list[Diagnostic]:
    return [each for each in diagnostics if each.severity == "error" or each.code not in codes]


def without_commented(diagnostics: list[Diagnostic], sources: SourceLines) -> list[Diagnostic]:
    """`# flowc: ignore CODE` covers its own line or, if it stands alone, the next line that is no comment."""
    files = {each.span.file for each in diagnostics if each.severity != "error"}
    silenced = {(file, number, code) for file in files for number, code in _comments(sources[file])}
    return [
        each
        for each in diagnostics
        if each.severity == "error" or (each.span.file, each.span.line, each.code) not in silenced
    ]


def _comments(lines: list[str]) -> Iterable[tuple[int, str]]:
    codes: list[str] = []
    for number, line in enumerate(lines, 1):
        if "flowc:" in line and (comment := _COMMENT.search(line)):
            codes += (code.strip() for code in comment[1].split(","))
        if codes and line.lstrip()[:1] not in ("#", ""):
            yield from ((number, code) for code in codes)
            codes = []
