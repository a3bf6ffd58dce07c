import pytest

from flowc.verify.scripted import run_tests
from tests.support import EXAMPLES, write_project

BOT = """
    rpc: [{method: ping, params: [{name: n}]}]
    dialog:
      - {condition: rpc.ping, response: "{{ params.n is string }}"}
      - {condition: message.image, response: '<image url="{{ message.image.url }}"><caption>Yours</caption></image>'}
      - {condition: message.text == "time", response: "{{ utc_time.time() }} on {{ dialog.channel_name }}"}
      - {condition: message.text == "two", response: "<text>One</text> Two"}
      - {condition: message.text == "fail", response: "{{ slots.x }}"}
"""


def played(tmp_path, *turns):
    stories = "- name: story\n  turns:\n" + "".join(f"    - {{{turn}}}\n" for turn in turns)
    (result,) = run_tests(write_project(tmp_path, {"bot.yaml": BOT, "stories.yaml": stories}))
    return result


def test_the_example_passes_its_stories():
    assert {result.status for result in run_tests(EXAMPLES / "orders")} == {"passed"}


def test_every_kind_of_turn(tmp_path):
    result = played(
        tmp_path,
        "rpc: {method: ping, params: {n: 1}}, response: True",
        """message: {image: {url: 'http://a/b'}}, response: '<image url="http://a/b"><caption>Yours</caption></image>'""",
        "message: {text: two}, response: [Other, One <text>Two</text>]",
        "message: time, utc_time: '2024-03-06T12:00+02:00', response: '10:00:00 on stories'",
        "message: time, response: '10:00:10  on stories'",
        "message: no, response: ''",
    )
    assert result.mismatch is None


def test_two_messages_are_not_one(tmp_path):
    mismatch = played(tmp_path, "message: no, response: ''", "message: two, response: One Two").mismatch
    assert (mismatch.span.line, mismatch.expected) == (4, "One Two")
    assert mismatch.actual == "<text>One</text> <text>Two</text>"


@pytest.mark.parametrize("turn", ["message: fail, response: ''", "rpc: {method: unknown}, response: ''"])
def test_a_turn_that_fails_fails_the_story(tmp_path, turn):
    assert played(tmp_path, turn).status == "failed"


@pytest.mark.parametrize(
    ("turn", "reason"),
    [
        ("response: a", "either `message` or `rpc`"),
        ("message: a", "needs `response`"),
        ("message: a, response: R&D", "not valid MaxML"),
        ("message: a, response: <end />", "cannot see commands"),
        ("message: a, response: a, utc_time: soon", "not a time"),
    ],
)
def test_a_bad_story_is_refused_with_its_line(tmp_path, turn, reason):
    (error,) = played(tmp_path, turn).errors
    assert error.span.line == 3
    assert reason in error.message
