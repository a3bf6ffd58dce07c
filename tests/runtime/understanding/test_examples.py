"""The example projects, as a new user would talk to them: with a digression, a correction and a typo."""

import pytest

from flowc.compiler import compile_project
from flowc.runtime import Assistant
from tests.runtime.understanding.shop import converse
from tests.support import EXAMPLES, SIGNED_IN

BANK_ACCOUNT = ["hi", "I'm Ann", "sorry, I meant Anne", "Lee", "can I send money?", "never mind", "thirty", "savigns"]
BANK_TRANSFER = ["I need to trasnfer money", "to Bob", "what's my balance?", "$50", "no, 60", "ok"]
STARTER = ["a cofee please", "a big one", "when do you close?", "two", "make that three", "go ahead"]
TRIP = ["I need some flihgts", "JFK to MAD and then ARN", "what can you do?", "sorry, LHR not ARN", "May 5", "on May 9"]


@pytest.mark.parametrize(
    ("project", "texts", "ending"),
    [
        ("bank", BANK_ACCOUNT, "Your savings account is open, Anne Lee."),
        ("bank", BANK_TRANSFER, "Sent. You have $940.00 left."),
        ("bank", ["send 50 to Bob", "yes"], "Sent. You have $950.00 left."),
        ("starter", STARTER, "Your coffee is on its way."),
        ("trip", TRIP, "Booked: JFK to MAD to LHR, flying on May 5, May 9."),
    ],
)
def test_finishing_an_example(project, texts, ending):
    bot = Assistant(compile_project(EXAMPLES / project))
    replies = [bot.send("ann", text, presets=SIGNED_IN if project == "bank" else None) for text in texts]
    assert replies[-1].texts[0].startswith(ending)


def test_correcting_the_last_round_of_a_loop_does_not_answer_the_next():
    texts = ["book a trip", "Oslo to Rome and Bern", "May 1", "no wait, I meant May 2"]
    assert (
        converse(*texts, program=compile_project(EXAMPLES / "trip")).texts[-1] == "When do you fly from Rome to Bern?"
    )
