"""Fires the reminders that are due. Every server does, and a conversation's lock lets one of them through."""

import asyncio
from collections.abc import Callable, Collection
from functools import partial

from msgspec.structs import replace

from flowc.runtime import Assistant, ConversationBusy, Reply
from flowc.runtime.conversations.conversation import LockedConversation
from flowc.runtime.engine.state.messages import Wake
from flowc.runtime.web.polling import SECONDS_BETWEEN_POLLS, Poller, in_thread

MAX_REMINDERS_AT_ONCE = 200
SECONDS_AFTER_A_FAILURE = 5.0


class Alarm(Poller):
    """`channels` are those that can push. `on_reply` is told of each turn."""

    job = "a reminder could not be fired"

    def __init__(self, assistant: Assistant, channels: Collection[str], on_reply: Callable[[str, Reply], None]) -> None:
        self._assistant, self._channels, self._on_reply = assistant, channels, on_reply
        self._passed_over: set[str] = set()
        super().__init__()

    async def poll(self) -> None:
        if not self._assistant.engine.triggers:
            return
        for sender in await in_thread(partial(self._assistant.due, MAX_REMINDERS_AT_ONCE + len(self._passed_over))):
            if sender not in self._passed_over and len(self.tasks) < MAX_REMINDERS_AT_ONCE:
                self._passed_over.add(sender)
                self.start(self._fire(sender))

    async def _fire(self, sender: str) -> None:
        pause = SECONDS_AFTER_A_FAILURE
        try:
            request = replace(self._assistant.event_input(sender, Wake()), outbox=self._channels)
            reply = await self._assistant.awork_on(sender, partial(LockedConversation.wake, request=request), timeout=0)
            pause = SECONDS_BETWEEN_POLLS if reply is None else 0.0
            if reply is not None:
                self._on_reply(sender, reply)
        except ConversationBusy:
            pause = SECONDS_BETWEEN_POLLS
        finally:
            asyncio.get_running_loop().call_later(pause, self._passed_over.discard, sender)
        if not pause:
            self.hurry()
