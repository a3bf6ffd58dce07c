"""The engine, which maps a conversation's state and one input to its next state and the reply.

It does no I/O. A turn is a generator that yields what it needs from outside, such as an action's result.
To follow one message, read `pipeline.py`, then `commands/dialogue.py`, `executor.py` and `steps/runners.py`.
"""

from flowc.runtime.engine.core.compiled import Engine
from flowc.runtime.engine.pipeline import TurnResult, take_turn
from flowc.runtime.engine.state.faults import TurnError
from flowc.runtime.engine.state.messages import Input, Message, Rpc
from flowc.runtime.engine.state.snapshot import Snapshot

__all__ = ["Engine", "Input", "Message", "Rpc", "Snapshot", "TurnError", "TurnResult", "take_turn"]
