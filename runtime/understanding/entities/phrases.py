"""Finds a project's phrases in a message: the values of an entity, or the options of a slot."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from flowc.runtime.understanding.entities.lexicon import Lexicon, Token
from flowc.runtime.understanding.entities.spelling import Speller

# A sign that clings to a word makes another of it: `A+`, `A-`, `C#`, `C++`.
_QUALIFIER = re.compile(r"[+#*]+(?!\w)|[-−–](?![\w-])")
_PLURALS = ("s", "es")


class PhraseMatch(NamedTuple):
    start: int
    end: int
    value: Any
    is_exact: bool


def phrase_words(text: str, words: Iterable[Token]) -> list[Token]:
    """The words with their qualifiers, and without punctuation."""
    found = []
    for word in words:
        if word.key[0].isalnum() and (sign := _QUALIFIER.match(text, word.end)):
            found.append(Token(word.key + re.sub("[−–]", "-", sign[0]), word.start, sign.end(), {}))
        elif word.key[-1].isalnum() or word.key[0].isalnum() or (word.key > "\u2600" and word.key not in "。、\ufe0f"):
            found.append(word)
    return found


class Phrases:
    def __init__(self, phrases: Iterable[tuple[Any, str]], lexicon: Lexicon) -> None:
        self.values: dict[tuple[str, ...], list[Any]] = defaultdict(list)
        self.names: set[str] = set()  # The words that are written with a capital.
        for value, phrase in phrases:
            words = phrase_words(phrase, lexicon.split(phrase))
            keys = tuple(each.key for each in words)
            if keys and value not in self.values[keys]:
                self.values[keys].append(value)
            self.names.update(each.key for each in words if phrase[each.start].isupper())
        self._prefixes = {keys[:length] for keys in self.values for length in range(1, len(keys) + 1)}
        self._vocabulary = {key for keys in self.values for key in keys}
        self._speller = Speller(self._vocabulary, self.names, lexicon.language)

    def find(self, words: list[Token], plurals: bool = False) -> Iterator[PhraseMatch]:
        """All of them, by position and the longest first. `words` come from `phrase_words`."""
        keys = [self.spelling(each.key, plurals) for each in words]
        for first in range(len(keys)):
            last = first
            while last < len(keys) and tuple(keys[first : last + 1]) in self._prefixes:
                last += 1
            for end in range(last, first, -1):
                is_exact = all(words[at].key == keys[at] for at in range(first, end))
                for value in self.values.get(tuple(keys[first:end]), ()):
                    yield PhraseMatch(words[first].start, words[end - 1].end, value, is_exact)

    def spelling(self, key: str, plurals: bool) -> str:
        """The one word of the phrases that this is a form or a misspelling of, or else itself."""
        if key in self._vocabulary:
            return key
        for ending in _PLURALS if plurals and len(key) > 2 and key.isalpha() else ():
            for form in (key + ending, key.removesuffix(ending)):
                if form in self._vocabulary and len(form) > 2:
                    return form
        return self._speller.correct(key)


def outermost(matches: Iterable[PhraseMatch]) -> list[PhraseMatch]:
    """Leaves out the `York` of `New York`. The matches are by position, the longest first."""
    kept: list[PhraseMatch] = []
    for match in matches:
        if not kept or match.end > kept[-1].end or match[:2] == kept[-1][:2]:
            kept.append(match)
    return kept
