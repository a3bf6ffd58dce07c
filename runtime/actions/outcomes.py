"""Tells an action that failed from one whose result was lost on the way back."""

from collections.abc import Iterator

# A gateway passed the request on, and got no answer.
GATEWAY_FAILURES = frozenset({502, 504})

# By name, since HTTP clients and database drivers share no base class, and flowc need not import them.
_NEVER_SENT = frozenset({
    "ConnectionRefusedError", "gaierror", "SSLCertVerificationError",
    "ConnectError", "ConnectTimeout", "PoolTimeout",  # httpx, requests
    "NewConnectionError", "ConnectTimeoutError",  # urllib3, botocore
    "ClientConnectorError", "ConnectionTimeoutError",  # aiohttp
})  # fmt: skip
_LOST = frozenset({
    "TimeoutError", "ConnectionError", "IncompleteRead", "IncompleteReadError", "TimeoutExpired",
    "TimeoutException", "NetworkError", "RemoteProtocolError",  # httpx
    "Timeout", "ChunkedEncodingError", "ProtocolError",  # requests, urllib3
    "ClientConnectionError", "ClientPayloadError",  # aiohttp
    "SMTPServerDisconnected",
})  # fmt: skip


def may_have_run(error: BaseException) -> bool:
    """True for a timeout or a lost connection, also as the cause of another error, unless nothing was sent."""
    chain = list(_causes(error))
    kinds = [{kind.__name__ for kind in type(each).__mro__} for each in chain]
    if any(_status(each) in GATEWAY_FAILURES for each in chain):
        return True
    return any(_LOST & each for each in kinds) and not any(_NEVER_SENT & each for each in kinds)


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        inner = error.exceptions[0] if isinstance(error, BaseExceptionGroup) else None
        error = inner or error.__cause__ or error.__context__


def _status(error: BaseException) -> int | None:
    """Of the reply that an HTTP client raised this for."""
    status = getattr(getattr(error, "response", None), "status_code", None) or getattr(error, "status", None)
    return status if isinstance(status, int) else None
