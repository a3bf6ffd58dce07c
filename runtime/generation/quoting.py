"""Answers with the best passage as it stands, which needs no model."""

from __future__ import annotations

from typing import TYPE_CHECKING

from flowc.runtime.engine.core.requests import Answer, Search
from flowc.runtime.engine.core.view import TurnView
from flowc.runtime.history import Conversation

if TYPE_CHECKING:
    from flowc.runtime.understanding.documents.index import Index


class Quoter:
    def __init__(self, index: Index) -> None:
        self._index = index

    def answer(self, request: Search, conversation: Conversation) -> Answer | None:
        best = self._index.answer(question_of(request.turn))
        return Answer(best.quotation, (best.whole,), best.source) if best else None


def question_of(turn: TurnView) -> str:
    """The message or, for a button, the title that the user read."""
    titles = (each.get("title") for said in turn.said for each in said.buttons if each.get("payload") == turn.text)
    return str(next(titles, None) or turn.text or "")
