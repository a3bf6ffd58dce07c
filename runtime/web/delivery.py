"""Delivers the outbox. Any server may take a message, and one that dies leaves it to the others."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial

import msgspec

from flowc.runtime import Message, Reply
from flowc.runtime.conversations.pushing import said_in
from flowc.runtime.stores import Claimed, Store
from flowc.runtime.web.channel import PushingChannel, Refused, Undeliverable
from flowc.runtime.web.polling import Poller, in_thread

LEASE_SECONDS = 30.0
MAX_PUSH_SECONDS = 10.0
MAX_SECONDS_BETWEEN_ATTEMPTS = 300.0
# About a day.
MAX_ATTEMPTS = 300
MAX_USERS_AT_ONCE = 500

_PAGE = 500
_MAX_SECONDS_FOR_A_RECEIPT = 1.0

log = logging.getLogger("flowc.server")


class Courier(Poller):
    job = "the outbox could not be delivered"

    def __init__(self, store: Store, channels: Mapping[str, PushingChannel]) -> None:
        self._store, self._channels = store, channels
        # Replies whose secrets are masked in the outbox, by sender and turn.
        self._unmasked: dict[tuple[str, int], list[Message]] = {}
        self._under_way: dict[str, asyncio.Event] = {}
        super().__init__()

    def expect(self, sender: str, reply: Reply) -> None:
        """For a turn whose messages have just gone to the outbox."""
        if reply.record.masked and not reply.repeated:
            key = sender, reply.record.index
            self._unmasked[key] = said_in(reply.events)
            asyncio.get_running_loop().call_later(LEASE_SECONDS, self._unmasked.pop, key, None)
        self.hurry()

    async def await_receipt(self, sender: str) -> None:
        """A quick answer may arrive before the push of its question has been noted as delivered."""
        if (done := self._under_way.get(sender)) is not None:
            with suppress(TimeoutError):
                await asyncio.wait_for(done.wait(), _MAX_SECONDS_FOR_A_RECEIPT)

    @contextmanager
    def _pushing_to(self, sender: str) -> Iterator[None]:
        done = self._under_way[sender] = asyncio.Event()
        try:
            yield
        finally:
            done.set()
            if self._under_way.get(sender) is done:
                del self._under_way[sender]

    async def poll(self) -> None:
        for name, senders in [*self._audiences()]:
            if (room := MAX_USERS_AT_ONCE - len(self.tasks)) <= 0:
                return
            claimed = await in_thread(partial(self._store.claim, time.time(), LEASE_SECONDS, room, [name], senders))
            by_sender = defaultdict(list)
            for each in claimed:
                by_sender[each.sender].append(each)
            for queue in by_sender.values():
                self.start(self._deliver(self._channels[name], queue))

    def _audiences(self) -> Iterator[tuple[str, list[str] | None]]:
        for name, channel in self._channels.items():
            if (reachable := channel.reachable()) is None:
                yield name, None
            else:
                senders = [*reachable]
                yield from ((name, senders[at : at + _PAGE]) for at in range(0, len(senders), _PAGE))

    async def _deliver(self, channel: PushingChannel, queue: list[Claimed]) -> None:
        """In order, and only while no other server can have taken them over."""
        deadline = time.monotonic() + LEASE_SECONDS - MAX_PUSH_SECONDS
        for at, each in enumerate(queue):
            with self._pushing_to(each.sender):
                pause = await self._attempt(channel, each) if time.monotonic() < deadline else 0.0
                if pause is None:
                    await in_thread(partial(self._store.acknowledge, each.sender, each.message.id))
                    continue
            for waiting in reversed(queue[at:]):
                await in_thread(partial(self._store.postpone, each.sender, waiting.message.id, time.time() + pause))
            return
        self.hurry()  # Later messages were held back behind these.

    async def _attempt(self, channel: PushingChannel, claimed: Claimed) -> float | None:
        """The seconds until the next attempt, or None if there is to be none."""
        payload = claimed.message.payload
        real = self._unmasked.get((claimed.sender, payload.get("turn", 0)))
        message = real[payload["place"]] if real else msgspec.convert(payload["message"], Message)
        try:
            async with asyncio.timeout(MAX_PUSH_SECONDS):
                await channel.push(claimed.sender, message, claimed.message.id)
        except Undeliverable as error:
            log.error("the channel `%s` has dropped a message: %s", channel.name, error)
        except Exception as error:
            if claimed.attempts < MAX_ATTEMPTS:
                # The log leaves out an exception's own words, but these are flowc's.
                cause, trace = (f": {error}", None) if isinstance(error, Refused) else ("", error)
                log.warning(
                    "the channel `%s` failed to push, and will try again%s", channel.name, cause, exc_info=trace
                )
                return min(2.0 ** (claimed.attempts - 1), MAX_SECONDS_BETWEEN_ATTEMPTS)
            log.error("the channel `%s` has dropped a message after %d attempts", channel.name, MAX_ATTEMPTS)
        return None
