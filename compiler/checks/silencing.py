"""Drops the warnings and notes that an author has turned off. Errors cannot be."""

import re
from collections.abc import Collection, Iterable

from flowc.compiler.diagnostics import Diagnostic
from flowc.compiler.yaml.places import SourceLines

_COMMENT = re.compile(r"#\s*flowc:\s*ignore\s+([\w-]+(?:\s*,\s*[\w-]+)*)")


# With a domain that is inferred, these would rest on guesses.
_NEED_A_DOMAIN = (
    "never-set",
    "unset-slot",
    "maybe-empty",
    "type-mismatch",
    "invalid-value",
    "undeclared-slot",
    "undeclared-intent",
    "undeclared-entity",
)


def silenced(diagnostics: list[Diagnostic], ignored: Collection[str], sources: SourceLines) -> list[Diagnostic]:
    """What is left after the project's `ignore` setting and its comments."""
    inferred = any(each.code == "no-domain" for each in diagnostics)
    kept = without(diagnostics, {*ignored, *(_NEED_A_DOMAIN if inferred else ())})
    files = {each.span.file for each in kept if each.severity != "error"}
    marks = {(file, number, code) for file in files for number, code in _comments(sources[file])}
    return [
        each for each in kept if each.severity == "error" or (each.span.file, each.span.line, each.code) not in marks
    ]


def without(diagnostics: Iterable[Diagnostic], codes: Collection[str]) -> list[Diagnostic]:
    return [each for each in diagnostics if each.severity == "error" or each.code not in codes]


def _comments(lines: list[str]) -> Iterable[tuple[int, str]]:
    """`# flowc: ignore CODE` covers its own line or, if it stands alone, the next line that is no comment."""
    codes: list[str] = []
    for number, line in enumerate(lines, 1):
        if "flowc:" in line and (comment := _COMMENT.search(line)):
            codes += (code.strip() for code in comment[1].split(","))
        if codes and line.lstrip()[:1] not in ("#", ""):
            yield from ((number, code) for code in codes)
            codes = []
