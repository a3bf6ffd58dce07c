"""`flowc check` against the corpus, its list of defects, and the conditions that are traps."""

import json

import jsonschema
import yaml

from flowc.compiler import check_project
from flowc.compiler.diagnostics import Report
from flowc.compiler.schema import project_schema
from flowc.compiler.yaml.files import load_in, yaml_files
from tests.conformance import Count, corpus, table
from tests.support import checked

# Where flowc has a narrower code than the list's kind.
OTHER_CODES = {"schema": ("unportable-id", "no-description")}
SLOT_TYPES = {bool: "bool", int: "float", float: "float", str: "text", list: "list"}


def measure(shared):
    results = {folder.name: check_project(folder) for folder in corpus(shared)}
    for expect, title in (("ok", "ok projects have no error"), ("broken", "broken projects are refused")):
        count = Count(title)
        for folder in corpus(shared, expect):
            count.record(results[folder.name].ok == (expect == "ok"), folder.name)
        yield count
    yield defects(shared, results)
    yield traps(shared)
    yield schema(shared)


def defects(shared, results):
    count = Count("defects reported on their line, by their kind")
    for row in table(shared / "corpus" / "DEFECTS.tsv"):
        codes = (row["kind"], *OTHER_CODES.get(row["kind"], ()))
        found = {(each.span.file, each.span.line) for each in results[row["folder"]].diagnostics if each.code in codes}
        count.record((row["file"], int(row["line"])) in found, "\t".join(row.values()))
    return count


def traps(shared):
    count = Count("condition traps warned of")
    for line in (shared / "conformance" / "conditions-traps.jsonl").read_text(encoding="utf-8").splitlines():
        row = json.loads(line)
        text = project_with(row["condition"], row["slots"])
        line_number = next(number for number, each in enumerate(text.splitlines(), 1) if "- if: " in each)
        result = checked(text)
        count.record(result.ok and any(each.span.line == line_number for each in result.diagnostics), line)
    return count


def project_with(condition, values):
    """Each slot has its value's type, and holds that value unless a question, which may be skipped, changes it."""
    slots = {
        name: {"type": SLOT_TYPES.get(type(value), "any"), "initial_value": value} for name, value in values.items()
    }
    branches = [{"if": condition, "then": "END"}, {"else": "END"}]
    questions = [{"collect": name, "ask_before_filling": True} for name in values]
    flows = {
        "change": {"description": "Ask.", "persisted_slots": list(values), "steps": questions or [{"link": "test"}]},
        "test": {"description": "Test.", "steps": [{"noop": True, "next": branches}]},
    }
    responses = {f"utter_ask_{name}": [{"text": "?"}] for name in values}
    return yaml.safe_dump({"slots": slots, "responses": responses, "flows": flows}, sort_keys=False, width=1000)


def schema(shared):
    count = Count("ok projects that the JSON Schema accepts")
    validator = jsonschema.Draft7Validator(project_schema())
    for folder in corpus(shared, "ok"):
        files = [file for part in ("data", "domain", "domain.yml", "domain.yaml") for file in yaml_files(folder / part)]
        documents = [node.value() for file in files for node in load_in(folder, file, Report())]
        errors = [error for document in documents for error in validator.iter_errors(document)]
        count.record(documents and not errors, f"{folder.name}: {errors and errors[0].json_path}")
    return count
