"""What has been done is not done again unless the user asks, and is never denied."""

from collections.abc import Sequence
from typing import Any

from flowc.runtime.engine.core.turn import Turn
from flowc.runtime.engine.stack.resuming import actions_in_words
from flowc.runtime.engine.stack.runs import push_pattern
from flowc.runtime.engine.state.snapshot import Done


def forbids_repeat(turn: Turn, done: Sequence[Done], context: dict[str, Any]) -> bool:
    """If going back would repeat something, has a pattern decline or ask, with `context` to go on from."""
    if not done:
        return False
    if final := irreversible(turn, done):
        turn.refuse("the change", f"`{final[0].name}` has been done, and cannot be undone")
        push_pattern(turn, "pattern_correction_declined", {"action": final[0].name, **_described(final)})
    elif effects := [each for each in done if each.effect]:
        others = actions_in_words(each.name for each in done if not each.effect)
        push_pattern(turn, "pattern_undo_effect", context | _described(effects) | {"stays_done": others})
    else:
        push_pattern(turn, "pattern_repeat_action", context | _described(done))
    return True


def irreversible(turn: Turn, done: Sequence[Done]) -> list[Done]:
    """The slots of an earlier round of a loop are gone, so nothing can be told what to undo."""
    actions = turn.program.actions
    return [
        each for each in done if each.effect and (each.past or not (each.name in actions and actions[each.name].undo))
    ]


def tell_what_stands(turn: Turn) -> None:
    names, turn.stands = list(dict.fromkeys(turn.stands)), ()
    if turn.snapshot.status == "open" and "pattern_already_done" in turn.program.flows:
        push_pattern(turn, "pattern_already_done", {"actions": names, "done": actions_in_words(names)})


def _described(done: Sequence[Done]) -> dict[str, Any]:
    names = list(dict.fromkeys(each.name for each in done))
    return {"actions": names, "done": actions_in_words(names)}
