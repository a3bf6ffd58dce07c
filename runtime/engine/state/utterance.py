"""A message after input processing. It serves matching only: values are cut from the text as it was typed."""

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
        sentences = self.sentences
        return sentences[0] if len(sentences) == 1 else [word for sentence in sentences for word in sentence]


class InputProcessor:
    """A recogniser that is also one of these has the pipeline process each message before matching."""

    def process(self, text: str) -> Utterance:
        raise NotImplementedError
