"""Reads `action_endpoint` from a project's `endpoints.yml`."""

from __future__ import annotations

from base64 import b64encode
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

from msgspec import Struct

from flowc.compiler.diagnostics import Report
from flowc.compiler.services.files import HTTP_SERVER_KEYS, Configuration, is_http_url
from flowc.compiler.yaml.fields import Fields, read
from flowc.compiler.yaml.shapes import TEXT, Key, Record

if TYPE_CHECKING:
    from ssl import SSLContext

_ACTION_ENDPOINT = Record(
    "`action_endpoint`",
    {
        "actions_module": Key(TEXT, "The module to run actions from, in this process."),
        "url": Key(TEXT, "The action server's webhook."),
        **HTTP_SERVER_KEYS,
    },
)


class Endpoint(Struct, frozen=True):
    url: str
    headers: dict[str, str] = {}
    params: dict[str, str] = {}
    basic_auth: tuple[str, str] | None = None
    certificates: SSLContext | None = None

    def request_url(self) -> str:
        """With the parameters, and without the login."""
        url = urlsplit(self.url)
        query = (
            urlencode(dict(parse_qsl(url.query, keep_blank_values=True)) | self.params) if self.params else url.query
        )
        return url._replace(netloc=url.netloc.rpartition("@")[2], query=query).geturl()

    def request_headers(self) -> dict[str, str]:
        headers = {"content-type": "application/json"} | {name.lower(): each for name, each in self.headers.items()}
        url = urlsplit(self.url)
        in_url = (unquote(url.username or ""), unquote(url.password or ""))
        if any(login := self.basic_auth or in_url):
            headers["authorization"] = f"Basic {b64encode(':'.join(login).encode()).decode()}"
        return headers


def url_problem(url: str, what: str = "the action server") -> str | None:
    """The message leaves the URL out, since it may hold a password."""
    return None if is_http_url(url) else f"{what}'s URL must be like `http://host:5055/webhook`, or https"


def configured_actions(root: Path) -> Endpoint | str | None:
    """A server, or the name of a module, if the project says. Raises `CompileError` if that cannot be used."""
    files, found = Configuration(root, Report()), None
    node = files.endpoints.values.get("action_endpoint")
    if node is not None and node.value() and (fields := read(node, _ACTION_ENDPOINT, files.report)):
        found = files.text(fields, "actions_module") or read_endpoint(files, fields)
    files.report.raise_errors()
    return found


def read_endpoint(files: Configuration, fields: Fields, what: str = "the action server") -> Endpoint | None:
    if (url := files.text(fields, "url")) is None:
        return None
    if url and (problem := url_problem(url, what)):
        fields.report.error("schema", problem, fields.keys["url"].span)
    headers = files.headers(fields, "headers")
    params, auth = (files.texts(fields, key) for key in ("params", "basic_auth"))
    if token := files.text(fields, "token"):
        params[files.text(fields, "token_name") or "token"] = token
    login = (auth.get("username", ""), auth.get("password", "")) if auth else None
    return Endpoint(url, headers, params, login, _certificates(files, fields))


def _certificates(files: Configuration, fields: Fields) -> SSLContext | None:
    if not (name := files.text(fields, "cafile")):
        return None
    import ssl

    try:
        return ssl.create_default_context(cafile=files.root / name)
    except OSError as error:
        problem = f"`{name}` holds no certificates" if isinstance(error, ssl.SSLError) else f"there is no file `{name}`"
        fields.report.error("unreadable-file", problem, fields.keys["cafile"].span)
        return None
