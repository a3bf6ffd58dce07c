"""Whether what went wrong in a conversation depends on something that the search made up."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from flowc.compiler.analysis.uses import Variable
from flowc.runtime.engine.state.events import Fault, SlotSet, UserVariableSet
from flowc.verify.analysis.code import may_read
from flowc.verify.analysis.program import ProgramAnalysis
from flowc.verify.search.actions import Doubt, Stub, values_set
from flowc.verify.search.conversation import ActionRun, SearchNode


class Assumption(NamedTuple):
    text: str
    doubt: Doubt


def assumed(
    analysis: ProgramAnalysis, point: SearchNode, variables: Iterable[Variable], fault: Fault | None = None
) -> Assumption | None:
    """The most doubtful thing that had to be so for the variables to hold what they do, at the fault or at the end."""
    if fault is not None:
        at = point.events.index(fault)
        point = replace(point, events=point.events[:at], calls=[each for each in point.calls if each.position <= at])
    found = [each for variable in analysis.writers.sources(variables) for each in _about(analysis, point, variable)]
    given = (name for turn in point.backwards() for name in turn.move.presets or ())
    found += (Assumption(f"something has set `{name}` like this beforehand", Doubt.UNREAD) for name in given)
    return max(found, key=lambda each: each.doubt, default=None)


def changed_unprompted(analysis: ProgramAnalysis, point: SearchNode, variables: Iterable[Variable]) -> bool:
    """Whether a look-up gave one of them another value than before, for the same inputs."""
    wanted, later = set(variables), dict[str, dict[Variable, object]]()
    for call in (each for turn in point.backwards() for each in reversed(turn.calls)):
        code = analysis.writers.code.get(call.name)
        if code is None or code.outside != "reads":
            continue
        given = {variable: value for variable, value in values_set(call.outcome).items() if variable in wanted}
        inputs = repr([call.name, *(call.scope[each.scope].get(each.name) for each in code.reads)])
        if given and later.setdefault(inputs, given) != given:
            return True
    return False


def _about(analysis: ProgramAnalysis, point: SearchNode, variable: Variable) -> Iterator[Assumption]:
    """Goes back to where the variable got its value. An action may have looked at it since, and let it pass."""
    writers, name = analysis.writers, variable.name
    is_computed = writers.is_counter(variable)
    kind = SlotSet if variable.scope == "slots" else UserVariableSet
    for turn in point.backwards():
        writes = [(at, each) for at, each in enumerate(turn.events) if type(each) is kind and each.name == name]
        # No action has let a value through that was cleared after it.
        cleared = writes[-1][0] if writes and writes[-1][1].value is None else -1
        for call in (each for each in reversed(turn.calls) if isinstance(each.outcome, Stub)):
            assert isinstance(call.outcome, Stub)
            values = values_set(call.outcome)
            guessed = (
                Doubt.MADE_UP if call.name not in writers.known and writers.may_set(call.name, variable) else Doubt.NONE
            )
            doubt = call.outcome.doubts.get(variable, guessed)
            if call.position > cleared and _vets(analysis, call, variable):
                yield Assumption(f"`{call.name}` lets this value of `{name}` through", Doubt.MADE_UP)
            elif doubt:
                verb = "set" if values.get(variable) is not None else "leave"
                yield Assumption(f"`{call.name}` can {verb} `{name}` like this", doubt)
            if variable in values and not is_computed and not _kept_as_given(call, variable):
                return
        if variable.scope == "slots" and name in (turn.move.presets or ()):
            yield Assumption(f"something has set `{name}` like this beforehand", Doubt.MADE_UP)
        if writes and turn is not point and not is_computed:
            return
    if writers.has_hooks and writers.unfilled(variable):
        yield Assumption(f"no hook sets `{name}`", Doubt.MADE_UP)


def _vets(analysis: ProgramAnalysis, call: ActionRun, variable: Variable) -> bool:
    """Whether the action may have decided the flow's course by a user's value, in a way that was not read."""
    assert isinstance(call.outcome, Stub)
    is_given = analysis.writers.by_user(variable) and call.scope[variable.scope].get(variable.name) is not None
    return is_given and call.outcome.forks and may_read(analysis.writers.code.get(call.name), variable)


def _kept_as_given(call: ActionRun, variable: Variable) -> bool:
    return bool(values_set(call.outcome)[variable] == call.scope[variable.scope].get(variable.name))
