"""Decides whether a message is for the documents or for a flow.

"Freeze my card" and "What happens if I freeze my card?" share their subject. So the flow's description is compared with
the message as a passage is, and a regression weighs that with the form of the message and with the reader's opinion.
"""

from flowc.compiler.model import Program
from flowc.runtime.understanding.documents import load_index
from flowc.runtime.understanding.documents.index import LIKELY, POSSIBLE
from flowc.runtime.understanding.documents.passages import Passage
from flowc.runtime.understanding.documents.regressions import log_odds
from flowc.runtime.understanding.encoders.encoder import Encoder
from flowc.runtime.understanding.encoders.sentences import sentence_encoder
from flowc.runtime.understanding.encoders.vectors import Array, unit
from flowc.runtime.understanding.text.spans import TokenSpan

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
        self, message: TokenSpan, flow: str | None = None, probability: float = 0, is_contested: bool = False
    ) -> bool:
        """`flow` is the likeliest, if any is likely. `is_contested`: something else waits for the message."""
        text, is_question = message.text, message.is_question
        documents, asking = self._documents, self.asking(text, is_question)
        answers = documents.search(text).probability if documents else 0.0
        if flow is not None:
            # A doubtful answer is no reason to keep a request from its flow, and an unknown one even less.
            asks = asking > 0 and (documents is not None or (is_question and not message.has("request")))
            may_win = asks or answers >= LIKELY
            return may_win and log_odds("rivalry", [asking, *self.likenesses(text, flow), probability]) > 0
        ends_asking = bool(message.words) and message.clauses()[-1].has("question")  # It may follow some background.
        least = _SURE if is_contested else POSSIBLE if asking > 0 or ends_asking else LIKELY
        return documents is not None and answers >= least and (is_question or documents.has_subject(text))

    def asking(self, text: str, is_question: bool) -> float:
        """The log odds that the message asks about something, and not for it."""
        if self._is_english:
            return log_odds("form", form(text))
        return _WORDED_SO if is_question else -_WORDED_SO

    def likenesses(self, text: str, flow: str) -> tuple[float, float]:
        """That of the best passage, and that of the flow's description."""
        if self._documents is None:
            return _UNKNOWN_LIKENESS, _UNKNOWN_LIKENESS
        best = max((each.likeness for each in self._documents.search(text).hits), default=0.0)
        described = Passage(flow, "", self._flows[flow].display_name(), self._flows[flow].description, True)
        return best, self._documents.likeness(text, described)


def form(text: str) -> Array:
    """Halfway through the encoder, a text's vector shows how it is put more than what it is about."""
    encoder = sentence_encoder()
    return unit(encoder.states(encoder.tokens(text.rstrip("?.! ")))[0].mean(0))
