"""Reads the settings that Rasa keeps in `config.yml` and `session_config`."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from flowc.compiler.diagnostics import Report
from flowc.compiler.frontends.rasa.format import SESSION_CONFIG
from flowc.compiler.model import Slot, Span
from flowc.compiler.yaml.fields import Fields
from flowc.compiler.yaml.files import configuration_file, load_in
from flowc.compiler.yaml.nodes import Pairs, Scalar, is_null, list_items

_LANGUAGE_CODE = re.compile(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8})*|x-[A-Za-z0-9-]+")
_DEFAULT_EXPIRATION_MINUTES = 60
_ADAPTER = "NLUCommandAdapter"


def load_config(root: Path, report: Report) -> Pairs | None:
    path = configuration_file(root, "config")
    config = next(iter(load_in(root, path, report)), None) if path else None
    return config if isinstance(config, Pairs) else None


def config_settings(config: Pairs, report: Report) -> dict[str, Any]:
    settings = _languages(config, report) | {"session_timeout": 60.0 * _DEFAULT_EXPIRATION_MINUTES}
    for component in _components(config):
        user_input = component.get("user_input")
        if isinstance(user_input, dict) and type(limit := user_input.get("max_characters")) is int:
            settings["max_characters"] = limit
    return settings


def note_missing_adapter(config: Pairs, slots: Mapping[str, Slot], report: Report) -> None:
    components = [str(each.get("name")) for each in _components(config)]
    mappings = (each for slot in slots.values() for each in slot.mappings if each.reads_message)
    if components and not any(name.endswith(_ADAPTER) for name in components) and (first := next(mappings, None)):
        message = f"flowc applies `{first.type}` mappings, but Rasa needs `{_ADAPTER}` in its pipeline to do so"
        report.note("no-nlu-adapter", message, first.span, f"add it to `pipeline` in `{config.span.file}`")


def session_settings(document: Fields) -> dict[str, Any]:
    config = document.child("session_config", SESSION_CONFIG)
    if config is None:
        return {}
    minutes = config.number("session_expiration_time")
    return {
        "session_timeout": 60.0 * max(_DEFAULT_EXPIRATION_MINUTES if minutes is None else minutes, 0),
        # Rasa's templates all say true, so that is no decision to keep a user signed in.
        "carry_over_slots": None if config.flag("carry_over_slots_to_new_session", True) else False,
    }


def _languages(config: Pairs, report: Report) -> dict[str, Any]:
    main = config.values.get("language")
    if not isinstance(main, Scalar) or is_null(main):
        main = Scalar("en", Span(config.span.file))
    others = [node for node in list_items(config.values.get("additional_languages")) if isinstance(node, Scalar)]
    valid = [code.text for code in others if _LANGUAGE_CODE.fullmatch(code.text)]
    for code in (main, *others):
        if not _LANGUAGE_CODE.fullmatch(code.text):
            message = f"`{code.text}` is not a language code"
            report.warning("language-code", message, code.span, "write a code such as `en` or `pt-BR`")
        elif code is not main and code.text == main.text:
            report.warning("language-code", f"`{code.text}` is already the main language", code.span, "remove it")
    return {"language": main.text, "additional_languages": tuple(valid)}


def _components(config: Pairs) -> list[dict[str, Any]]:
    return [node.value() for node in list_items(config.values.get("pipeline")) if isinstance(node, Pairs)]
