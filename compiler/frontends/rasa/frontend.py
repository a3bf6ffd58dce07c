"""Assembles a `Program` from a project's documents, laid over the built-in patterns."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

from msgspec.structs import replace

import flowc.flows
from flowc.compiler.diagnostics import Report
from flowc.compiler.frontends.common.rules import Rules
from flowc.compiler.frontends.common.settings import read_settings
from flowc.compiler.frontends.rasa.actions import read_actions
from flowc.compiler.frontends.rasa.config import config_settings, load_config, note_missing_adapter, session_settings
from flowc.compiler.frontends.rasa.flows import read_flow
from flowc.compiler.frontends.rasa.format import DOCUMENT, DOMAIN_KEYS, NLU_DIALOGUE_KEYS
from flowc.compiler.frontends.rasa.forms import lower_forms
from flowc.compiler.frontends.rasa.inference import infer_domain
from flowc.compiler.frontends.rasa.layout import project_documents, sub_agents
from flowc.compiler.frontends.rasa.privacy import apply_privacy_rules
from flowc.compiler.frontends.rasa.responses import read_response
from flowc.compiler.frontends.rasa.slots import read_slot
from flowc.compiler.frontends.rasa.stubs import without_stubs
from flowc.compiler.frontends.rasa.vocabulary import Vocabulary, declared_names
from flowc.compiler.model import (
    BUILT_IN,
    Action,
    Conventions,
    CustomAction,
    Flow,
    Program,
    Response,
    Settings,
    Slot,
    Span,
)
from flowc.compiler.yaml.fields import Fields
from flowc.compiler.yaml.files import as_text
from flowc.compiler.yaml.loader import load_file
from flowc.compiler.yaml.nodes import Node, Pairs, Scalar

T = TypeVar("T", Slot, Response)

_DUPLICATE_CODES = {"slots": "duplicate-slot", "responses": "duplicate-response"}


def read_flows_project(
    path: Path, data: Sequence[Path], domain: Path | None, overrides: Mapping[str, Any], report: Report
) -> Program:
    root = path if path.is_dir() else path.parent
    own = list(project_documents(path, root, data, domain, report))
    config = load_config(root, report) if path.is_dir() else None
    settings = _settings(own, config_settings(config, report) if config else {}, overrides)
    documents = [*_built_in_documents(settings, report), *own]

    agents = sub_agents(root, report)
    slots = _definitions(documents, "slots", lambda key, node: read_slot(key, node, report, settings.language))
    rules = Rules(report, slots, agents)
    responses = _definitions(documents, "responses", lambda key, node: read_response(key, node, rules))
    responses = without_stubs(responses, report)
    flows = _flows(documents, lambda key, node: read_flow(key, node, rules))
    responses |= {
        name.text: read_response(name, Scalar("", name.span), rules) for name in _only_listed(own, flows, responses)
    }
    vocabulary = Vocabulary(documents)
    program = Program(
        name=as_text(path.resolve().name if path.is_dir() else path.stem),
        root=str(root.resolve()),
        flows=flows,
        slots=slots,
        responses=responses,
        actions={action.name: action for action in (*_tools(flows), *read_actions(own, rules))},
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
            extensions={"babel": {"locale": settings.language}},
        ),
    )
    lower_forms(program, own, report)
    _note_skipped_dialogue(own, report)
    if config:
        note_missing_adapter(config, slots, report)
    _complete(program, own, agents, path, report)
    if path.is_dir():
        apply_privacy_rules(root, program.slots, report)
    return program


def _settings(documents: list[Fields], configured: dict[str, Any], overrides: Mapping[str, Any]) -> Settings:
    layers = [*map(session_settings, documents), *map(read_settings, documents), overrides]
    return Settings(**configured | {name: value for layer in layers for name, value in layer.items()})


def _built_in_documents(settings: Settings, report: Report) -> Iterator[Fields]:
    """Every release's names are declared; only patterns depend on the release."""
    folder = Path(flowc.flows.__file__).with_name("patterns")
    overlays = [path for path in sorted(folder.glob("rasa-*.yml")) if path.stem <= f"rasa-{settings.rasa_version}"]
    overlays += [folder / "documents.yml"] if settings.documents else []
    for path in (folder / "domain.yml", folder / "patterns.yml", *overlays):
        for node in load_file(path, f"{BUILT_IN}/{path.name}", report):
            if isinstance(node, Pairs):
                yield Fields(node, DOCUMENT, report)


def _definitions(documents: list[Fields], section: str, build: Callable[[Scalar, Node], T]) -> dict[str, T]:
    """Slots or responses, merged. Replacing what is built in is how a project customises it."""
    noun = section.removesuffix("s")
    found: dict[str, T] = {}
    for document in documents:
        for key, node in document.entries(section):
            if (earlier := found.get(key.text)) and not earlier.span.built_in:
                message = f"the {noun} `{key.text}` is already defined at {earlier.span}, and this one replaces it"
                document.report.warning(_DUPLICATE_CODES[section], message, key.span, "remove or rename one of them")
            made = build(key, node)
            found[key.text] = replace(made, overrides=True) if earlier and isinstance(made, Response) else made
    return found


def _flows(documents: list[Fields], build: Callable[[Scalar, Node], Flow]) -> dict[str, Flow]:
    """A second flow with one id is an error. It is kept as `id#2`, so that it is still checked and drawn."""
    found: dict[str, Flow] = {}
    copies: Counter[str] = Counter()
    for document in documents:
        for key, node in document.entries("flows"):
            flow = build(key, node)
            if (earlier := found.get(flow.id)) and not earlier.span.built_in:
                message = f"the flow `{flow.id}` is already defined at {earlier.span}"
                document.report.error("duplicate-flow", message, key.span, "remove or rename one of them")
                copies[flow.id] += 1
                flow = replace(flow, id=f"{flow.id}#{copies[flow.id] + 1}")
            found[flow.id] = flow
    return found


def _only_listed(documents: list[Fields], flows: dict[str, Flow], responses: dict[str, Response]) -> list[Scalar]:
    """Responses that steps send, and that are declared under `actions:` but have no text. Rasa accepts those."""
    listed = (name for document in documents for name, _ in declared_names(document, "actions"))
    lacking = [name for name in listed if name.text.startswith("utter_") and name.text not in responses]
    steps = (state.step for flow in flows.values() for state in flow.states.values()) if lacking else ()
    sent = {step.name for step in steps if isinstance(step, Action)}
    return [name for name in lacking if name.text in sent]


def _tools(flows: dict[str, Flow]) -> Iterator[CustomAction]:
    for state in (state for flow in flows.values() for state in flow.states.values()):
        if isinstance(state.step, Action) and (tool := state.step.tool):
            sets = tuple(slot for slot, _ in tool.outputs) if tool.server else None
            yield CustomAction(state.step.name, state.span, sets)


def _note_skipped_dialogue(documents: list[Fields], report: Report) -> None:
    keys = (each.keys[key] for each in documents for key in NLU_DIALOGUE_KEYS if each.value(key))
    if first := next(keys, None):
        report.warning("not-supported", "stories and rules are skipped; only flows run", first.span)


def _complete(program: Program, documents: list[Fields], agents: set[str], path: Path, report: Report) -> None:
    first = next(program.own_flows(), None)
    failed = [each.span.file for each in report.errors]
    has_domain = any(key in document for document in documents for key in DOMAIN_KEYS)
    if first is None:
        if not failed:  # Else that error is the cause.
            hint = "flows go under a top-level `flows:` key; name other folders with `--data`"
            report.error("no-flows", "no flows were found", Span(as_text(path.name) if path.is_file() else "."), hint)
    elif not has_domain and not any(file.startswith(("domain.", "domain/")) for file in failed):
        infer_domain(program)
        message = "there is no domain, so slots, responses and actions are inferred from the flows"
        report.note("no-domain", message, first.span, "add `slots:` and `responses:`, or pass `--domain`")
    for name in sorted(agents & program.flows.keys()):
        message = f"a sub-agent is also called `{name}`, and `call` goes to it"
        report.warning("duplicate-name", message, program.flows[name].span, "rename one of them")
