"""Assembles a `Program` from a project's documents, laid over the built-in patterns."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

import flowc.flows
from flowc.compiler.diagnostics import Report
from flowc.compiler.model import BUILT_IN, Action, Conventions, CustomAction, Flow, Program, Settings, Span
from flowc.compiler.rasa.config import config_settings, session_settings
from flowc.compiler.rasa.flows import read_flow
from flowc.compiler.rasa.format import ACTION, DOCUMENT, DOMAIN_KEYS, NLU_DIALOGUE_KEYS
from flowc.compiler.rasa.inference import infer_domain
from flowc.compiler.rasa.layout import project_documents, sub_agents
from flowc.compiler.rasa.responses import read_response
from flowc.compiler.rasa.slots import read_slot
from flowc.compiler.rasa.vocabulary import Vocabulary, declared_names
from flowc.compiler.reading.fields import Fields, read
from flowc.compiler.reading.loader import load_file
from flowc.compiler.reading.nodes import Node, Pairs, Scalar
from flowc.compiler.reading.rules import Rules
from flowc.compiler.reading.settings import read_settings

T = TypeVar("T")

DUPLICATE_MARK = "--again-"


def read_flows_project(
    path: Path, data: Sequence[Path], domain: Path | None, overrides: Mapping[str, Any], report: Report
) -> Program:
    root = path if path.is_dir() else path.parent
    own = list(project_documents(path, root, data, domain, report))
    settings = _settings(own, config_settings(root, report) if path.is_dir() else {}, overrides)
    documents = [*_built_in_documents(settings.rasa_version, report), *own]

    agents = sub_agents(root, report)
    slots = _definitions(documents, "slots", lambda key, node: read_slot(key, node, report))
    rules = Rules(report, slots)
    responses = _definitions(documents, "responses", lambda key, node: read_response(key, node, rules))
    flows = _definitions(documents, "flows", lambda key, node: read_flow(key, node, rules, agents))
    vocabulary = Vocabulary(documents)
    program = Program(
        name=path.resolve().name if path.is_dir() else path.stem,
        root=str(root.resolve()),
        flows=flows,
        slots=slots,
        responses=responses,
        actions={action.name: action for action in (*_tools(flows), *_listed_actions(own))},
        intents=vocabulary.intents(),
        entities=vocabulary.entities(),
        synonyms=vocabulary.synonyms(),
        listeners=tuple(listener for document in own for listener in rules.listeners(document)),
        invariants=tuple(invariant for document in own for invariant in rules.invariants(document)),
        settings=settings,
        conventions=Conventions(
            start_resumes=settings.rasa_version >= "3.14",
            limit_clarification=settings.rasa_version >= "3.15",
            search_interrupts=settings.rasa_version >= "3.16",
        ),
    )
    _note_skipped_dialogue(own, report)
    _complete(program, own, agents, path, report)
    return program


def _settings(documents: list[Fields], configured: dict[str, Any], overrides: Mapping[str, Any]) -> Settings:
    layers = [*map(session_settings, documents), *map(read_settings, documents), overrides]
    return Settings(**configured | {name: value for layer in layers for name, value in layer.items()})


def _built_in_documents(version: str, report: Report) -> Iterator[Fields]:
    """Every release's names are declared; only patterns depend on the release."""
    folder = Path(flowc.flows.__file__).with_name("patterns")
    overlays = (path for path in sorted(folder.glob("rasa-*.yml")) if path.stem <= f"rasa-{version}")
    for path in (folder / "domain.yml", folder / "patterns.yml", *overlays):
        for node in load_file(path, f"{BUILT_IN}/{path.name}", report):
            if isinstance(node, Pairs):
                yield Fields(node, DOCUMENT, report)


def _definitions(documents: list[Fields], section: str, build: Callable[[Scalar, Node], T]) -> dict[str, T]:
    """A section of all documents, merged. Replacing what is built in is how a project customises it."""
    noun = section.removesuffix("s")
    found: dict[str, T] = {}
    places: dict[str, Span] = {}
    for document in documents:
        for key, node in document.entries(section):
            earlier = places.get(key.text)
            if earlier and not earlier.built_in:
                # Two flows with one id have no obvious meaning; Rasa long let a later slot or response win.
                tell = document.report.error if noun == "flow" else document.report.warning
                message = f"the {noun} `{key.text}` is already defined at {earlier}"
                tell(f"duplicate-{noun}", message, key.span, "remove or rename one of them")
                if noun == "flow":
                    # Kept under another id, so that its own problems are reported in the same run.
                    key = Scalar(f"{key.text}{DUPLICATE_MARK}{len(found)}", key.span)
            places[key.text] = key.span
            found[key.text] = build(key, node)
    return found


def _listed_actions(documents: list[Fields]) -> Iterator[CustomAction]:
    for document in documents:
        for name, node in declared_names(document, "actions"):
            options = read(node, ACTION, document.report) if isinstance(node, Pairs) else None
            sets = options.references("sets") if options and "sets" in options else None
            if not name.text.startswith("utter_"):
                yield CustomAction(name.text, name.span, sets)


def _tools(flows: dict[str, Flow]) -> Iterator[CustomAction]:
    for state in (state for flow in flows.values() for state in flow.states.values()):
        if isinstance(state.step, Action) and (tool := state.step.tool):
            sets = tuple(slot for slot, _ in tool.outputs) if tool.server else None
            yield CustomAction(state.step.name, state.span, sets)


def _note_skipped_dialogue(documents: list[Fields], report: Report) -> None:
    keys = (each.keys[key] for each in documents for key in NLU_DIALOGUE_KEYS if each.value(key))
    if first := next(keys, None):
        report.note("not-supported", "stories, rules and forms are skipped; only flows run", first.span)


def _complete(program: Program, documents: list[Fields], agents: set[str], path: Path, report: Report) -> None:
    first = next(program.own_flows(), None)
    if first is None:
        if not any(each.severity == "error" for each in report.diagnostics):
            hint = "flows go under a top-level `flows:` key; name other folders with `--data`"
            report.error("no-flows", "no flows were found", Span(path.name if path.is_file() else "."), hint)
    elif not any(key in document for document in documents for key in DOMAIN_KEYS):
        infer_domain(program)
        message = "there is no domain, so slots, responses and actions are inferred from the flows"
        report.note("no-domain", message, first.span, "add `slots:` and `responses:`, or pass `--domain`")
    for name in sorted(agents & program.flows.keys()):
        message = f"a sub-agent is also called `{name}`, and `call` goes to it"
        report.warning("duplicate-name", message, program.flows[name].span, "rename one of them")
