"""Reads yes and no. A doubtful message is neither, because a wrong yes can move someone's money."""

from collections.abc import Collection

from flowc.runtime.understanding.passage import Passage


def polarity(message: Passage, echoes: Collection[str] = ()) -> bool | None:
    """`echoes` are the stems of the question, which an answer may repeat: "I am in California"."""
    if not message.words or message.has("unsure"):
        return None
    agreeing = message.covered("yes", "assent")
    # In "no problem" and "why not", the refusal is part of a longer agreement.
    refusals = [cue for cue in message.cues("no", "negation") if not {*range(cue.start, cue.end)} <= agreeing]
    says_more = any(message.stems[at] not in echoes for at in message.content("yes", "assent", "no", "filler"))
    opening = message.skip("filler")
    if refusals:
        refusing = {at for cue in refusals for at in range(cue.start, cue.end)}
        if any(cue.start not in refusing and not message.is_negated(cue.start) for cue in message.cues("yes")):
            return None
        outright = any(cue.name == "no" and cue.start <= opening for cue in refusals)
        return False if outright or not (says_more or message.is_question) else None
    first_clause = next(message.clauses())[1]
    if message.has("reservation", "cancel", "correction", "revision") or first_clause.ends_in_question_mark:
        return None
    if message.opens_with("yes") and not message.is_only("question"):
        return True if not says_more or not first_clause.content("yes", "assent", "filler") else None
    if message.is_question or says_more or (message.has("courtesy") and not message.has("yes", "assent")):
        return None
    return True if message.opens_with("yes", "assent", after=("filler", "lead_in")) else None


def may_confirm(message: Passage) -> bool:
    """Whether a yes that something else read into the message can stand."""
    return not message.has("unsure") and (not message.has("negation", "no") or polarity(message) is True)
