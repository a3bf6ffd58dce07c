"""Decides whether a message is for the documents or for a flow.

"Freeze my card" and "What happens if I freeze my card?" share their subject. So the flow's description is compared with
the message as a passage is, and the form of the message and the reader tip the balance.
"""

import re

from flowc.compiler.model import Program
from flowc.runtime.understanding.documents import load_index
from flowc.runtime.understanding.documents.index import ANSWERS
from flowc.runtime.understanding.documents.passages import Passage
from flowc.runtime.understanding.encoders.encoder import Encoder

# What the form of a question is worth in likeness, and so is the whole range of the reader's probability.
_TIP = 0.1
# In those tips: what is not put as a question is for the documents only if the flow is far from it.
_STATEMENT = -3
# The lead at which a passage answers what is not put as a question, or may be meant for a sub-agent.
_CLOSE = 0.33

_ASKING = re.compile(
    r"^\W*(?:is|are|am|does|do|did|will|would|can|could|should|has|have)\b(?! (?:you|u)\b)"
    r"|\b(?:(?:to|me|you) know|wonder\w*|explain|(?:me|more|question|information|info) about"
    r"|polic(?:y|ies)$|rules|prices|fees)\b",
    re.IGNORECASE,
)
_EXPLAINING = re.compile(
    r"\b(?:why|when|whether|happens?|means?|explain|allowed|necessary|required?|fees?|costs?|charges?|limits?"
    r"|difference|how (?:long|soon|fast|often|does|come)|(?:is|are) there an?|do (?:i|we) (?:still )?(?:have|need) to"
    r"|does|should|will (?!you)\w+|if|what (?:kinds?|sorts?|types?)|what(?: is|['’]?s| are) (?:an?|the))\b",
    re.IGNORECASE,
)
# Documents are the same for everybody, so they cannot say what is in "my account".
_PERSONAL = re.compile(r"\b(?:my|mine|(?:have|did) i|i (?:have|owe)(?! to))\b", re.IGNORECASE)


class Rivalry:
    def __init__(self, program: Program, encoder: Encoder | None = None) -> None:
        self._documents = load_index(program, encoder)
        self._flows = program.flows

    @property
    def has_documents(self) -> bool:
        """Otherwise the project searches in a way of its own, and what it would find is not known."""
        return self._documents is not None

    def favours_documents(
        self, text: str, is_question: bool, flow: str | None = None, probability: float = 0, is_contested: bool = False
    ) -> bool:
        """`flow` is the likeliest, if any is likely. `is_contested`: a sub-agent waits for the message."""
        documents, asks = self._documents, is_question or bool(_ASKING.search(text))
        if flow is None:
            least_lead = ANSWERS if asks and not is_contested else _CLOSE
            return bool(documents and (asks or documents.has_subject(text)) and documents.answer(text, least_lead))
        form = bool(_EXPLAINING.search(text)) - bool(_PERSONAL.search(text)) if asks else _STATEMENT
        if documents is None:
            return form > 0
        best = next(iter(documents.search(text)), None)
        if best is None or (best.lead < ANSWERS and form < 0):
            return False
        described = Passage(flow, "", self._flows[flow].display_name(), self._flows[flow].description, True)
        return best.likeness + _TIP * form > documents.likeness(text, described) + _TIP * (probability - 0.5)
