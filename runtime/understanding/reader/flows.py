"""The network's inputs for the flows that are nearest to a message."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from flowc.runtime.understanding.encoders.vectors import Array, unit
from flowc.runtime.understanding.reader.catalogue import Entry
from flowc.runtime.understanding.reader.embedder import Embedder
from flowc.runtime.understanding.reader.words import MAX_GROUP_WORDS, WordGroups, Words, margins
from flowc.runtime.understanding.text.language import Language
from flowc.runtime.understanding.text.processing import plain_words

MAX_SCORED_FLOWS = 8
MAX_EXAMPLES = 40

# Likeness speaks against a flow below the first cosine, and for it above the second, by the slope in log-odds.
IN_MEANING, IN_SPELLING = (0.3, 0.5), (0.05, 0.05)
SLOPE, LIKENESS_SHARE = 22, 0.35

# Whoever comes to an assistant with fewer flows than this most often wants one of them.
_FEW = 4
_KEPT_PROFILES = 512
# Examples are worded like messages, so their cosines run higher than those of descriptions.
_EXAMPLE_WEIGHT = 0.9


class FlowIndex:
    def __init__(self, entries: Sequence[Entry], embedder: Embedder, language: Language) -> None:
        # The network needs a flow to score, so a project with none gets a blank.
        self._entries = entries or [Entry("", [""], "", [], [], [], False)]
        self._embedder, self._language = embedder, language
        self._places = {entry.flow: place for place, entry in enumerate(self._entries)}
        texts = [_texts(entry) for entry in self._entries]
        self._starts = np.cumsum([0, *map(len, texts)])
        self._vectors = np.array([embedder.sentence(text) for each in texts for text in each])
        self._scales = np.array([_EXAMPLE_WEIGHT if at else 1 for each in texts for at in range(len(each))])
        self._profile = lru_cache(_KEPT_PROFILES)(self._make_profile)

    def nearest(self, words: Words, count: int, active: str | None = None) -> dict[str, float]:
        """Each flow's likeness to the message, best first. The active flow is always among them."""
        scores = np.maximum.reduceat(self._vectors @ words.sentence * self._scales, self._starts[:-1])
        places = np.argsort(-scores, kind="stable")[:count].tolist()
        if active in self._places and self._places[active] not in places:
            places[-1] = self._places[active]
        return {self._entries[place].flow: scores[place] for place in places}

    def tempered(self, words: Words, flows: Mapping[str, float], odds: Array, acts: Mapping[str, float]) -> Array:
        """The network's probabilities of no flow and of each flow, with a say for plain likeness.

        The network can be sure of a mistake in a new domain, and likeness alone makes other mistakes than it does.
        """
        likeness = np.array(list(flows.values()))
        best, (far, near) = likeness.max(), IN_MEANING if self._embedder.knows_meaning else IN_SPELLING
        # A question about a flow and a refusal of it are as like it as a request is.
        is_plain = not words.message.is_question and not words.message.has("negation")
        lead = min(best - far, 0) + max(best - near, 0) * is_plain * (acts["request"] + acts["question"])
        by_likeness = SLOPE * np.append(0, likeness - best + lead)
        powers: Array = (odds + 1e-12) ** (1 - LIKENESS_SHARE) * np.exp(LIKENESS_SHARE * by_likeness)
        powers[1:] *= max(_FEW / len(self._entries), 1) if is_plain else 1
        powers /= powers.sum()
        return powers

    def inputs(self, words: Words, active: str | None) -> tuple[dict[str, float], dict[str, Any]]:
        """The nearest flows, and what the network sees of them."""
        flows = self.nearest(words, MAX_SCORED_FLOWS, active)
        profiles = [self._profile(flow) for flow in flows]
        by_word, whole = map(np.array, zip(*(each.compare(words) for each in profiles), strict=True))
        own, with_examples = by_word[..., :2].max(-1), by_word[..., :3].max(-1)
        explained = np.concatenate([own, with_examples], 1)
        whole = np.column_stack([whole, explained @ words.weights / words.weights.sum()])
        by_word = np.concatenate([*by_word.transpose(3, 0, 1, 2), margins(explained)], 1).transpose(0, 2, 1)
        facts = [(flow == active, *each.facts, len(flows) == 1) for flow, each in zip(flows, profiles, strict=True)]
        return flows, {
            "flow_words": by_word,
            "flow_features": np.column_stack([facts, whole, margins(whole)]).astype(np.float32),
            "flow_tokens": [each.tokens for each in profiles],
        }

    def _make_profile(self, flow: str) -> "_Profile":
        place = self._places[flow]
        sentences = self._vectors[self._starts[place] : self._starts[place + 1]]
        return _Profile(self._entries[place], sentences, self._embedder, self._language)


def _name(entry: Entry) -> str:
    return " ".join(plain_words(entry.titles[0]))


def _texts(entry: Entry) -> list[str]:
    """A summary, and then examples."""
    return [f"{_name(entry)}: {entry.description}", *entry.examples[:: len(entry.examples) // MAX_EXAMPLES + 1]]


class _Profile:
    """One flow's name, description, examples and other wording, as vectors."""

    def __init__(self, entry: Entry, sentences: Array, embedder: Embedder, language: Language) -> None:
        texts = (entry.titles, [entry.description], entry.examples, [*entry.topics, *entry.wording])
        name, description, *others = (language.content(plain_words(" ".join(each))) for each in texts)
        groups = [list(dict.fromkeys(each))[:MAX_GROUP_WORDS] for each in (name, description, *others)]
        self._groups = WordGroups(groups, embedder)
        self._name_length = max(len(set(language.content(plain_words(entry.titles[0])))), 1)
        self._sentences = np.vstack([unit(sentences[1:].sum(0)), embedder.sentence(_name(entry)), sentences])
        self.tokens = embedder.states(_texts(entry)[0])
        self.facts = (bool(entry.examples), entry.is_part, 1 / self._name_length, 1 / (1 + len(groups[1])))

    def compare(self, words: Words) -> tuple[Array, Array]:
        by_word, found = words.likeness(self._groups)
        centre, name, summary, *examples = (self._sentences @ words.sentence).tolist()
        best = sorted(examples, reverse=True)[:3] or [0.0]
        weights, starts = self._groups.weights, self._groups.starts
        named, described = slice(min(self._name_length, starts[1])), slice(starts[1], starts[2])
        covered = [found[:, part] @ weights[part] / weights[part].sum() for part in (named, described)]
        ends = [found[:, named].min(1), found[:, 0], found[:, named.stop - 1], found[:, described.start]]
        cosines = [name, summary, centre, best[0], sum(best) / len(best), max(summary, best[0])]
        return by_word, np.concatenate([cosines, *covered, *ends, found[:, described].max(1)])
