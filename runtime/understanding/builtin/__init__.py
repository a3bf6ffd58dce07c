"""The default understanding: a small learned reader, and exact ones for what is plain. It needs no key or download."""

from flowc.runtime.engine.core.requests import Interpretation
from flowc.runtime.engine.core.view import TurnView
from flowc.runtime.history import Conversation
from flowc.runtime.understanding.builtin.context import DialogueContext
from flowc.runtime.understanding.builtin.interpreter import interpret
from flowc.runtime.understanding.builtin.knowledge import Knowledge
from flowc.runtime.understanding.encoders.threads import one_thread


class Builtin(Knowledge):
    """Subclass it to add rules of your own."""

    def understand(self, turn: TurnView, conversation: Conversation) -> Interpretation:
        with one_thread():
            return interpret(DialogueContext(turn, conversation, self), self.recogniser.message_of(turn))
