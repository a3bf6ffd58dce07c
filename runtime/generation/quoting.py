"""Answers with the best passage as it stands, which needs no model."""

from flowc.runtime.engine.core.requests import Answer, Search
from flowc.runtime.engine.core.view import TurnView
from flowc.runtime.history import Conversation
from flowc.runtime.understanding.documents.index import POSSIBLE, Index

# A word of doubt costs little, and a passage that only shares the subject can mislead.
_BEYOND_DOUBT = 0.7
# A second passage is quoted too if its likeness is within this much of the best one's, and the two are short.
_TOO_CLOSE, _MAX_CHARACTERS_OF_TWO = 0.05, 1500


class Quoter:
    def __init__(self, index: Index) -> None:
        self._index = index

    def answer(self, request: Search, conversation: Conversation) -> Answer | None:
        results = self._index.search(question_of(request.turn))
        if results.probability < POSSIBLE:
            return None
        best, is_doubtful = results.hits[0], results.probability < _BEYOND_DOUBT
        passages = [each.passage for each in results.hits[:2] if each.likeness > best.likeness - _TOO_CLOSE]
        if sum(len(each.whole) for each in passages) > _MAX_CHARACTERS_OF_TWO:
            passages = [best.passage]
        grounds = tuple(each.whole for each in passages)
        # With the documents' own questions, the user can see which answer is for what.
        text = "\n\n".join(grounds) if is_doubtful or len(passages) > 1 else best.passage.quotation
        return Answer(text, grounds, ", ".join(dict.fromkeys(each.source for each in passages)), is_doubtful)


def question_of(turn: TurnView) -> str:
    """The message or, for a button, the title that the user read."""
    titles = (each.get("title") for said in turn.said for each in said.buttons if each.get("payload") == turn.text)
    return str(next(titles, None) or turn.text or "")
