"""Entities that a project declares, by phrases and regular expressions."""

from collections import defaultdict
from collections.abc import Iterator

from flowc.compiler.model import Entity
from flowc.grammar.operators import REGEX_SECONDS
from flowc.grammar.regexps import RegexpError, compile_regexp
from flowc.runtime.engine.state.faults import StepFailure
from flowc.runtime.engine.state.parsed_message import EntityMatch
from flowc.runtime.understanding.text.tokens import placed_tokens, tokens


class DeclaredEntity:
    def __init__(self, entity: Entity) -> None:
        self._entity = entity
        self._phrases: dict[tuple[str, ...], dict[str | None, None]] = defaultdict(dict)
        for value in entity.values:
            for words in filter(None, map(tokens, value.phrases)):
                self._phrases[tuple(words)][value.name] = None
        self._lengths = sorted({len(words) for words in self._phrases})
        self._openers = {words[0] for words in self._phrases}
        self._regexps = [(value.name, source) for value in entity.values for source in value.regexps]

    def find(self, text: str) -> list[EntityMatch]:
        """Phrases by position, then regular expressions in the order of their declaration."""
        places = [*self._find_phrases(text), *self._find_patterns(text)]
        return [
            EntityMatch(self._entity.name, text[start:end] if value is None else value, text[start:end], start, end)
            for value, start, end in places
        ]

    def _find_phrases(self, text: str) -> Iterator[tuple[str | None, int, int]]:
        placed = list(placed_tokens(text)) if self._phrases else []
        words = tuple(word for word, _, _ in placed)
        for first, word in enumerate(words):
            for length in self._lengths if word in self._openers else ():
                if first + length <= len(words):
                    for value in self._phrases.get(words[first : first + length], ()):
                        yield value, placed[first][1], placed[first + length - 1][2]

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
