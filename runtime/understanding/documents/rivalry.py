"""Decides whether a message is for the documents or for a flow.

"Freeze my card" and "What happens if I freeze my card?" share their subject. So the flow's description is compared with
the message as a passage is, and a regression weighs that with the form of the message and with the reader's opinion.
"""

from flowc.compiler.model import Program
from flowc.runtime.understanding.documents import load_index
from flowc.runtime.understanding.documents.index import POSSIBLE
from flowc.runtime.understanding.documents.passages import Passage
from flowc.runtime.understanding.documents.regressions import log_odds
from flowc.runtime.understanding.encoders.encoder import Encoder
from flowc.runtime.understanding.encoders.sentences import sentence_encoder
from flowc.runtime.understanding.encoders.vectors import Array, unit

# The probability of an answer that a message needs if it may be meant for an open question or a sub-agent.
_SURE = 0.85
# What stands in for the form's log odds in another language, and for both likenesses where there are no documents.
_WORDED_SO, _UNKNOWN_LIKENESS = 2.0, 0.5


class Rivalry:
    def __init__(self, program: Program, encoder: Encoder | None = None) -> None:
        self._documents = load_index(program, encoder)
        self._flows = program.flows
        language = program.settings.language.lower()
        self._is_english = self._documents.is_english if self._documents else language.startswith("en")

    @property
    def has_documents(self) -> bool:
        """Otherwise the project searches in a way of its own, and what it would find is not known."""
        return self._documents is not None

    def favours_documents(
        self, text: str, is_question: bool, flow: str | None = None, probability: float = 0, is_contested: bool = False
    ) -> bool:
        """`flow` is the likeliest, if any is likely. `is_contested`: something else waits for the message."""
        if flow is not None:
            return log_odds("rivalry", self.features(text, is_question, flow, probability)) > 0
        if self._documents is None or not (is_question or self._documents.has_subject(text)):
            return False
        return self._documents.search(text).probability >= (_SURE if is_contested else POSSIBLE)

    def features(self, text: str, is_question: bool, flow: str, probability: float) -> list[float]:
        worded = _WORDED_SO if is_question else -_WORDED_SO
        asking = log_odds("form", form(text)) if self._is_english else worded
        if self._documents is None:
            return [asking, _UNKNOWN_LIKENESS, _UNKNOWN_LIKENESS, probability]
        best = max((each.likeness for each in self._documents.search(text).hits), default=0.0)
        described = Passage(flow, "", self._flows[flow].display_name(), self._flows[flow].description, True)
        return [asking, best, self._documents.likeness(text, described), probability]


def form(text: str) -> Array:
    """Halfway through the encoder, a text's vector shows whether it asks about something or asks for it."""
    encoder = sentence_encoder()
    return unit(encoder.states(encoder.tokens(text.rstrip("?.! ")))[0].mean(0))
