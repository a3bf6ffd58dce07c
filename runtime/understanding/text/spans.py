"""A message, or a part of one, with the cues that it holds."""

from __future__ import annotations

from functools import cached_property
from itertools import pairwise

from flowc.runtime.engine.state.utterance import Utterance, Word
from flowc.runtime.understanding.text.language import Cue, Language

_PAUSES = frozenset(",;:.!?…\n—–，。！？")
_QUESTION_MARKS = frozenset("?？؟")
_NEGATION_REACH = 4


class TokenSpan:
    """Positions count words from the start of this span."""

    def __init__(self, text: str, words: list[Word], language: Language) -> None:
        self.text = text
        self.words = words
        self.language = language
        # Cues are read before spelling tolerance, so that a guess at a word never confirms or cancels.
        self.keys = [word.corrected for word in words]
        self._cues: dict[str, list[Cue]] = {}
        for cue in language.cues.find(self.keys):
            self._cues.setdefault(cue.name, []).append(cue)
        self.has_cues = bool(self._cues)

    @classmethod
    def of(cls, utterance: Utterance, language: Language) -> TokenSpan:
        return cls(utterance.text, utterance.words, language)

    def __len__(self) -> int:
        return len(self.words)

    def part(self, start: int, end: int | None = None) -> TokenSpan:
        words = self.words[start:end]
        return self if len(words) == len(self.words) else TokenSpan(self.text, words, self.language)

    @cached_property
    def stems(self) -> list[str]:
        return [self.language.stem(word.matched) for word in self.words]

    def extent(self, start: int = 0, end: int | None = None) -> tuple[int, int]:
        """Where these words stand in the text, with the signs that cling to them but no closing punctuation."""
        words, text = self.words[start:end], self.text
        first, last = words[0].start, words[-1].end
        while first and not text[first - 1].isspace() and not text[first - 1].isalnum() and text[first - 1] != ",":
            first -= 1
        clinging = text[last : last + 8].partition(" ")[0]
        signs = "" if any(map(str.isalnum, clinging)) else clinging.rstrip("".join(_PAUSES))
        return first, last + len(signs)

    def positions(self, start_char: int, end_char: int) -> list[int]:
        return [at for at, word in enumerate(self.words) if word.start < end_char and start_char < word.end]

    def cues(self, *names: str) -> list[Cue]:
        return [cue for name in names for cue in self._cues.get(name, ())]

    def has(self, *names: str) -> bool:
        return not self._cues.keys().isdisjoint(names)

    def covered(self, *names: str) -> set[int]:
        return {at for cue in self.cues(*names) for at in range(cue.start, cue.end)}

    def cue_end(self, start: int, *names: str) -> int:
        """Where the longest of these cues that begins at `start` ends, or `start` if none does."""
        return max((cue.end for cue in self.cues(*names) if cue.start == start), default=start)

    def skip(self, *names: str) -> int:
        """The position after an opening run of these cues."""
        start = 0
        while (end := self.cue_end(start, *names)) > start:
            start = end
        return start

    def content(self, *ignoring: str) -> list[int]:
        """The positions of the words that carry meaning and are in none of these cues."""
        ignored, stop_words = self.covered(*ignoring), self.language.stop_words
        return [at for at, key in enumerate(self.keys) if at not in ignored and key not in stop_words]

    def consists_of(self, *names: str, also: tuple[str, ...] = ()) -> bool:
        return self.has(*names) and len(self.covered(*names, *also)) == len(self)

    def is_negated(self, position: int) -> bool:
        """Whether a negation governs this word: one comes shortly before it, with no pause between."""
        return any(
            0 <= position - cue.end < _NEGATION_REACH and not any(map(self.pauses_after, range(cue.end - 1, position)))
            for cue in self._cues.get("negation", ())
        )

    def pauses_after(self, position: int) -> bool:
        return not _PAUSES.isdisjoint(self.words[position].after)

    def clauses(self) -> list[TokenSpan]:
        ends = [at + 1 for at in range(len(self) - 1) if self.pauses_after(at)]
        return [self.part(start, end) for start, end in pairwise([0, *ends, len(self)])]

    @property
    def has_clauses(self) -> bool:
        return len(self.clauses()) > 1 or self.has("joiner")

    def asks_at(self, position: int) -> bool:
        """Whether the clause that holds this word ends in a question mark."""
        end = next((at for at in range(position, len(self)) if self.pauses_after(at)), None)
        return end is not None and not _QUESTION_MARKS.isdisjoint(self.words[end].after)

    @property
    def ends_in_question_mark(self) -> bool:
        return bool(self.words) and not _QUESTION_MARKS.isdisjoint(self.words[-1].after)

    @property
    def is_question(self) -> bool:
        """`Friday?` is a hesitant answer, and `how about Friday` a suggestion."""
        start = self.skip("filler", "joiner")
        asks, suggests = self.cue_end(start, "question"), self.cue_end(start, "lead_in")
        return asks > suggests or (len(self) > 2 and self.ends_in_question_mark and suggests == start)
