"""Intents by the words that a message shares with their examples: the cosine of two multisets."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from itertools import chain
from math import sqrt

from flowc.compiler.model import Intent
from flowc.runtime.engine.state.parsed_message import TOP_INTENT_CONFIDENCE, IntentMatch
from flowc.runtime.understanding.text.tokens import tokens

_CANDIDATE_SCORE = 0.7


class SimilarIntents:
    def __init__(self, intents: Iterable[Intent]) -> None:
        self._examples: list[tuple[str, int]] = []
        self._holders: dict[tuple[str, int], list[int]] = defaultdict(list)
        for intent in intents:
            for example in intent.examples:
                words = _numbered(tokens(example.text))
                for word in words:
                    self._holders[word].append(len(self._examples))
                self._examples.append((intent.name, len(words)))

    @property
    def vocabulary(self) -> set[str]:
        return {word for word, _ in self._holders}

    def rank(self, text: str, correct: Callable[[str], str]) -> list[IntentMatch]:
        """The candidates share the confidence, but a message that equals an example always has enough."""
        words = _numbered(list(map(correct, tokens(text))))
        shared = Counter(chain.from_iterable(self._holders.get(word, ()) for word in words))
        # However short the example, fewer shared words than this cannot make a candidate.
        least = len(words) * _CANDIDATE_SCORE**2
        best: dict[str, float] = {}
        for index in sorted(index for index, count in shared.items() if count > least):
            name, length = self._examples[index]
            score = shared[index] / sqrt(length * len(words))
            if score > best.get(name, _CANDIDATE_SCORE):
                best[name] = score
        return [
            IntentMatch(name, max(score / len(best), TOP_INTENT_CONFIDENCE if score == 1 else 0))
            for name, score in sorted(best.items(), key=lambda each: -each[1])
        ]


def _numbered(words: list[str]) -> list[tuple[str, int]]:
    """Makes a set of a multiset: the second `the` is `("the", 2)`."""
    seen: dict[str, int] = {}
    numbered = []
    for word in words:
        seen[word] = count = seen.get(word, 0) + 1
        numbered.append((word, count))
    return numbered
