"""Reads a plain yes or no, and vetoes a doubtful yes, because a wrong one can move someone's money."""

from typing import Literal, TypeAlias

from flowc.runtime.understanding.text.spans import TokenSpan

# What a question is after. "Yes, but it didn't help" settles a fact, and "yes, a hotel" takes up an offer.
# Neither would confirm anything.
Stakes: TypeAlias = Literal["fact", "offer", "confirmation"]


def polarity(message: TokenSpan) -> bool | None:
    """Of a message that says yes or no and nothing else."""
    if message.has("unsure") or message.ends_in_question_mark:
        return None
    if message.consists_of("no", also=("filler",)):
        return False
    return (
        True
        if message.consists_of("yes", "assent", also=("courtesy", "lead_in", "subject")) and may_confirm(message)
        else None
    )


def stated_polarity(title: TokenSpan) -> bool | None:
    """Of something that an author wrote, such as the button "No, keep it"."""
    no, yes = title.cue_end(0, "no"), title.cue_end(0, "yes")
    return None if title.has("unsure") or no == yes else yes > no


def may_confirm(message: TokenSpan, stakes: Stakes = "confirmation") -> bool:
    """Whether a yes that was read into the message can stand. A question or request may follow it."""
    if message.has("unsure") or not message.words:
        return False
    agreeing = message.covered("yes", "assent")
    first = min(agreeing, default=0)
    end = min((cue.start for cue in message.cues("question", "request") if cue.start > first), default=len(message))
    # "That's right?" asks, and "ok what is the fee" only opens a question.
    opens_question = end == message.cue_end(0, "filler") < message.cue_end(end, "question")
    if (first in agreeing and message.part(0, end).asks_at(first)) or (opens_question and not message.pauses_after(0)):
        return False
    if stakes == "fact" and first in agreeing and not message.has("no"):
        return True
    # In "no problem" and "why not", the refusal is part of a longer agreement.
    doubts = message.covered("no", "negation", "reservation") - agreeing
    return min(doubts, default=end) >= end
