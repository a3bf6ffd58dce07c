"""Reads intents and entities, and the NLU examples that describe them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

import msgspec

from flowc.compiler.diagnostics import Report
from flowc.compiler.frontends.rasa.format import NLU_BLOCK
from flowc.compiler.model import Annotation, Entity, EntityValue, Example, Intent, Span
from flowc.compiler.yaml.fields import Fields
from flowc.compiler.yaml.nodes import Node, Pairs, Scalar, is_null
from flowc.grammar.regexps import RegexpError, compile_regexp

# [text](entity), [text](entity:value), [text]{json} or [text][{json}, ...]
_ANNOTATED = re.compile(r"\[([^\[\]]+)\](?:\(([^:()]+)(?::([^()]+))?\)|(\{[^{}]*\})|\[(\{[^{}]*\})[^\[\]]*\])")


def declared_names(document: Fields, key: str) -> Iterator[tuple[Scalar, Node | None]]:
    """The items of a list of names, where each may instead be a one-key map with options."""
    for item in document.items(key):
        if isinstance(item, Pairs):
            yield from ((item.keys[name], options) for name, options in item.values.items())
        elif isinstance(item, Scalar) and not is_null(item):
            yield item, None


class Vocabulary:
    def __init__(self, documents: Iterable[Fields]) -> None:
        self._declared: dict[str, dict[str, Span]] = {"intents": {}, "entities": {}}
        self._spans: dict[tuple[str, str], Span] = {}
        self._examples: dict[str, list[Example]] = defaultdict(list)
        self._values: dict[str, list[EntityValue]] = defaultdict(list)
        self._synonyms: dict[str, list[str]] = defaultdict(list)
        for document in documents:
            for key, declared in self._declared.items():
                declared.update((name.text, name.span) for name, _ in declared_names(document, key))
            for block in document.children("nlu", NLU_BLOCK):
                self._read_block(block)

    def intents(self) -> dict[str, Intent]:
        declared = self._declared["intents"]
        return {
            name: Intent(name, self._span("intents", name), tuple(self._examples.get(name, ())), name in declared)
            for name in (*declared, *self._examples)
        }

    def entities(self) -> dict[str, Entity]:
        declared = self._declared["entities"]
        return {
            name: Entity(
                name,
                self._span("entities", name),
                tuple(dict.fromkeys(self._values.get(name, ()))),
                name in declared,
            )
            for name in (*declared, *self._values)
        }

    def synonyms(self) -> dict[str, tuple[str, ...]]:
        return {value: tuple(dict.fromkeys(phrases)) for value, phrases in self._synonyms.items()}

    def _span(self, kind: str, name: str) -> Span:
        return self._declared[kind].get(name) or self._spans[kind, name]

    def _read_block(self, block: Fields) -> None:
        lines = list(_example_lines(block))
        if intent := block.reference("intent"):
            self._spans.setdefault(("intents", intent.name), intent.span)
            self._examples[intent.name].extend(self._example(line, intent.span) for line in lines)
        elif synonym := block.text("synonym"):
            self._synonyms[synonym].extend(lines)
        elif lookup := block.reference("lookup"):
            self._add_values(lookup.name, lookup.span, (EntityValue(line, (line,)) for line in lines))
        elif regex := block.reference("regex"):
            valid = tuple(line for line in lines if _compiles(line, regex.span, block.report))
            self._add_values(regex.name, regex.span, [EntityValue(None, regexps=valid)])

    def _add_values(self, entity: str, span: Span, values: Iterable[EntityValue]) -> None:
        self._spans.setdefault(("entities", entity), span)
        self._values[entity].extend(values)

    def _example(self, line: str, span: Span) -> Example:
        if "[" not in line:
            return Example(line)
        text, position, annotations = "", 0, []
        for match in _ANNOTATED.finditer(line):
            text += line[position : match.start()] + match[1]
            position = match.end()
            details = _details(match)
            if entity := details.get("entity"):
                value = details.get("value", match[1])
                start = len(text) - len(match[1])
                annotations.append(
                    Annotation(entity, start, len(text), value, details.get("role"), details.get("group"))
                )
                self._add_values(entity, span, [EntityValue(value, (match[1],))])
                if value != match[1]:
                    self._synonyms[value].append(match[1])
        return Example(text + line[position:], tuple(annotations))


def _details(match: re.Match[str]) -> dict[str, str]:
    if match[2]:
        return {"entity": match[2], "value": match[3] or match[1]}
    try:
        return {key: str(value) for key, value in msgspec.json.decode(match[4] or match[5]).items()}
    except (ValueError, RecursionError):
        return {}


def _example_lines(block: Fields) -> Iterator[str]:
    if (text := block.text("examples")) is not None:
        lines = (line.strip() for line in text.splitlines())
        yield from (line[1:].strip() for line in lines if line.startswith("-") and line != "-")
        return
    for item in block.items("examples"):
        node = item.values.get("text") if isinstance(item, Pairs) else item
        if isinstance(node, Scalar):
            yield node.text.strip()


def _compiles(pattern: str, span: Span, report: Report) -> bool:
    try:
        compile_regexp(pattern)
    except RegexpError as error:
        report.warning("invalid-regexp", f"`{pattern}` is left out: {error}", span, "correct the pattern")
        return False
    return True
