"""What the checks share: the analyses of the program, each made on first use, and ways to report."""

import re
from collections import defaultdict
from collections.abc import Collection
from functools import cached_property

from flowc.compiler.analysis.index import ProgramIndex
from flowc.compiler.analysis.nullability import Nullability
from flowc.compiler.analysis.operands import slots_read
from flowc.compiler.analysis.outcomes import Outcomes
from flowc.compiler.analysis.readers import Readers
from flowc.compiler.analysis.writers import Writers
from flowc.compiler.diagnostics import Declaration, Hint, Report, Respelling
from flowc.compiler.model import BUILT_IN_ACTIONS, Flow, Predicate, Program, Reference, Response, Span, Template
from flowc.compiler.model.names import asking_response
from flowc.compiler.python.facts import PythonFacts
from flowc.compiler.templates.placeholders import placeholder_names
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
        # Steps whose lack of a branch has been reported in other words.
        self.handled: set[Span] = set()
        unread = {each.span.file for each in report.diagnostics if each.code in _UNREADABLE}
        # A name in a file that could not be read is probably declared there.
        self.unread_names = {word for file in unread for line in sources[file] for word in re.findall(r"[\w-]+", line)}

    def undeclared(self, noun: str, used: Reference, known: Collection[str], effect: str | None = None) -> None:
        """Reports a name that the program lacks: as a warning if the `effect` is known, else as an error."""
        if used.name not in self.unread_names:
            code, advice = _NOUNS[noun]
            message = f"there is no {noun} `{used.name}`" + (f", so {effect}" if effect else "")
            tell = self.report.warning if effect else self.report.error
            hint = None if self._is_implied(used.name) else self.report.suggest(used.name, known)
            if isinstance(hint, Hint) and isinstance(guess := hint.fixes[0], Respelling) and not guess.is_slip:
                hint = Hint(f"{hint} If not, {advice}", guess)
            tell(code, message, used.span, Hint(hint or advice, Declaration(noun, used.name)))

    def _is_implied(self, name: str) -> bool:
        """Whether it is sure to be meant: as an action that has Python, or as a slot that has a question."""
        return asking_response(name) in self.program.responses or name in self._only_in_python

    @cached_property
    def _only_in_python(self) -> set[str]:
        return {each.name for each in (self.python.undeclared if self.python else ())}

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
    def outcomes(self) -> Outcomes:
        return Outcomes(self.writers, self.nullability)

    @cached_property
    def readers(self) -> Readers:
        return Readers(self.index)

    @cached_property
    def compared_with(self) -> dict[str, list[object]]:
        """For each slot, the constants of the tests that read it."""
        found: dict[str, list[object]] = defaultdict(list)
        for test in self.index.expressions.conditions(each.condition for each in self.index.conditions):
            for variable in test.variables:
                found[variable.name] += test.constants
        return found

    @cached_property
    def actions_run(self) -> set[str]:
        """The custom actions that anything runs."""
        program = self.program
        found = {name for _, _, does in self.index.all_steps for name in does.actions}
        found.update(each.action.name for slot in program.slots.values() for each in slot.mappings if each.action)
        found.update(each.undo.name for each in program.actions.values() if each.undo)
        found.update(each.name for action in program.actions.values() if action.code for each in action.code.followups)
        return found | BUILT_IN_ACTIONS.keys()

    @cached_property
    def printed(self) -> dict[str, set[str]]:
        """For each response, the slots that it prints with no provision for their being empty."""
        program = self.program
        printed: dict[str, set[str]] = defaultdict(set)
        for response, texts in self.index.texts.items():
            if not any(each.condition for each in program.responses[response].variations):
                for variation, text, span in texts:
                    names = self.unguarded_names(Template(text, span)) if variation.jinja else placeholder_names(text)
                    printed[response].update(filter(program.slots.__contains__, names))
        return printed

    def unguarded_names(self, template: Template) -> list[str]:
        uses = self.uses(template)
        return (
            [] if uses.null_safe else [path[1] if path[0] == "slots" and path[1:] else path[0] for path in uses.names]
        )

    @cached_property
    def sign_ins(self) -> dict[str, set[str]]:
        """For each flow that is the `else` of a `requires`, the slots that this tests."""
        sending = (each.requires for each in self.index.flows if each.requires)
        return {each.otherwise.name: set(slots_read(each.condition)) for each in sending if each.otherwise}

    @cached_property
    def triggering_intents(self) -> set[str]:
        return {trigger.intent for flow in self.program.flows.values() for trigger in flow.triggers}

    @cached_property
    def responses_with_buttons(self) -> list[Response]:
        responses = self.program.responses.values()
        return list({each.name: each for each in responses for one in each.variations if one.buttons}.values())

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
