"""Loads `config.yml` and `endpoints.yml`, and fills in the environment variables that they name."""

import os
import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from flowc.compiler.diagnostics import Report
from flowc.compiler.model import Span
from flowc.compiler.services.support import COMPONENTS
from flowc.compiler.yaml.fields import Fields
from flowc.compiler.yaml.files import configuration_file, load_in
from flowc.compiler.yaml.nodes import Items, Node, Pairs, Scalar
from flowc.compiler.yaml.shapes import TEXT, Key, MapOf

VARIABLE = re.compile(r"\$\{(\w+)\}")
SETTINGS = Span("settings")
# Beside the `url` of a server that flowc posts to.
HTTP_SERVER_KEYS = {
    "headers": Key(MapOf(TEXT), "Headers to send."),
    "params": Key(MapOf(TEXT), "Query parameters to send."),
    "basic_auth": Key(MapOf(TEXT), "A `username` and a `password`."),
    "token": Key(TEXT, "A token to send as a query parameter."),
    "token_name": Key(TEXT, "That parameter's name; `token` by default."),
    "cafile": Key(TEXT, "The certificates to trust."),
}


class Configuration:
    """Without `expand`, `${NAME}` stays as it is written, so that a project can be checked where its keys are not."""

    def __init__(self, root: str | Path, report: Report, expand: bool = True) -> None:
        self.root = Path(root)
        self.report = report
        self.expand = expand

    @cached_property
    def config(self) -> Pairs:
        return self._load("config")

    @cached_property
    def endpoints(self) -> Pairs:
        return self._load("endpoints")

    @cached_property
    def credentials(self) -> Pairs:
        return self._load("credentials")

    def components(self, section: str, *endings: str) -> Iterator[Pairs]:
        """The entries of `pipeline` or `policies` whose name, which may be a dotted path, has one of the endings."""
        assert all(COMPONENTS[each] is None for each in endings), "`check` would say that it is not run"
        for entry in maps_in(self.config.values.get(section)):
            if isinstance(name := entry.values.get("name"), Scalar) and name.text.endswith(endings):
                yield entry

    def text(self, fields: Fields, key: str) -> str | None:
        return self.expanded(fields.nodes[key]) if key in fields else None

    def texts(self, fields: Fields, key: str) -> dict[str, str]:
        return {name.text: self.expanded(node) for name, node in fields.entries(key)}

    def headers(self, fields: Fields, key: str) -> dict[str, str]:
        headers = self.texts(fields, key)
        if not all(map(is_header_text, (*headers, *headers.values()))):
            self.report.error("schema", "a header must be one line of ASCII", fields.keys[key].span)
        return headers

    def value(self, node: Node) -> Any:
        if isinstance(node, Scalar):
            return Scalar(self.expanded(node), node.span, node.style, node.tag).value()
        if isinstance(node, Items):
            return list(map(self.value, node.items))
        return {key: self.value(each) for key, each in node.values.items()}

    def expanded(self, node: Node) -> str:
        """Empty after an error."""
        if not isinstance(node, Scalar):
            self.report.error("schema", "this must be text", node.span)
            return ""
        if not self.expand:
            return node.text
        if unset := [name for name in VARIABLE.findall(node.text) if name not in os.environ]:
            self.report.error("unset-variable", f"the environment variable `{unset[0]}` is not set", node.span)
            return ""
        return VARIABLE.sub(lambda match: os.environ[match[1]], node.text)

    def url(self, fields: Fields, key: str) -> str | None:
        """A message leaves the URL out, since it may hold a password."""
        url = self.text(fields, key)
        if url and (self.expand or not VARIABLE.search(url)) and not is_http_url(url := url.strip()):
            self.report.error(
                "schema", f"`{key}` must be a URL that starts with http:// or https://", fields.keys[key].span
            )
        return url

    def secret(self, fields: Fields, key: str) -> str | None:
        """Rasa refuses one that is written out. It has one meaning, so flowc only warns."""
        if (written := fields.scalar(key)) and not VARIABLE.search(written.text):
            hint = "write `${NAME}`, and set that environment variable"
            self.report.warning("literal-secret", f"`{key}` is written out in this file", fields.keys[key].span, hint)
        secret = (self.text(fields, key) or "").strip()
        if not is_header_text(secret):
            self.report.error("schema", f"`{key}` must be one line of ASCII", fields.keys[key].span)
        return secret or None

    def inside(self, name: str) -> Path | None:
        """A path that the project names, unless it leads out of the project."""
        path = Path(os.path.realpath(self.root / name.replace("\\", "/").replace("\0", "")))
        return path if path.is_relative_to(self.root.resolve()) else None

    def _load(self, stem: str) -> Pairs:
        path = configuration_file(self.root, stem)
        document = next(iter(load_in(self.root, path, self.report)), None) if path else None
        return document if isinstance(document, Pairs) else Pairs({}, {}, Span(f"{stem}.yml"))


def maps_in(node: Node | None) -> list[Pairs]:
    return [each for each in node.items if isinstance(each, Pairs)] if isinstance(node, Items) else []


def is_http_url(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return bool(parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and url.isprintable())
    except ValueError:
        return False


def is_header_text(text: str) -> bool:
    return text.isascii() and text.isprintable()
