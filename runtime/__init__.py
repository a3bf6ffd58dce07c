"""Runs a compiled program: the engine, understanding, actions, stores and the server."""

from flowc.runtime.assistant import Assistant, Reply
from flowc.runtime.engine import Message, Rpc, TurnError

__all__ = ["Assistant", "Message", "Reply", "Rpc", "TurnError"]
