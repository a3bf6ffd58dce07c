"""Generated flows against a user who sends any command or payload at any turn, with timeouts and crashes."""

import logging
from collections import Counter
from random import Random

from hypothesis import HealthCheck, example, given, note, seed, settings
from hypothesis import strategies as st

from tests.guarantees.oracle import Oracle
from tests.guarantees.projects import Project, outlines
from tests.guarantees.world import World
from tests.support import compiled

CONVERSATIONS_A_PROJECT = 10
TURNS = 40
# One project that has every kind of step, whatever else is drawn.
_ASK = ("ask", "rejections", "plain")
_PAYS = [_ASK, ("act", "undoable", True), ("confirm", True, ("act", "undeclared", False)), ("pick", "slots"), _ASK]
_EACH = ("for_each", [("confirm", True, ("act", "effect", True))])
_ROUNDS = [_EACH, ("loop", [("branch", _ASK, [("act", "effect", False)], [("call", True, [_ASK])])])]
EVERY_KIND = [("open", _PAYS, None, "ask"), ("guard", _ROUNDS, None, "ask"), ("calls sign_in", _PAYS, None, "ask")]


def converse(world, random, tally):
    world.begin(random)
    oracle, transcript = Oracle(world.project, tally), []
    try:
        for _ in range(TURNS):
            move = world.next_move()
            before = "(an hour later) " * bool(move.wait) + "(a new session) " * move.ends_session
            transcript.append(f"user  {before}{move.text}")
            calls, reply = world.play(move)
            transcript += [
                f"call  {each.name} {each.fate} { ({k: v for k, v in each.slots.items() if v}) }" for each in calls
            ]
            transcript += [f" bot  {text}" for text in (reply.texts if reply else ["(the process dies)"])]
            oracle.judge(move, calls, reply, world.stored)
    except Exception:
        note(world.project.as_yaml() + "\n" + "\n".join(transcript))
        raise
    tally["conversations"] += 1


def hold_conversations(count, number=0, **options):
    tally = Counter()

    @seed(number)
    @settings(
        max_examples=count // CONVERSATIONS_A_PROJECT,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
        **options,
    )
    @given(outlines, st.integers(0, 2**32))
    @example((EVERY_KIND, "3.13", False), 1)
    @example((EVERY_KIND, "3.14", True), 2)
    @example((EVERY_KIND, "3.16", False), 3)
    def check(outline, first):
        project = Project.of(outline)
        world = World(project, compiled(project.as_yaml(), action_timeout=0))
        with world.bot:
            for each in range(CONVERSATIONS_A_PROJECT):
                converse(world, Random(f"{first} {each} {outline}"), tally)

    check()
    return tally


def test_the_guarantees_hold(caplog):
    caplog.set_level(logging.CRITICAL, "flowc")
    tally = hold_conversations(170)
    # Otherwise the oracle would have had nothing to judge.
    met = ("effect", "undeclared", "undo", "confirmed", "signed in", "timeout", "crash", "pressed", "second round")
    assert all(tally[each] for each in met), tally
