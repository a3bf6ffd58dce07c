"""Reads yes and no. A doubtful message is neither, because a wrong yes can move someone's money."""

from collections.abc import Collection

from flowc.runtime.understanding.passage import Passage


def polarity(message: Passage, echoes: Collection[str] = ()) -> bool | None:
    """`echoes` are the stems of the question and its flow, which an answer may repeat: "yes, cancel it"."""
    if not message.words or message.has("unsure"):
        return None
    agreeing = message.covered("yes", "assent")
    says_more = any(message.stems[at] not in echoes for at in message.content("yes", "assent", "no", "filler"))
    # In "no problem" and "why not", the refusal is part of a longer agreement.
    spans = ({*range(cue.start, cue.end)} for cue in message.cues("no", "negation"))
    if refusing := {at for span in spans if not span <= agreeing for at in span}:
        return _refusal(message, refusing, says_more)
    turning = (message.stems[cue.start] for cue in message.cues("cancel", "correction", "revision"))
    doubts = message.has("reservation") or any(stem not in echoes for stem in turning)
    first_clause = next(message.clauses())[1]
    if doubts or first_clause.ends_in_question_mark or (first_clause.is_question and len(agreeing) < len(message)):
        return None
    if message.opens_with("yes"):
        # "Yes I lost it" agrees, but "absolutely terrible" and "sure what is the fee" do not.
        rest = first_clause.part(first_clause.skip("filler", "yes"))
        return True if not rest.is_question and (0 not in rest.content() or rest.is_request or not says_more) else None
    is_assent = message.opens_with("assent", after=("filler", "lead_in")) and not message.has("cancel")
    return True if is_assent and not says_more else None


def _refusal(message: Passage, refusing: set[int], says_more: bool) -> bool | None:
    if any(cue.start not in refusing and not message.is_negated(cue.start) for cue in message.cues("yes")):
        return None
    outright = any(cue.start <= message.skip("filler") and cue.start in refusing for cue in message.cues("no"))
    return False if outright or not (says_more or message.is_question) else None


def may_confirm(message: Passage) -> bool:
    """Whether a yes that something else read into the message can stand."""
    return not message.has("unsure") and (not message.has("negation", "no") or polarity(message) is True)
