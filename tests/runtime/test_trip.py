"""The example `flows/trip`. It is killed at random points in `stores/test_processes.py`."""

from click.testing import CliRunner

from flowc.cli.main import flowc
from flowc.compiler import compile_project
from flowc.runtime import Assistant
from tests.support import EXAMPLES


def test_its_own_tests_pass():
    result = CliRunner().invoke(flowc, ["test", str(EXAMPLES / "trip")])
    assert result.exit_code == 0 and "warning" not in result.output, result.output


def test_in_plain_words_with_a_timeout_before_every_answer():
    now = 0.0
    bot = Assistant(compile_project(EXAMPLES / "trip"), clock=lambda: now)
    texts = bot.send("ann", "I need a flight").texts
    for question, answer in [("airports", "JFK to MAD and ARN"), ("JFK to MAD", "1 May"), ("MAD to ARN", "5 May")]:
        now += 86_400
        assert bot.send("ann", "hello").texts[-1].startswith("Welcome back.")
        assert question in bot.send("ann", "yes").texts[0]
        texts = bot.send("ann", answer).texts
    assert texts[0].startswith("Booked: JFK to MAD to ARN, flying on 1 May, 5 May.")
