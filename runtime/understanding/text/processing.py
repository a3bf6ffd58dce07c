"""Input processing: sentences, words, simplification, auto-correction and spelling tolerance."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import chain, islice

from rapidfuzz import process
from rapidfuzz.distance import OSA

from flowc.compiler.model import Program
from flowc.runtime.engine.state.utterance import Utterance, Word
from flowc.runtime.understanding.text.language import load_language, simplify

# Words past this many are not matched, though a slot still gets the whole text.
MAX_WORDS = 300

_SENTENCE_ENDS = frozenset(".!?…\n。！？؟।")
# These scripts leave no spaces, so each character counts as a word.
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
# `\w` leaves out the marks that many scripts write their vowels with.
_LETTER = rf"(?:[^\W_{_UNSPACED}]|[\u0300-\u036f\u064b-\u065f\u0900-\u0963\u0966-\u0dff])"
_WORD = rf"""
    (?:https?://|www\.)\S*[\w/]
  | [\w.+-]{{1,64}}@[\w-]+(?:\.[\w-]+)+
  | [\w-]{{1,64}}(?:\.[\w-]{{1,64}}){{0,4}}\.(?:com|org|net|edu|gov|io|ai|co|uk|de|fr)\b
  | \d+(?:[.,:/]\d+)+{_LETTER}*
  | [@\#]\w+
  | {_LETTER}+(?:['’]{_LETTER}+)*
  | [{_UNSPACED}\U0001f300-\U0001faff]
"""
_PLAIN_WORD = re.compile(rf"{_LETTER}+|[{_UNSPACED}]")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z][a-z])")


def plain_words(text: str) -> list[str]:
    """The simplified words of something that an author wrote, such as `cancel_order` or a description."""
    return _PLAIN_WORD.findall(simplify(_CAMEL_HUMP.sub(" ", text)))


class TextProcessor:
    def __init__(self, program: Program) -> None:
        settings = program.settings
        self._program = program
        self.language = language = load_language(settings.language, *settings.additional_languages)
        self._own_corrections = {simplify(wrong): simplify(right) for wrong, right in settings.auto_corrections.items()}
        protected = sorted({*language.abbreviations, *filter(None, settings.abbreviations)}, key=len, reverse=True)
        abbreviation = "|".join(map(re.escape, protected))
        self._word = re.compile(rf"(?:{abbreviation})(?!\w) | {_WORD}", re.VERBOSE | re.IGNORECASE)

    def process(self, text: str) -> Utterance:
        if text.isascii() and text.isalnum():
            return Utterance(text, [[self._word_at(text, 0, len(text), "")]])
        matches = list(islice(self._word.finditer(text), MAX_WORDS))
        sentences: list[list[Word]] = [[]]
        for match, following in zip(matches, [*matches[1:], None], strict=False):
            after = text[match.end() : following.start() if following else len(text)].strip(" ")
            sentences[-1].append(self._word_at(text, *match.span(), after))
            if following and not _SENTENCE_ENDS.isdisjoint(after):
                sentences.append([])
        return Utterance(text, sentences if matches else [])

    def _word_at(self, text: str, start: int, end: int, after: str) -> Word:
        simple = simplify(text[start:end])
        corrected = self._corrected(simple)
        return Word(text[start:end], start, end, simple, corrected, self._tolerated(corrected), after)

    def _corrected(self, word: str) -> str:
        if word in self._own_corrections:
            return self._own_corrections[word]
        return word if word in self.vocabulary else self.language.corrections.get(word, word)

    def _tolerated(self, word: str) -> str:
        """The project's word that this one is a slip of the fingers away from, if it is no word itself."""
        if len(word) < 4 or not word.isalpha() or word in self.vocabulary or word in self.language.common_words:
            return word
        nearby = self._by_length.get(len(word), ())
        found = process.extract(word, nearby, scorer=OSA.distance, score_cutoff=1 if len(word) < 7 else 2, limit=5)
        return next((each for each, edits, _ in found if _is_slip(word, each, edits)), word)

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return frozenset(plain_words(" ".join(_own_texts(self._program))))

    @cached_property
    def _by_length(self) -> dict[int, list[str]]:
        """For each length, the words that are near enough to it."""
        found = defaultdict(list)
        for word in sorted(self.vocabulary):
            for length in range(len(word) - 2, len(word) + 3) if word.isalpha() else ():
                found[length].append(word)
        return found


def _is_slip(typed: str, meant: str, edits: float) -> bool:
    """Short words are too close to one another for anything but swapped letters, or one left out, to count."""
    if sorted(typed) == sorted(meant):
        return True
    if typed[0] != meant[0]:
        return False
    return len(typed) >= 9 if edits > 1 else len(typed) > 5 or len(meant) > len(typed)


def _own_texts(program: Program) -> Iterator[str]:
    for flow in program.flows.values():
        if not flow.pattern:
            yield from (flow.id, flow.name or "", flow.description, *flow.translations.values())
    for slot in program.slots.values():
        yield from (slot.name, *map(str, slot.values))
    for response in program.responses.values():
        yield from (button.title for variation in response.variations for button in variation.buttons)
    yield from (example.text for intent in program.intents.values() for example in intent.examples)
    yield from chain.from_iterable(value.phrases for entity in program.entities.values() for value in entity.values)
    yield from chain.from_iterable(program.synonyms.values())
