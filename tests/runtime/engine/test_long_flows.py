"""The work of a turn grows no faster than the steps that it takes. Calls are counted, since times vary."""

import cProfile
import pstats

import pytest

from flowc.grammar.commands import SetSlot
from tests.runtime.engine.talk import Talk

SHAPES = {
    "plain": "collect: {0}",
    "tested": "{{collect: {0}, rejections: [{{if: slots.{0} = 'no', utter: utter_no}}]}}",
    "branching": "{{collect: {0}, next: [{{if: slots.{0} = 'stop', then: END}}, else: {0}]}}, {{id: {0}, noop: true}}",
}


def calls(talk, *commands):
    with cProfile.Profile() as profile:
        assert talk(*commands)[-1] == "ask_last"
    return pstats.Stats(profile).total_calls


def work(shape, length):
    names = [f"s{number}" for number in range(length)]
    talk = Talk(f"f: [{', '.join(map(shape.format, names))}, collect: last]")
    talk("start flow f")
    return calls(talk, *(SetSlot(name, "x", "llm") for name in names)), calls(talk, SetSlot("s0", "y", "llm"))


@pytest.mark.parametrize("shape", SHAPES)
def test_answering_all_at_once_and_correcting_the_first_answer_take_linear_work(shape):
    work(SHAPES[shape], 2)  # Whatever is loaded on first use.
    for short, long in zip(work(SHAPES[shape], 50), work(SHAPES[shape], 200), strict=True):
        assert long < 4.4 * short
