"""Who may do what. A sender id opens that user's memory, so even chatting is closed to strangers."""

import hmac
import re
from collections.abc import Collection
from ipaddress import ip_address
from typing import Literal, TypeAlias
from urllib.parse import unquote_to_bytes

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import Request

# Who may chat without the token: nobody, the programs on this machine, or whoever reaches the app.
Guests: TypeAlias = Literal["none", "local", "anyone"]
# Operators have the token or, where those are guests, are programs on this machine.
Audience: TypeAlias = Literal["anyone", "guests", "operators", "token"]

_ORIGIN = re.compile(r"\*|[a-z][a-z0-9+.-]*://[a-z0-9.:\[\]_-]+")
_FORWARDING = frozenset(("forwarded", "x-forwarded-for", "x-real-ip"))
_BROWSER_MARKS = frozenset(("origin", "referer", "sec-fetch-site"))
# Teneo's client cannot add a header or a query, so its URL carries the token as it does the session id.
_PATH_TOKEN = re.compile(rb";token=([^;/]*)")


class Access:
    def __init__(self, token: str | None, guests: Guests, origins: Collection[str]) -> None:
        if guests not in ("none", "local", "anyone"):
            raise ValueError(f"guests is `none`, `local` or `anyone`, not {guests!r}")
        # A secret that was read from a file often ends in a line break, which no header can hold.
        self._token = (token or "").strip().encode() or None
        self._guests = guests
        self.origins = [parse_origin(each) for each in origins]

    def admit(self, open_to: Audience, request: Request) -> bool:
        """Raises if the request may not go on, and else says whether it has the token."""
        if open_to == "anyone":
            return False
        if self._token is not None and (given := _given_token(request)) is not None:
            if not hmac.compare_digest(given, self._token):
                raise _unauthorised("the token is wrong")
            return True
        is_guest = (self._guests == "anyone" and open_to == "guests") or (
            self._guests == "local" and _is_local(request)
        )
        if open_to == "token" or not is_guest:
            raise self.needs_token("this request")
        self.admit_page(request.headers)
        return False

    def admit_page(self, headers: Headers) -> None:
        if not _BROWSER_MARKS.isdisjoint(headers) and not self._allows_page(headers):
            raise HTTPException(403, "pages of that origin may not use this server; allow one with --cors")

    def needs_token(self, what: str) -> HTTPException:
        remedy = "send `Authorization: Bearer TOKEN`" if self._token else "start the server with FLOWC_TOKEN set"
        return _unauthorised(f"{what} needs the token: {remedy}")

    def _allows_page(self, headers: Headers) -> bool:
        """CORS only hides the reply: a form or an image on any site would still take a turn."""
        page = headers.get("origin") or "/".join(headers.get("referer", "").split("/")[:3])
        if "*" in self.origins or page in self.origins:
            return True
        if (site := headers.get("sec-fetch-site")) is not None:
            return site in ("same-origin", "none")
        return page.partition("://")[2] == headers.get("host")


def parse_origin(text: str) -> str:
    """As a browser spells it in the `Origin` header."""
    origin = text.lower().removesuffix("/")
    if not _ORIGIN.fullmatch(origin):
        raise ValueError(f"{text!r} is not an origin; write one such as https://shop.example")
    return origin


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def _is_local(request: Request) -> bool:
    """A proxy on this machine speaks for others, and so does a browser whose page has rebound its name to here."""
    client, host = request.client, re.sub(r":\d+\Z", "", request.headers.get("host", "")).strip("[]")
    return (
        client is not None
        and is_loopback(client.host)
        and is_loopback(host)
        and _FORWARDING.isdisjoint(request.headers)
    )


def _given_token(request: Request) -> bytes | None:
    scheme, _, credentials = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return credentials.encode("latin-1").strip()
    if given := request.query_params.get("token"):
        return given.encode()
    found = _PATH_TOKEN.search(request.scope.get("raw_path") or b"")
    return unquote_to_bytes(found[1]) if found else None


def _unauthorised(why: str) -> HTTPException:
    return HTTPException(401, why, {"WWW-Authenticate": "Bearer"})
