"""The model-written assistants in `assistants/`, with each message placed in conversations where it could be said.

Those in `flows/` teach the choice of a flow, and those in `values/` the finding of values. Those in `whole/` teach
both, as do those in `terse/`, whose descriptions are uneven and whose users say little.
A value is marked as `[words](slot)` or `[words](slot=value)`, and one that is being replaced as `[words](-slot)`.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any, TypeAlias

import yaml

from training.cases import ANY_ASIDE, ANY_REQUEST, Case, Project, Target, plain, with_examples
from training.phrases import Writer, marked, templates, unmarked
from training.projects import CONFIRMATIONS

Spec: TypeAlias = dict[str, Any]

ASSISTANTS = Path(__file__).with_name("assistants")
CONFIRMED = "confirmed"

_VALUE = re.compile(r"\[([^][]+)\]\((-?)(\w+)(?:=([^()]+))?\)")
_TYPES = {"number": "float", "bool": "bool", "text": "text", "prose": "text"}


def written_cases(files: Iterable[Path], variants: int, random: Random) -> Iterator[Case]:
    writer = Writer(random)
    for file in files:
        assistant = yaml.load(file.read_bytes(), yaml.CBaseLoader)
        for _ in range(variants):
            for case in _Variant(assistant, writer, random).cases():
                yield plain(case) if random.random() < 0.4 else case


class _Variant:
    """The assistant with some flows left out and its questions in a new order. It gets about half of the messages."""

    def __init__(self, assistant: Spec, writer: Writer, random: Random) -> None:
        self._assistant, self._write, self._random = assistant, writer.write, random
        share, has_examples = random.choice((0.35, 0.6, 0.7, 0.8, 1)), random.random() < 0.15
        self._flows: dict[str, Spec] = {
            name: flow for name, flow in assistant["flows"].items() if random.random() < share + 0.3 * ("slots" in flow)
        } or assistant["flows"]
        self._asking = [name for name, flow in self._flows.items() if "slots" in flow]
        self._order = {name: list(self._flows[name]["slots"]) for name in self._asking}
        project: Project = {"flows": {}, "slots": {}, "responses": {"utter_done": [{"text": "Done."}]}}
        self._examples: dict[str, list[str]] = {}
        for name, flow in self._flows.items():
            if random.random() < 0.5:
                random.shuffle(self._order.get(name, []))
            steps = [*self._questions(name, project), {"action": "utter_done"}]
            project["flows"][name] = {"description": flow["description"], "steps": steps}
            if has_examples and random.random() < 0.85:
                self._examples[name] = random.sample(flow["requests"].splitlines(), random.randint(2, 5))
        listed = {k: "".join(f"- {_bare(each)}\n" for each in lines) for k, lines in self._examples.items()}
        self._project = with_examples(project, listed)

    def cases(self) -> Iterator[Case]:
        for name, flow in self._assistant["flows"].items():
            for line in self._lines(flow, "requests", 0.6):
                if line not in self._examples.get(name, ()):
                    yield from self._request(name, line)
        yield from self._two_requests()
        for line in self._lines(self._assistant, "unserved", 0.6):
            yield from self._aside(self._any_flow(0.2), line)
        for name in self._asking:
            flow = self._flows[name]
            for slot, spec in flow["slots"].items():
                yield from (self._reply(name, slot, line) for line in self._lines(spec, "answers"))
            for line in self._lines(flow, "corrections", 0.6):
                others = [each for each in self._order[name] if each not in _named(line) and self._is_apart(name, each)]
                is_early = others and self._random.random() < 0.3
                yield self._reply(name, self._random.choice(others) if is_early else CONFIRMED, line, corrects=True)
            for key, agrees in (("agreements", True), ("refusals", False)):
                for line in self._lines(flow, key):
                    acts = ("inform", "question" if agrees else "cancel")
                    yield replace(self._reply(name, CONFIRMED, line), slots={CONFIRMED: Target([agrees])}, acts=acts)
            for line in self._lines(flow, "hedges"):
                yield replace(self._reply(name, CONFIRMED, line), acts=(*ANY_ASIDE, "cancel"))
            for line in self._lines(flow, "cancels"):
                for case in self._aside(name, line):  # At the confirmation it may as well be a no.
                    yield replace(case, acts=("cancel",), unknown=(CONFIRMED,))
            for line in self._lines(flow, "asides"):
                yield from self._aside(name, line)

    def _questions(self, name: str, project: Project) -> Iterator[Spec]:
        for slot in self._order.get(name, ()):
            spec = self._flows[name]["slots"][slot]
            values = spec["type"].split("|")
            if len(values) > 2 and self._random.random() < 0.4:  # A choice that is not on offer is none of the others.
                values.remove(self._random.choice(values))
            choices = {"type": "categorical", "values": values}
            project["slots"][slot] = {"type": _TYPES[spec["type"]]} if spec["type"] in _TYPES else choices
            # Some projects ask from Python, and leave only the slot's name to go by.
            question = spec["ask"] if self._random.random() < 0.9 else f"{slot.replace('_', ' ')}?"
            project["responses"][f"utter_ask_{name}_{slot}"] = [{"text": question}]
            yield {"collect": slot, "utter": f"utter_ask_{name}_{slot}"}
        if name in self._order:
            project["slots"][CONFIRMED] = {"type": "bool"}
            project["responses"][f"utter_confirm_{name}"] = [{"text": self._write(CONFIRMATIONS, do="do this")}]
            yield {"collect": CONFIRMED, "utter": f"utter_confirm_{name}", "ask_before_filling": True}

    def _lines(self, spec: Spec, key: str, share: float = 0.5) -> list[str]:
        return [each for each in spec.get(key, "").splitlines() if each.strip() and self._random.random() < share]

    def _any_flow(self, share: float) -> str | None:
        return self._random.choice(self._asking) if self._asking and self._random.random() < share else None

    def _is_apart(self, flow: str, slot: str) -> bool:
        """Whether a message that is no answer to this slot can be told from one."""
        return slot == CONFIRMED or self._flows[flow]["slots"][slot]["type"] != "prose"

    def _request(self, name: str, line: str) -> Iterator[Case]:
        under_way = self._any_flow(0.3)
        if name not in self._flows:
            yield from (replace(each, acts=ANY_REQUEST) for each in self._aside(under_way, line))
        elif under_way and name in self._order and _named(line) and self._random.random() < 0.7:
            asked = self._random.choice(_named(line))
            if self._is_apart(name, asked):  # An answer may restate the request.
                yield replace(self._reply(name, asked, line), acts=("inform", "request"))
        elif under_way and under_way != name and len(line.split()) > 2:
            yield from (replace(each, flows=[name], acts=ANY_REQUEST) for each in self._aside(under_way, line))
        else:
            text, slots, _ = self._values(name, line)
            prose = tuple(each for each in self._order.get(name, ()) if not self._is_apart(name, each))
            yield Case(self._project, text, flows=[name], acts=ANY_REQUEST, slots=slots, unknown=prose)

    def _two_requests(self) -> Iterator[Case]:
        for _ in range(2 if len(self._flows) > 1 else 0):
            names = self._random.sample(list(self._flows), 2)
            lines = (self._random.sample(self._flows[name]["requests"].splitlines(), 2) for name in names)
            first, second = (_bare(min(each, key=len)).rstrip(".?!") for each in lines)
            text = self._write(templates("acts")["two_requests"], a=first, do=second[0].lower() + second[1:])
            unknown = tuple(self._order.get(names[0], ()))
            yield Case(self._project, text, flows=names, acts=("two_requests",), unknown=unknown, is_ambiguous=True)

    def _aside(self, flow: str | None, line: str) -> Iterator[Case]:
        if flow is None:
            yield Case(self._project, _bare(line), acts=ANY_ASIDE)
        elif self._is_apart(flow, asked := self._random.choice([*self._order[flow], CONFIRMED])):
            yield replace(self._reply(flow, asked, _bare(line)), acts=ANY_ASIDE)

    def _reply(self, flow: str, asked: str, line: str, corrects: bool = False) -> Case:
        if not self._is_apart(flow, asked):
            line = f"[{_bare(line).rstrip('.!?')}]({asked})"
        text, slots, replaced = self._values(flow, line, asked)
        order = [*self._order[flow], CONFIRMED]
        earlier = [each for each in order[: order.index(asked)] if each not in slots]
        held = [*earlier, *slots] if corrects else earlier
        filled = {each: replaced.get(each) or self._held(flow, each, slots.get(each)) for each in held}
        return Case(self._project, text, flow, asked, filled, slots=slots)

    def _values(self, flow: str, line: str, asked: str = "") -> tuple[str, dict[str, Target], dict[str, Any]]:
        """The text, the values that it gives, and those that it replaces. Free text is often given a new value."""
        slots: dict[str, Target] = {}
        replaced: dict[str, Any] = {}

        def mark(found: re.Match[str]) -> str:
            words, is_old, slot, value = found.groups()
            kind = self._flows[flow]["slots"][slot]["type"]
            if is_old:
                replaced[slot] = words if kind == "text" else float(words) if words.isdecimal() else None
                return words
            if "|" in kind and value not in self._project["slots"][slot].get("values", ()):
                return words
            if kind == "text" and self._random.random() < 0.4:
                words = self._other_text(flow, slot, words)
            slots[slot] = Target(
                [float(value) if kind == "number" else value == "yes" if kind == "bool" else value or words]
            )
            return marked(slot, words)

        text, spans = unmarked(_VALUE.sub(mark, line))
        for slot, span in spans.items():
            slots[slot].span = span
        return text, slots, replaced

    def _pool(self, flow: str, slot: str) -> list[str]:
        spec = self._flows[flow]
        texts = [spec["requests"], spec.get("corrections", ""), *(each["answers"] for each in spec["slots"].values())]
        return [value or words for words, _, name, value in _VALUE.findall(" ".join(texts)) if name == slot]

    def _other_text(self, flow: str, slot: str, words: str) -> str:
        is_title = (
            words.istitle() and words.replace(" ", "").isalpha() and re.search("title|product|item|company", slot)
        )
        return self._write("{title}") if is_title else self._random.choice(self._pool(flow, slot))

    def _held(self, flow: str, slot: str, new: Target | None) -> Any:
        kind = self._flows[flow]["slots"][slot]["type"]
        if kind == "bool":
            return not new.values[0] if new else self._random.random() < 0.5
        pool: list[Any] = kind.split("|") if "|" in kind else self._pool(flow, slot)
        if kind == "number":
            pool = [float(each) for each in pool if re.fullmatch(r"[\d.]+", each)]
        others = [each for each in pool if not new or str(each).lower() != str(new.values[0]).lower()]
        return self._random.choice(others or [7.0 if kind == "number" else self._write("{word} {word}")])


def _bare(line: str) -> str:
    return _VALUE.sub(r"\1", line)


def _named(line: str) -> list[str]:
    return [slot for _, _, slot, _ in _VALUE.findall(line)]
