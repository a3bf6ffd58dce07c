"""Has a model reword responses, and refuses a wording that changes what they state."""

import asyncio
import re
from collections.abc import Awaitable, Iterable
from contextlib import suppress
from decimal import Decimal
from typing import TypeAlias

from flowc.compiler.model.builtins import FREE_CHITCHAT
from flowc.compiler.services.components import Rephrasing
from flowc.compiler.services.prompts import Prompt
from flowc.runtime.engine.core.requests import Draft, Rephrase, RequestError
from flowc.runtime.engine.core.view import TurnView
from flowc.runtime.engine.state.events import SlotSet
from flowc.runtime.history import Conversation
from flowc.runtime.models.client import ModelClient
from flowc.runtime.models.prompting import MAX_QUOTED_CHARACTERS, Scene, has_secret, one_line, stock_prompt

# More messages in one turn are sent as they are written.
MAX_REPHRASED = 10

Outcome: TypeAlias = str | RequestError | None

_ECHO_CHARACTERS = 40
_NUMBER = re.compile(
    r"((?<![\w)])[-−])?([$€£¥₹]?) ?(\d+(?:[.,:/]\d+)*)( ?(?:k|m|bn|[ap]\.?m)\b)?"
    r"( ?(?:[%$€£]|(?:dollar|euro|pound|cent|percent|usd|eur|gbp|second|minute|hour|day|week|month|year)s?\b))?",
    re.IGNORECASE,
)
_SAME_UNITS = {"dollar": "$", "usd": "$", "euro": "€", "eur": "€", "pound": "£", "gbp": "£", "percent": "%"}
_PLAIN_NUMBER = re.compile(r"(?:[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d*|0)(?:\.\d+)?")
_ADDRESS = re.compile(
    r"(?:https?://|www\.)[^\s<>()\"]*[\w/]|(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+"
    r"|(?<![\w.-])(?:[\w-]+\.)+[a-z]{2,}\b(?:/[^\s<>()\"]*[\w/])?"
)
_SPEAKER = re.compile(r"\A(?:Rephrased )?(?:AI|Assistant)(?: Response)?:\s*", re.IGNORECASE)


class Rephraser:
    def __init__(self, settings: Rephrasing, client: ModelClient) -> None:
        self._settings = settings
        self._client = client

    def rephrase(self, request: Rephrase, conversation: Conversation) -> list[Outcome] | Awaitable[list[Outcome]]:
        chosen = [at for at, draft in enumerate(request.drafts) if self._is_marked(draft)][:MAX_REPHRASED]
        if not chosen or has_secret(request.turn):
            return [None] * len(request.drafts)
        scene = Scene(request.turn, conversation, self._settings)
        return self._all(scene, [draft if at in chosen else None for at, draft in enumerate(request.drafts)])

    def _is_marked(self, draft: Draft) -> bool:
        """Of flowc's own responses, only those that state nothing are marked, and `rephrase_all` adds none."""
        variation = draft.variation
        default = self._settings.everything and not variation.span.built_in
        return str(variation.metadata.get("rephrase", default)).lower() in ("true", "yes", "on")

    async def _all(self, scene: Scene, drafts: list[Draft | None]) -> list[Outcome]:
        return await asyncio.gather(*(self._one(scene, each) for each in drafts))

    async def _one(self, scene: Scene, draft: Draft | None) -> Outcome:
        written = (draft and draft.message.text) or ""
        if draft is None or len(written) > 4 * MAX_QUOTED_CHARACTERS or scene.veil.cover(written) != written:
            return None
        prompt, turn = self._prompt_for(draft), scene.turn
        values = [each for each in _texts_in_slots(turn) if each in written]
        shown = written
        for value in values:  # A user's line breaks must not become the prompt's.
            shown = shown.replace(value, one_line(value, None))
        variables = {"history": scene.transcript(), "current_input": f"USER: {scene.message}"}
        try:
            rendered = scene.render(prompt, **variables, suggested_response=shown)
            reply = await self._client.complete(rendered)
        except RequestError as error:
            return error
        if _echoes(reply, rendered, shown):
            return RequestError("the model repeated its prompt")
        reply = _SPEAKER.sub("", reply)
        if reply[:1] == reply[-1:] == '"' and reply.count('"') == 2 and not written.startswith('"'):
            reply = reply[1:-1]
        problem = what_changed(written, reply, values, turn.language, is_free="suggested_response" not in prompt.names)
        return RequestError(problem) if problem else reply

    def _prompt_for(self, draft: Draft) -> Prompt:
        if own := self._settings.prompts.get(str(draft.variation.metadata.get("rephrase_prompt"))):
            return own
        if draft.message.name == FREE_CHITCHAT:
            return stock_prompt("chat")
        return self._settings.prompt or stock_prompt("rephrase")


def _echoes(reply: str, prompt: str, written: str) -> bool:
    """A weak model sometimes copies its instructions."""
    openings = (line[:_ECHO_CHARACTERS] for line in prompt.splitlines() if len(line) >= _ECHO_CHARACTERS)
    return any(each in reply and each not in written and not _SPEAKER.match(each) for each in openings)


def _texts_in_slots(turn: TurnView) -> list[str]:
    """With those of this turn that are gone, since a flow that ends has printed its slots and then reset them."""
    given = (event.value for event in turn.events if isinstance(event, SlotSet))
    values = (*turn.before.slots.values(), *turn.user.values(), *given)
    items = (item for each in values for item in (each if isinstance(each, list) else [each]))
    return [each for each in items if isinstance(each, str) and each.strip()]


def what_changed(written: str, reply: str, values: Iterable[str], language: str, is_free: bool) -> str | None:
    """Why the reply cannot stand for the written text, if so. A free one was not shown that text, and may add to it."""
    if not reply.strip():
        return "the model's reply is empty"
    before, after = _numbers(written, language), _numbers(reply, language)
    if before != after and (before or not is_free):
        return "the model changed a number"
    if set(_ADDRESS.findall(written)) != set(_ADDRESS.findall(reply)):
        return "the model changed a link or an address"
    folded = one_line(reply, None).casefold()
    patterns = (rf"(?<!\w){re.escape(one_line(each, None).casefold())}(?!\w)" for each in values)
    if any(re.search(each, one_line(written, None).casefold()) and not re.search(each, folded) for each in patterns):
        return "the model changed a slot's value"
    return None


def _numbers(text: str, language: str) -> list[tuple[bool, str, str | Decimal]]:
    """In order, with their signs and units. `1,500.00` is `1500`, and a lone "one" is only a word."""
    with suppress(ImportError, ValueError):  # The library lacks this platform, or the language.
        from text_to_num import alpha2digit

        text = alpha2digit(text, language.partition("-")[0].lower(), 2)
    found = _NUMBER.findall(text)
    return [
        (bool(sign), _unit(scale) + unit + _unit(after), _value(digits)) for sign, unit, digits, scale, after in found
    ]


def _unit(written: str) -> str:
    word = written.strip().lower().replace(".", "").removesuffix("s")
    return _SAME_UNITS.get(word, word)


def _value(digits: str) -> str | Decimal:
    return Decimal(digits.replace(",", "")) if _PLAIN_NUMBER.fullmatch(digits) else digits
