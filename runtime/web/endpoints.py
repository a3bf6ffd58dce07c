"""What a channel declares, and what its handlers are given."""

from collections.abc import Awaitable, Callable
from typing import Any, Literal

from msgspec import Struct
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from flowc.runtime.web.access import Access, Audience
from flowc.runtime.web.service import Service
from flowc.runtime.web.wire import Refusal, decode_form


class HttpRequest(Struct):
    """A request that has been let in. `trusted`: it came with the token."""

    service: Service
    access: Access
    request: Request
    body: bytes
    trusted: bool

    def sender(self) -> str:
        sender: str = self.request.path_params["sender"]
        # The server puts this in place of any byte that is not UTF-8, so two users could come out as one.
        if "\ufffd" in sender:
            raise HTTPException(400, "the sender is not in UTF-8")
        return sender

    def query(self) -> dict[str, str]:
        """Without the token, which must not be stored or echoed."""
        return {
            name: value for name, value in decode_form(self.request.scope["query_string"]).items() if name != "token"
        }


class Endpoint(Struct, frozen=True):
    """Routing and OpenAPI are both made from these. The handler's docstring is the summary."""

    method: str
    path: str
    handler: Callable[[HttpRequest], Awaitable[Response]]
    open_to: Audience
    takes: Any = None
    gives: Any = None
    refusal: Callable[[str], Any] = Refusal
    # As in a Java servlet: the parameters are a form or a query, and the path may have `;name=value` parts.
    servlet: bool = False


class Health(Struct):
    status: Literal["ok"] = "ok"
