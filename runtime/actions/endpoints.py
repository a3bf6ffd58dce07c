"""Reads `action_endpoint` from a project's `endpoints.yml`."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from msgspec import Struct

from flowc.compiler.diagnostics import CompileError, Report
from flowc.compiler.yaml.fields import Fields, read
from flowc.compiler.yaml.files import load_in, yaml_named
from flowc.compiler.yaml.nodes import Node, Pairs, Scalar
from flowc.compiler.yaml.shapes import TEXT, Key, MapOf, Record

if TYPE_CHECKING:
    from ssl import SSLContext

_VARIABLE = re.compile(r"\$\{(\w+)\}")
_ACTION_ENDPOINT = Record(
    "`action_endpoint`",
    {
        "actions_module": Key(TEXT, "The module to run actions from, in this process."),
        "url": Key(TEXT, "The action server's webhook."),
        "headers": Key(MapOf(TEXT), "Headers to send."),
        "params": Key(MapOf(TEXT), "Query parameters to send."),
        "basic_auth": Key(MapOf(TEXT), "A `username` and a `password`."),
        "token": Key(TEXT, "A token to send as a query parameter."),
        "token_name": Key(TEXT, "That parameter's name; `token` by default."),
        "cafile": Key(TEXT, "The certificates to trust."),
    },
)


class Endpoint(Struct, frozen=True):
    url: str
    headers: dict[str, str] = {}
    params: dict[str, str] = {}
    basic_auth: tuple[str, str] | None = None
    certificates: SSLContext | None = None


def url_problem(url: str) -> str | None:
    """The message leaves the URL out, since it may hold a password."""
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and url.isprintable()
    except ValueError:
        usable = False
    return None if usable else "the action server's URL must be like `http://host:5055/webhook`, or https"


def configured_actions(root: Path) -> Endpoint | str | None:
    """A server, or the name of a module, if the project says. Raises `CompileError` if that cannot be used."""
    path = yaml_named(root, "endpoints") or yaml_named(root / "config", "endpoints")
    report, found = Report(), None
    for document in load_in(root, path, report) if path else ():
        node = document.values.get("action_endpoint") if isinstance(document, Pairs) else None
        if node is not None and node.value() and (fields := read(node, _ACTION_ENDPOINT, report)):
            found = _text(fields, "actions_module") or _endpoint(fields, root)
    if (error := CompileError(report.in_order())).diagnostics:
        raise error
    return found


def _endpoint(fields: Fields, root: Path) -> Endpoint | None:
    if (url := _text(fields, "url")) is None:
        return None
    if url and (problem := url_problem(url)):
        fields.report.error("schema", problem, fields.keys["url"].span)
    headers, params, auth = (_texts(fields, key) for key in ("headers", "params", "basic_auth"))
    if not all(text.isascii() and text.isprintable() for pair in headers.items() for text in pair):
        fields.report.error("schema", "a header must be one line of ASCII", fields.keys["headers"].span)
    if token := _text(fields, "token"):
        params[_text(fields, "token_name") or "token"] = token
    login = (auth.get("username", ""), auth.get("password", "")) if auth else None
    return Endpoint(url, headers, params, login, _certificates(fields, root))


def _certificates(fields: Fields, root: Path) -> SSLContext | None:
    if not (name := _text(fields, "cafile")):
        return None
    import ssl

    try:
        return ssl.create_default_context(cafile=root / name)
    except OSError as error:
        problem = f"`{name}` holds no certificates" if isinstance(error, ssl.SSLError) else f"there is no file `{name}`"
        fields.report.error("unreadable-file", problem, fields.keys["cafile"].span)
        return None


def _text(fields: Fields, key: str) -> str | None:
    return _expanded(fields.nodes[key], fields.report) if key in fields else None


def _texts(fields: Fields, key: str) -> dict[str, str]:
    return {name.text: _expanded(node, fields.report) for name, node in fields.entries(key)}


def _expanded(node: Node, report: Report) -> str:
    """With each `${NAME}` taken from the environment; empty after an error."""
    if not isinstance(node, Scalar):
        report.error("schema", "this must be text", node.span)
        return ""
    if unset := [name for name in _VARIABLE.findall(node.text) if name not in os.environ]:
        report.error("unset-variable", f"the environment variable `{unset[0]}` is not set", node.span)
        return ""
    return _VARIABLE.sub(lambda match: os.environ[match[1]], node.text)
