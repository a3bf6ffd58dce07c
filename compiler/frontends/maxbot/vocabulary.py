"""Reads intents, entities and RPC methods."""

from collections.abc import Iterator

from flowc.compiler.diagnostics import Report
from flowc.compiler.frontends.maxbot.format import ENTITY, ENTITY_VALUE, INTENT, METHOD, PARAMETER
from flowc.compiler.model import Entity, EntityValue, Example, Intent, Method, Reference, Span
from flowc.compiler.yaml.fields import Fields
from flowc.compiler.yaml.shapes import Record
from flowc.grammar.regexps import RegexpError, compile_regexp


def read_intents(documents: list[Fields]) -> dict[str, Intent]:
    intents = {}
    for name, span, definitions in _grouped(documents, "intents", INTENT, "name"):
        examples = tuple(Example(text) for each in definitions for text in each.texts("examples"))
        if not examples:
            message = f"the intent `{name}` has no examples"
            definitions[0].report.error("schema", message, span, "give it messages that mean it")
        intents[name] = Intent(name, span, examples)
    return intents


def read_entities(documents: list[Fields]) -> dict[str, Entity]:
    return {
        name: Entity(name, span, tuple(value for each in definitions for value in _values(each)))
        for name, span, definitions in _grouped(documents, "entities", ENTITY, "name")
    }


def read_methods(documents: list[Fields]) -> dict[str, Method]:
    methods = {}
    for name, span, definitions in _grouped(documents, "rpc", METHOD, "method"):
        parameters = definitions[-1].children("params", PARAMETER)
        methods[name] = Method(name, span, {each.text("name") or "": each.flag("required") for each in parameters})
    return methods


def _grouped(
    documents: list[Fields], section: str, record: Record, key: str
) -> Iterator[tuple[str, Span, list[Fields]]]:
    """Each name, where it first stands, and all that define it."""
    found: dict[str, list[Fields]] = {}
    for fields in (each for document in documents for each in document.children(section, record)):
        name = fields.text(key) or ""
        if earlier := found.get(name):
            message = f"`{name}` is already defined at {earlier[0].span}"
            fields.report.warning("duplicate-name", message, fields.nodes[key].span, "merge them, or rename one")
        found.setdefault(name, []).append(fields)
    return ((name, definitions[0].nodes[key].span, definitions) for name, definitions in found.items())


def _values(entity: Fields) -> Iterator[EntityValue]:
    for value in entity.children("values", ENTITY_VALUE):
        regexps = tuple(each.name for each in value.references("regexps") if _compiles(each, entity.report))
        yield EntityValue(value.text("name"), value.texts("phrases"), regexps)


def _compiles(regexp: Reference, report: Report) -> bool:
    try:
        compile_regexp(regexp.name)
    except RegexpError as error:
        report.error("invalid-regexp", f"this regular expression is not valid: {error}", regexp.span)
        return False
    return True
