"""The learned reader. It scores a message's act, flow and slot values together, and says how sure it is of each."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from functools import cache
from typing import Any

from threadpoolctl import ThreadpoolController

from flowc.runtime.understanding.encoders.static import WEIGHTS, Array
from flowc.runtime.understanding.reader import network
from flowc.runtime.understanding.reader.features import Features
from flowc.runtime.understanding.reader.guesses import Guess, best_guesses
from flowc.runtime.understanding.reader.network import ACTS, Layers
from flowc.runtime.understanding.reader.slots import Field
from flowc.runtime.understanding.reader.words import Words


class Reading:
    """`acts` and `flows` hold probabilities, the latter best first and without the active flow.

    `guesses` has the likeliest value for each field that might have one.
    """

    def __init__(self, features: Features, words: Words, active: str | None, fields: Sequence[Field]) -> None:
        self._net = net = _layers(features.embedder.weights)
        self._features, self.words, self.fields = features, words, fields
        with one_thread():
            flows, of_flows = features.flows.inputs(words, active)
            self._given = self._for_each(words.inputs | of_flows | features.situation(active is not None, fields))
            self._states = network.encode_words(net, self._given)
            self._matches = network.match_flows(net, self._given, self._states)
            self.guesses, found = self._read(fields, self._given)
            acts, choices = network.decide(net, self._given, self._states, self._matches, found)
        self.acts: dict[str, float] = dict(zip(ACTS, self._pooled(acts).tolist(), strict=True))
        scored = sorted(zip(self._pooled(choices).tolist()[1:], flows, strict=True), reverse=True)
        self.flows: dict[str, float] = {flow: odds for odds, flow in scored if flow and flow != active}

    def up_front(self, fields: Sequence[Field]) -> list[Guess]:
        """The values for a flow that this message starts."""
        with one_thread():
            return self._read(fields, self._given | self._for_each(self._features.situation(False, fields)))[0]

    def _read(self, fields: Sequence[Field], given: dict[str, Any]) -> tuple[list[Guess], Any]:
        options, of_slots = self._features.slots.inputs(self.words, fields)
        scores, found = network.score_slots(self._net, given | self._for_each(of_slots), self._states, self._matches)
        return best_guesses(self.words, fields, options, self._pooled(scores)), found

    def _for_each(self, given: dict[str, Array]) -> dict[str, Array]:
        return {name: each[None].repeat(self._net.members, 0) for name, each in given.items()}

    def _pooled(self, scores: Array) -> Array:
        """One member can be sure of a mistake in a new domain, but they seldom all make the same one."""
        odds: Array = self._net.softmax(scores).mean(0)
        return odds


@cache
def _layers(name: str) -> Layers:
    return Layers(WEIGHTS / name)


def one_thread() -> AbstractContextManager[object]:
    """These products are too small to share out, and the idle threads of numpy's BLAS would spin."""
    limit: AbstractContextManager[object] = _thread_pools().limit(limits=1, user_api="blas")
    return limit


@cache
def _thread_pools() -> ThreadpoolController:
    return ThreadpoolController()
