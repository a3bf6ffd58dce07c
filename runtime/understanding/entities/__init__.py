"""Finds intents and entities in a message by rule. Each recogniser is built when it is first needed."""

from collections.abc import Iterator, Sequence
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
        return [*found, *_built_in(message, name)] if name in BUILT_IN_ENTITIES else found


def _built_in(message: Scan, name: str) -> Iterator[EntityMatch]:
    """An ambiguous value has its usual reading, if there is one."""
    # A mapping joins the day and the time, so doubt of one is doubt of both.
    is_unclear = any(each.kind in _MOMENTS and each.doubt not in (None, "negated") for each in message.candidates)
    for each in message.candidates:
        if (
            _entity_name(each) == name
            and each.value is not None
            and each.doubt != "negated"
            and not _is_article(each, message)
        ):
            in_doubt = bool(each.doubt) or (is_unclear and each.kind in _MOMENTS)
            yield EntityMatch(
                name, each.value, message.text[each.start : each.end], each.start, each.end, in_doubt=in_doubt
            )


def _entity_name(found: Candidate) -> str:
    if found.kind == "date" and found.latent:
        return "latent_date"
    return "number" if found.kind == "money" else found.kind


def _is_article(found: Candidate, message: Scan) -> bool:
    """A word such as the Dutch `een` is a number only where it is all that was said."""
    if found.kind != "number" or not found.latent or message.lexicon.language == "en":
        return False
    return any(each.is_word and not found.overlaps(each.start, each.end) for each in message.tokens)
