"""Messages that ask for a flow: a new one, one of those just offered, or one that was interrupted."""

from flowc.grammar.commands import CannotHandle, Clarify, StartFlow
from flowc.runtime.engine.events import Clarified
from flowc.runtime.engine.stack import user_runs
from flowc.runtime.understanding import picking
from flowc.runtime.understanding.expectations import VERBATIM_KINDS
from flowc.runtime.understanding.flow_choice import Choice, choose, suggestions
from flowc.runtime.understanding.passage import MAX_CLAUSES, Passage
from flowc.runtime.understanding.polarity import polarity
from flowc.runtime.understanding.situation import Commands, Situation
from flowc.runtime.understanding.values import ValueFinder

FLOW_TO_CONTINUE = "interrupted_flow_to_continue"


def request(now: Situation, message: Passage) -> Commands:
    if picked := _clarified_flow(now, message):
        return picked
    if now.asked and now.flow:
        return interruption(now, message)
    if several := _two_requests(now, message):
        return several
    choice = choose(now, message, classify=True)
    if choice is None or (message.is_question and not choice.fair and now.overrides("pattern_search")):
        return []
    return start(now, message, choice) or [CannotHandle("cannot_handle_not_supported", suggestions(now, message))]


def interruption(now: Situation, message: Passage) -> Commands:
    """Another flow, asked for plainly enough to set the open question aside. A bare answer never is."""
    worded = message.is_request or message.is_question
    if now.takes_any_text and len(message) < 2:
        return []
    choice = choose(now, message, classify=worded or not now.takes_any_text)
    if choice is None or now.flow in choice.flows:
        return []
    if now.asked is None or not now.takes_any_text:
        is_plain = choice.strong or (message.is_request and choice.fair)
    elif now.asks_for(*VERBATIM_KINDS):
        is_plain = (choice.named and worded) or (choice.strong and message.has("request"))
    else:
        is_plain = (choice.strong and worded) or (choice.named and now.asked.asked.isdisjoint(message.stems))
    return start(now, message, choice) if is_plain else []


def start(now: Situation, message: Passage, choice: Choice) -> Commands:
    """Starts the flow with the values that the message gives up front, or asks which is meant."""
    if len(choice.flows) != 1:
        return [Clarify(choice.flows)] if choice.flows else []
    flow = now.turn.program.flows[choice.flows[0]]
    wanted = [each for each in now.knowledge.expectations.of_flow(flow.id).values() if each.early]
    found = {} if choice.named else ValueFinder(message, now.turn.reading, wanted).found
    return [StartFlow(flow.id, ignore_guard=flow.pattern), *now.fill(found)]


def flow_to_continue(now: Situation, message: Passage) -> Commands:
    waiting = [run.flow for run in reversed(user_runs(now.turn)) if run.status != "new"]
    return now.answer(_picked(now, message, waiting) or ("none" if polarity(message) is False else None))


def _two_requests(now: Situation, message: Passage) -> Commands:
    for cue in message.cues("joiner")[:MAX_CLAUSES]:
        first, second = message.part(0, cue.start), message.part(cue.start)
        is_asked_for = second.is_request or (first.is_request and second.opens_with("article", after=("joiner",)))
        if is_asked_for and (one := choose(now, first)) and (other := choose(now, second)):
            are_clear = all(each.strong and len(each.flows) < 2 for each in (one, other))
            if are_clear and one.flows != other.flows:
                return start(now, first, one) + start(now, second, other)
    return []


def _clarified_flow(now: Situation, message: Passage) -> Commands:
    """The answer to "which do you mean?". Only a short one sends for the history."""
    if len(message.content("request", "filler")) > 3 or not _may_have_clarified(now):
        return []
    events = (event for record in now.conversation.recent(1) for event in record.events)
    offered = next((event.flows for event in events if isinstance(event, Clarified)), ())
    flow = _picked(now, message, [each for each in offered if each in now.turn.program.flows])
    return [StartFlow(flow)] if flow else []


def _may_have_clarified(now: Situation) -> bool:
    said = now.turn.snapshot.said
    return bool(said) and (
        now.overrides("pattern_clarification") or any("clarif" in (each.name or "") for each in said)
    )


def _picked(now: Situation, message: Passage, flows: list[str]) -> str | None:
    names = [now.turn.program.flows[flow].display_name(now.turn.language) for flow in flows]
    places = (picking.by_place(message, len(names)), picking.by_words(message, names)) if names else ()
    return next((flows[index] for index in places if index is not None), None)
