"""What is known of a language: cue phrases, stop words and endings, from the files in `languages/`."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

_FOLDER = Path(__file__).with_name("languages")
_MIN_STEM = 3
_DROPPED = re.compile("[\u0300-\u036f'’`´]")


def simplify(text: str) -> str:
    """Lower case, with no accents or apostrophes."""
    if text.isascii():
        return text.lower().replace("'", "")
    return unicodedata.normalize("NFC", _DROPPED.sub("", unicodedata.normalize("NFKD", text.casefold())))


class Cue(NamedTuple):
    """`words[start:end]` is a phrase listed under `name`."""

    name: str
    start: int
    end: int


class Phrases:
    """Finds named phrases in a list of simplified words."""

    def __init__(self, named: Iterable[tuple[str, str]]) -> None:
        self._by_first_word: dict[str, list[tuple[list[str], str]]] = defaultdict(list)
        for name, phrase in named:
            if words := phrase.split():
                self._by_first_word[words[0]].append((words, name))

    def find(self, words: list[str]) -> list[Cue]:
        """Every occurrence, left to right. They may overlap."""
        if self._by_first_word.keys().isdisjoint(words):
            return []
        return [
            Cue(name, start, start + len(phrase))
            for start, word in enumerate(words)
            for phrase, name in self._by_first_word.get(word, ())
            if words[start : start + len(phrase)] == phrase
        ]


class Language:
    """Several files laid together. English is always among them, since users fall back on it."""

    def __init__(self, files: Sequence[dict[str, Any]]) -> None:
        def listed(key: str) -> list[str]:
            return [phrase for file in files for phrase in _phrases(file.get(key, ""))]

        def named(key: str) -> Iterator[tuple[str, str]]:
            groups = (group for file in files for group in file.get(key, {}).items())
            return ((name, phrase) for name, phrases in groups for phrase in _phrases(phrases))

        self.cues = Phrases(named("cues"))
        self.kinds = Phrases(named("kinds"))
        self.stakes = Phrases(named("stakes"))
        self.corrections = {wrong: right for right, wrong in named("corrections")}
        self.abbreviations = listed("abbreviations")
        self.stop_words = frozenset(listed("stop_words"))
        self.undoing = frozenset(listed("undoing"))
        self.terms = frozenset(listed("terms"))
        self.fallbacks = Phrases(("fallback", phrase) for phrase in listed("fallbacks"))
        self.plurals = tuple(listed("plurals"))
        self._endings = sorted(listed("endings"), key=len, reverse=True)
        self.common_words = self.stop_words.union(*(phrase.split() for _, phrase in named("cues")))

    def content(self, words: list[str]) -> list[str]:
        """The words that carry meaning, or all of them if none does."""
        return [word for word in words if word not in self.stop_words] or words

    def stem(self, word: str) -> str:
        """Crude, but the same for a user's word and the author's, which is all that matching needs."""
        for suffixes in (self.plurals, self._endings):
            for suffix in suffixes:
                if word.endswith(suffix) and len(word) - len(suffix) >= _MIN_STEM and not word.endswith("ss"):
                    word = word[: -len(suffix)]
                    break
        return word[:-1] if len(word) > _MIN_STEM and word[-1] == word[-2] and word[-1].isalpha() else word


def _phrases(listed: str) -> list[str]:
    return [" ".join(phrase.split()) for phrase in simplify(listed).split(",") if phrase.strip()]


@cache
def load_language(*codes: str) -> Language:
    """For codes such as `pt-BR`. A language that has no file gets English cues and plain word matching."""
    names = {"en", *(code.partition("-")[0].lower() for code in codes)}
    paths = sorted((path for path in _FOLDER.glob("*.yml") if path.stem in names), key=lambda path: path.stem != "en")
    return Language([yaml.load(path.read_bytes(), yaml.CBaseLoader) for path in paths])
