"""Messages about the conversation itself: cancel, repeat, skip, a person, help, small talk and questions."""

from flowc.grammar.commands import CancelFlow, CannotHandle, Chitchat, HandOver, ProvideInfo, Repeat, SkipQuestion
from flowc.runtime.understanding.builtin.context import Commands, DialogueContext
from flowc.runtime.understanding.builtin.flow_choice import choose, suggestions, wants_a_person
from flowc.runtime.understanding.builtin.requests import start
from flowc.runtime.understanding.text.spans import TokenSpan
from flowc.runtime.understanding.values.answers import typed_answer
from flowc.runtime.understanding.values.expectations import CLOSED_KINDS, VERBATIM_KINDS


def cancellation(context: DialogueContext, message: TokenSpan) -> Commands:
    for position, clause in (
        message.clauses() if message.has("cancel", "refusal") and not context.agrees(message) else ()
    ):
        if _cancels(context, clause):
            rest = message.part(position + len(clause))
            wants_another = any(each.is_request and not each.has("cancel") for _, each in rest.clauses())
            choice = choose(context, rest) if wants_another else None
            return [CancelFlow(), *(start(context, rest, choice) if choice and choice.fair else ())]
    return []


def _cancels(context: DialogueContext, clause: TokenSpan) -> bool:
    """Not "the bus stop", nor "don't cancel", nor "cancel my order" where that is a flow of its own."""
    if not clause.opens_with("cancel", "refusal", after=("filler", "joiner", "request", "no", "subject", "lead_in")):
        return False
    topics = context.knowledge.expectations.topic
    subject = {clause.stems[at] for at in clause.content("cancel", "refusal", "filler", "request", "this_task")}
    if not subject:
        has_own_flow = (
            context.flow is None and clause.has("cancel") and (choice := choose(context, clause)) and choice.strong
        )
        return clause.has("cancel") and not has_own_flow
    related = subject.union(*(clause.language.related.get(stem, ()) for stem in subject))
    if context.flow is None or related.isdisjoint(topics(context.flow)):
        return False
    cue = {clause.stems[at] for at in clause.covered("cancel")}
    choice = choose(context, clause)
    others = [flow for flow in choice.flows if flow != context.flow] if choice else []
    return not any(cue & topics(flow) for flow in (context.flow, *others)) and len(subject - topics(context.flow)) <= 1


def repeat_or_skip(context: DialogueContext, message: TokenSpan) -> Commands:
    if context.asks_for("secret"):
        return []
    if message.is_only("repeat", also=("this_task",)):
        return [Repeat()]
    asked = context.asked
    if asked and message.is_only("skip", also=("this_task",)):
        # A question may well offer "skip" as an answer.
        is_offered = (
            asked.asked.issuperset(message.stems) or typed_answer(message, context.turn.reading, asked) is not None
        )
        return [] if is_offered else [SkipQuestion()]
    return []


def aside(context: DialogueContext, message: TokenSpan) -> Commands:
    if context.asks_for("secret") or (context.asks_for("person") and _holds_a_name(message)):
        return []
    if wants_a_person(message):
        return [HandOver()]
    has_small_talk = context.overrides("pattern_chitchat")
    if message.is_only("help") or (message.is_only("greeting") and not has_small_talk):
        return [CannotHandle("cannot_handle_help", suggestions(context, message))]
    is_closing = context.asked is None and message.is_only("no", also=("courtesy", "farewell"))
    if is_closing or (message.is_only("greeting", "farewell", "courtesy") and not context.asks_for(*VERBATIM_KINDS)):
        return [Chitchat() if has_small_talk else CannotHandle("cannot_handle_courtesy")]
    # With no flow under way and nowhere to look things up, it helps more to say what can be done.
    is_question = message.is_question or (
        message.ends_in_question_mark and len(message) > 2 and context.asks_for(*CLOSED_KINDS)
    )
    if is_question and not context.asks_for("query") and (context.flow or context.overrides("pattern_search")):
        return [ProvideInfo()]
    return []


def _holds_a_name(message: TokenSpan) -> bool:
    """Even one that is spelt like a stop word: "it's Will, thanks"."""
    start = message.skip("lead_in")
    return 0 < start < len(message) and message.words[start].text.istitle()


def not_understood(context: DialogueContext, message: TokenSpan) -> Commands:
    """The safety net. With a flow under way, its question is the best help."""
    return [CannotHandle(suggestions=() if context.flow else suggestions(context, message))]
