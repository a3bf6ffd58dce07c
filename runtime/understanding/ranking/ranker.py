"""Scores flows against a message by the words that they share, weighted by how few flows have each (TF-IDF).

A word also matches its synonyms, and words with much the same character trigrams. Those are looked up
among the project's words, not its flows, so a message costs about the same however many flows there are.
"""

import heapq
import math
import re
from collections import Counter, defaultdict
from itertools import pairwise
from typing import NamedTuple, Protocol

from flowc.runtime.understanding.ranking.catalogue import Entry
from flowc.runtime.understanding.text.language import Language
from flowc.runtime.understanding.text.processing import plain_words
from flowc.runtime.understanding.text.spans import TokenSpan
from flowc.runtime.understanding.values.expectations import content_stems

MAX_RANKED = 40

# How well a synonym matches, and the cosine of trigrams from which words are alike.
_SYNONYM, _ALIKE_FROM = 0.75, 0.6
# How much a word of the message counts, and one that no flow has.
_NOUN, _VERB, _LIGHT_VERB = 1.0, 0.7, 0.35
_UNKNOWN_WORD = 0.45
_NOT_ASKED_TO_UNDO = 0.88
# How much a word counts for a flow, by where it stands.
_TITLE, _DESCRIPTION, _TOPIC, _WORDING = 1.0, 0.85, 0.65, 0.35
_VALUE = re.compile(r"(?<=[a-z] )[A-Z][a-z]+|\d+")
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

    def rank(self, message: TokenSpan) -> list[Match]:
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
        self._places = {entry.flow: place for place, entry in enumerate(entries)}
        self._postings: dict[str, dict[str, float]] = defaultdict(dict)
        for entry in entries:
            for stem, weight in self._weights(entry).items():
                self._postings[stem][entry.flow] = weight
        self._key_words = {stem for stem, flows in self._postings.items() if max(flows.values()) > _WORDING}
        self._by_trigram: dict[str, list[str]] = defaultdict(list)
        for stem in self._postings:
            for trigram in _trigrams(stem):
                self._by_trigram[trigram].append(stem)
        self._terms: dict[str, _Term] = {}
        self._titles = {entry.flow: [self._title(each) for each in entry.titles] for entry in entries}
        undoing = language.meaning("cancel", "remove", "change")
        self._undoing = {flow: each[0][1] & undoing for flow, each in self._titles.items()}
        self._paying = language.meaning("pay")
        # Names such as "who are you", which have no word to look up.
        wordless = ((phrase, flow) for flow, each in self._titles.items() for phrase, stems in each if not stems)
        self._idioms = [(phrase, flow) for phrase, flow in wordless if len(phrase.split()) > 1]

    def rank(self, message: TokenSpan) -> list[Match]:
        totals: dict[str, float] = defaultdict(float)
        matched: dict[str, float] = {}
        query, possible = self._query(message), 0.0
        terms = {stem: self._term(stem) for stem in query}
        for stem, term in terms.items():
            importance = term.rarity * query[stem]
            possible += importance
            for flow, weight in term.flows.items():
                totals[flow] += importance * weight
            matched |= {word: max(weight, matched.get(word, 0.0)) for word, weight in term.words.items()}
        said = f" {' '.join(word.matched for word in message.words)} "
        # "Book a flight" shares only its verb with a flow that books a table. An unknown object may be a value.
        objects = [term.flows for stem, term in terms.items() if query[stem] == _NOUN]
        literal = [self._postings.get(stem, {}) for stem in query]
        off_topic = 0.5 if any(self._knows(stem) and query[stem] == _NOUN for stem in query) else 0.8
        scores = {}
        for flow in heapq.nlargest(MAX_RANKED, totals, key=totals.__getitem__):
            score = (totals[flow] / possible) ** 0.6 * (0.65 + 0.35 * self._title_share(flow, matched, said))
            is_on_topic = any(flow in flows for flows in objects or literal)
            # Nobody who wants a booking undone asks for "a flight to Oslo".
            if len(message) > 2 and (undoing := self._undoing[flow]) and undoing.isdisjoint(matched):
                score *= _NOT_ASKED_TO_UNDO
            scores[flow] = score * self._entries[flow].prior * (1.0 if is_on_topic else off_topic)
        if self._idioms and len(message.content("filler", "help", "courtesy")) < 2:
            scores |= {flow: 1.0 for phrase, flow in self._idioms if phrase in said}
        return sorted(map(Match, scores.values(), scores), key=lambda match: (-match.score, self._places[match.flow]))

    def _query(self, message: TokenSpan) -> dict[str, float]:
        """The stems to look up, each with its weight. Names and numbers say nothing about the flow."""
        language, query = self._language, {}
        nouns = {cue.end for cue in message.cues("article", "possessive")}
        # A greeting that opens a request is no part of it.
        greetings = [cue.start for cue in message.cues("greeting") if cue.start > message.skip("filler", "greeting")]
        days, light_verbs = message.covered("calendar"), message.covered("light_verb")
        for at in message.content("request", "filler", "greeting") + greetings or message.content():
            word, stem = message.words[at], message.stems[at]
            is_value = not word.text.isalpha() or (at > 0 and word.text.istitle()) or at in days
            if at in light_verbs:
                query[stem] = _LIGHT_VERB
            elif self._knows(stem) or not is_value:
                query[stem] = _VERB if word.matched in language.verbs and at not in nouns else _NOUN
            elif message.is_money(at) or (word.text[0].isdigit() and at and message.stems[at - 1] in self._paying):
                query[language.stem("money")] = _NOUN
        for first, second in pairwise(message.keys):
            if len(first) > 2 and self._knows(joined := language.stem(first + second)):
                query.pop(language.stem(second), None)
                query[joined] = query.pop(language.stem(first), _NOUN)
        # Whoever asks a question wants to be shown something, not to change it.
        if _NOUN in query.values() and message.is_question and not message.has("request"):
            query.setdefault(language.stem("show"), _LIGHT_VERB)
        query |= {language.stem(word): _NOUN for cue, word in _CUE_WORDS.items() if message.is_only(cue)}
        return query if any(weight > _LIGHT_VERB for weight in query.values()) else {}

    def _knows(self, stem: str) -> bool:
        """A word that a flow only happens to say, such as a price, does not count."""
        return stem in self._key_words or stem in self._language.related

    def _term(self, stem: str) -> _Term:
        if stem in self._terms:
            return self._terms[stem]
        words = {} if stem in self._language.related else self._alike(stem)
        words |= {each: _SYNONYM for each in self._language.related.get(stem, ()) if each in self._postings}
        words |= {stem: 1.0} if stem in self._postings else {}
        flows: dict[str, float] = {}
        for word, likeness in sorted(words.items()):  # The order of a set would vary between processes.
            for flow, weight in self._postings[word].items():
                flows[flow] = max(flows.get(flow, 0.0), likeness * weight)
        term = _Term(words, flows, self._rarity(sum(flows.values())) if flows else _UNKNOWN_WORD)
        if self._knows(stem):  # Never a user's own word, so this is bounded.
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

    def _title(self, name: str) -> tuple[str, frozenset[str]]:
        words = plain_words(name)
        return f" {' '.join(words)} ", content_stems(words, self._language)

    def _title_share(self, flow: str, matched: dict[str, float], said: str) -> float:
        """How much of the flow's name the message has. Saying it word for word counts for a little more."""
        best = 0.0
        for phrase, stems in self._titles[flow]:
            share = math.fsum([matched.get(stem, 0.0) for stem in stems]) / len(stems) if stems else 0.0
            best = max(best, share + 0.15 * (phrase in said))
        return best

    def _weights(self, entry: Entry) -> dict[str, float]:
        def stems(text: str) -> frozenset[str]:
            return content_stems(plain_words(text), self._language)

        seen = Counter(stem for example in entry.examples for stem in stems(_VALUE.sub("", example)))
        weights = {stem: min(0.9, 0.5 + 2 * count / len(entry.examples)) for stem, count in seen.items()}
        for weight, texts in (
            (_TITLE, entry.titles),
            (_DESCRIPTION, [entry.description]),
            (_TOPIC, entry.topics),
            (_WORDING, entry.wording),
        ):
            for stem in stems(" ".join(texts)):
                weights[stem] = max(weight, weights.get(stem, 0.0))
        return weights


def _trigrams(word: str) -> set[str]:
    padded = f" {word} "
    return {padded[at : at + 3] for at in range(len(word))}
