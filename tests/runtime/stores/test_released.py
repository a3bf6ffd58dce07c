"""What flowc 0.1.0 stored must open and go on. `released/write.py` wrote the dumps, under that version."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from flowc.compiler import compile_project
from flowc.runtime import Assistant
from flowc.runtime.engine.core.compiled_flow import digest_of
from flowc.runtime.engine.core.machines import edge_marks
from tests.runtime.stores.databases import execute
from tests.support import compiled

RELEASED = Path(__file__).with_name("released")
PATTERN_RESPONSES = ("utter_flow_continue_interrupted", "utter_can_do_something_else")

# The project, the user, the turns stored, and how the conversation goes on.
PAUSED = [
    ("flows", "past a branch", 2, {"Emma": ["Reserved Emma.", "Another one?"], "no": ["Which street?"]}),
    ("flows", "in a loop", 5, {"yes": ["Which title?"], "Dracula": ["Reserved Dracula.", "Another one?"]}),
    ("flows", "in a digression", 4, {"A17": ["Renewed A17.", "Another one?"], "no": ["Which street?"]}),
    ("flows", "in a called flow", 5, {"Leeds": ["Posted to Elm Road, Leeds."]}),
    ("tree", "filling slots", 2, {"monday": ["A large room on Monday?"], "yes": ["Booked for Monday."]}),
    ("tree", "at a follow-up", 3, {"yes": ["Booked for Friday."]}),
]
# Each adds a step behind the users, so their trails are retraced through the branches.
EDITS = {
    "flows": ("flows.yml", "      - collect: format\n", "      - action: utter_by_post\n      - collect: format\n"),
    "tree": ("bot.yaml", "    followup:\n", "    followup:\n      - {condition: entities.size, response: Noted.}\n"),
}


def restore(url, project):
    dump = (RELEASED / f"{project}.sql").read_text(encoding="utf-8")
    if url.startswith("sqlite"):
        with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as connection:
            connection.executescript(dump)
    else:  # That version made the same tables there, but for the type of bytes.
        execute(url, re.sub(r"X'(\w*)'", r"'\\x\1'", dump).replace("BLOB", "BYTEA"))


def edited(project):
    name, old, new = EDITS[project]
    return compiled({name: (RELEASED / project / name).read_text(encoding="utf-8").replace(old, new)})


@pytest.mark.parametrize("is_edited", [False, True], ids=["same flows", "edited flows"])
@pytest.mark.parametrize(("project", "user", "turns", "talk"), PAUSED, ids=[each[1] for each in PAUSED])
def test_a_paused_user_goes_on(durable_url, project, user, turns, talk, is_edited):
    restore(durable_url, project)
    program = edited(project) if is_edited else compile_project(RELEASED / project)
    with Assistant(program, durable_url, clock=lambda: 1010.0) as bot:
        assert len(bot.history(user)) == turns
        for text, expected in talk.items():
            # The built-in patterns' wording is free to change.
            said = [each.text for each in bot.send(user, text).messages if each.name not in PATTERN_RESPONSES]
            assert said == expected
        assert len(bot.history(user)) == turns + len(talk)


@pytest.mark.parametrize(
    ("project", "flow", "digest"),
    [
        ("flows", "borrow", 1669524872),
        ("flows", "address", 2338207040),
        ("flows", "renew", 3373187751),
        ("tree", "dialog", 2517381487),
        ("tree", "room", 313836750),
    ],
)
def test_a_flow_keeps_its_checksum(project, flow, digest):
    assert digest_of(compile_project(RELEASED / project), flow) == digest
    assert (digest_of(edited(project), flow) != digest) == (flow in ("borrow", "room"))


@pytest.mark.parametrize(
    ("project", "flow", "state", "marks"),
    [
        ("flows", "borrow", "collect:format", [284708129, 284708130]),
        ("flows", "borrow", "collect:title", [0]),
        ("flows", "borrow", "collect:more", [203333912, 2326180750, 2326180751]),
        ("tree", "dialog", "roots", [1476455165, 1476455166]),
        ("tree", "room", "listen:room", [308120455, 308120456, 308120456]),
    ],
)
def test_edges_keep_their_checksums(project, flow, state, marks):
    """With other marks, a user who has passed a branch starts over at the next edit of the flow."""
    assert edge_marks(compile_project(RELEASED / project).flows[flow].states[state]) == marks


def test_an_upgraded_store_refuses_the_released_version(durable_url):
    """It checks the store's format as it starts, and a record's as it reads. One that is running writes like this."""
    restore(durable_url, "flows")
    before = execute(durable_url, "SELECT * FROM flowc_turns ORDER BY sender, turn")
    with Assistant(compile_project(RELEASED / "flows"), durable_url, clock=lambda: 1010.0) as bot:
        assert execute(durable_url, "SELECT * FROM flowc_turns ORDER BY sender, turn") == before
        bot.send("in a loop", "yes")
    assert execute(durable_url, "SELECT version FROM flowc_format") == [(2,)]
    [(record,)] = execute(durable_url, "SELECT record FROM flowc_conversations WHERE sender = 'in a loop'")
    assert record.startswith(b'{"format":2,')
    released_save = """INSERT INTO flowc_conversations VALUES (?, ?, ?, ?, ?) ON CONFLICT (sender) DO UPDATE
        SET status = excluded.status, last_seen = excluded.last_seen, turns = excluded.turns,
        record = excluded.record"""
    for sender in ("past a branch", "a newcomer"):
        with pytest.raises(Exception, match=r"6 columns|history_from"):
            execute(durable_url, released_save, sender, "open", 0.0, 1, b"")


def test_retention_finds_the_old_turns_of_an_upgraded_store(durable_url):
    restore(durable_url, "flows")
    with Assistant(compile_project(RELEASED / "flows"), durable_url, clock=lambda: 1100.0) as bot:
        bot.send("in a loop", "yes")
        assert (bot.delete_old_turns(200), bot.delete_old_turns(50)) == (0, 4)
        assert [each.index for each in bot.history("in a loop")] == [6]
