"""Reads the settings that Rasa keeps in `config.yml` and `session_config`."""

import re
from pathlib import Path
from typing import Any

from flowc.compiler.diagnostics import Report
from flowc.compiler.model import Span
from flowc.compiler.rasa.format import SESSION_CONFIG
from flowc.compiler.reading.fields import Fields
from flowc.compiler.reading.files import load_in, yaml_named
from flowc.compiler.reading.nodes import Items, Node, Pairs, Scalar

_LANGUAGE_CODE = re.compile(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8})*|x-[A-Za-z0-9-]+")
_DEFAULT_EXPIRATION_MINUTES = 60


def config_settings(root: Path, report: Report) -> dict[str, Any]:
    path = yaml_named(root, "config") or yaml_named(root / "config", "config")
    config = next(iter(load_in(root, path, report)), None) if path else None
    if not isinstance(config, Pairs):
        return {}
    settings = _languages(config, report)
    for component in _items(config.values.get("pipeline")):
        user_input = component.values.get("user_input") if isinstance(component, Pairs) else None
        limit = user_input.value().get("max_characters") if isinstance(user_input, Pairs) else None
        if isinstance(limit, int):
            settings["max_characters"] = limit
    return settings


def session_settings(document: Fields) -> dict[str, Any]:
    config = document.child("session_config", SESSION_CONFIG)
    if config is None:
        return {}
    minutes = config.number("session_expiration_time")
    return {
        "session_timeout": 60.0 * max(_DEFAULT_EXPIRATION_MINUTES if minutes is None else minutes, 0),
        "carry_over_slots": config.flag("carry_over_slots_to_new_session", True),
    }


def _languages(config: Pairs, report: Report) -> dict[str, Any]:
    main = config.values.get("language")
    if not isinstance(main, Scalar) or main.is_null:
        main = Scalar("en", Span(config.span.file))
    others = [node for node in _items(config.values.get("additional_languages")) if isinstance(node, Scalar)]
    for code in (main, *others):
        if not _LANGUAGE_CODE.fullmatch(code.text):
            message = f"`{code.text}` is not a language code"
            report.warning("language-code", message, code.span, "write a code such as `en` or `pt-BR`")
        elif code is not main and code.text == main.text:
            report.warning("language-code", f"`{code.text}` is already the main language", code.span, "remove it")
    return {"language": main.text, "additional_languages": tuple(code.text for code in others)}


def _items(node: Node | None) -> list[Node]:
    return node.items if isinstance(node, Items) else []
