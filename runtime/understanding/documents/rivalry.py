"""Decides whether a message that resembles a flow is a question for the documents.

"Freeze my card" and "What happens if I freeze my card?" share their subject, so likeness alone cannot tell. The flow's
description is measured as a passage is, and both scores are weighed with the form of the message.
"""

import math
import re
from functools import cached_property

from flowc.compiler.model import Program
from flowc.runtime.understanding.documents import load_index
from flowc.runtime.understanding.documents.index import Index
from flowc.runtime.understanding.documents.passages import Passage
from flowc.runtime.understanding.text.language import load_language
from flowc.runtime.understanding.text.processing import plain_words

# Log-odds, rounded from a fit on questions and requests: for each unit of the passage's score, of the description's and
# of the reader's own for the flow, and for the two forms below.
_BIAS, _PASSAGE, _DESCRIPTION, _READER, _WANTS_EXPLAINING, _IS_PERSONAL = 0.4, 0.65, -0.35, -0.3, 1.3, -2.6
_DESCRIPTION_RANGE = -4.0, 8.0
# The score at which a passage answers what is not put as a question, or may be meant for a sub-agent.
_CLOSE = 3.3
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
# Documents are the same for everybody, so they cannot say what is in "my account".
_PERSONAL = re.compile(r"\b(?:my|mine|(?:have|did|am) i|do i (?:have|owe)(?! to))\b", re.IGNORECASE)


class Rivalry:
    def __init__(self, program: Program) -> None:
        self._language = load_language(program.settings.language, *program.settings.additional_languages)
        self._documents = load_index(program)
        self._flows = {flow.id: flow for flow in program.own_flows() if not flow.pattern}
        self._places = {name: at for at, name in enumerate(self._flows)}

    @property
    def has_documents(self) -> bool:
        """Otherwise the project searches in a way of its own, and what it would find is not known."""
        return self._documents is not None

    def answers(self, text: str, is_question: bool, is_contested: bool = False) -> bool:
        """For a message that no flow is sure to serve. A statement, or a contested one, needs a close passage."""
        asks = is_question or _ASKING.search(text)
        if self._documents is None or (not asks and self._language.common_words.issuperset(plain_words(text))):
            return False
        return any(each.score >= (0 if asks and not is_contested else _CLOSE) for each in self._documents.search(text))

    def outweighs(self, flow: str, probability: float, text: str, is_question: bool) -> bool:
        """Whether the message is for the search, though the reader gives the flow this probability."""
        if flow not in self._places or not (is_question or _ASKING.search(text)):
            return False
        hits = self._documents.search(text) if self._documents else []
        passage = hits[0].score if hits else _UNSEEN_PASSAGE
        least, most = _DESCRIPTION_RANGE
        description = min(max(self._descriptions.score(text, self._places[flow]), least), most)
        odds = min(max(probability, 0.01), 0.99)
        evidence = _BIAS + _PASSAGE * max(passage, 0) + _DESCRIPTION * description
        evidence += _READER * math.log(odds / (1 - odds))
        evidence += _WANTS_EXPLAINING * bool(_EXPLAINING.search(text)) + _IS_PERSONAL * bool(_PERSONAL.search(text))
        return evidence > 0

    @cached_property
    def _descriptions(self) -> Index:
        passages = [
            Passage(name, "", each.display_name(), each.description, True) for name, each in self._flows.items()
        ]
        return Index(passages, self._language)
