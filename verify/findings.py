"""What a verification gives back."""

from typing import Literal, TypeAlias

from msgspec import Struct

from flowc.compiler.diagnostics import Diagnostic, Severity
from flowc.compiler.model import Invariant, Program, Span
from flowc.verify.coverage import Transition
from flowc.verify.search.conversation import SearchNode

Status: TypeAlias = Literal["covered", "infeasible", "unknown"]
Verdict: TypeAlias = Literal["proved", "broken", "unsettled"]

_ERRORS = frozenset({"no-branch", "endless-loop", "cannot-finish", "invariant", "action-failed"})


class Finding(Struct, frozen=True):
    """`witness` is the end of a conversation that shows it. What is proved impossible has none.

    `assumption` is what the finding takes for granted about code that is not in the YAML.
    """

    code: str
    statement: str
    span: Span
    hint: str | None = None
    witness: SearchNode | None = None
    assumption: str | None = None
    # The assumption is only that an action takes a path which its Python has.
    plausible: bool = False
    # It counts only if no conversation at all gets past its step.
    tentative: bool = False
    # Of a loop: it comes from a slot that is left filled, so mending it changes what is asked next.
    stale: bool = False

    @property
    def severity(self) -> Severity:
        is_shown = not self.assumption or (self.plausible and self.code == "invariant")
        return "error" if self.code in _ERRORS and is_shown else "warning"

    @property
    def message(self) -> str:
        return f"{self.statement}, assuming that {self.assumption}" if self.assumption else self.statement

    def turns(self) -> list[SearchNode]:
        return self.witness.history() if self.witness else []

    def diagnostic(self) -> Diagnostic:
        return Diagnostic(self.code, self.severity, self.message, self.span, self.hint)


class InvariantResult(Struct, frozen=True):
    """Of one that is unsettled, `obstacle` says what stood in the way and `hint` what would help."""

    invariant: Invariant
    verdict: Verdict
    assumptions: tuple[str, ...] = ()
    obstacle: str | None = None
    hint: str | None = None

    @property
    def name(self) -> str:
        return self.invariant.name


class Verification(Struct, frozen=True):
    """`suite` has the ends of conversations that take every covered transition. Out of time, it is not `complete`."""

    program: Program
    findings: list[Finding]
    transitions: dict[Transition, Status]
    suite: list[SearchNode]
    seed: int
    complete: bool
    invariants: list[InvariantResult] = []

    @property
    def ok(self) -> bool:
        return self.passes()

    def passes(self, allow_unsettled: bool = False, strict: bool = False) -> bool:
        """With `strict`, no transition may be unknown, and there may be no warning."""
        if any(strict or each.severity == "error" for each in self.findings):
            return False
        if strict and (self.coverage["unknown"] or not self.complete):
            return False
        return allow_unsettled or all(each.verdict == "proved" for each in self.invariants)

    @property
    def coverage(self) -> dict[str, int]:
        statuses = list(self.transitions.values())
        return {each: statuses.count(each) for each in ("covered", "infeasible", "unknown")} | {"total": len(statuses)}
