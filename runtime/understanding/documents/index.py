"""Finds the passages that answer a question.

A vector for each passage and BM25 put forward candidates, which are then compared with the question in detail.
"""

import math
import re
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from flowc.runtime.understanding.documents.bm25 import Bm25
from flowc.runtime.understanding.documents.encoding import (
    Encoded,
    Encodings,
    Question,
    encode_passage,
    encode_question,
)
from flowc.runtime.understanding.documents.passages import Passage, sentences
from flowc.runtime.understanding.documents.regressions import log_odds
from flowc.runtime.understanding.encoders.encoder import Encoder
from flowc.runtime.understanding.encoders.sentences import sentence_encoder
from flowc.runtime.understanding.encoders.threads import one_thread
from flowc.runtime.understanding.encoders.vectors import Array
from flowc.runtime.understanding.entities.spelling import Speller
from flowc.runtime.understanding.text.language import Language, load_language
from flowc.runtime.understanding.text.processing import plain_words

CANDIDATES = 24
# Probabilities of an answer. To miss one is worse than to offer a wrong one with doubt.
POSSIBLE, LIKELY = 0.2, 0.5
# A search waits until documents of up to this many characters are encoded, and does not wait for larger ones.
ENCODED_FIRST = 200_000
# What a search has time to encode until then.
_EXCERPTS, _MAX_EXCERPT_CHARACTERS = 3, 200
_MAX_QUESTION_CHARACTERS = 400

# What BM25 counts for beside a cosine, and where it takes the place of the likeness.
_BM25_SHARE, _BM25_AS_LIKENESS = 0.5, 2.0
# Anything near the documents' subject is like many passages. Where runners-up are too few, unrelated texts stand in.
_RUNNERS_UP, _UNRELATED = 5, 0.15
# About two words in five of English prose are stop words, and one in five of notes.
_LEAST_ENGLISH = 0.1
_SAMPLED_PASSAGES = 100


class Hit(NamedTuple):
    passage: Passage
    likeness: float


class Results(NamedTuple):
    """`hits` are best first. `features` give the `probability` that the documents answer the question."""

    hits: list[Hit]
    features: tuple[float, ...]

    @property
    def probability(self) -> float:
        return 1 / (1 + math.exp(-log_odds("answers", self.features))) if self.hits else 0.0


class Index:
    def __init__(self, passages: Sequence[Passage], language: Language, encoder: Encoder | None = None) -> None:
        """There must be at least one passage. Without an `encoder`, it is the English one that ships."""
        self.passages, self._language = passages, language
        self._english = sentence_encoder()
        self._encoder = encoder or self._english
        texts = [f"{each.heading}\n{each.text}" for each in passages]
        self._bm25 = Bm25(texts, language)
        self._speller = Speller(self._bm25.words, (), "en")
        self._rough = self._english.rough(texts)
        self.is_english = _is_english(texts)
        self._encode = lru_cache(256)(partial(encode_passage, self._encoder))
        self._last = hash(""), Results([], ())
        self._encodings = Encodings(self._encoder, passages)
        self.filling = self._encodings.fill()
        self._is_small = sum(map(len, texts)) <= ENCODED_FIRST

    def search(self, text: str) -> Results:
        """A turn searches to read its message and again to answer it, so the last results are kept, but no text."""
        key, results = self._last
        if key != hash(text):
            self._last = hash(text), (results := self._search(text))
        return results

    def _search(self, text: str) -> Results:
        if self._is_small:
            self.filling.join()
        text = self._corrected(text)
        if (question := self._question(text)) is None:
            return Results([], ())
        shared, rough = self._bm25.scores(text), self._english.rough([text])[0]
        candidates = self._candidates(question.whole, rough, _BM25_SHARE * shared)
        # To the English encoder, any two texts in another language are much alike.
        if self._encoder is self._english and not self.is_english:
            scores = [_BM25_AS_LIKENESS * float(shared[at]) for at in candidates]
        else:
            scores = list(map(question.likeness, candidates.values()))
        hits = sorted(map(Hit, (self.passages[at] for at in candidates), scores), key=lambda hit: -hit.likeness)
        best, *others = [each.likeness for each in hits] + [_UNRELATED] * _RUNNERS_UP
        # A match with the heading's words alone shows a shared subject, and less so an answer.
        heading = float(self._english.rough([hits[0].passage.heading])[0] @ rough)
        return Results(hits, (best, sum(others[:_RUNNERS_UP]) / _RUNNERS_UP, heading, math.log(len(question.tokens))))

    def likeness(self, text: str, passage: Passage) -> float:
        """As in a `Hit`, for a passage that is not in the documents."""
        question = self._question(self._corrected(text))
        return question.likeness(self._encode(passage)) if question else 0.0

    def has_subject(self, text: str) -> bool:
        """Unlike "yes please"."""
        return not self._language.common_words.issuperset(plain_words(text))

    def _candidates(self, whole: Array, rough: Array, shared: Array) -> dict[int, Encoded]:
        """Of the passages that are not yet encoded, only the likeliest by their words take part, each by a sentence."""
        done, wholes = self._encodings.done, self._encodings.wholes
        count = len(done)
        with one_thread():
            found = {at: done[at] for at in _highest(wholes[:count] @ whole + shared[:count], CANDIDATES)}
            waiting = _highest(self._rough[count:] @ rough + shared[count:], _EXCERPTS)
        return found | {count + at: self._excerpt(self.passages[count + at], rough) for at in waiting}

    def _excerpt(self, passage: Passage, rough: Array) -> Encoded:
        choices = sentences(passage.text)
        nearest = choices[(self._english.rough(choices) @ rough).argmax()]
        return self._encode(replace(passage, text=nearest[:_MAX_EXCERPT_CHARACTERS]))

    def _corrected(self, text: str) -> str:
        """A slip for a word of the documents is put right."""
        known, correct = self._english, self._speller.correct
        text = text[:_MAX_QUESTION_CHARACTERS].lower()
        return re.sub(r"\w+", lambda word: word[0] if word[0] in known else correct(word[0]), text)

    def _question(self, text: str) -> Question | None:
        """A word weighs more the rarer it is, in English and in these documents."""
        if not any(map(str.isalnum, text)):
            return None
        words = re.sub(r"[,.?!]", r" \g<0> ", text).split()
        weights = [float(np.linalg.norm(self._english.weighted(each))) * self._bm25.rarity(each) for each in words]
        return encode_question(self._encoder, words, weights)


def _highest(scores: Array, count: int) -> list[int]:
    return np.argpartition(-scores, count)[:count].tolist() if len(scores) > count else list(range(len(scores)))


def _is_english(texts: Sequence[str]) -> bool:
    """Many projects leave `language: en` as their template had it."""
    words = plain_words(" ".join(texts[:: len(texts) // _SAMPLED_PASSAGES + 1]))
    return sum(map(load_language().stop_words.__contains__, words)) >= _LEAST_ENGLISH * len(words)
