"""Turns cases into the network's inputs and labels, with the code that reads a real message."""

import json
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from flowc.compiler import compile_project
from flowc.runtime.understanding.encoders.sentences import sentence_encoder
from flowc.runtime.understanding.exact import Values
from flowc.runtime.understanding.reader.catalogue import catalogue
from flowc.runtime.understanding.reader.embedder import Embedder
from flowc.runtime.understanding.reader.expectations import Expectations
from flowc.runtime.understanding.reader.features import Features
from flowc.runtime.understanding.reader.outcomes import ACTS, MAX_SCORED_OPTIONS, OUTCOMES
from flowc.runtime.understanding.reader.slots import Field, Option, open_fields
from flowc.runtime.understanding.reader.words import Words
from flowc.runtime.understanding.recogniser import FlowRecogniser
from training.cases import Case, Target

MAX_WORDS = 40
# The share of projects that are read as if they were in another language, with a multilingual model.
MULTILINGUAL_SHARE = 0.04
# The day on which the Schema-Guided dialogues take place.
NOW = datetime(2019, 3, 1, tzinfo=UTC).timestamp()


@dataclass
class Example:
    """Each label is a mask of the right outcomes. A slot with none is not taught."""

    inputs: dict[str, Any]
    labels: dict[str, Any]

    @property
    def size(self) -> tuple[int, int]:
        return len(self.inputs["possible"]), len(self.inputs["tokens"])


def examples(cases: Iterable[Case], spelt_share: float, random: Random) -> Iterator[Example]:
    """`spelt_share` of the projects are read as if in another language with no model, by their spelling alone."""
    by_project: dict[int, list[Case]] = {}
    for case in cases:
        by_project.setdefault(id(case.project), []).append(case)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "project.yml")
        for group in by_project.values():
            path.write_text(json.dumps(group[0].project, ensure_ascii=False), encoding="utf-8")
            program = compile_project(path)
            recogniser = FlowRecogniser(program)
            expectations, embedder = Expectations(program, recogniser.processor), _embedder(spelt_share, random)
            features = Features(catalogue(program), expectations, embedder, recogniser.processor.language)
            for case in group:
                message = recogniser.passage(_mistyped(case.text, random))
                if 0 < len(message) <= MAX_WORDS:
                    yield _example(case, features.words(message, Values(message.text, "en", NOW)), features)


def _embedder(spelt_share: float, random: Random) -> Embedder:
    kinds = (Embedder(True), Embedder(False), Embedder(False, sentence_encoder().encode))
    return random.choices(kinds, (1, spelt_share, MULTILINGUAL_SHARE))[0]


def _mistyped(text: str, random: Random) -> str:
    at = random.randrange(max(len(text) - 4, 1))
    is_inside = len(text) > 12 and text[at : at + 5].isalpha() and random.random() < 0.15
    return text[: at + 2] + text[at + 3] + text[at + 2] + text[at + 4 :] if is_inside else text


def _example(case: Case, words: Words, features: Features) -> Example:
    owner = case.flow or next(iter(case.flows), None)
    slots = features.expectations.of_flow(owner) if owner else {}
    fields = open_fields(slots, slots.get(case.asked or ""), case.filled)
    flows, given = features.flows.inputs(words, case.flow)
    options, of_slots = features.slots.inputs(words, fields)
    given |= words.inputs | of_slots | features.situation(case.flow is not None, fields)

    wanted = [flow in case.flows for flow in flows] if case.flows else [flow == case.flow for flow in flows]
    labels = np.zeros((len(given["possible"]), len(OUTCOMES) + MAX_SCORED_OPTIONS), bool)
    spans = np.zeros((len(labels), len(words), len(words)), bool)
    for row, field in enumerate(fields):
        if field.expected.name not in case.unknown:
            _label(case.slots.get(field.expected.name), field, options[row], words, labels[row], spans[row])
            spans[row] &= np.outer(*given["span_ends"][row].T) > 0
    # A list holds arrays that many examples share.
    inputs = {name: each if isinstance(each, list) else each.astype(np.float16) for name, each in given.items()}
    right = {"outcomes": labels, "spans": spans, "flows": np.array([not case.flows, *wanted])}
    # Where the label allows several acts, only what is worded as a question may be one.
    may_ask = len(case.acts) == 1 or "?" in case.text or words.message.has("question")
    acts = np.isin(ACTS, [each for each in case.acts if may_ask or each != "question"])
    return Example(inputs, right | {"acts": acts, "is_ambiguous": np.array([case.is_ambiguous])})


def _label(target: Target | None, field: Field, options: list[Option], words: Words, label: Any, spans: Any) -> None:
    if target is None or not target.values:
        label[OUTCOMES.index("none" if target is None else "clear")] = True
        # To repeat an answer changes nothing.
        target = Target([field.held]) if target is None and field.held is not None else None
        if target is None or field.expected.kind == "yes_no":
            return
    if field.expected.kind == "yes_no":
        label[OUTCOMES.index("yes" if target.values[0] in (True, "yes") else "no")] = True
        return
    for at, option in enumerate(options, len(OUTCOMES)):
        label[at] = option.value in target.values
    exact = field.expected.exact
    for found in words.values.fitting(exact) if exact.closed else ():
        is_meant = found.overlaps(*target.span) if target.span else found.value in target.values
        if is_meant and found.kind != "option" and (positions := words.positions(found)):
            spans[positions[0], positions[-1]] = True
    if not exact.closed and target.span and (positions := words.message.positions(*target.span)):
        spans[positions[0], positions[-1]] = True
