"""Finds the judge of a test file, and puts to it the messages that an assertion is about."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from flowc.compiler.diagnostics import Report
from flowc.compiler.model import Program
from flowc.compiler.yaml.files import load_in, yaml_named
from flowc.compiler.yaml.nodes import Node, child
from flowc.runtime.engine.core.requests import RequestError
from flowc.runtime.engine.state.events import ActionRan, BotSaid, Event, Moved
from flowc.runtime.history import TurnRecord
from flowc.verify.scripted.cases import Judged, Mismatch
from flowc.verify.scripted.wording import listed, shown

if TYPE_CHECKING:
    from flowc.verify.scripted.judge import Judge

_SOURCES = {
    "search": "EnterpriseSearchPolicy",
    "rephrasing": "ContextualResponseRephraser",
    "small talk": "IntentlessPolicy",
}


class Judges:
    """Unless it is `enabled`, no model is contacted."""

    def __init__(self, program: Program, enabled: bool) -> None:
        self._program = program
        self._enabled = enabled
        self._root = Path(program.root).resolve()
        self._by_place: dict[str, Judge] = {}

    def require(self, check: Judged, record: TurnRecord) -> str | None:
        """Raises `Mismatch` unless one of its messages reaches the threshold. Gives the reason if none can judge.

        `record` is the turn as it is stored, and so holds no secret.
        """
        if (settings := self._settings(self._root / check.span.file)) is None:
            return f"`{check.kind}` needs an LLM to judge it: set `llm_judge` in `conftest.yml`"
        if not self._enabled:
            return f"`{check.kind}` needs its judge, which is contacted under `--judge` or `understanding: llm`"
        if (place := settings.span.file) not in self._by_place:
            from flowc.verify.scripted.judge import Judge

            self._by_place[place] = Judge(self._program, settings)
        scores = []
        for said in _chosen(check, record.events):
            score, reason = _score(self._by_place[place], check, said, record.text or "")
            if score >= check.threshold:
                return None
            scores.append(f"{score:.2f} for {shown(said.message.text)}: {reason}")
        raise Mismatch(check.span, f"a score of at least {check.threshold:g}", "\n".join(scores))

    def _settings(self, file: Path) -> Node | None:
        """From the nearest `conftest.yml` that has them, up to the project's top."""
        folders = [each for each in file.resolve().parents if each.is_relative_to(self._root)]
        for path in filter(None, (yaml_named(each, "conftest") for each in folders or [self._root])):
            for document in load_in(self._root, path, Report()):
                if settings := child(document, "llm_judge"):
                    return settings
        return None

    def close(self) -> None:
        for judge in self._by_place.values():
            judge.close()


def _chosen(check: Judged, events: Sequence[Event]) -> list[BotSaid]:
    """With no name and no source, the messages that were generated, or else all."""
    said = [(event, source) for event, source in _with_sources(events) if event.message.text]
    found = [
        event for event, source in said if check.name in (None, event.message.name) and check.source in (None, source)
    ]
    if not found:
        wanted = " ".join(filter(None, ("message", check.name, check.source and f"from {check.source}")))
        raise Mismatch(check.span, wanted, listed(event for event, _ in said))
    return [each for each in found if each.source] or found


def _with_sources(events: Sequence[Event]) -> Iterator[tuple[BotSaid, str | None]]:
    action = None
    for event in events:
        if isinstance(event, ActionRan | Moved):
            action = event.name if isinstance(event, ActionRan) else None
        elif isinstance(event, BotSaid):
            yield event, _SOURCES[event.source] if event.source else action


def _score(judge: Judge, check: Judged, said: BotSaid, question: str) -> tuple[float, str]:
    reply, truth = said.message.text or "", check.truth or "\n\n".join(said.grounds)
    try:
        if check.kind == "generative_response_is_relevant":
            return judge.relevant(reply, question)
        return judge.grounded(reply, truth) if truth else (0.0, "it was not generated, and there is no `ground_truth`")
    except RequestError as error:
        raise Mismatch(check.span, "the judge's score", f"the judge failed: {error}") from None
