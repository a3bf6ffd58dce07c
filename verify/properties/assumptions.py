"""Whether what went wrong in a conversation depends on something that the search made up."""

from collections.abc import Iterable

from flowc.compiler.analysis.uses import Variable
from flowc.verify.analysis.program import ProgramAnalysis
from flowc.verify.search.actions import values_set
from flowc.verify.search.conversation import SearchNode

# Every value of these types is one that an action which declares the slot can be expected to give.
_CLOSED_TYPES = ("bool", "float", "categorical", "money", "date", "time")


def assumed(analysis: ProgramAnalysis, point: SearchNode, variables: Iterable[Variable]) -> str | None:
    """What had to be made up for the variables to hold what they do, if anything."""
    writers, doubtful = analysis.writers, analysis.writers.sources(variables)
    for turn in point.backwards() if doubtful else ():
        for name, outcome in reversed(turn.move.replies):
            values = values_set(outcome)
            for variable in () if isinstance(outcome, str) else list(doubtful):
                declared = analysis.declared(variable)
                vouched = name in writers.promised and declared is not None and declared.type in _CLOSED_TYPES
                if vouched and values.get(variable) is not None:
                    doubtful.remove(variable)
                elif variable in values or writers.may_set(name, variable):
                    verb = "set" if values.get(variable) is not None else "leave"
                    return f"`{name}` can {verb} `{variable.name}` like this"
        for variable in doubtful:
            if variable.scope == "slots" and variable.name in (turn.move.presets or ()):
                return f"something has set `{variable.name}` like this beforehand"
    hooked = (each for each in doubtful if writers.has_hooks and writers.unfilled(each))
    return next((f"no hook sets `{each.name}`" for each in hooked), None)
