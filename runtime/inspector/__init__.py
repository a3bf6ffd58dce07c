"""A page on which to chat with a project, beside its live diagram and the conversation's state."""

from flowc.runtime.inspector.app import Inspector

__all__ = ["Inspector"]
