"""Runs a compiled program: the engine, understanding, actions, stores and the server."""

from flowc.runtime.assistant import Assistant
from flowc.runtime.conversations.inputs import InvalidInput
from flowc.runtime.conversations.replies import ConversationState, Reply
from flowc.runtime.engine import Message, Rpc, TurnError
from flowc.runtime.stores import BadStoreUrl, ConversationBusy, StoreError, UnreadableRecord

__all__ = [
    "Assistant", "BadStoreUrl", "ConversationBusy", "ConversationState", "InvalidInput", "Message", "Reply", "Rpc",
    "StoreError", "TurnError", "UnreadableRecord",
]  # fmt: skip
