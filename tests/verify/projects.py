"""Small projects for the tests of `verify`: a flow's steps, with a response made up for each name they use."""

import re
import textwrap

import yaml

from flowc.verify.reports.transcript import user_line
from flowc.verify.verification import verify_program
from tests.support import compiled


def project(steps, slots, extra="", **flow):
    """`slots` maps a name to a type, or to a whole definition. `extra` is more YAML, merged in."""
    steps = yaml.safe_load(textwrap.dedent(steps)) if isinstance(steps, str) else steps
    data = {
        "flows": {"main": {"description": "The flow under test.", **flow, "steps": steps}},
        "slots": {name: {"type": kind} if isinstance(kind, str) else kind for name, kind in slots.items()},
    }
    for key, value in (yaml.safe_load(textwrap.dedent(extra)) or {}).items():
        data[key] = data[key] | value if key in data else value
    names = {*re.findall(r"utter_\w+", repr(data)), *(f"utter_ask_{name}" for name in slots)}
    data["responses"] = {name: [{"text": name}] for name in sorted(names)} | data.get("responses", {})
    return yaml.safe_dump(data, sort_keys=False)


def verified(*arguments, conversations=0, seed=0, **flow):
    program = compiled(project(*arguments, **flow))
    return verify_program(program, conversations=conversations, seed=seed, seconds=600, with_suite=True)


def found(verification):
    return [(each.code, each.severity) for each in verification.findings]


def said(finding):
    return [user_line(point.move) for point in finding.turns()]


def branching(*conditions, otherwise=True):
    """A `next` in which each branch says something of its own."""
    branches = [{"if": each, "then": [{"action": f"utter_{i}", "next": "END"}]} for i, each in enumerate(conditions)]
    return [*branches, *([{"else": "END"}] if otherwise else [])]
