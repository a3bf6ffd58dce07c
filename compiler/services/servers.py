"""Reads `mcp_servers` from `endpoints.yml`."""

from typing import Any

from msgspec import Struct

from flowc.compiler.diagnostics import did_you_mean
from flowc.compiler.model import Program
from flowc.compiler.services.files import Configuration, is_header_text, maps_in
from flowc.compiler.yaml.fields import Fields, read
from flowc.compiler.yaml.nodes import Pairs, Scalar
from flowc.compiler.yaml.shapes import ANYTHING, NUMBER, TEXT, Key, ListOf, MapOf, Record, choice

_OAUTH = Record(
    "`oauth`",
    {
        "token_url": Key(TEXT, "Where tokens are issued.", required=True),
        "client_id": Key(TEXT, "The client.", required=True),
        "client_secret": Key(TEXT, "Its secret, written `${NAME}`.", required=True),
        "scope": Key(TEXT, "The scope to ask for."),
        "audience": Key(TEXT, "The audience to ask for."),
        "timeout": Key(NUMBER, "Seconds to wait for a token."),
    },
)
_FROM_SLOT = Record(
    "an item of `from_slots`",
    {"slot": Key(TEXT, "The slot.", required=True), "param": Key(TEXT, "Its key in `_meta`.", required=True)},
)
_META_MAP = Record(
    "`meta_map`",
    {"static": Key(MapOf(ANYTHING), "Values to send."), "from_slots": Key(ListOf(_FROM_SLOT), "Slots to send.")},
)
_SERVER = Record(
    "an MCP server",
    {
        "name": Key(TEXT, "The name that `mcp_server` uses.", required=True),
        "url": Key(TEXT, "Its URL, with the path.", required=True),
        "type": Key(choice("http", "https"), "The transport."),
        "api_key": Key(TEXT, "A key, written `${NAME}`."),
        "header_name": Key(TEXT, "The header for the key; `Authorization` by default."),
        "header_format": Key(TEXT, "That header's value, with `{key}` in it."),
        "token": Key(TEXT, "A bearer token, written `${NAME}`."),
        "oauth": Key(_OAUTH, "A client that gets its own tokens."),
        "meta_map": Key(_META_MAP, "What each call carries in `_meta`."),
    },
)


class OAuthClient(Struct, frozen=True):
    """`form` has the fields of a request for a token."""

    token_url: str
    form: dict[str, str]
    timeout: float | None


class McpServer(Struct, frozen=True):
    """`meta_slots` maps a key of `_meta` to the slot that fills it."""

    name: str
    url: str
    headers: dict[str, str]
    oauth: OAuthClient | None
    meta: dict[str, Any]
    meta_slots: dict[str, str]


def server_entries(files: Configuration) -> dict[str, Pairs]:
    found: dict[str, Pairs] = {}
    for entry in maps_in(files.endpoints.values.get("mcp_servers")):
        if isinstance(name := entry.values.get("name"), Scalar):
            if name.text in found:
                files.report.error("duplicate-name", f"another MCP server is called `{name.text}`", name.span)
            found[name.text] = entry
    return found


def read_server(files: Configuration, entry: Pairs, program: Program) -> McpServer | None:
    if (fields := read(entry, _SERVER, files.report)) is None:
        return None
    meta = fields.child("meta_map", _META_MAP)
    slots = {}
    for each in meta.children("from_slots", _FROM_SLOT) if meta else ():
        slot = slots[each.text("param") or ""] = each.text("slot") or ""
        if slot not in program.slots:
            hint = did_you_mean(slot, program.slots)
            files.report.error("undeclared-slot", f"there is no slot `{slot}`", each.nodes["slot"].span, hint)
    oauth = fields.child("oauth", _OAUTH)
    return McpServer(
        name=fields.text("name") or "",
        url=files.url(fields, "url") or "",
        headers=_headers(files, fields),
        oauth=_oauth_client(files, oauth) if oauth else None,
        meta=files.value(meta.nodes["static"]) if meta and "static" in meta else {},
        meta_slots=slots,
    )


def _headers(files: Configuration, fields: Fields) -> dict[str, str]:
    headers = {"Authorization": f"Bearer {token}"} if (token := files.secret(fields, "token")) else {}
    if key := files.secret(fields, "api_key"):
        name = fields.text("header_name") or "Authorization"
        form = fields.text("header_format") or ("Bearer {key}" if name.lower() == "authorization" else "{key}")
        if "{key}" not in form or not is_header_text(name + form):
            hint = "write one line of ASCII with `{key}` in it"
            span = (fields.keys.get("header_format") or fields.keys["header_name"]).span
            files.report.error("schema", "this header cannot carry the key", span, hint)
        headers[name] = form.replace("{key}", key)
    return headers


def _oauth_client(files: Configuration, fields: Fields) -> OAuthClient:
    form = {key: files.text(fields, key) or "" for key in ("client_id", "scope", "audience") if key in fields}
    form |= {"grant_type": "client_credentials", "client_secret": files.secret(fields, "client_secret") or ""}
    return OAuthClient(files.url(fields, "token_url") or "", form, fields.number("timeout"))
