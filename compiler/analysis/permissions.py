"""The conditions that let a user into a flow, and the slots that stand for a sign-in."""

import re
from functools import cached_property

from flowc.compiler.analysis.expressions import Expressions
from flowc.compiler.analysis.questions import Questions
from flowc.compiler.analysis.secrets import sensitive_slots
from flowc.compiler.model import Condition, Program
from flowc.compiler.model.source import literal_truth

_SIGN_IN = re.compile(r"(?<!un)(?<!not_)(authenticated|(logged|signed)_?in)", re.IGNORECASE)
_LOCK_OUT = re.compile(r"(?<!un)lock|ban(ned)?(_|$)|barred|suspend|frozen|denied|fail|attempt|tries", re.IGNORECASE)


def is_lock_out(name: str) -> bool:
    """By its name. That decides only where the guards cannot, as when a slot opens one and closes another."""
    return _LOCK_OUT.search(name) is not None


def _is_named_for_sign_in(name: str) -> bool:
    return _SIGN_IN.search(name) is not None and not is_lock_out(name)


class Permissions:
    def __init__(self, program: Program, expressions: Expressions, questions: Questions) -> None:
        self._program = program
        self._expressions = expressions
        self._questions = questions

    @cached_property
    def guards(self) -> list[tuple[Condition, list[str]]]:
        """Each distinct `if` and `requires` of a flow, with the slots that it reads."""
        written = (
            each
            for flow in self._program.flows.values()
            for each in (flow.guard, flow.requires and flow.requires.condition)
        )
        distinct = {each.source: each for each in written if each and literal_truth(each) is None}
        return [(each, self.slots_in(each)) for each in distinct.values()]

    @cached_property
    def guarding_slots(self) -> frozenset[str]:
        return frozenset(name for _, names in self.guards for name in names)

    @cached_property
    def secrets(self) -> frozenset[str]:
        return sensitive_slots(self._program)

    @cached_property
    def sign_in_flags(self) -> frozenset[str]:
        slots = self._program.slots.values()
        flags = (each.name for each in slots if each.type in ("bool", "any") and not each.span.built_in)
        return frozenset(filter(self.is_sign_in_flag if self.secrets else _is_named_for_sign_in, flags))

    @cached_property
    def opening_slots(self) -> frozenset[str]:
        """Those that may stand for a sign-in."""
        return self.guarding_slots | self.sign_in_flags

    @cached_property
    def accounts(self) -> dict[str, tuple[str, ...]]:
        """For a sign-in flag that a `requires` reads, the slots that its `else` flow asks for and persists."""
        flows = self._program.flows
        found: dict[str, tuple[str, ...]] = {}
        for requires in filter(None, (each.requires for each in flows.values())):
            if flow := flows.get(requires.otherwise.name if requires.otherwise else ""):
                lasting = {each.name for each in flow.persisted_slots} - self.secrets
                names = tuple(each.slot for each in flow.collects() if each.slot in lasting)
                found |= dict.fromkeys(self.sign_in_flags.intersection(self.slots_in(requires.condition)), names)
        return found

    def slots_in(self, condition: Condition | None) -> list[str]:
        return [each.name for each in self._expressions.read_by(condition) if each.scope == "slots"]

    def is_sign_in_flag(self, name: str) -> bool:
        """A flow may test for a sign-in with a branch and no guard: the flag then spares the user a secret."""
        secrets = self.secrets
        return _is_named_for_sign_in(name) or (
            not is_lock_out(name)
            and self._questions.is_decided_by(name, lambda does: does.question and does.question.slot in secrets)
        )
