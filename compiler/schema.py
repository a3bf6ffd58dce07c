"""A JSON Schema of the YAML, made from the shapes that the front ends read by."""

import re
from typing import Any, TypeAlias

import msgspec

from flowc.compiler.frontends.common.settings import DURATION, DURATION_SETTINGS, SETTINGS_KEY
from flowc.compiler.frontends.maxbot.format import BOT, SUBTREE
from flowc.compiler.frontends.rasa.format import DOCUMENT
from flowc.compiler.model import Settings
from flowc.compiler.yaml import shapes
from flowc.compiler.yaml.fields import LOOSE_FLAGS
from flowc.compiler.yaml.shapes import Key, Record, Shape

Schema: TypeAlias = dict[str, Any]

_REFERENCE = "#/definitions/{name}"


def project_schema() -> Schema:
    """Draft 7, which editors know best. Like the compiler, it lets unknown keys and empty values pass."""
    builder = _Builder()
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A flowc project file",
        **_by_key("dialog", builder.of(BOT), _by_key("nodes", builder.of(SUBTREE), _or_empty(builder.of(DOCUMENT)))),
        "definitions": builder.definitions,
    }


def _by_key(key: str, present: Schema, absent: Schema) -> Schema:
    """As for the compiler, top-level keys decide what a file holds."""
    return {"if": {"type": "object", "required": [key]}, "then": present, "else": absent}


class _Builder:
    def __init__(self) -> None:
        (self.settings,), self.definitions = msgspec.json.schema_components([Settings], ref_template=_REFERENCE)
        self.names: dict[Record, str] = {}
        properties = self.definitions[Settings.__name__]["properties"]
        for name in DURATION_SETTINGS:
            properties[name] |= {"type": ["number", "string"], "pattern": f"^{DURATION.pattern}$"}
        release = properties["rasa_version"]
        release |= {"type": ["number", "string"], "examples": release.pop("enum")}

    def of(self, shape: Shape) -> Schema:
        match shape:
            case shapes.Text():
                return {"type": ["string", "number", "boolean"]}
            case shapes.Flag():
                words = "|".join(spelling for word in LOOSE_FLAGS for spelling in (word, word.title(), word.upper()))
                return {"type": ["boolean", "string"], "pattern": f"^({words})$"}
            case shapes.Number():
                return {"type": "number"}
            case shapes.Anything():
                return {}
            case shapes.Choice():
                return {"enum": list(shape.words)}
            case shapes.ListOf():
                return {"type": "array", "items": self.of(shape.item)}
            case shapes.MapOf():
                return {"type": "object", "additionalProperties": _or_empty(self.of(shape.value))}
            case shapes.Either():
                return {"anyOf": [self._alternative(each, shape) for each in shape.shapes]}
            case Record():
                return self._record(shape)

    def _alternative(self, shape: Shape, among: shapes.Either) -> Schema:
        """Since unknown keys pass, one record is told from another by not having the other's keys."""
        keys = {key for each in among.shapes if isinstance(each, Record) for key in each.keys}
        if isinstance(shape, Record) and (foreign := sorted(keys - shape.keys.keys())):
            return {"allOf": [self.of(shape)], "propertyNames": {"not": {"enum": foreign}}}
        return self.of(shape)

    def _record(self, record: Record) -> Schema:
        if record not in self.names:
            name = re.sub(r"^an? |\W", "", record.title.replace("'s", "").title(), flags=re.IGNORECASE)
            self.names[record] = name = name if name not in self.definitions else f"{name}{len(self.names)}"
            # Entered before its keys are, since a step can hold steps.
            definition = self.definitions[name] = {"type": "object"}
            definition["properties"] = {text: self._key(key) for text, key in record.keys.items()}
            if required := [text for text, key in record.keys.items() if key.required]:
                definition["required"] = required
        return {"$ref": _REFERENCE.format(name=self.names[record])}

    def _key(self, key: Key) -> Schema:
        schema = self.settings if key is SETTINGS_KEY else self.of(key.shape)
        # Draft 7 ignores whatever stands beside a reference.
        filled = {"allOf": [schema]} if "$ref" in schema else schema
        return {"description": key.doc, **(filled if key.required or key.filled else _or_empty(schema))}


def _or_empty(schema: Schema) -> Schema:
    if "type" in schema:
        types = schema["type"]
        return schema | {"type": [*([types] if isinstance(types, str) else types), "null"]}
    return {"anyOf": [*schema.get("anyOf", [schema]), {"type": "null"}]} if schema else schema
