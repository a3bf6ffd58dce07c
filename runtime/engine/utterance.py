"""A message after input processing. It serves matching only: values are cut from the text as it was typed."""

from abc import ABC, abstractmethod

from msgspec import Struct


class Word(Struct, frozen=True, gc=False):
    """`text[start:end]` of the message, and its form after each step of input processing.

    `simple` is in lower case, without accents or apostrophes. `corrected` has known misspellings mended.
    `matched` is the project's own word, if this is a slip away from one. `after` is the punctuation that follows.
    """

    text: str
    start: int
    end: int
    simple: str
    corrected: str
    matched: str
    after: str = ""


class Utterance(Struct, frozen=True):
    text: str
    sentences: list[list[Word]]

    @property
    def words(self) -> list[Word]:
        return [word for sentence in self.sentences for word in sentence]


class InputProcessor(ABC):
    """A recogniser that is also one of these has the pipeline process each message before matching."""

    @abstractmethod
    def process(self, text: str) -> Utterance: ...
