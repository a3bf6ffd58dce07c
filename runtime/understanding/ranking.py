"""Scores flows against a message by the words that they share, weighted by how few flows have each (TF-IDF).

A word also matches its synonyms, and words with much the same character trigrams. Those are looked up
among the project's words, not its flows, so a message costs about the same however many flows there are.
"""

import heapq
import math
from collections import Counter, defaultdict
from typing import NamedTuple, Protocol

from flowc.runtime.understanding.catalogue import Entry
from flowc.runtime.understanding.expectations import content_stems
from flowc.runtime.understanding.language import Language
from flowc.runtime.understanding.passage import Passage
from flowc.runtime.understanding.processing import plain_words

MAX_RANKED = 40

_SYNONYM = 0.75
_ALIKE_FROM = 0.6
_VERB = 0.6
_UNKNOWN_WORD = 0.45
# A message that is only one of these cues stands for the word beside it.
_CUE_WORDS = {"help": "help", "greeting": "hello", "farewell": "goodbye", "handoff": "human"}


class Match(NamedTuple):
    score: float
    flow: str


class Ranker(Protocol):
    """A flow is started from `accept`, and interrupts a question from `strong`. Within `margin` is too close."""

    accept: float
    strong: float
    margin: float

    def rank(self, message: Passage) -> list[Match]:
        """The best flows, best first."""


class _Term(NamedTuple):
    """What one word of a message matches: the project's words, and through them flows, each from 0 to 1."""

    words: dict[str, float]
    flows: dict[str, float]
    rarity: float


class LexicalRanker:
    accept = 0.36
    strong = 0.6
    margin = 0.04

    def __init__(self, entries: list[Entry], language: Language) -> None:
        self._language = language
        self._entries = {entry.flow: entry for entry in entries}
        self._postings: dict[str, dict[str, float]] = defaultdict(dict)
        for entry in entries:
            for stem, weight in self._weights(entry).items():
                self._postings[stem][entry.flow] = weight
        self._by_trigram: dict[str, list[str]] = defaultdict(list)
        for stem in self._postings:
            for trigram in _trigrams(stem):
                self._by_trigram[trigram].append(stem)
        self._terms: dict[str, _Term] = {}
        self._titles: dict[str, list[tuple[str, frozenset[str]]]] = {}

    def rank(self, message: Passage) -> list[Match]:
        totals: dict[str, float] = defaultdict(float)
        matched: dict[str, float] = {}
        objects: list[_Term] = []
        possible = 0.0
        query = self._query(message)
        for stem, is_verb in query.items():
            term = self._term(stem)
            importance = term.rarity * (_VERB if is_verb else 1.0)
            possible += importance
            for flow, weight in term.flows.items():
                totals[flow] += importance * weight
            matched |= {word: max(weight, matched.get(word, 0.0)) for word, weight in term.words.items()}
            if not is_verb:
                objects.append(term)
        said = f" {' '.join(word.matched for word in message.words)} "
        # "Book a flight" shares only its verb with a flow that books a table.
        off_topic = (
            0.5 if any(stem in self._language.related for stem, is_verb in query.items() if not is_verb) else 0.8
        )
        found = []
        for flow in heapq.nlargest(MAX_RANKED, totals, key=totals.__getitem__):
            score = (totals[flow] / possible) ** 0.6 * (0.65 + 0.35 * self._title_share(flow, matched, said))
            if objects and not any(flow in term.flows for term in objects):
                score *= off_topic
            found.append(Match(score * self._entries[flow].prior, flow))
        return sorted(found, key=lambda match: -match.score)

    def _query(self, message: Passage) -> dict[str, bool]:
        """The stems to look up, and whether each is a verb. Names and numbers say nothing about the flow."""
        query = {}
        for at in message.content("request", "filler", "greeting") or message.content():
            word, stem = message.words[at], message.stems[at]
            is_value = not word.text.isalpha() or (at > 0 and word.text.istitle())
            if stem in self._postings or stem in self._language.related or not is_value:
                query[stem] = word.matched in self._language.verbs
            elif message.is_money(at):
                query[self._language.stem("money")] = False
        for first, second in zip(message.keys, message.keys[1:], strict=False):
            if len(first) > 2 and (joined := self._language.stem(first + second)) in self._postings:
                query[joined] = query.pop(self._language.stem(first), False)
        cued = [word for cue, word in _CUE_WORDS.items() if message.is_only(cue)]
        return query | {self._language.stem(word): False for word in cued}

    def _term(self, stem: str) -> _Term:
        if stem in self._terms:
            return self._terms[stem]
        words = self._alike(stem)
        words |= {each: _SYNONYM for each in self._language.related.get(stem, ()) if each in self._postings}
        words |= {stem: 1.0} if stem in self._postings else {}
        flows: dict[str, float] = {}
        for word, likeness in words.items():
            for flow, weight in self._postings[word].items():
                flows[flow] = max(flows.get(flow, 0.0), likeness * weight)
        term = _Term(words, flows, self._rarity(sum(flows.values())) if flows else _UNKNOWN_WORD)
        if stem in self._postings or stem in self._language.related:  # Never a user's own word, so this is bounded.
            self._terms[stem] = term
        return term

    def _alike(self, stem: str) -> dict[str, float]:
        own = _trigrams(stem)
        shared = Counter(word for trigram in own for word in self._by_trigram.get(trigram, ()))
        cosines = ((word, count / math.sqrt(len(own) * len(word))) for word, count in shared.items() if count > 3)
        return {word: min(cosine, 0.8) for word, cosine in cosines if cosine >= _ALIKE_FROM}

    def _rarity(self, flows: float) -> float:
        count = len(self._entries) + 1
        return math.log(1 + count / max(flows, 1.0)) / math.log(1 + count)

    def _title_share(self, flow: str, matched: dict[str, float], said: str) -> float:
        """How much of the flow's name the message has. Saying it word for word counts for a little more."""
        if flow not in self._titles:
            names = map(plain_words, self._entries[flow].titles)
            self._titles[flow] = [(f" {' '.join(words)} ", content_stems(words, self._language)) for words in names]
        best = 0.0
        for phrase, stems in self._titles[flow]:
            share = sum([matched.get(stem, 0.0) for stem in stems]) / len(stems) if stems else 0.0
            best = max(best, share + 0.15 * (phrase in said))
        return best

    def _weights(self, entry: Entry) -> dict[str, float]:
        def stems(text: str) -> frozenset[str]:
            return content_stems(plain_words(text), self._language)

        seen = Counter(stem for example in entry.examples for stem in stems(example))
        weights = {stem: min(0.9, 0.5 + 2 * count / len(entry.examples)) for stem, count in seen.items()}
        for weight, texts in (
            (1.0, entry.titles),
            (0.85, [entry.description]),
            (0.65, entry.topics),
            (0.35, entry.wording),
        ):
            for stem in stems(" ".join(texts)):
                weights[stem] = max(weight, weights.get(stem, 0.0))
        return weights


def _trigrams(word: str) -> set[str]:
    padded = f" {word} "
    return {padded[at : at + 3] for at in range(len(word))}
