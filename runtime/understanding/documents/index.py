"""Finds the passages that answer a question.

BM25 and the encoder's rough vectors put forward candidates, which the encoder then compares with the question.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from flowc.runtime.understanding.documents.bm25 import Bm25
from flowc.runtime.understanding.documents.encoding import (
    MAX_QUESTION_TOKENS,
    Encodings,
    Question,
    encode_passage,
    encode_question,
)
from flowc.runtime.understanding.documents.passages import Passage
from flowc.runtime.understanding.encoders.encoder import Encoder
from flowc.runtime.understanding.encoders.sentences import sentence_encoder
from flowc.runtime.understanding.text.language import Language, load_language
from flowc.runtime.understanding.text.processing import plain_words

CANDIDATES = 24
# The lead at which a passage answers the question.
ANSWERS = 0.21

_WORD_OR_SIGN = re.compile(r"[^\W_]+|\S")
# What BM25 counts for beside the rough cosine, and where it takes the place of the likeness.
_BM25_SHARE, _BM25_AS_LIKENESS = 0.5, 1.5
# Anything near the documents' subject is like many passages. So a passage's lead is its likeness, less a share of the
# mean of the runners-up. Where those are too few, unrelated texts stand in.
_RUNNERS_UP, _RUNNERS_UP_SHARE, _UNRELATED = 5, 0.6, 0.15
# About two words in five of English prose are stop words, and one in five of notes.
_LEAST_ENGLISH = 0.1
_SAMPLED_PASSAGES = 100


class Hit(NamedTuple):
    passage: Passage
    likeness: float
    lead: float


class Index:
    def __init__(self, passages: Sequence[Passage], language: Language, encoder: Encoder | None = None) -> None:
        """There must be at least one passage. Without an `encoder`, it is the English one that ships."""
        self.passages, self._language = passages, language
        self._english = sentence_encoder()
        self._encoder = encoder or self._english
        texts = [f"{each.heading}\n{each.text}" for each in passages]
        self._bm25 = Bm25(texts, language)
        self._rough = self._english.rough(texts)
        self._is_foreign = encoder is None and not _is_english(texts)
        self._encodings = Encodings(self._encoder, passages)
        self.filling = self._encodings.fill() if len(passages) > CANDIDATES else None

    def search(self, text: str) -> list[Hit]:
        """The candidates, with the best first. A text with no word has none."""
        if (question := self._question(text)) is None:
            return []
        shared = self._bm25.scores(text)
        rough = self._rough @ self._english.rough([text])[0] + _BM25_SHARE * shared
        places = np.argsort(-rough, kind="stable")[:CANDIDATES].tolist()
        scores = np.array([question.likeness(self._encodings.get(at)) for at in places])
        # To the English encoder, any two texts in another language are much alike.
        ranking = _BM25_AS_LIKENESS * shared[places] if self._is_foreign else scores
        order = np.argsort(-ranking, kind="stable")
        usual = _RUNNERS_UP_SHARE * np.append(ranking[order[1:]], [_UNRELATED] * _RUNNERS_UP)[:_RUNNERS_UP].mean()
        return [Hit(self.passages[places[at]], float(scores[at]), float(ranking[at] - usual)) for at in order]

    def answer(self, text: str, least_lead: float = ANSWERS) -> Passage | None:
        return next((each.passage for each in self.search(text) if each.lead >= least_lead), None)

    def likeness(self, text: str, passage: Passage) -> float:
        """As in a `Hit`, for a passage that is not in the documents."""
        question = self._question(text)
        return question.likeness(encode_passage(self._encoder, passage)) if question else 0.0

    def has_subject(self, text: str) -> bool:
        """Unlike "yes please"."""
        return not self._language.common_words.issuperset(plain_words(text))

    def _question(self, text: str) -> Question | None:
        """A word weighs more the rarer it is, in English and in these documents."""
        words = _WORD_OR_SIGN.findall(text)[:MAX_QUESTION_TOKENS]
        if not any(map(str.isalnum, words)):
            return None
        weights = [float(np.linalg.norm(self._english.weighted(each))) * self._bm25.rarity(each) for each in words]
        return encode_question(self._encoder, words, weights)


def _is_english(texts: Sequence[str]) -> bool:
    """Many projects leave `language: en` as their template had it."""
    words = plain_words(" ".join(texts[:: len(texts) // _SAMPLED_PASSAGES + 1]))
    return sum(map(load_language().stop_words.__contains__, words)) >= _LEAST_ENGLISH * len(words)
