"""The recogniser that the engine is given. Each part is imported and built on first use."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from flowc.compiler.model import Program
from flowc.runtime.engine.core.view import TurnView
from flowc.runtime.engine.state.parsed_message import EntityMatch, IntentMatch, Recogniser
from flowc.runtime.engine.state.utterance import InputProcessor, Utterance
from flowc.runtime.understanding.text.spans import TokenSpan

if TYPE_CHECKING:
    from flowc.runtime.understanding.intents.tfidf import IntentClassifier
    from flowc.runtime.understanding.text.processing import TextProcessor


def load_recogniser(program: Program) -> Recogniser:
    """A program with an entry flow matches messages by its own conditions, and keeps the plain recognisers."""
    is_rasas = program.conventions.takes_commands or "rasa" in program.conventions.extensions
    return FlowRecogniser(program) if is_rasas else _plain_recognisers(program)


def _plain_recognisers(program: Program) -> Recogniser:
    from flowc.runtime.understanding.entities import Recognisers

    return Recognisers(program)


class FlowRecogniser(InputProcessor):
    """The shared entities, with input processing and a classifier that forgives typos and word forms."""

    def __init__(self, program: Program) -> None:
        self._program = program

    def process(self, text: str) -> Utterance:
        return self.processor.process(text)

    def passage(self, text: str) -> TokenSpan:
        return TokenSpan.of(self.process(text), self.processor.language)

    def message_of(self, turn: TurnView) -> TokenSpan:
        return TokenSpan.of(turn.utterance or self.process(turn.text or ""), self.processor.language)

    def entities(self, text: str, name: str, now: float) -> Sequence[EntityMatch]:
        return self._entities.entities(text, name, now)

    def intents(self, text: str) -> Sequence[IntentMatch]:
        return self._classifier.classify(self.passage(text))

    @cached_property
    def processor(self) -> TextProcessor:
        from flowc.runtime.understanding.text.processing import TextProcessor

        return TextProcessor(self._program)

    @cached_property
    def _entities(self) -> Recogniser:
        return _plain_recognisers(self._program)

    @cached_property
    def _classifier(self) -> IntentClassifier:
        from flowc.runtime.understanding.intents.tfidf import IntentClassifier

        intents = self._program.intents.values()
        return IntentClassifier([(each.name, self.passage(one.text)) for each in intents for one in each.examples])
