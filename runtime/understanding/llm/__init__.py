"""`understanding: llm`: a language model at any OpenAI-compatible endpoint writes the commands.

Its reply is untrusted. The engine holds it to guards, slot mappings and types, as it does any free text.
"""

import os
from collections.abc import Iterator

import openai

from flowc.compiler.model import Program
from flowc.compiler.model.settings import LlmSettings
from flowc.grammar.commands import Command, SetSlot
from flowc.grammar.dialects import parse_reply
from flowc.runtime.engine.commands.mappings import triggered_flows
from flowc.runtime.engine.core.requests import Interpretation, RequestError
from flowc.runtime.engine.core.view import TurnView
from flowc.runtime.history import Conversation
from flowc.runtime.understanding.builtin import Builtin
from flowc.runtime.understanding.builtin.buttons import named_button, pressed_text
from flowc.runtime.understanding.builtin.context import DialogueContext
from flowc.runtime.understanding.builtin.flow_choice import CERTAIN, has_learnt_triggers
from flowc.runtime.understanding.builtin.meta_commands import not_understood
from flowc.runtime.understanding.llm.prompt import Prompt
from flowc.runtime.understanding.loading import unusable
from flowc.runtime.understanding.text.spans import TokenSpan
from flowc.runtime.understanding.values.mapped import with_mapped_values
from flowc.runtime.understanding.values.polarity import polarity

_DEFAULT_OPTIONS = {"temperature": 0, "max_completion_tokens": 256}


class Llm(Builtin):
    """Buttons, `nlu_trigger`s and slot mappings still work without the model."""

    def __init__(self, program: Program) -> None:
        super().__init__(program)
        self._settings = settings = program.settings.llm
        if not settings.model:
            raise unusable("`understanding: llm` needs a model", "set `llm: {model: NAME}` under `settings:`")
        self._model = settings.model
        self._prompt = Prompt(program)
        self._client = openai.OpenAI(
            base_url=settings.base_url,
            api_key=_api_key(settings),
            timeout=settings.timeout,
            max_retries=settings.retries,
        )

    def understand(self, turn: TurnView, conversation: Conversation) -> Interpretation:
        now, message = DialogueContext(turn, conversation, self), self.recogniser.message_of(turn)
        if turn.pressed:
            return pressed_text(now, message)
        if pressed := named_button(now, message):
            return pressed
        written = parse_reply(self._complete(self._prompt.render(now, message)))
        commands = _with_trigger(now, list(_with_sure_answers(now, message, written)))
        return with_mapped_values(turn, message, commands or not_understood(now, message))

    def _complete(self, prompt: str) -> str:
        options = self._settings.options
        try:
            completion = self._client.chat.completions.create(
                model=self._model,
                messages=[{"role": "user", "content": prompt}],
                extra_body=_DEFAULT_OPTIONS if options is None else options,
            )
        except openai.APIStatusError as error:
            raise RequestError(f"the model's endpoint answered {error.status_code}: “{error.message[:300]}”") from error
        except openai.APITimeoutError as error:
            raise RequestError(f"the model did not answer within {self._settings.timeout:g} s") from error
        except openai.APIConnectionError as error:
            raise RequestError(f"the model's endpoint at {self._client.base_url.host} cannot be reached") from error
        except (openai.OpenAIError, ValueError) as error:
            raise RequestError("the model's endpoint did not answer with a chat completion") from error
        try:
            return str(completion.choices[0].message.content or "")
        except (AttributeError, LookupError, TypeError) as error:  # The client does not check what it is sent.
            raise RequestError("the model's endpoint did not answer with a chat completion") from error

    def close(self) -> None:
        self._client.close()


def _api_key(settings: LlmSettings) -> str:
    """OpenAI's key goes to another endpoint only if the project names its variable."""
    if settings.api_key_env is None and settings.base_url:
        return "none"
    variable = settings.api_key_env or "OPENAI_API_KEY"
    if not (key := os.environ.get(variable)):
        raise unusable(
            f"`understanding: llm` needs a key in `{variable}`", "set it, or set `llm.base_url` to a local server"
        )
    return key


def _with_sure_answers(now: DialogueContext, message: TokenSpan, commands: list[Command]) -> Iterator[Command]:
    """A yes or a no gets the value that the flow tests for, and counts only if the user was sure."""
    asked = now.asked
    for command in commands:
        if not (asked and asked.kind == "yes_no" and isinstance(command, SetSlot) and command.name == asked.slot.name):
            yield command
        elif not message.has("unsure"):
            agrees = polarity(now.knowledge.recogniser.passage(str(command.value or "")))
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
