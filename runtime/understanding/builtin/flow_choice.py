"""Decides which flow a message asks for, from its name, a ranking, and the project's `nlu_trigger`s."""

from itertools import dropwhile, islice

from msgspec import Struct

from flowc.compiler.model import Flow
from flowc.runtime.engine.commands.mappings import triggered_flows
from flowc.runtime.engine.core.view import TurnView
from flowc.runtime.understanding.builtin.context import DialogueContext
from flowc.runtime.understanding.ranking.ranker import MAX_RANKED, Match, Ranker
from flowc.runtime.understanding.text.processing import plain_words
from flowc.runtime.understanding.text.spans import TokenSpan

MAX_CLARIFIED = 4
MAX_SUGGESTIONS = 5

_PART_OF_MESSAGE = 0.85
# An intent's confidence.
CONFIDENT, CERTAIN = 0.7, 0.85


class Choice(Struct, frozen=True):
    """Several `flows` are too close to call. With none, a guard bars the best.

    A `fair` match is better than barely accepted, and a `named` flow was named word for word.
    """

    flows: tuple[str, ...]
    strong: bool
    fair: bool = True
    named: bool = False


def choose(context: DialogueContext, message: TokenSpan, classify: bool = False) -> Choice | None:
    """With `classify` the message's intent counts too, which costs a call of the classifier."""
    turn = context.turn
    named = context.knowledge.flows_by_name.get(tuple(plain_words(message.typed())))
    if named and _may_start(turn, named):
        return Choice((named,), strong=True, named=True)
    if message.opens_with("refusal", after=("filler", "no", "subject")) and not message.has("request"):
        return None
    ranker, flows = context.knowledge.ranker, turn.program.flows
    ranking = list(dropwhile(lambda each: _is_opposite(flows[each.flow], message), _ranking(ranker, message)))
    best = ranking[0].score if ranking else 0.0
    strong, fair = best >= ranker.strong, best >= (ranker.accept + ranker.strong) / 2
    is_accepted = fair or (best >= ranker.accept and not wants_a_person(message))
    close = [match.flow for match in ranking if is_accepted and match.score >= best - ranker.margin]
    if classify and message.is_whole and has_learnt_triggers(turn) and (intent := turn.reading.intent()):
        for flow in (each.flow for each in triggered_flows(turn, intent)):
            # The classifier knows only the flows that have examples, so a strong match to another outweighs it.
            needed = 0.0 if close in ([], [flow]) else CONFIDENT if flow in close or not strong else 1.0
            if intent.confidence >= needed and not _is_opposite(flows[flow], message):
                return Choice((flow,), (strong and flow in close) or intent.confidence >= CERTAIN)
    allowed = (flow for flow in close if _may_start(turn, flow))
    return Choice(tuple(islice(allowed, MAX_CLARIFIED)), strong, fair) if close else None


def _ranking(ranker: Ranker, message: TokenSpan) -> list[Match]:
    """The reasons and details of a long message drown its request, so that is also ranked alone."""
    whole = ranker.rank(message)
    if whole and whole[0].score >= ranker.strong:
        return whole
    clause = next((each for _, each in message.clauses() if each.is_request), message)
    content = clause.content("request", "filler")
    reasons = [cue.start for cue in clause.cues("purpose") if len(content) > 1 and cue.start > content[1]]
    core = clause.part(0, min(reasons, default=None))
    alone = [Match(score * _PART_OF_MESSAGE, flow) for score, flow in ranker.rank(core)] if core is not message else []
    return max(whole, alone, key=lambda each: each[0].score if each else 0.0)


def _is_opposite(flow: Flow, message: TokenSpan) -> bool:
    """As `book_trip` is to "cancel my trip", however many words they share."""
    language, verb = message.language, message.skip("filler", "request", "lead_in")
    if (undoing := language.meaning("cancel", "remove")).isdisjoint(message.stems[verb : verb + 1]):
        return False
    name = [language.stem(word) for word in plain_words(flow.display_name())]
    return undoing.isdisjoint(name) and not language.meaning("add", "book", "buy").isdisjoint(name[:1])


def wants_a_person(message: TokenSpan) -> bool:
    """As the whole message, or as one request in it."""
    parts = [message, *(each for _, each in message.clauses() if each.is_request)] if message.has("handoff") else []
    return any(each.is_only("handoff", also=("reach",)) and not each.has("negation") for each in parts)


def suggestions(context: DialogueContext, message: TokenSpan) -> tuple[str, ...]:
    """What to offer a user who is lost: the nearest flows, and then the project's first."""
    nearest = (match.flow for match in context.knowledge.ranker.rank(message))
    flows = dict.fromkeys((*nearest, *islice(context.knowledge.flows_by_name.values(), MAX_RANKED)))
    return tuple(islice((flow for flow in flows if _may_start(context.turn, flow)), MAX_SUGGESTIONS))


def has_learnt_triggers(turn: TurnView) -> bool:
    intents = turn.program.intents
    return any(name in intents and intents[name].examples for name in turn.engine.triggers)


def _may_start(turn: TurnView, flow: str) -> bool:
    return turn.may_start(turn.program.flows[flow])
