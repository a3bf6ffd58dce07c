"""Moves people's sentences into made-up domains, so that the reader learns their shape and not their nouns."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from training.cases import Case, Project, Target, plain
from training.phrases import Writer, marked, unmarked

PROJECTS_FROM_EACH = 12
# Words that a project's own format uses, or that say what kind a slot is.
_KEPT = re.compile(
    "flow|step|slot|text|action|description|response|intent|example|done|ask|time|date|for|name|type|value"
)
_NEW_VALUES = {
    "name|title|destination$|event_location": "{title}|{title}|{first} {last}|{number} {street}|{city}|{object}",
    "genre|category": "{word}|{word} {word}|{object}|{adjective}",
    "city|origin|location|^from$|^to$": "{city}",
}


def transplanted_cases(cases: Sequence[Case], share: float, random: Random) -> Iterator[Case]:
    """The nouns of the flows' names are changed alike in a project and in its messages, and so are some values."""
    writer = Writer(random)
    by_project: dict[int, list[Case]] = {}
    for case in cases:
        by_project.setdefault(id(case.project), []).append(case)
    for group in (each for each in by_project.values() if len(each) > 100):
        for _ in range(PROJECTS_FROM_EACH):
            nouns = _Nouns(group[0].project, writer, random)
            project = nouns.changed(group[0].project)
            for case in random.sample(group, int(len(group) * share / PROJECTS_FROM_EACH)):
                # A request in other words would no longer ask for its flow.
                if all(nouns.within(flow) <= nouns.within(case.text) for flow in case.flows[:1]):
                    moved = _moved(case, project, nouns, writer, random)
                    yield plain(moved) if random.random() < 0.45 else moved


class _Nouns:
    def __init__(self, project: Project, writer: Writer, random: Random) -> None:
        words = {word for flow in project["flows"] for word in flow.split("_")[1:]}
        words = {re.sub("(?<=[^su])s$", "", word) for word in words}
        taken = json.dumps(project).lower()
        fresh = sorted({each for group in writer.objects for each in group if each.isalpha() and each not in taken})
        chosen = [
            word for word in sorted(words) if len(word) > 2 and not _KEPT.fullmatch(word) and random.random() < 0.7
        ]
        self._new = dict(zip(chosen, random.sample(fresh, len(chosen)), strict=True))
        self._pattern = re.compile(rf"(?<![a-z])({'|'.join(self._new) or '(?!)'})(?=(?:e?s)?(?![a-z]))", re.IGNORECASE)

    def within(self, text: str) -> set[str]:
        return {each.lower() for each in self._pattern.findall(text)}

    def changed(self, data: Any) -> Any:
        if isinstance(data, dict):
            return {self.changed(key): self.changed(each) for key, each in data.items()}
        if isinstance(data, list | tuple):
            return [self.changed(each) for each in data]
        return self._pattern.sub(lambda found: self._new[found[0].lower()], data) if isinstance(data, str) else data


def _moved(case: Case, project: Project, nouns: _Nouns, writer: Writer, random: Random) -> Case:
    text = case.text
    placed = [(each.span, name) for name, each in case.slots.items() if each.span]
    for (start, end), name in sorted(placed, reverse=True):
        template = next((each for names, each in _NEW_VALUES.items() if re.search(names, name)), None)
        value = writer.write(template) if template and random.random() < 0.6 else text[start:end]
        text = text[:start] + marked(name, value) + text[end:]
    text, spans = unmarked(nouns.changed(text))
    slots = {nouns.changed(name): nouns.changed(each.values) for name, each in case.slots.items()}
    names = {key: nouns.changed(getattr(case, key)) for key in ("flow", "asked", "filled", "flows", "unknown")}
    return replace(
        case, project=project, text=text, slots={k: Target(v, spans.get(k)) for k, v in slots.items()}, **names
    )
