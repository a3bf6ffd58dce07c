"""Reads the `privacy` rules of Rasa's `endpoints.yml`, which name slots that hold secrets."""

from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from flowc.compiler.diagnostics import Report, did_you_mean
from flowc.compiler.model import Slot
from flowc.compiler.yaml.files import configuration_file, load_in, name_in
from flowc.compiler.yaml.nodes import Scalar, child, list_items
from flowc.compiler.yaml.places import SourceLines


def apply_privacy_rules(root: Path, slots: dict[str, Slot], report: Report) -> None:
    """Marks each slot that a rule names as sensitive, unless the slot itself says otherwise."""
    for name in _named_slots(root, report):
        if (slot := slots.get(name.text)) is None:
            message = f"this privacy rule hides nothing, because there is no slot `{name.text}`"
            report.warning("no-effect", message, name.span, did_you_mean(name.text, slots) or "remove the rule")
        elif slot.sensitive is None:
            slots[slot.name] = replace(slot, sensitive=True)


def _named_slots(root: Path, report: Report) -> Iterator[Scalar]:
    path = configuration_file(root, "endpoints")
    # A fault elsewhere in this file is for whoever reads that part to report.
    if path is None or not any("privacy" in line for line in SourceLines(root)[name_in(root, path)]):
        return
    for document in load_in(root, path, report):
        for rule in list_items(child(document, "privacy", "rules")):
            if isinstance(name := child(rule, "slot"), Scalar):
                yield name
