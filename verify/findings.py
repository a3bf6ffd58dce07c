"""What a verification gives back."""

from typing import Literal, TypeAlias

from msgspec import Struct

from flowc.compiler.diagnostics import Diagnostic, Severity
from flowc.compiler.model import Program, Span
from flowc.verify.coverage import Transition
from flowc.verify.search.conversation import SearchNode

Status: TypeAlias = Literal["covered", "infeasible", "unknown"]

_ERRORS = frozenset({"no-branch", "endless-loop", "cannot-finish", "invariant"})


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
    minor: bool = False
    # Of a loop: it comes from a slot that is left filled, so mending it changes what is asked next.
    stale: bool = False

    @property
    def severity(self) -> Severity:
        return "note" if self.minor else "error" if self.code in _ERRORS and not self.assumption else "warning"

    @property
    def message(self) -> str:
        return f"{self.statement}, assuming that {self.assumption}" if self.assumption else self.statement

    def turns(self) -> list[SearchNode]:
        return self.witness.history() if self.witness else []

    def diagnostic(self) -> Diagnostic:
        return Diagnostic(self.code, self.severity, self.message, self.span, self.hint)


class Verification(Struct, frozen=True):
    """`suite` has the ends of conversations that take every covered transition. Out of time, it is not `complete`."""

    program: Program
    findings: list[Finding]
    transitions: dict[Transition, Status]
    suite: list[SearchNode]
    seed: int
    complete: bool

    @property
    def ok(self) -> bool:
        return all(each.severity != "error" for each in self.findings)

    @property
    def coverage(self) -> dict[str, int]:
        statuses = list(self.transitions.values())
        return {each: statuses.count(each) for each in ("covered", "infeasible", "unknown")} | {"total": len(statuses)}
