import pytest
from hypothesis import given
from hypothesis import strategies as st

from flowc.grammar.commands import CannotHandle, SetSlot, parse_command, print_command
from flowc.grammar.dialects import MAX_REPLY_COMMANDS, parse_reply


@pytest.mark.parametrize(
    ("command", "spellings"),
    [
        (
            "start flow book-table",
            ["StartFlow(book-table)", "1. start flow 'book-table'.", "- `Start Flow book-table`"],
        ),
        (
            "set slot street 4 Mill Lane, Ely",
            ["SetSlot(street, 4 Mill Lane, Ely)", "set slot street '4 Mill Lane, Ely'"],
        ),
        ("set slot a x (y)", ['SetSlot("a", "x (y)")', "* set slot a x (y)"]),
        ("set slot a null", ["SetSlot(a, None)", "set slot a undefined"]),
        ("cancel flow", ["CancelFlow()", "cancel flow."]),
        ("disambiguate flows a b", ["Clarify(a, b)", "disambiguate flows 'a' \"b\""]),
        ("provide info", ["SearchAndReply()", "search and reply", "provide info"]),
        ("offtopic reply", ["ChitChat()", "offtopic reply"]),
        ("hand over", ["HumanHandoff()", "hand over"]),
        ("repeat message", ["RepeatLastBotMessages()", "repeat message"]),
        ("skip question", ["SkipQuestion()", "skip question"]),
    ],
)
def test_every_dialect(command, spellings):
    for spelling in spellings:
        assert list(map(print_command, parse_reply(spelling))) == [command]


def test_several_commands_among_prose():
    reply = """<think>
cancel flow
</think>Here you are, hand over:
```
set slot note 'a, cancel flow', start flow x; SetSlot(n, it's 4), CancelFlow()
hand over is not needed
continue agent
```"""
    commands = ["set slot note a, cancel flow", "start flow x", "set slot n it's 4", "cancel flow"]
    assert list(map(print_command, parse_reply(reply))) == commands


def test_a_reason_has_a_text_form_that_a_model_cannot_use():
    assert parse_command(print_command(CannotHandle("why"))) == CannotHandle("why")
    assert parse_reply("cannot handle why") == [parse_command("cannot handle")] == [CannotHandle()]


@pytest.mark.parametrize(
    "reply",
    [
        "cancel flow\n</think>\nset slot a x**y**",
        "**set slot** a x**y**\n<think>\ncancel flow",
        "<think>" + "hand over\n" * 5000 + "</think>1. __set slot a x**y**__",
        "set slot a x**y**\n" + " " * 19_968 + "\nset slot n 1500",
    ],
    ids=["lone-end", "unclosed", "long-thought", "cut-in-a-number"],
)
def test_reasoning_bold_and_half_lines_are_left_out(reply):
    assert list(map(print_command, parse_reply(reply))) == ["set slot a x**y**"]


def test_a_runaway_reply_is_cut_short():
    assert len(parse_reply("cancel flow\n" * 10_000)) == MAX_REPLY_COMMANDS


@given(st.lists(st.sampled_from(["set slot", "SetSlot", "Clarify", "start flow", *"()',\" \n`a1."])).map("".join))
def test_no_reply_raises_and_no_value_is_trusted(reply):
    assert all(each.source == "llm" for each in parse_reply(reply) if isinstance(each, SetSlot))
