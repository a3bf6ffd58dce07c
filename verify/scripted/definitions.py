"""The fixtures, metadata and stubs that a test file, or a `conftest.yml` above it, defines."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from msgspec import Struct

from flowc.compiler.diagnostics import Report, did_you_mean
from flowc.compiler.model import Reference
from flowc.compiler.yaml.fields import Fields
from flowc.compiler.yaml.nodes import Node, Pairs, as_list
from flowc.runtime.conversations.case_writer import Outcome
from flowc.verify.scripted.canned import read_outcomes


class Definitions(Struct, frozen=True):
    """A name that is not found here is looked for `elsewhere`: Rasa used to share names between all files."""

    elsewhere: Callable[[], Iterable[Definitions]] = tuple
    fixtures: dict[str, dict[str, Any]] = {}
    metadata: dict[str, dict[str, Any]] = {}
    stubs: dict[str, list[Outcome]] = {}

    def overridden_by(self, document: Fields) -> Definitions:
        return Definitions(
            self.elsewhere,
            self.fixtures | _named_maps(document, "fixtures"),
            self.metadata | _named_maps(document, "metadata"),
            self.stubs | read_outcomes(document, "stub_custom_actions"),
        )

    def presets(self, case: Fields) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for name in case.references("fixtures"):
            found |= self._look_up(name, "fixture", lambda each: each.fixtures, case.report)
        return found

    def metadata_of(self, owner: Fields) -> dict[str, Any]:
        if name := owner.reference("metadata"):
            return self._look_up(name, "metadata", lambda each: each.metadata, owner.report)
        return owner.value("metadata") or {}

    def _look_up(
        self, name: Reference, noun: str, table: Callable[[Definitions], dict[str, dict[str, Any]]], report: Report
    ) -> dict[str, Any]:
        for each in [self] if name.name in table(self) else self.elsewhere():
            if name.name in table(each):
                return table(each)[name.name]
        known = [known for each in (self, *self.elsewhere()) for known in table(each)]
        hint = did_you_mean(name.name, known) or "define it in this file or in a `conftest.yml`"
        report.warning(f"unknown-{noun}", f"no {noun} is called `{name.name}`", name.span, hint)
        return {}

    def stubs_by_case(self) -> dict[str, dict[str, list[Outcome]]]:
        """Those for every case are under the empty name."""
        found: dict[str, dict[str, list[Outcome]]] = {"": {}}
        for key, outcomes in self.stubs.items():
            case, _, action = key.rpartition("::")
            found.setdefault(case, {})[action] = outcomes
        return found


def _named_maps(document: Fields, key: str) -> dict[str, dict[str, Any]]:
    found: dict[str, dict[str, Any]] = {}
    for name, node in document.entries(key):
        if name.text in found:
            document.report.error("duplicate-id", f"`{name.text}` is defined twice in this file", name.span)
        found[name.text] = _merged(node, document.report)
    return found


def _merged(node: Node, report: Report) -> dict[str, Any]:
    """A map, or a list of maps, as one."""
    found: dict[str, Any] = {}
    for item in as_list(node):
        if isinstance(item, Pairs):
            found |= item.value()
        elif item.value() is not None:
            report.error("schema", "this must be written as `name: value`", item.span)
    return found
