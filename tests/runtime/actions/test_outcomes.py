"""Which failures leave it unknown whether an action did its work."""

import urllib.error

import httpx
import pytest

from flowc.runtime.actions.outcomes import may_have_run


def caused_by(error, cause):
    error.__cause__ = cause
    return error


def answered(status):
    request = httpx.Request("POST", "http://bank.invalid")
    return httpx.HTTPStatusError("", request=request, response=httpx.Response(status))


@pytest.mark.parametrize(
    ("error", "unknown"),
    [
        (TimeoutError(), True),
        (ConnectionResetError(), True),
        (httpx.ReadTimeout(""), True),
        (httpx.RemoteProtocolError(""), True),
        (caused_by(RuntimeError(), TimeoutError()), True),
        (ExceptionGroup("", [TimeoutError()]), True),
        (answered(504), True),
        (urllib.error.HTTPError("", 502, "", None, None), True),
        (answered(500), False),
        (ValueError(), False),
        (ConnectionRefusedError(), False),
        (caused_by(ConnectionError(), ConnectionRefusedError()), False),
        (caused_by(httpx.ConnectTimeout(""), TimeoutError()), False),
    ],
)
def test_only_a_lost_result_is_unknown(error, unknown):
    assert may_have_run(error) is unknown
