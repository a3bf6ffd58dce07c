"""Decides what of a message is for a sub-agent that waits, and what is still a command."""

from collections.abc import Sequence

from flowc.compiler.model.builtins import SEARCH_ACTION
from flowc.grammar.commands import (
    CannotHandle,
    Chitchat,
    Clarify,
    Command,
    ProvideInfo,
    SetSlot,
    SkipQuestion,
    StartFlow,
)
from flowc.runtime.engine.core.requests import Search
from flowc.runtime.engine.core.turn import Turn


def past_the_agent(turn: Turn, commands: Sequence[Command]) -> Sequence[Command]:
    """The agent gets the message unless it asks for something else: another flow, an answer, a person, or to stop."""
    run = turn.stack[-1]
    searches = Search in turn.engine.offers or SEARCH_ACTION in turn.program.actions
    kept = [
        each
        for each in commands
        if not isinstance(each, CannotHandle | Chitchat | Clarify | SkipQuestion)
        and (searches or not isinstance(each, ProvideInfo))
        and not (isinstance(each, StartFlow) and any(frame.flow == each.flow for frame in run.frames))
    ]
    values = [each for each in kept if isinstance(each, SetSlot)]
    if len(values) < len(kept):
        return kept
    turn.addressed = run.frames[-1]
    # With no question open, a value read from free text is a guess at what the agent has asked.
    return [each for each in values if each.source != "llm"]
