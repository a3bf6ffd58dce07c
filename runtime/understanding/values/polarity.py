"""Reads yes and no. A doubtful message is neither, because a wrong yes can move someone's money."""

from collections.abc import Collection
from typing import Literal, TypeAlias

from flowc.runtime.understanding.text.spans import TokenSpan

# What a question is after. "Yes, but it didn't help" settles a fact, and "yes, a hotel" takes up an offer.
# Neither would confirm anything.
Stakes: TypeAlias = Literal["fact", "offer", "confirmation"]


def polarity(message: TokenSpan, echoes: Collection[str] = (), stakes: Stakes = "offer") -> bool | None:
    """`echoes` are the stems of the question and its flow, which an answer may repeat: "yes, cancel it"."""
    if not message.words or message.has("unsure"):
        return None
    first_clause = next(message.clauses())[1]
    if stakes == "fact" and first_clause.is_only("yes") and len(message) > 3 and not message.has("no", "correction"):
        message = first_clause
    agreeing = message.covered("yes", "assent")
    # In "no problem" and "why not", the refusal is part of a longer agreement.
    spans = ({*range(cue.start, cue.end)} for cue in message.cues("no", "negation"))
    if refusing := {at for span in spans if not span <= agreeing for at in span}:
        return _refusal(message, refusing, bool(_news(message, echoes)))
    turning = (message.stems[cue.start] for cue in message.cues("cancel", "correction", "revision"))
    rests = (each.part(each.skip("filler", "yes", "assent")) for _, each in message.clauses())
    asks = any(each.ends_in_question_mark for _, each in message.clauses()) or any(each.is_question for each in rests)
    if asks or message.has("reservation") or any(stem not in echoes for stem in turning):
        return None
    if message.opens_with("yes"):
        return True if _stays_a_yes(message, first_clause, echoes, stakes) else None
    is_mere_assent = not _news(message, echoes) and message.covered("musing") <= agreeing
    return True if agreeing and is_mere_assent and not message.has("cancel") else None


def _news(message: TokenSpan, echoes: Collection[str]) -> list[int]:
    """The words that say something besides yes or no."""
    content = message.content("yes", "assent", "no", "filler", "emphasis")
    return [at for at in content if message.stems[at] not in echoes]


def _stays_a_yes(message: TokenSpan, first_clause: TokenSpan, echoes: Collection[str], stakes: Stakes) -> bool:
    """As "yes I lost it" does, and "absolutely terrible" does not. Nor does "yes, in euros" confirm dollars."""
    rest = first_clause.part(first_clause.skip("filler", "yes"))
    if 0 in _news(rest, echoes) and not rest.is_request:
        return False
    return stakes != "confirmation" or not any(_sets_terms(clause, echoes) for _, clause in message.clauses())


def _sets_terms(clause: TokenSpan, echoes: Collection[str]) -> bool:
    """As "tomorrow", "to my brother" and "the blue one" do, but not "that's lovely" or "place the order"."""
    if not (news := _news(clause, echoes)):
        return False
    if clause.covered("calendar", "currency", "fraction", "amendment", "handoff").intersection(news):
        return True
    phrases = clause.covered("preposition") - clause.covered("complement")
    if any(clause.keys[at][0].isdigit() or at > min(phrases, default=at) for at in news):
        return True
    is_order = clause.cue_end(news[0] + 1, "article", "possessive") > news[0] + 1
    is_sentence = clause.has("subject", "pronoun", "yes", "assent", "complement")
    return not (is_order or is_sentence or any(stem in echoes for stem in clause.stems))


def _refusal(message: TokenSpan, refusing: set[int], says_more: bool) -> bool | None:
    if any(cue.start not in refusing and not message.is_negated(cue.start) for cue in message.cues("yes")):
        return None
    outright = any(cue.start <= message.skip("filler") and cue.start in refusing for cue in message.cues("no"))
    return False if outright or not (says_more or message.is_question) else None


def may_confirm(message: TokenSpan) -> bool:
    """Whether a yes that something else read into the message can stand."""
    is_in_doubt = message.has("unsure", "negation", "no", "reservation") or message.opens_with("yes")
    return not is_in_doubt or polarity(message, stakes="confirmation") is True
