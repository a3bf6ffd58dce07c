"""The learned reader. It scores a message's act, flow and slot values together, and says how sure it is of each."""

from collections.abc import Sequence
from typing import Any

from flowc.runtime.understanding.encoders.onnx import shipped_session
from flowc.runtime.understanding.encoders.threads import loaded_once
from flowc.runtime.understanding.encoders.vectors import Array
from flowc.runtime.understanding.reader.features import Features, stacked
from flowc.runtime.understanding.reader.guesses import Guess, best_guesses
from flowc.runtime.understanding.reader.outcomes import ACTS
from flowc.runtime.understanding.reader.slots import Field
from flowc.runtime.understanding.reader.words import Words


class Reading:
    """`acts` and `flows` hold probabilities, the latter best first and without the active flow.

    `guesses` has the likeliest value for each field that might have one.
    """

    def __init__(self, features: Features, words: Words, active: str | None, fields: Sequence[Field]) -> None:
        self._features, self.words, self.fields = features, words, fields
        flows, of_flows = features.flows.inputs(words, active)
        self._given = {name: stacked(each) for name, each in (words.inputs | of_flows).items()}
        self.guesses, acts, choices = self._read(active is not None, fields)
        self.acts: dict[str, float] = dict(zip(ACTS, acts.tolist(), strict=True))
        choices = features.flows.tempered(words, flows, choices, self.acts)
        scored = sorted(zip(choices.tolist()[1:], flows, strict=True), reverse=True)
        self.flows: dict[str, float] = {flow: odds for odds, flow in scored if flow and flow != active}

    def up_front(self, fields: Sequence[Field]) -> list[Guess]:
        """The values for a flow that this message starts."""
        return self._read(False, fields)[0]

    def _read(self, is_under_way: bool, fields: Sequence[Field]) -> tuple[list[Guess], Array, Array]:
        options, of_slots = self._features.slots.inputs(self.words, fields)
        given = self._given | of_slots | self._features.situation(is_under_way, fields)
        slots, acts, flows = _network().run(None, {name: each[None] for name, each in given.items()})
        return best_guesses(self.words, fields, options, slots[0]), acts[0], flows[0]


@loaded_once
def _network() -> Any:
    return shipped_session("reader")
