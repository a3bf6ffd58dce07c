"""A message with what it should be read as, and the public ones."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from typing import Any, TypeAlias

import yaml

Project: TypeAlias = dict[str, Any]

# These domains are never trained or tuned on, and the manual's figures come from them.
LEFT_OUT = ("hotels", "music", "home")
# These are left out of a trial run, so that its failures can be studied.
DEVELOPMENT = ("media", "ridesharing", "travel")

ANY_REQUEST, ANY_ASIDE = ("request", "question"), ("request", "question", "remark")
VARIANTS = 16
_ACTS = {
    "aside": ANY_ASIDE,
    "out_of_scope": ANY_ASIDE,
    "unsure": ("remark",),
    "cancel": ("cancel",),
    "no": ("inform", "cancel"),
    **dict.fromkeys(("opening", "opening_values", "with_examples", "switch"), ANY_REQUEST),
}


@dataclass
class Target:
    """Any of `values` is right, and `span` is where the text has it. With neither, the answer is withdrawn."""

    values: list[Any] = field(default_factory=list)
    span: tuple[int, int] | None = None


@dataclass
class Case:
    """Any of `flows` and of `acts` is right. With `is_ambiguous`, the flows should score alike.

    `slots` are those of the active `flow`, or else of the first of `flows`. Those in `unknown` have no label.
    """

    project: Project
    text: str = ""
    flow: str | None = None
    asked: str | None = None
    filled: dict[str, Any] = field(default_factory=dict)
    flows: list[str] = field(default_factory=list)
    acts: tuple[str, ...] = ("inform",)
    slots: dict[str, Target] = field(default_factory=dict)
    unknown: tuple[str, ...] = ()
    is_ambiguous: bool = False


def domain(project: str) -> str:
    """`travel_1` is about sights, and has nothing to do with `travel`."""
    return project if project == "travel_1" else project.rstrip("0123456789").removesuffix("_")


def plain(case: Case) -> Case:
    """As a hurried user types."""
    text = case.text.lower()
    return replace(case, text=text.rstrip(".?! ") or text) if len(text) == len(case.text) else case


def public_cases(folder: Path, left_out: tuple[str, ...], random: Random) -> Iterator[Case]:
    """Each message as it was written, and again in a changed project and often in lower case."""
    rows = [json.loads(line) for line in (folder / "train.jsonl").read_text(encoding="utf-8").splitlines()]
    # Other projects borrow the flows and the requests of a left-out domain.
    barred = {row["source"] for row in rows if row["project"] in left_out} - {"clinc oos"}
    rows = [row for row in rows if domain(row["project"]) not in left_out and row["source"] not in barred]
    rows = [row for row in rows if not any(name.removesuffix("s") in row["source"] for name in left_out)]
    requests = defaultdict(list)
    for row in rows:
        if row["kind"] in ("opening", "switch", "with_examples") and len(row["expect"]["flow"]) == 1:
            requests[row["expect"]["flow"][0]].append(row["text"])
    projects = {
        name: yaml.load((folder / "projects" / f"{name}.yml").read_bytes(), yaml.CSafeLoader)
        for name in sorted({row["project"] for row in rows})
    }
    for name, project in projects.items():
        for each in project.get("nlu", ()):
            request = {"project": name, "kind": "with_examples", "setup": [], "expect": {"flow": [each["intent"]]}}
            rows += [request | {"text": line.removeprefix("- ")} for line in each["examples"].splitlines()]
    variants = {name: [_variant(each, requests, random) for _ in range(VARIANTS)] for name, each in projects.items()}
    for row in rows:
        case = _case(row, projects[row["project"]])
        yield from filter(None, [_moved(case, case.project)])
        is_request = bool(case.flows) and not case.slots
        for variant in random.sample(
            variants[row["project"]],
            1 + is_request + 2 * (row["kind"] == "with_examples") + 5 * (row["kind"] in ("no", "unsure")),
        ):
            if moved := _moved(case, variant):
                yield plain(moved) if random.random() < 0.75 else moved
        if case.asked in case.slots and (span := case.slots[case.asked].span) and random.random() < 0.3:
            alone = Target(case.slots[case.asked].values, (0, span[1] - span[0]))
            terse = replace(case, text=case.text[slice(*span)], slots={case.asked: alone})
            yield plain(terse) if random.random() < 0.6 else terse


def _case(row: dict[str, Any], project: Project) -> Case:
    expect = {} if row["expect"] == "nothing" else row["expect"]
    commands = [line.split(" ", 3) for line in row["setup"]]
    filled = {each[2]: _typed(project["slots"][each[2]]["type"], each[3]) for each in commands[1:]}
    spans = row.get("spans", {})
    slots = {
        name: Target(each, spans.get(name) and tuple(spans[name])) for name, each in expect.get("slots", {}).items()
    }
    # A correction is taught with no "no", so that one whose value is missed has the question asked again.
    unknown = tuple(name for name in expect.get("may", ()) if name not in slots and name != row.get("asked"))
    flow, acts = commands[0][2] if commands else None, _ACTS.get(row["kind"], ("inform",))
    if row["kind"] == "yes" or "small_talk" in row.get("source", ""):
        acts = ("inform" if row["kind"] == "yes" else "remark", "question")
    return Case(project, row["text"], flow, row.get("asked"), filled, expect.get("flow", []), acts, slots, unknown)


def _typed(kind: str, text: str) -> Any:
    return float(text) if kind == "float" else text == "True" if kind == "bool" else text


def _variant(project: Project, requests: dict[str, list[str]], random: Random) -> Project:
    """With fewer flows, and with or without slot descriptions and examples."""
    share, keeps_descriptions = random.uniform(0.5, 1), random.random() < 0.5
    flows = {
        name: flow | {"steps": [_step(step, keeps_descriptions) for step in flow["steps"]]}
        for name, flow in project["flows"].items()
        if len(flow["steps"]) > 1 or random.random() < share
    } or dict(project["flows"])
    for name, flow in flows.items():
        if random.random() < 0.5:  # The wording changes, so that no flow is learnt by heart.
            own = [name.replace("_", " "), f"This flow lets the user {flow['description'].lower()}"]
            flows[name] = flow | {"description": random.choice(own + requests[name][-2:])}
    has_examples = random.random() < (0.7 if "nlu" in project else 0.3)
    flows = {name: {key: each for key, each in flow.items() if key != "nlu_trigger"} for name, flow in flows.items()}
    known = {each["intent"]: each["examples"] for each in project.get("nlu", ())}
    examples = {
        name: known.get(name) or "".join(f"- {each}\n" for each in random.sample(requests[name], 5))
        for name in flows
        if has_examples and (name in known or len(requests[name]) > 10)
    }
    return with_examples({key: project.get(key, {}) for key in ("slots", "responses")} | {"flows": flows}, examples)


def with_examples(project: Project, examples: dict[str, str]) -> Project:
    for name in examples:
        project["flows"][name]["nlu_trigger"] = [{"intent": name}]
    nlu = [{"intent": name, "examples": each} for name, each in examples.items()]
    return project | {"intents": list(examples), "nlu": nlu} if examples else project


def _step(step: dict[str, Any], keeps_description: bool) -> dict[str, Any]:
    return {key: each for key, each in step.items() if keeps_description or key != "description"}


def _moved(case: Case, project: Project) -> Case | None:
    """A request for a flow that the project lacks asks for nothing."""
    known = [each["examples"] for each in project.get("nlu", ())]
    if any(case.text in each for each in (*known, *(flow["description"] for flow in project["flows"].values()))):
        return None
    flows = [flow for flow in case.flows if flow in project["flows"]]
    return replace(case, project=project, flows=flows, slots=case.slots if flows or case.flow else {})
