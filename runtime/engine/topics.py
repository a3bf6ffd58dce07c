"""Steps that wait for a message and act on what it holds."""

from collections.abc import Callable
from typing import Any

from flowc.compiler.model import Listen, State
from flowc.runtime.engine.snapshot import Frame, Run
from flowc.runtime.engine.turn import Turn

RESUME = "resume"


def listen(turn: Turn, run: Run, frame: Frame, state: State, step: Listen) -> None:
    if not frame.waiting:
        frame.waiting = turn.halted = True
    else:
        resumed = turn.uncovered is run and any(edge.on == RESUME for edge in state.edges)
        turn.advance(run, frame, state, RESUME if resumed else None)


TOPIC_STEPS: dict[type, Callable[[Turn, Run, Frame, State, Any], None]] = {Listen: listen}
