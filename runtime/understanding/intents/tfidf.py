"""Classifies a message by the NLU examples that are nearest to it."""

import heapq
import math
from collections import Counter, defaultdict

from flowc.runtime.engine.state.parsed_message import IntentMatch
from flowc.runtime.understanding.text.spans import TokenSpan

MAX_INTENTS = 5

_NEIGHBOURS = 30
_STOP_WORD = 0.3
# The similarity at which an intent with no rival has a confidence of one half.
_EVEN_ODDS = 0.42
_SHARPNESS = 5


class IntentClassifier:
    """TF-IDF cosines, with each word weighted by how few intents use it."""

    def __init__(self, examples: list[tuple[str, TokenSpan]]) -> None:
        self._intents = [intent for intent, _ in examples]
        self._exact = {tuple(example.keys): intent for intent, example in reversed(examples) if example.keys}
        features = [_features(example) for _, example in examples]
        users = Counter(
            feature for _, feature in {(i, f) for i, each in zip(self._intents, features, strict=True) for f in each}
        )
        count = len(set(self._intents))
        self._rarest = math.log(2 + count)
        self._rarity = {feature: math.log(2 + count / used) for feature, used in users.items()}
        self._postings: dict[str, list[tuple[int, float]]] = defaultdict(list)
        for number, each in enumerate(features):
            for feature, weight in self._vector(each).items():
                self._postings[feature].append((number, weight))

    def classify(self, message: TokenSpan) -> list[IntentMatch]:
        if intent := self._exact.get(tuple(message.keys)):
            return [IntentMatch(intent, 1.0)]
        cosines: dict[int, float] = defaultdict(float)
        for feature, weight in self._vector(_features(message)).items():
            for number, other in self._postings.get(feature, ()):
                cosines[number] += weight * other
        nearest: dict[str, list[float]] = defaultdict(list)
        for number in heapq.nlargest(_NEIGHBOURS, cosines, key=cosines.__getitem__):
            nearest[self._intents[number]].append(cosines[number])
        odds = {
            intent: ((0.7 * each[0] + 0.3 * each[:3][-1]) / _EVEN_ODDS) ** _SHARPNESS
            for intent, each in nearest.items()
        }
        total = 1 + sum(odds.values())
        return [
            IntentMatch(each, odds[each] / total) for each in heapq.nlargest(MAX_INTENTS, odds, key=odds.__getitem__)
        ]

    def _vector(self, features: dict[str, float]) -> dict[str, float]:
        weights = {each: weight * self._rarity.get(each, self._rarest * 0.7) for each, weight in features.items()}
        length = math.hypot(*weights.values())
        return {each: weight / length for each, weight in weights.items()}


def _features(message: TokenSpan) -> dict[str, float]:
    """Every number is the same word, and a negated word is a different one."""
    features = {}
    content, negated = set(message.content()), message.has("negation")
    polar = message.covered("yes", "no", "assent", "negation") if len(message) < 4 else set()
    for at, stem in enumerate(message.stems):
        feature = "#" if stem[0].isdigit() else stem
        features[f"-{feature}" if negated and message.is_negated(at) else feature] = (
            1.0 if at in content or at in polar else _STOP_WORD
        )
    return features
