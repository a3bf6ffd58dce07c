"""The faults that can be planted in a flow's YAML. Each function yields one edit for each place that it fits."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from operator import setitem
from typing import Any, TypeAlias

Steps: TypeAlias = list[dict[str, Any]]
Edit: TypeAlias = Callable[[], object]

_ORDERING = re.compile(r"(?<=\s)([<>])(=?)(?=\s)")


def dropped_else(steps: Steps) -> Iterator[Edit]:
    """Only where the `else` holds no steps that others jump to, since that would be a plain missing step."""
    for branches in _branch_lists(steps):
        if len(branches) > 1 and "else" in branches[-1] and "'id':" not in repr(branches[-1]):
            yield branches.pop


def contradictory_condition(steps: Steps) -> Iterator[Edit]:
    for branch in _conditions(steps):
        yield partial(setitem, branch, "if", f"({branch['if']}) and not ({branch['if']})")


def dropped_reset(steps: Steps) -> Iterator[Edit]:
    """A slot that is set to null just before a jump back to a step at or above its question."""
    listed = list(_steps(steps))
    for index, step in enumerate(listed):
        jump = next((each["next"] for each in listed[index:] if "next" in each), None)
        target = next((i for i, each in enumerate(listed[:index]) if jump and each.get("id") == jump), index)
        asked = {each.get("collect") for each in listed[target:index]}
        for assignment in step.get("set_slots") or ():
            if any(name in asked and value is None for name, value in assignment.items()):
                yield partial(_drop_assignment, step, assignment)


def misspelt_name(steps: Steps) -> Iterator[Edit]:
    for step in _steps(steps):
        for key in ("action", "collect", "call", "link", "next"):
            if isinstance(name := step.get(key), str) and name != "END" and "{" not in name:
                yield partial(setitem, step, key, name[:-2] + name[-1] + "x")
    for branch in _conditions(steps):
        if "slots." in branch["if"]:
            yield partial(setitem, branch, "if", branch["if"].replace("slots.", "slots.x", 1))


def moved_boundary(steps: Steps) -> Iterator[Edit]:
    for branch in _conditions(steps):
        for match in _ORDERING.finditer(text := branch["if"]):
            twin = match[1] + ("" if match[2] else "=")
            yield partial(setitem, branch, "if", text[: match.start()] + twin + text[match.end() :])


def swapped_targets(steps: Steps) -> Iterator[Edit]:
    for branches in _branch_lists(steps):
        yield from (partial(_swap, *branches[index : index + 2]) for index in range(len(branches) - 1))


def dropped_step(steps: Steps) -> Iterator[Edit]:
    for step in _steps(steps):
        if {"action", "collect", "set_slots", "call"} & step.keys():
            yield partial(_make_noop, step)


PROPERTY_FAULTS = (dropped_else, contradictory_condition, dropped_reset, misspelt_name)
BEHAVIOUR_FAULTS = (moved_boundary, swapped_targets, dropped_step)


def _steps(steps: Steps) -> Iterator[dict[str, Any]]:
    """Nested ones too, in the order of the file."""
    for step in steps:
        yield step
        for branch in step["next"] if isinstance(step.get("next"), list) else ():
            nested = branch.get("then", branch.get("else")) if {"if", "else"} & branch.keys() else [branch]
            yield from _steps(nested) if isinstance(nested, list) else ()


def _branch_lists(steps: Steps) -> Iterator[Steps]:
    lists = (step.get("next") for step in _steps(steps))
    return (each for each in lists if isinstance(each, list) and each and "if" in each[0])


def _conditions(steps: Steps) -> Iterator[dict[str, Any]]:
    rejections = (each for step in _steps(steps) for each in step.get("rejections") or ())
    branches = (each for listed in _branch_lists(steps) for each in listed)
    return (each for each in (*branches, *rejections) if isinstance(each.get("if"), str))


def _drop_assignment(step: dict[str, Any], assignment: dict[str, Any]) -> None:
    step["set_slots"].remove(assignment)
    if not step["set_slots"]:
        _make_noop(step)


def _make_noop(step: dict[str, Any]) -> None:
    """Keeps the step's place in the flow, so that the mutant still compiles."""
    kept = {key: step[key] for key in ("id", "next") if key in step}
    step.clear()
    step.update(kept, noop=True)


def _swap(one: dict[str, Any], other: dict[str, Any]) -> None:
    key = "else" if "else" in other else "then"
    one["then"], other[key] = other[key], one["then"]
