"""The learned reader. It scores a message's act, flow and slot values together, and says how sure it is of each."""

from collections.abc import Sequence
from typing import Any

from flowc.runtime.understanding.encoders.onnx import shipped_session
from flowc.runtime.understanding.encoders.threads import loaded_once
from flowc.runtime.understanding.encoders.vectors import Array
from flowc.runtime.understanding.reader.features import Features, stacked
from flowc.runtime.understanding.reader.guesses import Guess, best_guesses
from flowc.runtime.understanding.reader.outcomes import ACTS
from flowc.runtime.understanding.reader.slots import Field, open_fields
from flowc.runtime.understanding.reader.words import Words


class Reading:
    """`acts` and `flows` hold probabilities, the latter best first and without the active flow.

    `guesses` has the likeliest value for each field that might have one.
    """

    def __init__(self, features: Features, words: Words, active: str | None, fields: Sequence[Field]) -> None:
        self._features, self.words, self.fields = features, words, fields
        flows, of_flows = features.flows.inputs(words, active)
        self._given = {name: stacked(each) for name, each in (words.inputs | of_flows).items()}
        # With nothing under way, the same run can read the values for the nearest flow, which is most often the one.
        nearest = None if active or fields else next(iter(flows))
        guesses, acts, choices = self._read(active is not None, self.first_fields(nearest) if nearest else fields)
        self.guesses, self._up_front = ([], {nearest: guesses}) if nearest else (guesses, {})
        self.acts: dict[str, float] = dict(zip(ACTS, acts.tolist(), strict=True))
        choices = features.flows.tempered(words, flows, choices, self.acts)
        scored = sorted(zip(choices.tolist()[1:], flows, strict=True), reverse=True)
        self.flows: dict[str, float] = {flow: odds for odds, flow in scored if flow and flow != active}

    def first_fields(self, flow: str) -> list[Field]:
        return open_fields(self._features.expectations.of_flow(flow), None, {})

    def up_front(self, flow: str) -> list[Guess]:
        """The values for a flow that this message starts."""
        return self._up_front[flow] if flow in self._up_front else self._read(False, self.first_fields(flow))[0]

    def _read(self, is_under_way: bool, fields: Sequence[Field]) -> tuple[list[Guess], Array, Array]:
        options, of_slots = self._features.slots.inputs(self.words, fields)
        given = self._given | of_slots | self._features.situation(is_under_way, fields)
        slots, acts, flows = _network().run(None, {name: each[None] for name, each in given.items()})
        return best_guesses(self.words, fields, options, slots[0]), acts[0], flows[0]


@loaded_once
def _network() -> Any:
    return shipped_session("reader")
