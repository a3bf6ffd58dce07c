"""Problems as plain data, and the collector that gathers all of a project's in one run."""

import re
from collections.abc import Collection, Iterable
from typing import Literal, TypeAlias

from msgspec import Struct

from flowc.compiler.model import Span

Severity: TypeAlias = Literal["error", "warning", "note"]

# Each suggestion scans every candidate, so without a budget many wrong names would take quadratic time.
MAX_SUGGESTION_COMPARISONS = 2_000_000
_FEW = 50


class Respelling(Struct, frozen=True):
    written: str
    meant: str

    @property
    def is_slip(self) -> bool:
        """Whether no word is over one key off. If one is, as `rebook` from `book`, both may be meant."""
        from rapidfuzz.distance import OSA

        written, meant = (each.casefold().rpartition(".")[2].split("_") for each in (self.written, self.meant))
        words = zip(written, meant, strict=True) if len(written) == len(meant) else [("".join(written), "".join(meant))]
        is_near = all(OSA.distance(ours, theirs) <= 1 for ours, theirs in words)
        return is_near and re.findall(r"\d+", self.written) == re.findall(r"\d+", self.meant)


class Declaration(Struct, frozen=True):
    noun: str
    name: str


class Hint(str):
    """A hint that a program can follow. Its finding gets the `fixes`, the likeliest first."""

    fixes: tuple[Respelling | Declaration, ...]

    def __new__(cls, text: str, *fixes: Respelling | Declaration) -> "Hint":
        hint = super().__new__(cls, text)
        hint.fixes = (*(text.fixes if isinstance(text, Hint) else ()), *fixes)
        return hint


class Diagnostic(Struct, frozen=True):
    code: str
    severity: Severity
    message: str
    span: Span
    hint: str | None = None
    fixes: tuple[Respelling | Declaration, ...] = ()

    def __str__(self) -> str:
        line = f"{self.span}:{self.span.column}: {self.severity}[{self.code}]: {self.message}"
        return f"{line} ({self.hint})" if self.hint else line


class Report:
    """An error is only what cannot run. What runs, but not as meant, is a warning."""

    def __init__(self) -> None:
        self.diagnostics: list[Diagnostic] = []
        self._comparisons = 0

    def error(self, code: str, message: str, span: Span, hint: str | None = None) -> None:
        self._add(code, "error", message, span, hint)

    def warning(self, code: str, message: str, span: Span, hint: str | None = None) -> None:
        self._add(code, "warning", message, span, hint)

    def note(self, code: str, message: str, span: Span, hint: str | None = None) -> None:
        self._add(code, "note", message, span, hint)

    def _add(self, code: str, severity: Severity, message: str, span: Span, hint: str | None) -> None:
        fixes = hint.fixes if isinstance(hint, Hint) else ()
        self.diagnostics.append(Diagnostic(code, severity, message, span, hint and str(hint), fixes))

    def suggest(self, name: str, candidates: Collection[str]) -> str | None:
        """`did_you_mean`, for candidates that grow with the project."""
        self._comparisons += len(candidates)
        affordable = self._comparisons <= MAX_SUGGESTION_COMPARISONS or len(candidates) <= _FEW
        return did_you_mean(name, candidates) if affordable else None

    def in_order(self) -> list[Diagnostic]:
        """Each problem once, by position."""
        return sorted(dict.fromkeys(self.diagnostics), key=lambda each: (each.span, each.code))

    @property
    def errors(self) -> list[Diagnostic]:
        return errors_among(self.in_order())

    def raise_errors(self) -> None:
        if errors := self.errors:
            raise CompileError(errors)


class CompileError(Exception):
    """Files that cannot be used, with every error found in them."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = errors_among(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics))


def errors_among(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    return [each for each in diagnostics if each.severity == "error"]


def did_you_mean(name: str, candidates: Collection[str]) -> str | None:
    from rapidfuzz import process  # Slow to import, and a clean project never gets here.
    from rapidfuzz.distance import OSA

    # Distance is capped, or long names with a common prefix such as `utter_ask_` would all look alike.
    limit = min((len(name) + 1) // 3, 3)
    best = process.extractOne(name, list(candidates), scorer=OSA.distance, processor=str.casefold, score_cutoff=limit)
    return Hint(f"did you mean `{best[0]}`?", Respelling(name, best[0])) if best else None
