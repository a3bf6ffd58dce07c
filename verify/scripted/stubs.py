"""Stands in for custom actions while cases run."""

from collections.abc import Callable
from functools import cached_property

from flowc.compiler.model import Program
from flowc.runtime.actions import ActionRunner
from flowc.runtime.conversations.case_writer import Outcome
from flowc.runtime.engine.core.requests import ActionCall, ActionResult, RequestError
from flowc.runtime.history import Conversation
from flowc.verify.scripted.cases import Mismatch, UserTurn
from flowc.verify.scripted.suite import Suite


def project_stubs(program: Program) -> dict[str, list[Outcome]]:
    """Every outcome that the project's test files give each action."""
    found: dict[str, list[Outcome]] = {}
    for defined in Suite(program).all_definitions:
        for stubs in defined.stubs_by_case().values():
            for action, outcomes in stubs.items():
                found.setdefault(action, []).extend(outcomes)
    return found


class StubbedActions:
    """An `ActionRunner` that answers from the turn being played, and loads the real actions only if it must."""

    stands_for_project = True

    def __init__(self, load: Callable[[], ActionRunner] | None) -> None:
        """Without `load`, an action that nothing stands in for returns nothing."""
        self._load = load
        self._turn: UserTurn | None = None
        self._calls: dict[str, int] = {}
        self.real_outcomes: dict[str, list[Outcome]] = {}

    def begin(self, turn: UserTurn) -> None:
        self._turn = turn
        self._calls = {}
        self.real_outcomes = {}

    def run(self, call: ActionCall, conversation: Conversation) -> ActionResult:
        assert self._turn is not None
        if canned := self._turn.actions.get(call.name) or self._turn.stubs.get(call.name):
            self._calls[call.name] = count = self._calls.get(call.name, 0) + 1
            outcome = canned[min(count, len(canned)) - 1]
        elif self._load is None:
            outcome = ActionResult()
        elif self._turn.stubs:
            # Whoever stubs expects no back end to be touched.
            reason = "there is none, and a case with stubs runs no real action"
            raise Mismatch(self._turn.span, f"a stub for {call.name}", reason)
        else:
            outcome = self._run_for_real(call, conversation)
            self.real_outcomes.setdefault(call.name, []).append(outcome)
        if isinstance(outcome, str):
            raise RequestError(outcome)
        return outcome

    async def arun(self, call: ActionCall, conversation: Conversation) -> ActionResult:
        return self.run(call, conversation)

    def close(self) -> None:
        if "_real" in vars(self):
            self._real.close()

    @cached_property
    def _real(self) -> ActionRunner:
        assert self._load is not None
        return self._load()

    def _run_for_real(self, call: ActionCall, conversation: Conversation) -> Outcome:
        try:
            return self._real.run(call, conversation)
        except RequestError as error:
            return str(error)
