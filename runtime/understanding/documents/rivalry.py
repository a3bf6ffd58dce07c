"""Decides whether a message that resembles a flow is a question for the documents.

"Freeze my card" and "What happens if I freeze my card?" share their subject, so likeness alone cannot tell. The flow's
description is measured as a passage is, and the difference is weighed with the form of the message.
"""

import math
import re
from functools import cached_property

from flowc.compiler.model import Program
from flowc.runtime.understanding.documents import load_index
from flowc.runtime.understanding.documents.index import Index
from flowc.runtime.understanding.documents.passages import Passage
from flowc.runtime.understanding.text.language import load_language

# Log-odds, rounded from a fit on questions and requests: for each unit by which the passage is the nearer, for each of
# the reader's own for the flow, and for the two forms below.
_BIAS, _NEARER, _READER, _ASKS, _WANTS_EXPLAINING = -3.8, 0.5, -0.4, 4.1, 3.1
_MOST_NEARER = 6.0
# With no passage that answers, it takes this much to start no flow.
_WITH_NO_ANSWER = 1.5
# The score at which a passage answers what is not put as a question.
_FOR_A_STATEMENT = 2.5
# What the passage is taken to score where the project searches in a way of its own.
_UNSEEN_PASSAGE = 2.0

_ASKING = re.compile(
    r"^\W*(?:is|are|am|does|do|did|will|would|can|could|should|has|have)\b(?! (?:you|u)\b)"
    r"|\b(?:(?:to|me|you) know|wonder\w*|explain|(?:me|more|question|information|info) about)\b",
    re.IGNORECASE,
)
_EXPLAINING = re.compile(
    r"\b(?:why|when|whether|happens?|means?|explain|allowed|possible|necessary|required?|fees?|costs?|charges?|limits?"
    r"|difference|how (?:long|soon|fast|often|does|come)|(?:is|are) (?:there|it)|do (?:i|we) (?:have|need) to"
    r"|do you|does|should|will (?!you)\w+|what (?:if|kinds?|sorts?|types?)|what(?: is|['’]?s| are) an?)\b",
    re.IGNORECASE,
)


class Rivalry:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._documents = load_index(program)
        self._flows = {flow.id: flow for flow in program.own_flows() if not flow.pattern}
        self._places = {name: at for at, name in enumerate(self._flows)}

    def answers(self, text: str, is_question: bool) -> bool:
        """For a message that no flow is sure to serve. One that asks nothing needs a close passage."""
        least = 0 if is_question or _ASKING.search(text) else _FOR_A_STATEMENT
        return any(each.score >= least for each in self._documents.search(text)) if self._documents else False

    def outweighs(self, flow: str, probability: float, text: str, is_question: bool) -> bool:
        """Whether the message is for the search, though the reader gives the flow this probability."""
        if flow not in self._places or not (is_question or _ASKING.search(text)):
            return False
        hits = self._documents.search(text) if self._documents else []
        passage = hits[0].score if hits else _UNSEEN_PASSAGE
        nearer = passage - self._descriptions.score(text, self._places[flow])
        odds = min(max(probability, 0.01), 0.99)
        evidence = _BIAS + _ASKS + _NEARER * min(max(nearer, -_MOST_NEARER), _MOST_NEARER)
        evidence += _READER * math.log(odds / (1 - odds)) + _WANTS_EXPLAINING * bool(_EXPLAINING.search(text))
        return evidence > (0 if hits and hits[0].is_answer else _WITH_NO_ANSWER)

    @cached_property
    def _descriptions(self) -> Index:
        settings = self._program.settings
        passages = [
            Passage(name, "", each.display_name(), each.description, True) for name, each in self._flows.items()
        ]
        return Index(passages, load_language(settings.language, *settings.additional_languages))
