"""Reads the settings of the `rest` extension, and declares each call in a template as a custom action."""

from collections.abc import Iterator
from typing import Any

from jinja2 import nodes

from flowc.compiler.diagnostics import Report, did_you_mean
from flowc.compiler.frontends.maxbot.format import REST, REST_LOGIN, REST_SERVICE
from flowc.compiler.model import CustomAction, Span
from flowc.compiler.templates.rest import METHODS, arguments_of, call_name
from flowc.compiler.yaml.fields import Fields, read_optional
from flowc.compiler.yaml.nodes import Node

_ARGUMENTS = ("method", "url", "path", "service", "body", "headers", "parameters", "auth", "timeout", "on_error")
_DEFAULT_TIMEOUT = 5.0


def rest_settings(node: Node, report: Report) -> dict[str, Any]:
    """`services` are by their names in lower case."""
    fields = read_optional(node, REST, report)
    timeout = (fields and _timeout(fields)) or _DEFAULT_TIMEOUT
    services: dict[str, Any] = {}
    for service in fields.children("services", REST_SERVICE) if fields else ():
        if (name := (service.text("name") or "").lower()) in services:
            report.error("duplicate-name", f"there is already a service `{name}`", service.span, "rename one of them")
        if "cache" in service:
            report.warning("not-supported", "replies are not cached: each call is made", service.keys["cache"].span)
        login = service.child("auth", REST_LOGIN)
        services[name] = {
            "base_url": service.text("base_url"),
            "method": service.text("method"),
            "headers": service.value("headers") or {},
            "parameters": service.value("parameters") or {},
            "auth": login and {key: login.text(key) for key in REST_LOGIN.keys},
            "timeout": _timeout(service),
        }
    return {"services": services, "timeout": timeout}


def _timeout(fields: Fields) -> float | None:
    """MaxBot may limit each phase of a call. The longest is taken for the whole."""
    given = fields.value("timeout")
    try:
        return max(map(float, given.values() if isinstance(given, dict) else [given])) if given else None
    except (TypeError, ValueError):
        fields.report.error("schema", "`timeout` must be a number of seconds", fields.keys["timeout"].span)
        return None


def rest_actions(
    calls: list[tuple[nodes.Call, Span]], settings: dict[str, Any] | None, report: Report
) -> Iterator[CustomAction]:
    for call, span in calls:
        if settings is None:
            report.error(
                "not-supported", "this call needs the `rest` extension", span, "add `rest: {}` to `extensions`"
            )
            continue
        name, given = call_name(call), arguments_of(call)
        _check_arguments(given, span, report)
        method, _, url = name.partition(" ")
        scheme = url.partition("://")[0].lower() if "://" in url else "{}"
        known = ("http", "https", *settings["services"])
        if scheme not in known and "{" not in scheme:
            hint = did_you_mean(scheme, known) or "list it under `services`"
            report.error("unknown-service", f"there is no REST service `{scheme}`", span, hint)
        if method not in (*METHODS, "{}"):
            report.error("schema", f"`{method}` is not a method", span, "use one of " + ", ".join(METHODS))
        if "method" not in given:
            method = (settings["services"].get(scheme, {}).get("method") or method).upper()
        yield CustomAction(name, span, sets=(), effect=method != "GET")


def _check_arguments(given: dict[str, nodes.Expr], span: Span, report: Report) -> None:
    for key, value in given.items():
        if key == "cache":
            report.warning("not-supported", "replies are not cached: each call is made", span)
        elif key not in _ARGUMENTS:
            report.warning("unknown-key", f"`{key}` has no effect on a call", span, did_you_mean(key, _ARGUMENTS))
        elif key == "on_error" and isinstance(value, nodes.Const) and value.value not in ("continue", "break_flow"):
            report.error("schema", "`on_error` must be `continue` or `break_flow`", span)
