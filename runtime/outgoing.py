"""The HTTP client for calls that a turn waits for. Its cost does not grow with the calls that are open."""

import asyncio
import ssl
import weakref
from collections.abc import AsyncGenerator, Mapping
from contextlib import suppress
from typing import TypeAlias

import aiohttp
from msgspec import Struct

from flowc.runtime.concurrency.loops import before_the_loop_ends

MAX_REPLY_BYTES = 10_000_000
MAX_CONNECT_SECONDS = 10.0
# Shorter than servers usually keep an idle connection, since a request on one that they have just closed is lost.
_KEEP_ALIVE_SECONDS = 4.0

_Sessions: TypeAlias = dict[asyncio.AbstractEventLoop, tuple[aiohttp.ClientSession, AsyncGenerator[None, None]]]


class HttpFailure(Exception):
    """No whole reply came. The message follows the server's name, as in "the model {error}", and holds no URL.

    `sent`: the server may have got the request.
    """

    def __init__(self, message: str, sent: bool, timed_out: bool = False) -> None:
        super().__init__(message)
        self.sent, self.timed_out = sent, timed_out


class HttpReply(Struct, frozen=True):
    status: int
    headers: Mapping[str, str]
    content: bytes


class HttpClient:
    """Serves any number of event loops. It keeps no cookies, follows no redirect, and never repeats a POST.

    With `trust_env`, it goes through the proxy that the environment names.
    """

    def __init__(
        self,
        headers: Mapping[str, str] | None = None,
        *,
        certificates: ssl.SSLContext | None = None,
        trust_env: bool = False,
    ) -> None:
        self._headers = {"Accept-Encoding": "identity", **(headers or {})}
        self._certificates, self._trust_env = certificates, trust_env
        self._sessions: _Sessions = {}
        weakref.finalize(self, _close_all, self._sessions)

    async def request(
        self,
        method: str,
        url: str,
        content: bytes | None = None,
        *,
        headers: Mapping[str, str] | None = None,
        timeout: float | None = None,
    ) -> HttpReply:
        """`timeout` is for the whole exchange. Raises `HttpFailure`, but for no status."""
        limits = aiohttp.ClientTimeout(total=timeout, sock_connect=MAX_CONNECT_SECONDS)
        try:
            async with self._session().request(
                method, url, data=content, headers=headers, timeout=limits, allow_redirects=False
            ) as response:
                return HttpReply(response.status, response.headers, await _read(response))
        except aiohttp.ClientConnectorError as error:
            cause = error.os_error.strerror or type(error.os_error).__name__
            raise HttpFailure(f"cannot be reached: {cause}", sent=False) from None
        except aiohttp.ConnectionTimeoutError:
            raise HttpFailure("cannot be reached: it accepts no connection", sent=False) from None
        except TimeoutError:
            raise HttpFailure(f"did not answer within {timeout or 0:g} s", sent=True, timed_out=True) from None
        except ValueError:
            raise HttpFailure("cannot be reached: the URL or a header is malformed", sent=False) from None
        except (aiohttp.ClientError, OSError) as error:
            raise HttpFailure(f"cannot be reached: the connection broke ({type(error).__name__})", sent=True) from None

    def close(self) -> None:
        """From any thread. Each loop closes its own connections."""
        _close_all(self._sessions)

    def _session(self) -> aiohttp.ClientSession:
        loop = asyncio.get_running_loop()
        if loop not in self._sessions:
            connector = aiohttp.TCPConnector(
                limit=0, keepalive_timeout=_KEEP_ALIVE_SECONDS, ssl=self._certificates or True
            )
            session = aiohttp.ClientSession(
                connector=connector,
                headers=self._headers,
                cookie_jar=aiohttp.DummyCookieJar(),
                trust_env=self._trust_env,
            )
            sessions = self._sessions

            async def close() -> None:
                sessions.pop(loop, None)
                await session.close()

            sessions[loop] = session, before_the_loop_ends(close)
        return self._sessions[loop][0]


def _close_all(sessions: _Sessions) -> None:
    for loop, (_, guard) in sessions.copy().items():
        with suppress(RuntimeError):  # The loop is closed.
            loop.call_soon_threadsafe(_start_closing, guard)


def _start_closing(guard: AsyncGenerator[None, None]) -> None:
    async def close_once() -> None:
        """It may be asked for again before it has begun, as when a client is closed and then collected."""
        if not getattr(guard, "ag_running", False):
            await guard.aclose()

    asyncio.ensure_future(close_once())  # noqa: RUF006 - the loop holds it until its connections are closed


async def _read(response: aiohttp.ClientResponse) -> bytes:
    content = bytearray()
    while chunk := await response.content.readany():
        content += chunk
        if len(content) > MAX_REPLY_BYTES:
            raise HttpFailure(f"sent more than {MAX_REPLY_BYTES // 1_000_000} MB", sent=True)
    return bytes(content)
