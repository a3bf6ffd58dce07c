"""Finds intents and entities in a message by rule. Each recogniser is built when it is first needed."""

from collections.abc import Sequence
from functools import cached_property

from flowc.compiler.model import BUILT_IN_ENTITIES, Program
from flowc.runtime.engine.state.parsed_message import EntityMatch, IntentMatch
from flowc.runtime.understanding.entities.candidate import Candidate
from flowc.runtime.understanding.entities.declared import DeclaredEntity
from flowc.runtime.understanding.entities.scan import MAX_SEARCHED_CHARACTERS, Scan, scan
from flowc.runtime.understanding.entities.spelling import Speller
from flowc.runtime.understanding.intents.similarity import SimilarIntents

_MOMENTS = ("date", "time")


class Recognisers:
    """A declared entity that has a built-in name keeps the built-in matches, after its own."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._declared: dict[str, DeclaredEntity] = {}

    @cached_property
    def _intents(self) -> SimilarIntents:
        return SimilarIntents(self._program.intents.values())

    @cached_property
    def _speller(self) -> Speller:
        return Speller(self._intents.vocabulary, (), self._program.settings.language)

    def intents(self, text: str) -> Sequence[IntentMatch]:
        return self._intents.rank(text[:MAX_SEARCHED_CHARACTERS], self._speller.correct)

    def entities(self, text: str, name: str, now: float) -> Sequence[EntityMatch]:
        program, entity = self._program, self._program.entities.get(name)
        message = scan(text, program.settings.language, now, None)
        found = []
        if entity is not None:
            if name not in self._declared:
                self._declared[name] = DeclaredEntity(entity, message.lexicon, not program.conventions.takes_commands)
            found = self._declared[name].find(message)
        for each in message.candidates if name in BUILT_IN_ENTITIES else ():
            if _entity_name(each) == name and _is_an_entity(each, message, program.conventions.takes_commands):
                found.append(EntityMatch(name, each.value, text[each.start : each.end], each.start, each.end))
        return found


def _entity_name(found: Candidate) -> str:
    if found.kind == "date" and found.latent:
        return "latent_date"
    return "number" if found.kind == "money" else found.kind


def _is_an_entity(found: Candidate, message: Scan, is_strict: bool) -> bool:
    """A tree takes the usual reading of an ambiguous date or time, as MaxBot does. A flow would rather ask."""
    if found.kind in _MOMENTS:
        if is_strict:  # A mapping joins the day and the time, so doubt of one is doubt of both.
            doubts = (each.doubt for each in message.candidates if each.kind in _MOMENTS)
            return not found.doubt and all(doubt in (None, "negated") for doubt in doubts)
        return found.value is not None and found.doubt != "negated"
    if found.value is None or found.doubt == "negated" or (found.doubt and is_strict):
        return False
    # An article is a number only where it is all that was said.
    is_article = found.latent and message.lexicon.language != "en"
    return not is_article or all(found.overlaps(each.start, each.end) for each in message.tokens if each.is_word)
