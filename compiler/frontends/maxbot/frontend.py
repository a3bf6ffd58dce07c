"""Assembles a `Program` from the files of a dialog tree."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from flowc.compiler.diagnostics import Report
from flowc.compiler.frontends.common.rules import Rules
from flowc.compiler.frontends.common.settings import read_settings
from flowc.compiler.frontends.maxbot.builder import read_message_types
from flowc.compiler.frontends.maxbot.commands import Commands
from flowc.compiler.frontends.maxbot.extensions import IncludedFiles, read_extensions
from flowc.compiler.frontends.maxbot.layout import Layout
from flowc.compiler.frontends.maxbot.lowering import Lowering
from flowc.compiler.frontends.maxbot.nlu import read_nlu
from flowc.compiler.frontends.maxbot.rest import rest_actions
from flowc.compiler.frontends.maxbot.tree import TreeReader
from flowc.compiler.frontends.maxbot.vocabulary import read_entities, read_intents, read_methods
from flowc.compiler.model import Conventions, Program, Settings, Span
from flowc.compiler.yaml.fields import Fields


def read_tree_project(path: Path, main: Path, overrides: Mapping[str, Any], report: Report) -> Program:
    """`path` is what the user named, and `main` the tree's main file."""
    root = main.parent
    layout = Layout(main, path.is_dir() or main.stem in ("bot", "dialog"), report)
    documents = layout.documents
    _note_sections(documents, report)
    layers = [*map(read_settings, documents), overrides]
    settings = Settings(**{name: value for layer in layers for name, value in layer.items()})
    extensions = read_extensions(documents, settings.language, report)

    files = IncludedFiles(root if "jinja_loader" in extensions else None, report)
    sent, received = read_message_types(root, documents, report)
    commands = Commands(files, sent, report)
    listed = [node for document in documents for node in document.items("dialog")]
    roots = TreeReader(layout.subtrees, commands, report).read(listed)
    span = next((each.keys["dialog"].span for each in documents if "dialog" in each), Span(main.name))
    if not listed and not report.errors:
        report.error("no-flows", "the dialog has no nodes", span, "list them under `dialog:`")
    lowering = Lowering(roots, commands)

    rules = Rules(report, {})
    extension = (each for document in documents for each in document.entries("extensions") if each[0].text == "rasa")
    nlu = next((read_nlu(key, node, root, report) for key, node in extension), None)
    return Program(
        name=root.resolve().name if path.is_dir() or main.stem == "bot" else path.stem,
        root=str(root.resolve()),
        flows=lowering.flows(span),
        intents=(nlu.intents() if nlu else {}) | read_intents(documents),
        entities=(nlu.entities() if nlu else {}) | read_entities(documents),
        synonyms=nlu.synonyms() if nlu else {},
        actions={each.name: each for each in rest_actions(commands.calls, extensions.get("rest"), report)},
        methods=read_methods(documents),
        listeners=tuple(listener for document in documents for listener in rules.listeners(document)),
        invariants=tuple(invariant for document in documents for invariant in rules.invariants(document)),
        settings=settings,
        conventions=Conventions(
            entry=lowering.entry,
            extensions=extensions,
            includes=files.sources,
            sent_types=sent,
            received_types=received,
        ),
    )


def _note_sections(documents: list[Fields], report: Report) -> None:
    for section in ("dialog", "rpc"):
        places = [each.keys[section].span for each in documents if section in each]
        for span in places[1:]:
            report.error("duplicate-key", f"`{section}` is already given at {places[0]}", span, "keep it in one place")
    for document in documents:
        if "channels" in document:
            hint = "`flowc chat` and `flowc serve` talk to users"
            report.note("not-supported", "`channels` is ignored", document.keys["channels"].span, hint)
