"""The assistant as the channels use it: within its limits, never blocking the loop, and tending idle conversations."""

import asyncio
import logging
import math
import time
from collections.abc import Callable
from functools import partial
from itertools import takewhile
from typing import Any, ParamSpec, TypeVar

from msgspec.structs import replace
from starlette.exceptions import HTTPException
from starlette.requests import Request

from flowc.compiler.model import Program
from flowc.runtime import Assistant, Reply, TurnError
from flowc.runtime.concurrency.tasks import TurnTask
from flowc.runtime.concurrency.threads import COMPUTING
from flowc.runtime.conversations.inputs import checked_input
from flowc.runtime.engine.state.messages import OutsideEvent
from flowc.runtime.stores import StoreError
from flowc.runtime.telemetry.metrics import Metrics
from flowc.runtime.web.channel import PushingChannel
from flowc.runtime.web.delivery import Courier
from flowc.runtime.web.polling import in_thread
from flowc.runtime.web.reminding import Alarm
from flowc.runtime.web.sweeps import Sweeper

MAX_MESSAGES_PER_MINUTE = 30_000
MAX_COUNTED_SENDERS = 10_000
MAX_TURNS = 10_000
# Turns that have waited this long for the processor show that it cannot keep up.
MAX_QUEUE_SECONDS = 3.0
MAX_CHECK_SECONDS = 2.0
MAX_RETRY_SECONDS = 30
_RETRIES_A_SECOND = 50
# Most turns have begun by then, and need nobody to watch their client. Ticks slow down with a busy loop, as turns do.
_TICKS_UNWATCHED, _TICK_SECONDS = 10, 0.004

P = ParamSpec("P")
T = TypeVar("T")

log = logging.getLogger("flowc.server")


class RateLimit:
    """Counts each sender's messages. The count starts over each minute, or sooner to keep its memory flat."""

    def __init__(self, per_minute: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._per_minute = per_minute
        self._clock = clock
        self._counts: dict[int, int] = {}
        self._until = -math.inf

    def count(self, sender: str) -> None:
        now, key = self._clock(), hash(sender)
        if now >= self._until or len(self._counts) > MAX_COUNTED_SENDERS:
            self._counts.clear()
            self._until = now + 60
        self._counts[key] = sent = self._counts.get(key, 0) + 1
        if sent > self._per_minute:
            message = f"this sender has sent more than {self._per_minute:,} messages in a minute"
            raise HTTPException(429, message, {"Retry-After": str(math.ceil(self._until - now))})


class BackOff:
    """Spreads out the return of clients that were refused together, so that refusing them leaves time for turns."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._second = self._refused = 0

    def seconds(self) -> int:
        second = int(self._clock())
        self._second, self._refused = second, self._refused + 1 if second == self._second else 0
        return min(1 + self._refused // _RETRIES_A_SECOND, MAX_RETRY_SECONDS)


class Service:
    def __init__(
        self, assistant: Assistant, rate_limit: int = MAX_MESSAGES_PER_MINUTE, max_turns: int = MAX_TURNS
    ) -> None:
        self.assistant = assistant
        self.metrics = Metrics()
        assistant.observers.append(self.metrics)
        self._rate = RateLimit(rate_limit)
        self._room = max_turns
        self._back_off = BackOff()
        self._watch = _Watch()
        self._sweeper: Sweeper | None = None
        self.channels: dict[str, PushingChannel] = {}
        self._courier: Courier | None = None
        self._alarm: Alarm | None = None
        self._check: asyncio.Future[None] | None = None

    async def send(
        self,
        sender: str,
        text: str | None,
        client: Request | None = None,
        *,
        event: OutsideEvent | None = None,
        pushed: bool = False,
        **request: Any,
    ) -> Reply:
        """If the `client`, whose body has been read, leaves before the turn begins, this raises `Dropped`.

        A reply that is `pushed` is delivered to the user by the server, and not by the caller.
        """
        if sender.isspace():
            raise HTTPException(400, "the sender is blank")
        if self._courier is not None and event is None:
            await self._courier.await_receipt(sender)
        if self._room <= 0 or COMPUTING.delay > MAX_QUEUE_SECONDS:
            self.metrics.refused()
            wait = {"Retry-After": str(self._back_off.seconds())}
            raise HTTPException(503, "the server has more turns than it can take; try again", wait)
        self._rate.count(sender)
        if self._sweeper is None:  # A mounted app is never told that it has started.
            self.start()
        assistant = self.assistant
        checked = checked_input(assistant.program, sender, assistant.clock(), text, **request)
        if event is not None or pushed:
            checked = replace(checked, event=event, outbox=self.channels if pushed else None)
        turn = assistant.start_turn(checked)
        if client is not None and not turn.has_begun:
            self._watch.add(turn, client)
        self._room -= 1
        try:
            reply = await turn
        except TurnError as error:
            log.error("%s", error.fault)
            raise
        finally:
            self._room += 1
            self._watch.discard(turn)
        if pushed:
            self._expect(sender, reply)
        return reply

    def _expect(self, sender: str, reply: Reply) -> None:
        if self._courier is not None:
            self._courier.expect(sender, reply)

    def hurry(self) -> None:
        """A user can now be reached, for whom messages may be waiting."""
        if self._sweeper is None:
            self.start()
        if self._courier is not None:
            self._courier.hurry()

    async def check_store(self) -> None:
        """Anyone may ask, so all who do at once share one query."""
        if self._check is None or self._check.done():
            self._check = self.in_thread(self.assistant.store.check)
            self._check.add_done_callback(lambda done: done.cancelled() or done.exception())
        check = self._check
        await asyncio.wait([check], timeout=MAX_CHECK_SECONDS)
        if not check.done():
            raise StoreError(f"the store did not answer within {MAX_CHECK_SECONDS:g} s")
        check.result()

    def in_thread(self, work: Callable[P, T], *arguments: P.args, **named: P.kwargs) -> asyncio.Future[T]:
        return in_thread(partial(work, *arguments, **named))

    def reload(self, program: Program) -> None:
        self.assistant.reload(program)

    def start(self) -> None:
        self._sweeper = Sweeper(self.assistant)
        self._alarm = Alarm(self.assistant, self.channels, self._expect)
        self._courier = Courier(self.assistant.store, self.channels) if self.channels else None

    async def stop(self) -> None:
        await asyncio.gather(*(each.stop() for each in (self._sweeper, self._alarm, self._courier) if each))
        self._sweeper = self._alarm = self._courier = None
        for channel in self.channels.values():
            await channel.close()


class _Watch:
    """Drops each turn whose client leaves before it has begun."""

    _timer: asyncio.TimerHandle

    def __init__(self) -> None:
        self._ticks = 0
        self._unwatched: dict[TurnTask[Reply], tuple[Request, int]] = {}
        self._listeners: dict[TurnTask[Reply], asyncio.Task[None]] = {}

    def add(self, turn: TurnTask[Reply], client: Request) -> None:
        if not self._unwatched:
            self._timer = asyncio.get_running_loop().call_later(_TICK_SECONDS, self._tick)
        self._unwatched[turn] = client, self._ticks + _TICKS_UNWATCHED

    def discard(self, turn: TurnTask[Reply]) -> None:
        if self._unwatched.pop(turn, None) and not self._unwatched:
            self._timer.cancel()
        if turn in self._listeners:
            self._listeners.pop(turn).cancel()

    def _tick(self) -> None:
        self._ticks += 1
        for turn, (client, _) in [*takewhile(lambda each: each[1][1] <= self._ticks, self._unwatched.items())]:
            del self._unwatched[turn]
            if not turn.has_begun:
                self._listeners[turn] = asyncio.create_task(self._listen(turn, client))
        if self._unwatched:
            self._timer = asyncio.get_running_loop().call_later(_TICK_SECONDS, self._tick)

    async def _listen(self, turn: TurnTask[Reply], client: Request) -> None:
        if (await client.receive())["type"] == "http.disconnect":
            turn.drop()
