"""`understanding: llm`: a language model writes the commands.

Its reply is untrusted. The engine holds it to guards, slot mappings and types, as it does any free text.
"""

from collections.abc import Awaitable, Iterator

from flowc.compiler.model import Program
from flowc.grammar.commands import Command, SetSlot
from flowc.grammar.dialects import parse_reply
from flowc.runtime.engine.commands.mappings import triggered_flows
from flowc.runtime.engine.core.requests import Interpretation
from flowc.runtime.engine.core.view import TurnView
from flowc.runtime.history import Conversation
from flowc.runtime.models import ProjectModels
from flowc.runtime.models.prompting import Scene
from flowc.runtime.secrets.prompts import answers_secret
from flowc.runtime.understanding.builtin import Builtin
from flowc.runtime.understanding.builtin.buttons import named_button, pressed_text
from flowc.runtime.understanding.builtin.context import DialogueContext
from flowc.runtime.understanding.builtin.mapped import with_mapped_values
from flowc.runtime.understanding.builtin.requests import CERTAIN, has_learnt_triggers, not_understood
from flowc.runtime.understanding.llm.prompt import CommandPrompt
from flowc.runtime.understanding.text.polarity import stated_polarity
from flowc.runtime.understanding.text.spans import TokenSpan


class Llm(Builtin):
    """Buttons, `nlu_trigger`s, slot mappings and the answer to a sensitive question are read without the model."""

    def __init__(self, program: Program) -> None:
        super().__init__(program)
        self._models = models = ProjectModels(program)
        self._client = models.client(models.components.generator)
        self._prompt = CommandPrompt(program, models.components.generator)

    def understand(self, turn: TurnView, conversation: Conversation) -> Interpretation | Awaitable[Interpretation]:  # type: ignore[override]
        if answers_secret(turn):
            return super().understand(turn, conversation)
        now, message = DialogueContext(turn, conversation, self), self.recogniser.message_of(turn)
        if turn.pressed:
            return pressed_text(now, message)
        if pressed := named_button(now, message):
            return pressed
        scene = Scene(turn, conversation, self._prompt.generator)
        return self._ask(self._prompt.render(scene, now, message), scene, now, message)

    async def _ask(self, prompt: str, scene: Scene, now: DialogueContext, message: TokenSpan) -> Interpretation:
        written = scene.veil.uncover(parse_reply(await self._client.complete(prompt)))
        commands = _with_trigger(now, list(_with_sure_answers(now, message, written)))
        return with_mapped_values(now.turn, message, commands or not_understood(now, message))

    def close(self) -> None:
        self._models.close()


def _with_sure_answers(now: DialogueContext, message: TokenSpan, commands: list[Command]) -> Iterator[Command]:
    """A yes or a no gets the value that the flow tests for, and counts only if the user was sure."""
    asked = now.asked
    for command in commands:
        if not (asked and asked.kind == "yes_no" and isinstance(command, SetSlot) and command.name == asked.slot.name):
            yield command
        elif not message.has("unsure"):
            agrees = stated_polarity(now.knowledge.recogniser.passage(str(command.value or "")))
            yield command if agrees is None else SetSlot(command.name, asked.answers[agrees], "llm")


def _with_trigger(now: DialogueContext, commands: list[Command]) -> list[Command]:
    """The project's examples overrule the model only where they are certain, and never turn an answer aside."""
    turn = now.turn
    is_answer = any(isinstance(each, SetSlot) and now.asked and each.name == now.asked.slot.name for each in commands)
    intent = turn.reading.intent() if has_learnt_triggers(turn) and not is_answer else None
    starts = triggered_flows(turn, intent)
    if not starts or starts[0] in commands or intent is None or (commands and intent.confidence < CERTAIN):
        return commands
    return [*starts, *(each for each in commands if isinstance(each, SetSlot))]
