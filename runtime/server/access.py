"""Who may do what. A sender id opens that user's memory, so even chatting is closed to strangers."""

import hmac
import re
from collections.abc import Collection, Mapping
from functools import lru_cache
from ipaddress import ip_address
from typing import Literal, TypeAlias
from urllib.parse import parse_qs, unquote_to_bytes

from starlette.exceptions import HTTPException
from starlette.types import Scope

# Who may chat without the token: nobody, the programs on this machine, or whoever reaches the app.
Guests: TypeAlias = Literal["none", "local", "anyone"]
Audience: TypeAlias = Literal["anyone", "guests", "token"]
Headers: TypeAlias = Mapping[bytes, bytes]

_ORIGIN = re.compile(r"\*|[a-z][a-z0-9+.-]*://[a-z0-9.:\[\]_-]+")
_FORWARDING = frozenset((b"forwarded", b"x-forwarded-for", b"x-real-ip"))
_BROWSER_MARKS = frozenset((b"origin", b"referer", b"sec-fetch-site"))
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

    def admit(self, open_to: Audience, scope: Scope, headers: Headers) -> bool:
        """Raises if the request may not go on, and else says whether it has the token."""
        if open_to == "anyone":
            return False
        if self._token is not None and (given := _given_token(scope, headers)) is not None:
            if not hmac.compare_digest(given, self._token):
                raise _unauthorised("the token is wrong")
            return True
        is_guest = self._guests == "anyone" or (self._guests == "local" and _is_local(scope, headers))
        if open_to == "token" or not is_guest:
            raise self.needs_token("this request")
        if not _BROWSER_MARKS.isdisjoint(headers) and not self._allows_page(headers):
            raise HTTPException(403, "pages of that origin may not use this server; allow one with --cors")
        return False

    def needs_token(self, what: str) -> HTTPException:
        remedy = "send `Authorization: Bearer TOKEN`" if self._token else "start the server with FLOWC_TOKEN set"
        return _unauthorised(f"{what} needs the token: {remedy}")

    def _allows_page(self, headers: Headers) -> bool:
        """CORS only hides the reply: a form or an image on any site would still take a turn."""
        page = headers.get(b"origin") or b"/".join(headers.get(b"referer", b"").split(b"/")[:3])
        if "*" in self.origins or page.decode("latin-1") in self.origins:
            return True
        if (site := headers.get(b"sec-fetch-site")) is not None:
            return site in (b"same-origin", b"none")
        return page.partition(b"://")[2] == headers.get(b"host")


def parse_origin(text: str) -> str:
    """As a browser spells it in the `Origin` header."""
    origin = text.lower().removesuffix("/")
    if not _ORIGIN.fullmatch(origin):
        raise ValueError(f"{text!r} is not an origin; write one such as https://shop.example")
    return origin


@lru_cache(maxsize=64)
def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def _is_local(scope: Scope, headers: Headers) -> bool:
    """A proxy on this machine speaks for others, and so does a browser whose page has rebound its name to here."""
    client = scope.get("client")
    return (
        client is not None
        and is_loopback(client[0])
        and _names_loopback(headers.get(b"host", b""))
        and _FORWARDING.isdisjoint(headers)
    )


@lru_cache(maxsize=64)
def _names_loopback(authority: bytes) -> bool:
    return is_loopback(re.sub(r":\d+\Z", "", authority.decode("latin-1")).strip("[]"))


def _given_token(scope: Scope, headers: Headers) -> bytes | None:
    scheme, _, credentials = headers.get(b"authorization", b"").partition(b" ")
    if scheme.lower() == b"bearer":
        return credentials.strip()
    query: bytes = scope["query_string"]
    if b"token=" in query and (given := parse_qs(query.decode("latin-1")).get("token")):
        return given[0].encode()
    path: bytes = scope.get("raw_path") or b""
    found = _PATH_TOKEN.search(path)
    return unquote_to_bytes(found[1]) if found else None


def _unauthorised(why: str) -> HTTPException:
    return HTTPException(401, why, {"WWW-Authenticate": "Bearer"})
