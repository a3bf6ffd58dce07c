"""Finds the passages that answer a question, by its words and by their static embeddings.

BM25 and the cosine of summed word vectors each put forward a few candidates. These are then compared with the question
sentence by sentence, and word by word: a word counts for as much as its nearest in the other text is like it.
Anything near the documents' subject is like many passages, so what counts most is how far one stands out.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from flowc.runtime.understanding.documents.bm25 import Bm25
from flowc.runtime.understanding.documents.passages import Passage, sentences
from flowc.runtime.understanding.encoders.static import DIMENSIONS, Array, static_encoder, unit
from flowc.runtime.understanding.text.language import Language
from flowc.runtime.understanding.text.processing import plain_words

MAX_QUERY_WORDS = 60
CANDIDATES = 10

Ids: TypeAlias = NDArray[np.intp]

# Two words have nothing to do with each other below the first cosine, and stand for each other above the second.
_UNRELATED, _SYNONYMOUS = 0.25, 0.6
# The share of its weight that a stop word keeps, and how much a title adds to a sentence.
_STOP_WORD, _TITLE_SHARE = 0.3, 0.7
# The encoder's axes are in order of variance. The first hold a word's subject, which matters more here than its form.
_AXES = ((np.arange(DIMENSIONS) + 10) ** -0.2).astype(np.float32)
# Longer questions and passages are taken to be of these lengths, in words.
_LONG_QUESTION, _LONG_PASSAGE = 5, 100


class Measures(NamedTuple):
    """How a question and a passage compare. A lead is what this passage has more of than the others."""

    cosine_lead: float
    words_lead: float
    title_in_question: float
    sentence_cosine: float
    question_length: float
    passage_length: float
    is_title: float


# Rounded from a softmax fit over each question's candidates, with "none of them" as a further choice.
# The last is set so that a document's own question always finds it, and the bias is raised by 0.3, to miss fewer.
_WEIGHTS, _BIAS = Measures(8.3, 7.1, 1.3, 2.6, 1.2, -1.2, 6), -2.9


class Hit(NamedTuple):
    """`score` is the log-odds that the passage answers the question."""

    passage: Passage
    score: float

    @property
    def is_answer(self) -> bool:
        return self.score >= 0

    @property
    def relevance(self) -> float:
        return 1 / (1 + math.exp(-self.score))


class _Query(NamedTuple):
    """For each of its words: a unit vector, a share of the weight, and its stem's number, or -1 for an unknown one."""

    vectors: Array
    shares: Array
    stems: Ids
    summed: Array
    bm25: Array


class Index:
    def __init__(self, passages: Sequence[Passage], language: Language) -> None:
        """There must be at least one passage."""
        self.passages = passages
        self._language = language
        self._numbers: dict[str, int] = {}
        self._titles = [self._number(_title_of(each)) for each in passages]
        self._bodies = bodies = [self._number(each.text) for each in passages]
        words = list(self._numbers)
        self._stem_numbers: dict[str, int] = {}
        stems = (self._stem_numbers.setdefault(language.stem(word), len(self._stem_numbers)) for word in words)
        self._stems: Ids = np.fromiter(stems, np.intp)
        texts = (np.concatenate((title, title, body)) for title, body in zip(self._titles, bodies, strict=True))
        self._bm25 = Bm25([self._stems[each] for each in texts], len(self._stem_numbers))
        self._vectors, self._weights = self._weighted(words, self._stems)
        self._title_vectors = self._summed(self._titles)
        self._whole_vectors = unit(0.5 * self._title_vectors + self._summed(bodies))

    def search(self, text: str, count: int = 1) -> list[Hit]:
        """The best first."""
        scores = sorted(self._scores(text).items(), key=lambda each: -each[1])
        return [Hit(self.passages[at], score) for at, score in scores[:count]]

    def score(self, text: str, at: int) -> float:
        """As in a `Hit`, for the passage at this place."""
        return self._scores(text, at).get(at, _BIAS)

    def _scores(self, text: str, *wanted: int) -> dict[int, float]:
        return {at: float(np.dot(each, _WEIGHTS)) + _BIAS for at, each in self._compare(text, *wanted).items()}

    def _compare(self, text: str, *wanted: int) -> dict[int, Measures]:
        """For the candidates and the `wanted` passages, by their places."""
        if (query := self._query(text)) is None:
            return {}
        cosines = self._whole_vectors @ query.summed
        overall = (self._title_vectors @ query.summed, cosines, query.bm25)
        best = (np.argpartition(-scores, min(CANDIDATES, len(scores)) - 1)[:CANDIDATES] for scores in overall)
        places = sorted({*wanted, *(int(at) for each in best for at in each)})
        with_titles = [self._likeness(query, self._titles[at]) for at in places]
        in_titles = np.array([each.max(1, initial=0) for each in with_titles])
        in_bodies = np.array([self._likeness(query, self._bodies[at]).max(1, initial=0) for at in places])
        found = np.maximum(in_titles, in_bodies) @ query.shares
        cosine_leads, words_leads = _leads(cosines), _leads(found)
        length = math.log(min(1 / float(query.shares @ query.shares), _LONG_QUESTION))
        compared = {}
        for row, at in enumerate(places):
            title_weights = self._weights[self._titles[at]]
            compared[at] = Measures(
                cosine_lead=cosine_leads[at],
                words_lead=words_leads[row],
                title_in_question=with_titles[row].max(0) @ title_weights / (title_weights.sum() + 1e-9),
                sentence_cosine=self._sentence_cosine(query, at),
                question_length=length,
                passage_length=math.log1p(min(len(title_weights) + len(self._bodies[at]), _LONG_PASSAGE)),
                is_title=set(query.stems.tolist()) == set(self._stems[self._titles[at]].tolist()),
            )
        return compared

    def _query(self, text: str) -> _Query | None:
        words = list(dict.fromkeys(plain_words(text)))[:MAX_QUERY_WORDS]
        if not words:
            return None
        stems = np.array([self._stem_numbers.get(self._language.stem(word), -1) for word in words], np.intp)
        vectors, weights = self._weighted(words, stems)
        bm25 = self._bm25.scores(stems[[word not in self._language.stop_words for word in words]])
        return _Query(vectors, weights / weights.sum(), stems, unit(weights @ vectors), bm25)

    def _sentence_cosine(self, query: _Query, at: int) -> float:
        parts = [self._known(each) for each in sentences(self.passages[at].text)] or [self._titles[at]]
        return float((unit(self._summed(parts) + _TITLE_SHARE * self._title_vectors[at]) @ query.summed).max())

    def _likeness(self, query: _Query, words: Ids) -> Array:
        """From 0 to 1, with a row for each of the question's words. Words of one stem are the same."""
        cosines = (query.vectors @ self._vectors[words].T - _UNRELATED) / (_SYNONYMOUS - _UNRELATED)
        alike: Array = np.maximum(cosines.clip(0, 1), query.stems[:, None] == self._stems[words])
        return alike

    def _weighted(self, words: list[str], stems: Ids) -> tuple[Array, Array]:
        """A word weighs more the rarer it is, in English and in these documents."""
        vectors = static_encoder().words(words).reshape(-1, DIMENSIONS)
        weights = np.maximum(np.linalg.norm(vectors, axis=1), 0.05) * np.sqrt(self._bm25.rarity[stems])
        weights[[word in self._language.stop_words for word in words]] *= _STOP_WORD
        return unit(vectors * _AXES), weights.astype(np.float32)

    def _summed(self, texts: list[Ids]) -> Array:
        distinct = (list(set(each.tolist())) for each in texts)
        return unit(np.array([self._weights[each] @ self._vectors[each] for each in distinct], np.float32))

    def _number(self, text: str) -> Ids:
        numbers = self._numbers
        return np.array([numbers.setdefault(word, len(numbers)) for word in plain_words(text)], np.intp)

    def _known(self, text: str) -> Ids:
        return np.array([self._numbers[word] for word in plain_words(text) if word in self._numbers], np.intp)


def _leads(scores: Array) -> Array:
    """Each less the mean of the others. Two more that score nothing stand in where there are few."""
    leads: Array = scores - (scores.sum() - scores) / (len(scores) + 1)
    return leads


def _title_of(passage: Passage) -> str:
    return passage.title if passage.is_answer else f"{passage.topic} {passage.title}"
