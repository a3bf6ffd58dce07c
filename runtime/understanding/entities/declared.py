"""Entities that a project declares, by phrases and regular expressions."""

from collections.abc import Iterator

from flowc.compiler.model import Entity
from flowc.grammar.operators import REGEX_SECONDS
from flowc.grammar.regexps import RegexpError, compile_regexp
from flowc.runtime.engine.state.faults import StepFailure
from flowc.runtime.engine.state.parsed_message import EntityMatch
from flowc.runtime.understanding.entities.lexicon import Lexicon
from flowc.runtime.understanding.entities.phrases import Phrases, outermost, phrase_words
from flowc.runtime.understanding.entities.scan import Scan


class DeclaredEntity:
    """With `overlaps`, as in MaxBot, a phrase also matches inside a longer one."""

    def __init__(self, entity: Entity, lexicon: Lexicon, overlaps: bool) -> None:
        self._entity = entity
        self._overlaps = overlaps
        self._phrases = Phrases(((value.name, phrase) for value in entity.values for phrase in value.phrases), lexicon)
        self._regexps = [(value.name, source) for value in entity.values for source in value.regexps]

    def find(self, message: Scan) -> list[EntityMatch]:
        """Phrases by position, then regular expressions in the order of their declaration."""
        text = message.text
        places = [*self._find_phrases(message), *self._find_patterns(text)]
        return [
            EntityMatch(self._entity.name, text[start:end] if value is None else value, text[start:end], start, end)
            for value, start, end in places
        ]

    def _find_phrases(self, message: Scan) -> Iterator[tuple[str | None, int, int]]:
        matches = self._phrases.find(phrase_words(message.text, message.words))
        return ((each.value, each.start, each.end) for each in (matches if self._overlaps else outermost(matches)))

    def _find_patterns(self, text: str) -> Iterator[tuple[str | None, int, int]]:
        for value, source in self._regexps:
            try:
                matches = list(compile_regexp(source).finditer(text, timeout=REGEX_SECONDS))
            except RegexpError as error:
                message = f"a regular expression of `{self._entity.name}` is not valid: {error}"
                raise StepFailure("invalid-regexp", message, self._entity.span) from None
            except TimeoutError:
                message = f"a regular expression of `{self._entity.name}` ran for more than {REGEX_SECONDS} s"
                raise StepFailure("limit", message, self._entity.span) from None
            yield from ((value, match.start(), match.end()) for match in matches if match[0])
