"""What the checks share: the analyses of the program, each made on first use, and ways to report."""

import re
from collections.abc import Collection
from functools import cached_property

from flowc.compiler.analysis.index import ProgramIndex
from flowc.compiler.analysis.nullability import Nullability
from flowc.compiler.analysis.writers import Writers
from flowc.compiler.diagnostics import Declaration, Hint, Report
from flowc.compiler.model import Flow, Predicate, Program, Reference, Span
from flowc.compiler.python.facts import PythonFacts
from flowc.compiler.yaml.places import SourceLines, part_of

_UNREADABLE = ("yaml-syntax", "limit")
_NOUNS = {
    "slot": ("undeclared-slot", "declare it under `slots:`"),
    "response": ("undeclared-response", "add it under `responses:`"),
    "action": ("undeclared-action", "list it under `actions:`"),
    "intent": ("undeclared-intent", "list it under `intents:`"),
    "entity": ("undeclared-entity", "list it under `entities:`"),
    "RPC method": ("undeclared-method", "list it under `rpc:`"),
    "flow": ("missing-flow", "define it under `flows:`"),
}


class CheckContext:
    def __init__(
        self, program: Program, report: Report, sources: SourceLines, python: PythonFacts | None = None
    ) -> None:
        self.python = python
        self.program = program
        self.report = report
        self.index = ProgramIndex(program)
        self.uses = self.index.expressions.uses
        # Conditions that have a finding. What follows from such a mistake is not reported again.
        self.faulty: set[Span] = set()
        unread = {each.span.file for each in report.diagnostics if each.code in _UNREADABLE}
        # A name in a file that could not be read is probably declared there.
        self.unread_names = {word for file in unread for line in sources[file] for word in re.findall(r"[\w-]+", line)}

    def undeclared(self, noun: str, used: Reference, known: Collection[str], effect: str | None = None) -> None:
        """Reports a name that the program lacks: as a warning if the `effect` is known, else as an error."""
        if used.name not in self.unread_names:
            code, advice = _NOUNS[noun]
            message = f"there is no {noun} `{used.name}`" + (f", so {effect}" if effect else "")
            tell = self.report.warning if effect else self.report.error
            tell(
                code,
                message,
                used.span,
                Hint(self.report.suggest(used.name, known) or advice, Declaration(noun, used.name)),
            )

    def warn_at(self, code: str, message: str, condition: Predicate, part: str, hint: str | None) -> None:
        """Warns of a condition, at the `part` of it that is to blame."""
        self.faulty.add(condition.span)
        self.report.warning(code, message, place_in(condition, part), hint)

    @cached_property
    def writers(self) -> Writers:
        return Writers(self.index)

    @cached_property
    def nullability(self) -> Nullability:
        return Nullability(self.writers)

    @cached_property
    def triggering_intents(self) -> set[str]:
        return {trigger.intent for flow in self.program.flows.values() for trigger in flow.triggers}

    @cached_property
    def unsent_responses(self) -> list[str]:
        return [name for name in self.program.responses if name not in self.index.sent_by_steps]


def written_id(flow: Flow) -> str:
    """A flow that is defined twice, which is reported already, is kept as `id#2`."""
    return flow.id.partition("#")[0]


def place_in(condition: Predicate, part: str) -> Span:
    """Where `part` stands in a condition, as a whole word. If it is spelt otherwise, the whole condition."""
    found = re.search(rf"(?<![\w.]){re.escape(part)}(?!\w)", condition.source) if part else None
    return part_of(condition.span, condition.source, found.start(), len(part)) if found else condition.span
