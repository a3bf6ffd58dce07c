"""Has a model write an answer from the passages that the search finds."""

import re
from collections.abc import Awaitable, Sequence

from flowc.compiler.services.components import Answering
from flowc.runtime.engine.core.requests import Answer, RequestError, Search
from flowc.runtime.generation.quoting import Quoter, question_of
from flowc.runtime.history import Conversation
from flowc.runtime.models.client import ModelClient
from flowc.runtime.models.prompting import Scene, has_secret, one_line, stock_prompt
from flowc.runtime.understanding.documents.index import Index
from flowc.runtime.understanding.documents.passages import Passage

MAX_PASSAGES = 5
# A model can tell a loose match from a wrong one, so it is shown passages that would not be quoted.
LEAST_LIKENESS = 0.15

_NO_ANSWER = "NO_RAG_ANSWER"
_CITATION = re.compile(r" ?\[(\d{1,2}(?:, ?\d{1,2})*)\]")
_LIST_OF_SOURCES = re.compile(r"(?:^|\n|(?<=[.\]]) )[*#_ ]*Sources?[*_]*:.*", re.DOTALL | re.IGNORECASE)
_LISTED_SOURCE = re.compile(r"\[(\d{1,2})\]([^\[\n]*)")


class AnswerWriter:
    def __init__(self, index: Index, settings: Answering, client: ModelClient) -> None:
        self._index = index
        self._settings = settings
        self._client = client
        self._prompt = settings.prompt or stock_prompt("answer")

    def answer(self, request: Search, conversation: Conversation) -> Answer | Awaitable[Answer | None] | None:
        if has_secret(request.turn):
            return Quoter(self._index).answer(request, conversation)
        scene = Scene(request.turn, conversation, self._settings, documents=True)
        if not (passages := self._find(question_of(request.turn), scene.earlier)):
            return None
        prompt = scene.render(
            self._prompt,
            docs=[{"text": one_line(each.whole, None), "metadata": {"source": each.source}} for each in passages],
            citation_enabled=self._settings.citations,
            check_relevancy=self._settings.check_relevancy,
        )
        return self._write(prompt, passages)

    def _find(self, question: str, earlier: list[str]) -> list[Passage]:
        """Those for the message alone come first. The lines before it help with a question such as "and abroad?"."""
        before = earlier[max(len(earlier) + 1 - self._settings.messages_in_query, 0) :]
        in_context = " ".join([question, *(line.partition(": ")[2] for line in reversed(before))])
        hits = self._index.search(question).hits[:MAX_PASSAGES]
        if before:
            hits[3:3] = self._index.search(in_context).hits[:2]
        return list(dict.fromkeys(each.passage for each in hits if each.likeness >= LEAST_LIKENESS))[:MAX_PASSAGES]

    async def _write(self, prompt: str, passages: Sequence[Passage]) -> Answer | None:
        reply = await self._client.complete(prompt)
        if _NO_ANSWER in reply:
            return None
        if self._settings.citations:
            reply = with_sources(reply, [each.source for each in passages])
        if not reply:
            raise RequestError("the model's reply is empty")
        return Answer(reply, tuple(each.whole for each in passages))


def with_sources(reply: str, sources: Sequence[str]) -> str:
    """Numbers the cited documents by first use, and lists them. A citation of what the model was not shown is dropped.

    A number is a passage's place in the prompt, unless the model has made a list of its own that says otherwise.
    """
    own_list = _LIST_OF_SOURCES.search(reply)
    meanings = dict(enumerate(sources, 1))
    for number, words in _LISTED_SOURCE.findall(own_list[0]) if own_list else ():
        if named := max((each for each in sources if each in words), key=len, default=None):
            meanings[int(number)] = named
    cited: dict[str, int] = {}

    def renumbered(match: re.Match[str]) -> str:
        meant = dict.fromkeys(filter(None, (meanings.get(int(each)) for each in match[1].split(","))))
        numbers = "".join(f"[{cited.setdefault(each, len(cited) + 1)}]" for each in meant)
        return " " * match[0].startswith(" ") + numbers if numbers else ""

    text = _CITATION.sub(renumbered, reply[: own_list.start()] if own_list else reply).strip()
    text = re.sub(r"(\[\d+\])(?: ?\1)+", r"\1", text)
    return "\n".join([text, "Sources:", *(f"[{number}] {name}" for name, number in cited.items())]) if cited else text
