"""Fits the search's regressions to model-written messages.

In a document of `projects/`, a line that starts with `>>` lists questions that the line before it answers.
"""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import numpy as np
import yaml

from flowc.compiler import compile_project
from flowc.runtime.understanding.builtin.knowledge import Knowledge
from flowc.runtime.understanding.builtin.requests import POSSIBLE
from flowc.runtime.understanding.documents import load_index, regressions
from flowc.runtime.understanding.documents.index import Index
from flowc.runtime.understanding.documents.rivalry import Rivalry, form
from flowc.runtime.understanding.encoders.vectors import Array
from flowc.runtime.understanding.exact import Values
from flowc.runtime.understanding.reader import Reading

FOLDER = Path(__file__).parent
# For each project, this many of the others' questions stand for those that are off its subject.
STRAYS = 60
# Those near the subject are few, so each counts for more.
NEAR_COST = 2.0
# A user can leave a flow that was not wanted, but may find no other way into one that was.
REQUEST_COST = 1.3


class Example(NamedTuple):
    features: Sequence[float] | Array
    is_true: bool
    cost: float = 1.0


class Project(NamedTuple):
    """`answered` has the line that answers each question."""

    knowledge: Knowledge
    documents: Index
    rivalry: Rivalry
    answered: dict[str, str]
    unanswered: list[str]
    requests: list[str]


def fit_search(random: Random) -> None:
    projects = [_project(yaml.safe_load(each.read_bytes())) for each in sorted(FOLDER.glob("projects/*.yml"))]
    messages = yaml.safe_load((FOLDER / "messages.yml").read_bytes())
    _save("answers", _fit([each for project in projects for each in _answers(project, projects, random)], 0.01))
    forms = [_forms([*each.answered, *each.unanswered], each.requests) for each in projects]
    general = _forms(messages["questions"].splitlines(), messages["requests"].splitlines())
    rivalries: list[Example] = []
    for project, own in zip(projects, forms, strict=True):
        # The rivalry must learn how far to trust the form of messages that it was not fitted to.
        _save("form", _fit(general + [each for other in forms if other is not own for each in other], 0.1))
        rivalries += _rivalries(project)
    _save("form", _fit(general + [each for other in forms for each in other], 0.1))
    _save("rivalry", _fit(rivalries, 0.01))


def _project(written: dict[str, Any]) -> Project:
    answered: dict[str, str] = {}
    above = ""
    flows = {
        name: {"description": flow["description"], "steps": [{"action": "utter_acknowledge"}]}
        for name, flow in written["flows"].items()
    }
    files = {"flows.yml": yaml.safe_dump({"settings": {"documents": "docs"}, "flows": flows})}
    for name, text in written["documents"].items():
        files[f"docs/{name}"] = "".join(line for line in text.splitlines(True) if not line.startswith(">>"))
        for line in text.splitlines():
            if line.startswith(">>"):
                answered |= dict.fromkeys(map(str.strip, line[2:].split("|")), above)
            else:
                above = line.removeprefix("A: ").removeprefix("Answer: ")
    with TemporaryDirectory() as folder:
        for name, text in files.items():
            (path := Path(folder, name)).parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        program = compile_project(folder)
        documents, rivalry = load_index(program), Rivalry(program)
    assert documents
    requests = [line for flow in written["flows"].values() for line in flow["requests"].splitlines()]
    return Project(Knowledge(program), documents, rivalry, answered, written["unanswered"].splitlines(), requests)


def _answers(project: Project, projects: list[Project], random: Random) -> Iterator[Example]:
    """A question whose passage is not found teaches nothing about when to give one."""
    search = project.documents.search
    for question, line in project.answered.items():
        results = search(question)
        if any(line in each.passage.whole for each in results.hits[:2]):
            yield Example(results.features, True)
    yield from (Example(search(each).features, False, NEAR_COST) for each in project.unanswered)
    strays = [each for other in projects if other is not project for each in other.answered]
    yield from (Example(search(each).features, False) for each in random.sample(strays, STRAYS))


def _forms(questions: list[str], requests: list[str]) -> list[Example]:
    return [Example(form(each), each in questions) for each in questions + requests]


def _rivalries(project: Project) -> Iterator[Example]:
    """Of the messages that the reader might take for a request."""
    knowledge, rivals = project.knowledge, project.rivalry
    for text in (*project.answered, *project.unanswered, *project.requests):
        message = knowledge.recogniser.passage(text)
        words = knowledge.features.words(message, Values(text, "en", 0.0))
        name, odds = next(iter(Reading(knowledge.features, words, None, []).flows.items()))
        if odds >= POSSIBLE:
            features = [rivals.asking(text, message.is_question), *rivals.likenesses(text, name), odds]
            yield Example(features, False, REQUEST_COST) if text in project.requests else Example(features, True)


def _fit(examples: list[Example], decay: float) -> Array:
    """Logistic regression by Newton's method."""
    features, truths, costs = (np.array(each, float) for each in zip(*examples, strict=True))
    features = np.column_stack([features, np.ones(len(features))])
    weights = np.zeros(features.shape[1])
    for _ in range(10):
        odds = 1 / (1 + np.exp(-features @ weights))
        curvature = features.T * (costs * odds * (1 - odds)) @ features + decay * np.eye(len(weights))
        weights += np.linalg.solve(curvature, features.T @ (costs * (truths - odds)) - decay * weights)
    return weights.astype(np.float32)


def _save(name: str, weights: Array) -> None:
    fitted = regressions.regressions()
    fitted[name] = weights
    rounded = {name: [round(each, 3) for each in weights.tolist()] for name, weights in fitted.items()}
    regressions.FILE.write_text(json.dumps(rounded) + "\n")
