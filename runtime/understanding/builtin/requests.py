"""Messages that ask for a flow: a new one, one of those just offered, or one that was interrupted."""

from flowc.grammar.commands import CannotHandle, Clarify, StartFlow
from flowc.runtime.engine.state.events import Clarified
from flowc.runtime.understanding.builtin.context import Commands, DialogueContext
from flowc.runtime.understanding.builtin.flow_choice import Choice, choose, suggestions
from flowc.runtime.understanding.text.spans import MAX_CLAUSES, TokenSpan
from flowc.runtime.understanding.values import picking
from flowc.runtime.understanding.values.expectations import VERBATIM_KINDS
from flowc.runtime.understanding.values.extraction import ValueFinder
from flowc.runtime.understanding.values.polarity import polarity

FLOW_TO_CONTINUE = "interrupted_flow_to_continue"


def request(context: DialogueContext, message: TokenSpan) -> Commands:
    if picked := _clarified_flow(context, message):
        return picked
    if context.asked and context.flow:
        return interruption(context, message)
    if several := _two_requests(context, message):
        return several
    choice = choose(context, message, classify=True)
    if choice is None or (message.is_question and not choice.fair and context.overrides("pattern_search")):
        return []
    return start(context, message, choice) or [
        CannotHandle("cannot_handle_not_supported", suggestions(context, message))
    ]


def interruption(context: DialogueContext, message: TokenSpan) -> Commands:
    """Another flow, asked for plainly enough to set the open question aside. A bare answer never is."""
    worded = message.is_request or message.is_question
    if context.takes_any_text and len(message) < 2:
        return []
    choice = choose(context, message, classify=worded or not context.takes_any_text)
    if choice is None or context.flow in choice.flows:
        return []
    if context.asked is None or not context.takes_any_text:
        is_plain = choice.strong or (message.is_request and choice.fair)
    elif context.asks_for(*VERBATIM_KINDS):
        is_plain = (choice.named and worded) or (choice.strong and message.has("request"))
    else:
        is_plain = (choice.strong and worded) or (choice.named and context.asked.asked.isdisjoint(message.stems))
    return start(context, message, choice) if is_plain else []


def start(context: DialogueContext, message: TokenSpan, choice: Choice) -> Commands:
    """Starts the flow with the values that the message gives up front, or asks which is meant."""
    if len(choice.flows) != 1:
        return [Clarify(choice.flows)] if choice.flows else []
    flow = context.turn.program.flows[choice.flows[0]]
    wanted = [each for each in context.knowledge.expectations.of_flow(flow.id).values() if each.early]
    found = {} if choice.named else ValueFinder(message, context.turn.reading, wanted).found
    return [StartFlow(flow.id, ignore_guard=flow.pattern), *context.fill(found)]


def flow_to_continue(context: DialogueContext, message: TokenSpan) -> Commands:
    waiting = [run.flow for run in reversed(context.turn.snapshot.stack) if run.number and run.status != "new"]
    return context.answer(_picked(context, message, waiting) or ("none" if polarity(message) is False else None))


def _two_requests(context: DialogueContext, message: TokenSpan) -> Commands:
    for cue in message.cues("joiner")[:MAX_CLAUSES]:
        first, second = message.part(0, cue.start), message.part(cue.start)
        is_asked_for = second.is_request or (first.is_request and second.opens_with("article", after=("joiner",)))
        if is_asked_for and (one := choose(context, first)) and (other := choose(context, second)):
            are_clear = all(each.strong and len(each.flows) < 2 for each in (one, other))
            if are_clear and one.flows != other.flows:
                return start(context, first, one) + start(context, second, other)
    return []


def _clarified_flow(context: DialogueContext, message: TokenSpan) -> Commands:
    """The answer to "which do you mean?". Only a short one sends for the history."""
    if len(message.content("request", "filler")) > 3 or not _may_have_clarified(context):
        return []
    events = (event for record in context.conversation.recent(1) for event in record.events)
    offered = next((event.flows for event in events if isinstance(event, Clarified)), ())
    flow = _picked(context, message, [each for each in offered if each in context.turn.program.flows])
    return [StartFlow(flow)] if flow else []


def _may_have_clarified(context: DialogueContext) -> bool:
    said = context.turn.said
    return bool(said) and (
        context.overrides("pattern_clarification") or any("clarif" in (each.name or "") for each in said)
    )


def _picked(context: DialogueContext, message: TokenSpan, flows: list[str]) -> str | None:
    names = [context.turn.program.flows[flow].display_name(context.turn.language) for flow in flows]
    places = (picking.by_place(message, len(names)), picking.by_words(message, names)) if names else ()
    return next((flows[index] for index in places if index is not None), None)
