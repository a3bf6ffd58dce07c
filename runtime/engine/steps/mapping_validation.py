"""Runs `action_validate_slot_mappings` on a message's values, before any of them is applied."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from flowc.compiler.model import CustomAction
from flowc.compiler.model.slot_types import Misfit, coerce
from flowc.grammar.commands import CannotHandle, Command, SetSlot
from flowc.runtime.engine.core.requests import ActionCall, ActionResult, RequestError, Work
from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.core.view import TurnView
from flowc.runtime.engine.state.events import ValueHeld
from flowc.runtime.engine.state.faults import StepFailure
from flowc.runtime.engine.state.variables import Unstorable, storable
from flowc.runtime.engine.steps.actions import follow_up
from flowc.runtime.engine.steps.custom_actions import conclude


def validate_values(turn: Turn, action: CustomAction, commands: Sequence[Command]) -> Work[Sequence[Command]]:
    """The commands with the values that the action gives in their place, and without those that it refuses."""
    offered = _offered(turn, commands)
    first = len(turn.events)
    turn.events += (ValueHeld(name, value) for name, value in offered.items())
    turn.acted = True
    call_id = f"turn-{turn.snapshot.turns}/{action.name}"
    call = ActionCall(action.name, call_id, TurnView(turn, early=offered), action.span)
    try:
        result: ActionResult = yield call
    except RequestError as error:
        raise StepFailure("action-failed", f"the action `{action.name}` failed: {error}", action.span) from None
    finally:
        del turn.events[first : first + len(offered)]
    about = [each for each in result.events if each.get("event") == "slot" and each.get("name") in tuple(offered)]
    verdicts = {each["name"]: each.get("value") for each in about}
    question = turn.question()
    rest = ActionResult([each for each in result.events if each not in about], result.responses)
    yield from follow_up(turn, None, conclude(turn, None, call, rest, None), action.span)
    if question and turn.slots[question.slot] is not None and list(commands) == [CannotHandle()]:
        return ()  # An `extract_` method has found the answer.

    kept: list[Command] = []
    for command in commands:
        if not isinstance(command, SetSlot) or command.name not in verdicts:
            kept.append(command)
        elif (value := verdicts[command.name]) is not None:
            kept.append(command if value == offered[command.name] else replace(command, value=value))
        else:
            turn.refuse(f"set slot {command.name}", f"`{action.name}` refused the value")
    if commands and not kept and not turn.stack and not turn.messages:
        return [CannotHandle()]
    return kept


def _offered(turn: Turn, commands: Sequence[Command]) -> dict[str, Any]:
    """A value that does not fit its slot's type is refused later, as ever."""
    offered = {}
    for command in commands:
        if isinstance(command, SetSlot) and command.value is not None:
            with suppress(Misfit, Unstorable):
                offered[command.name] = storable(coerce(turn.program.slots[command.name], command.value))
    return offered
