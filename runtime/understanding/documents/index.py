"""Finds the passages that answer a question, by its words and by their static embeddings.

BM25 and the cosine of summed word vectors each put forward a few candidates. These are then compared with the question
sentence by sentence, and word by word: a word counts for as much as its nearest in the other text is like it.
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

# Below this cosine, two words have nothing to do with each other.
_UNRELATED = 0.1
# How much of what all passages share is taken away, to tell them apart; and how much a title adds to a sentence.
_CENTRING, _TITLE_SHARE = 0.7, 0.7


class Measures(NamedTuple):
    """How alike a question and a passage are. Each is at most 1."""

    cosine: float
    centred_cosine: float
    sentence_cosine: float
    bm25: float
    question_in_title: float
    title_in_question: float
    question_in_passage: float
    question_in_sentence: float


# Rounded from a fit on questions with known passages. The first ranks, and the second says whether the best will do.
_RANKING = Measures(0, 6, 4.5, 2, 1, 2, 2.5, 2.5)
_RELEVANCE, _RELEVANCE_BIAS = Measures(3.7, 4.5, 3.3, 2.7, 0, 2.8, 2.8, 3.2), -6.1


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
        bodies = [self._number(each.text) for each in passages]
        words = list(self._numbers)
        self._stem_numbers: dict[str, int] = {}
        stems = (self._stem_numbers.setdefault(language.stem(word), len(self._stem_numbers)) for word in words)
        self._stems: Ids = np.fromiter(stems, np.intp)
        texts = (np.concatenate((title, title, body)) for title, body in zip(self._titles, bodies, strict=True))
        self._bm25 = Bm25([self._stems[each] for each in texts], len(self._stem_numbers))
        self._vectors, self._weights = self._weighted(words, self._stems)
        self._title_vectors = self._summed(self._titles)
        self._whole_vectors = unit(0.5 * self._title_vectors + self._summed(bodies))
        self._centre = _CENTRING * self._whole_vectors.mean(0)

    def search(self, text: str, count: int = 1) -> list[Hit]:
        """The best first."""
        if (query := self._query(text)) is None:
            return []
        overall = (self._title_vectors @ query.summed, self._whole_vectors @ query.summed, query.bm25)
        best = (np.argpartition(-scores, min(CANDIDATES, len(scores)) - 1)[:CANDIDATES] for scores in overall)
        measured = [(at, self._measures(query, at)) for at in sorted({int(at) for each in best for at in each})]
        measured.sort(key=lambda each: -np.dot(each[1], _RANKING))
        return [Hit(self.passages[at], _score(measures)) for at, measures in measured[:count]]

    def score(self, text: str, at: int) -> float:
        """As in a `Hit`, for the passage at this place."""
        query = self._query(text)
        return _RELEVANCE_BIAS if query is None else _score(self._measures(query, at))

    def _query(self, text: str) -> _Query | None:
        words = list(dict.fromkeys(plain_words(text)))[:MAX_QUERY_WORDS]
        if not words:
            return None
        stems = np.array([self._stem_numbers.get(self._language.stem(word), -1) for word in words], np.intp)
        vectors, weights = self._weighted(words, stems)
        bm25 = self._bm25.scores(stems[[word not in self._language.stop_words for word in words]])
        return _Query(vectors, weights / weights.sum(), stems, unit(weights @ vectors), bm25)

    def _measures(self, query: _Query, at: int) -> Measures:
        title, whole = self._titles[at], self._whole_vectors[at]
        parts = [known for each in sentences(self.passages[at].text) if len(known := self._known(each))] or [title]
        alike = self._likeness(query, title)
        in_title = alike.max(1, initial=0)
        in_sentences = np.array([np.maximum(self._likeness(query, each).max(1, initial=0), in_title) for each in parts])
        return Measures(
            cosine=whole @ query.summed,
            centred_cosine=float(unit(whole - self._centre) @ unit(query.summed - self._centre)),
            sentence_cosine=(unit(self._summed(parts) + _TITLE_SHARE * self._title_vectors[at]) @ query.summed).max(),
            bm25=query.bm25[at],
            question_in_title=in_title @ query.shares,
            title_in_question=alike.max(0, initial=0) @ self._weights[title] / (self._weights[title].sum() + 1e-9),
            question_in_passage=in_sentences.max(0) @ query.shares,
            question_in_sentence=(in_sentences @ query.shares).max(),
        )

    def _likeness(self, query: _Query, words: Ids) -> Array:
        """From 0 to 1, with a row for each of the question's words. Words of one stem are the same."""
        cosines = (query.vectors @ self._vectors[words].T - _UNRELATED) / (1 - _UNRELATED)
        alike: Array = np.maximum(cosines, query.stems[:, None] == self._stems[words])
        return alike

    def _weighted(self, words: list[str], stems: Ids) -> tuple[Array, Array]:
        """A word weighs more the rarer it is, in English and in these documents."""
        vectors = static_encoder().words(words).reshape(-1, DIMENSIONS)
        weights = np.maximum(np.linalg.norm(vectors, axis=1), 0.05) * np.sqrt(self._bm25.rarity[stems])
        return unit(vectors), weights.astype(np.float32)

    def _summed(self, texts: list[Ids]) -> Array:
        distinct = (list(set(each.tolist())) for each in texts)
        return unit(np.array([self._weights[each] @ self._vectors[each] for each in distinct], np.float32))

    def _number(self, text: str) -> Ids:
        numbers = self._numbers
        return np.array([numbers.setdefault(word, len(numbers)) for word in plain_words(text)], np.intp)

    def _known(self, text: str) -> Ids:
        return np.array([self._numbers[word] for word in plain_words(text) if word in self._numbers], np.intp)


def _score(measures: Measures) -> float:
    return float(np.dot(measures, _RELEVANCE)) + _RELEVANCE_BIAS


def _title_of(passage: Passage) -> str:
    return passage.title if passage.is_answer else f"{passage.topic} {passage.title}"
