"""Has a model answer small talk by choosing among the project's spare responses. It writes nothing itself."""

import re
from collections.abc import Awaitable, Iterator

from flowc.compiler.analysis.effects import all_steps
from flowc.compiler.model import Program
from flowc.compiler.model.names import asking_response
from flowc.compiler.services.components import Component
from flowc.runtime.engine.core.requests import SmallTalk
from flowc.runtime.history import Conversation
from flowc.runtime.models.client import ModelClient
from flowc.runtime.models.prompting import Scene, has_secret, one_line, stock_prompt

MAX_RESPONSES = 100


class ReplyChooser:
    def __init__(self, program: Program, settings: Component, client: ModelClient) -> None:
        self._settings = settings
        self._client = client
        self._prompt = settings.prompt or stock_prompt("choose")
        self._texts = dict(list(_spare_responses(program))[:MAX_RESPONSES])

    def choose(self, request: SmallTalk, conversation: Conversation) -> Awaitable[str | None] | None:
        if not self._texts or has_secret(request.turn):
            return None
        scene = Scene(request.turn, conversation, self._settings)
        return self._ask(scene.render(self._prompt, responses=list(self._texts.values()), conversations=[]))

    async def _ask(self, prompt: str) -> str | None:
        """A project's own prompt may ask for the reply's text, and not for its number."""
        reply = one_line(await self._client.complete(prompt), None)
        if number := re.match(r"\W*(\d{1,3})\b", reply):
            return dict(enumerate(self._texts, 1)).get(int(number[1]))
        named = [name for name, text in self._texts.items() if text in reply]
        return max(named, key=lambda name: len(self._texts[name]), default=None)


def _spare_responses(program: Program) -> Iterator[tuple[str, str]]:
    """Those that no step or action sends, and that print nothing. One such as "Done!" must not be said idly."""
    used = {name for _, _, does in all_steps(program) for name in (does.runs, *(each.name for each in does.replies))}
    used |= {each.name for action in program.actions.values() if action.code for each in action.code.sends}
    used |= {each.response.name for slot in program.slots.values() for each in slot.rejections}
    for name, response in program.responses.items():
        texts = [each.text or "" for each in response.variations if not each.condition]
        is_spare = not (response.span.built_in or name in used or name.startswith(asking_response("")))
        if is_spare and texts and all(text and "{" not in text for text in texts):
            yield name, one_line(texts[0])
