"""Gets bearer tokens by OAuth's client-credentials grant."""

import math
import time

import httpx2
import msgspec

from flowc.compiler.services.files import is_header_text
from flowc.compiler.services.servers import OAuthClient
from flowc.runtime.engine.core.requests import RequestError

DEFAULT_TIMEOUT = 5.0
# A token is replaced this long before it expires, so that it outlasts the call.
_MARGIN_SECONDS = 30.0


class _Grant(msgspec.Struct):
    access_token: str
    expires_in: float | None = None


class Tokens:
    def __init__(self, client: OAuthClient) -> None:
        self._client = client
        self._held = ("", -math.inf)

    async def get(self, http: httpx2.AsyncClient) -> str:
        token, until = self._held
        if time.monotonic() < until:
            return token
        grant = await self._ask(http)
        lifetime = math.inf if grant.expires_in is None else grant.expires_in - _MARGIN_SECONDS
        self._held = (grant.access_token, time.monotonic() + lifetime)
        return grant.access_token

    def forget(self) -> None:
        self._held = ("", -math.inf)

    async def _ask(self, http: httpx2.AsyncClient) -> _Grant:
        """Some issuers want the client's secret in the form, and others as a login."""
        client, form = self._client, dict(self._client.form)
        timeout = client.timeout or DEFAULT_TIMEOUT
        try:
            reply = await http.post(client.token_url, data=form, timeout=timeout)
            if reply.status_code in (400, 401):
                login = (form.pop("client_id"), form.pop("client_secret"))
                reply = await http.post(client.token_url, data=form, auth=login, timeout=timeout)
            grant = msgspec.json.decode(reply.content, type=_Grant, strict=False) if reply.is_success else None
        except (httpx2.HTTPError, ValueError) as error:
            raise RequestError(f"its `token_url` gave no token ({type(error).__name__})") from None
        if grant is None or not is_header_text(grant.access_token):
            raise RequestError(f"its `token_url` answered {reply.status_code}, with no token")
        return grant
