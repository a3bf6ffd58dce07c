"""Finds intents and entities in a message by rule. Each recogniser is built when it is first needed."""

from collections.abc import Sequence
from functools import cached_property

from flowc.compiler.model import Program
from flowc.runtime.engine.state.parsed_message import EntityMatch, IntentMatch
from flowc.runtime.understanding.entities.addresses import find_emails, find_urls
from flowc.runtime.understanding.entities.dates import find_moments
from flowc.runtime.understanding.entities.declared import DeclaredEntity
from flowc.runtime.understanding.entities.numbers import find_numbers
from flowc.runtime.understanding.intents.similarity import SimilarIntents

MAX_SEARCHED_CHARACTERS = 10_000


class Recognisers:
    """A declared entity that has a built-in name keeps the built-in matches, after its own."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._declared: dict[str, DeclaredEntity] = {}

    @cached_property
    def _intents(self) -> SimilarIntents:
        return SimilarIntents(self._program.intents.values())

    def intents(self, text: str) -> Sequence[IntentMatch]:
        return self._intents.rank(text[:MAX_SEARCHED_CHARACTERS])

    def entities(self, text: str, name: str, now: float) -> Sequence[EntityMatch]:
        text = text[:MAX_SEARCHED_CHARACTERS]
        if (entity := self._program.entities.get(name)) is None:
            return self._built_in(text, name, now)
        if name not in self._declared:
            self._declared[name] = DeclaredEntity(entity)
        return self._declared[name].find(text) + self._built_in(text, name, now)

    def _built_in(self, text: str, name: str, now: float) -> list[EntityMatch]:
        language = self._program.settings.language.replace("_", "-").partition("-")[0].lower()
        match name:
            case "date" | "latent_date" | "time":
                return [each for each in find_moments(text, language, now) if each.name == name]
            case "number":
                return find_numbers(text, language, now)
            case "email":
                return find_emails(text)
            case "url":
                return find_urls(text)
        return []
