"""Messages that ask for a flow: a new one, one that was just offered, or one that was interrupted."""

from collections.abc import Sequence
from itertools import islice

from flowc.grammar.commands import CannotHandle, Clarify, ProvideInfo, StartFlow
from flowc.runtime.engine.commands.mappings import triggered_flows
from flowc.runtime.engine.core.view import TurnView
from flowc.runtime.engine.state.events import Clarified
from flowc.runtime.understanding.builtin.answers import sure_values, with_declared
from flowc.runtime.understanding.builtin.context import Commands, DialogueContext
from flowc.runtime.understanding.exact import pick
from flowc.runtime.understanding.reader import Reading
from flowc.runtime.understanding.text.polarity import polarity
from flowc.runtime.understanding.text.processing import plain_words
from flowc.runtime.understanding.text.spans import TokenSpan

FLOW_TO_CONTINUE = "interrupted_flow_to_continue"
MAX_CLARIFIED = 4
MAX_SUGGESTIONS = 5

# The probability that the message asks for some flow. The first three start one, and the last asks if it does.
CERTAIN, SURE, PROBABLE, POSSIBLE = 0.85, 0.6, 0.4, 0.25
# That of an act.
LIKELY = 0.5
# A flow that has this share of the best one's probability is too close to call.
CLOSE = 0.7
# With less than this share of what is needed, the best flow leans on its neighbours, and they are offered with it.
ALONE = 0.8
# Flows often come in pairs with opposite guards, so one with this share of a barred flow's may start instead.
_STAND_IN = 0.15
_SEARCHED_FOR_SUGGESTIONS = 40


def opening(context: DialogueContext, message: TokenSpan) -> Commands:
    return named_flow(context, message) or (request(context, context.read(message)) if message.words else [])


def named_flow(context: DialogueContext, message: TokenSpan) -> Commands:
    """The message is a flow's name or one of its examples."""
    flow = context.knowledge.flows_by_name.get(tuple(plain_words(message.text)))
    if not flow and len(message) == 1 and context.asked is None:
        return _flows_named_by(context, message.stems[0])
    if not flow or flow == context.flow or not context.may_start(flow):
        return []
    is_title = plain_words(flow) == message.keys or not context.knowledge.expectations.of_flow(flow)
    return [StartFlow(flow)] if is_title else _start(context, context.read(message), flow)


def request(context: DialogueContext, reading: Reading, least: float = 0.0) -> Commands:
    """Starts the flow that the message asks for, asks which of several, or says that a guard bars it."""
    flows, message, knowledge = _plausible(context, reading), reading.words.message, context.knowledge
    likeliest, best = next(iter(flows.items()), ("", 0.0))
    least = max(least, _least(context, message, likeliest)) if flows else SURE
    if sum(flows.values()) < least or best < least / 2:
        return []
    if knowledge.rivalry and knowledge.rivalry.favours_documents(message, likeliest, best):
        return [ProvideInfo()]
    if several := _two_requests(context, reading):
        return several
    allowed = {flow: odds for flow, odds in flows.items() if odds >= best * _STAND_IN and context.may_start(flow)}
    if not allowed:
        return [CannotHandle("cannot_handle_not_allowed", (likeliest,))]
    share = _STAND_IN if best < least * ALONE and knowledge.embedder.knows_meaning else CLOSE
    close = [flow for flow, odds in allowed.items() if odds >= max(allowed.values()) * share]
    return [Clarify(tuple(close[:MAX_CLARIFIED]))] if len(close) > 1 else _start(context, reading, close[0])


def is_spelt_out(context: DialogueContext, reading: Reading) -> bool:
    """Whether the likeliest flow has every word of the message, as "account balance" but not "balance board"."""
    message = reading.words.message
    return _stems(context, next(iter(reading.flows)), message).issuperset(message.stems)


def doubtful_request(context: DialogueContext, reading: Reading) -> Commands:
    """What is left when no flow is sure: a trigger, a document that answers, or "Did you mean ...?"."""
    turn = context.turn
    if has_learnt_triggers(turn) and not (context.asked and context.asked.takes_any_text):
        intent = turn.reading.intent()
        for start in triggered_flows(turn, intent) if intent else ():
            # The reader does not score the patterns, and the classifier cannot tell a request from a refusal.
            if intent and (start.ignore_guard or (intent.confidence >= CERTAIN and _doubted(context, reading))):
                return [start] if start.ignore_guard else _start(context, reading, start.flow)
    rivalry, message = context.knowledge.rivalry, reading.words.message
    flow = None if context.asked or turn.agent else _doubted(context, reading)
    odds = reading.flows[flow] if flow else 0.0
    is_contested = bool(turn.agent or (context.asked and not message.is_question))
    if rivalry and rivalry.favours_documents(message, flow, odds, is_contested):
        return [ProvideInfo()] if reading.acts["help"] < LIKELY else []
    if flow and len(message) == 1 and len(near := list(islice(filter(context.may_start, reading.flows), 2))) > 1:
        return [Clarify(tuple(near))]  # One word says too little to guess from.
    return [CannotHandle("cannot_handle_unsure", (flow,))] if flow else []


def offered_flow(context: DialogueContext, message: TokenSpan) -> Commands:
    """The reply to "Did you mean ...?", "Which do you mean?" or "Which shall we go on with?"."""
    said = [each.name or "" for each in context.turn.said]
    if context.asked and context.asked.name == FLOW_TO_CONTINUE:
        waiting = [run.flow for run in reversed(context.turn.snapshot.stack) if run.number and run.status != "new"]
        return context.answer(_picked(context, message, waiting) or ("none" if polarity(message) is False else None))
    if "utter_did_you_mean" in said and (agrees := polarity(message)) is not None:
        # Reading the request again gives the same flow, and its values too.
        earlier = _earlier_reading(context)
        flow = agrees and earlier and _doubted(context, earlier)
        return _start(context, earlier, flow) if earlier and flow else not_understood(context, message)
    if said and (context.overrides("pattern_clarification") or any("clarif" in name for name in said)):
        events = (event for record in context.conversation.recent(1) for event in record.events)
        offered = next((event.flows for event in events if isinstance(event, Clarified)), ())
        if flow := _picked(context, message, [each for each in offered if each in context.turn.program.flows]):
            earlier = _earlier_reading(context)
            return _start(context, earlier, flow) if earlier else [StartFlow(flow)]
    return []


def picked(context: DialogueContext, message: TokenSpan, titles: Sequence[str]) -> int | None:
    """By its place, or as the only title that has all the telling words of the message."""
    if (index := pick(message.text, titles, context.turn.language)) is not None:
        return index
    if len(titles) == 2 and 0 < (rest := message.skip("negation")) < len(message):
        refused = pick(message.text[message.words[rest].start :], titles, context.turn.language)
        return None if refused is None else 1 - refused
    if message.has("negation", "unsure") or message.is_question:
        return None
    said = {message.stems[at] for at in message.content("filler", "request", "lead_in")}
    holders = [at for at, title in enumerate(titles) if said <= set(map(message.language.stem, plain_words(title)))]
    return holders[0] if said and len(holders) == 1 else None


def not_understood(context: DialogueContext, message: TokenSpan) -> Commands:
    """The safety net. With a flow under way, its question is the best help."""
    return [CannotHandle(suggestions=() if context.flow else suggestions(context, message))]


def suggestions(context: DialogueContext, message: TokenSpan) -> tuple[str, ...]:
    """What to offer a user who is lost: the nearest flows, or in a small project its first."""
    entries = context.knowledge.entries
    few = [each.flow for each in entries] if len(entries) <= MAX_SUGGESTIONS else []
    flows = few or context.knowledge.nearest(message, _SEARCHED_FOR_SUGGESTIONS)
    return tuple(islice(filter(context.may_start, flows), MAX_SUGGESTIONS))


def has_learnt_triggers(turn: TurnView) -> bool:
    intents = turn.program.intents
    return any(name in intents and intents[name].examples for name in turn.engine.triggers)


def _least(context: DialogueContext, message: TokenSpan, flow: str) -> float:
    """One word that is not in the flow's name only hints at it. A flow's first question shows a mistake in time."""
    if len(message) == 1 and flow not in context.knowledge.flows_by_stem.get(message.stems[0], ()):
        return CERTAIN
    return PROBABLE if not context.flow and context.knowledge.expectations.of_flow(flow) else SURE


def _flows_named_by(context: DialogueContext, stem: str) -> Commands:
    """One word that is in the names of several flows picks none of them."""
    flows = list(islice(filter(context.may_start, context.knowledge.flows_by_stem.get(stem, ())), MAX_CLARIFIED))
    return [Clarify(tuple(flows))] if len(flows) > 1 else []


def _start(context: DialogueContext, reading: Reading, flow: str) -> Commands:
    fields = reading.first_fields(flow)
    values = sure_values(reading, reading.up_front(flow)) if fields else {}
    return [StartFlow(flow), *context.fill(with_declared(context, reading, fields, values))]


def _plausible(context: DialogueContext, reading: Reading) -> dict[str, float]:
    """A flow must speak of undoing to serve "cancel my trip", and of terms to act on "is there a fee to send money"."""
    message, flows = reading.words.message, reading.flows
    language = message.language

    def speaks_of(flow: str, words: frozenset[str]) -> bool:
        return not _stems(context, flow, message).isdisjoint(map(language.stem, words))

    undoes = any(message.keys[at] in language.undoing for at in message.content("filler", "request")[:1])
    if undoes and not message.has("negation") and reading.acts["cancel"] < LIKELY:  # Unlike "Stop. Show my balance."
        return {flow: odds for flow, odds in flows.items() if speaks_of(flow, language.undoing)}
    if message.is_question and not message.has("request") and not language.terms.isdisjoint(message.keys):
        asks = context.knowledge.expectations.of_flow
        return {flow: odds for flow, odds in flows.items() if not asks(flow) or speaks_of(flow, language.terms)}
    return flows


def _stems(context: DialogueContext, flow: str, message: TokenSpan) -> set[str]:
    entry = context.knowledge.entries_by_flow[flow]
    return set(map(message.language.stem, plain_words(" ".join([*entry.titles, entry.description, *entry.examples]))))


def _doubted(context: DialogueContext, reading: Reading) -> str | None:
    flow, odds = next(iter(_plausible(context, reading).items()), ("", 0.0))
    return flow if odds >= POSSIBLE and context.may_start(flow) else None


def _two_requests(context: DialogueContext, reading: Reading) -> Commands:
    """As in "show my balance and send money". Each half has to be a sure request by itself."""
    message = reading.words.message
    cuts = [cue.start for cue in message.cues("joiner") if 0 < cue.start < len(message) - 1]
    are_two = reading.acts["two_requests"] >= POSSIBLE and context.asked is None and len(reading.flows) > 1
    for cut in cuts[:2] if are_two else ():
        halves: list[tuple[str, Reading]] = []
        for part in (message.part(cut + 1), message.part(0, cut)):
            half = context.read(context.knowledge.recogniser.passage(message.text[slice(*part.extent())]))
            flow, odds = next(iter(half.flows.items()))
            is_new = part.content("yes", "assent", "request") and all(flow != other for other, _ in halves)
            if odds < SURE or not context.may_start(flow) or not is_new:
                break
            halves.append((flow, half))
        else:
            return [command for flow, half in reversed(halves) for command in _start(context, half, flow)]
    return []


def _earlier_reading(context: DialogueContext) -> Reading | None:
    texts = [record.text for record in context.conversation.recent(1) if not record.masked]
    message = context.knowledge.recogniser.passage("".join(filter(None, texts)))
    return context.read(message) if message.words else None


def _picked(context: DialogueContext, message: TokenSpan, flows: list[str]) -> str | None:
    names = [context.turn.program.flows[flow].display_name(context.turn.language) for flow in flows]
    return None if (index := picked(context, message, names) if names else None) is None else flows[index]
