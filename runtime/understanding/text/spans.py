"""A message, or a part of one, with the cues that it holds."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from functools import cached_property

from flowc.runtime.engine.state.utterance import Utterance, Word
from flowc.runtime.understanding.text.language import Cue, Language

MAX_CLAUSES = 8

_PAUSES = frozenset(",;:.!?…\n—–，。！？")
_QUESTION_MARKS = frozenset("?？؟")
_CURRENCY_SIGNS = frozenset("$€£¥₹")


class TokenSpan:
    """Positions count words from the start of this passage."""

    def __init__(self, text: str, words: list[Word], language: Language, is_whole: bool = False) -> None:
        self.text = text
        self.is_whole = is_whole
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
        return cls(utterance.text, utterance.words, language, is_whole=True)

    def __len__(self) -> int:
        return len(self.words)

    def part(self, start: int, end: int | None = None) -> TokenSpan:
        words = self.words[start:end]
        return self if len(words) == len(self.words) else TokenSpan(self.text, words, self.language)

    def without(self, positions: Collection[int]) -> TokenSpan:
        words = [word for at, word in enumerate(self.words) if at not in positions]
        return TokenSpan(self.text, words, self.language)

    @cached_property
    def stems(self) -> list[str]:
        return [self.language.stem(word.matched) for word in self.words]

    @cached_property
    def sentence_starts(self) -> set[int]:
        """Where a capital letter says nothing about the word."""
        before = (self.text[max(word.start - 3, 0) : word.start].rstrip() for word in self.words)
        return {at for at, text in enumerate(before) if not text or text[-1] in ".!?"}

    def typed(self, start: int = 0, end: int | None = None) -> str:
        """What the user typed for these words, with the signs that cling to them but no closing punctuation."""
        words, text = self.words[start:end], self.text
        if not words:
            return ""
        first, last = words[0].start, words[-1].end
        while first and not text[first - 1].isspace() and not text[first - 1].isalnum() and text[first - 1] != ",":
            first -= 1
        clinging = text[last : last + 8].partition(" ")[0]
        signs = "" if any(map(str.isalnum, clinging)) else clinging.rstrip("".join(_PAUSES))
        return text[first:last] + signs

    def cues(self, *names: str) -> list[Cue]:
        return [cue for name in names for cue in self._cues.get(name, ())]

    def has(self, *names: str) -> bool:
        return not self._cues.keys().isdisjoint(names)

    def covered(self, *names: str) -> set[int]:
        return {at for cue in self.cues(*names) for at in range(cue.start, cue.end)}

    def cue_end(self, start: int, *names: str) -> int:
        """Where the longest of these cues that begins at `start` ends, or `start` if none does."""
        return max((cue.end for cue in self.cues(*names) if cue.start == start), default=start)

    def skip(self, *names: str, start: int = 0) -> int:
        """The position after a run of these cues."""
        while (end := self.cue_end(start, *names)) > start:
            start = end
        return start

    def opens_with(self, *names: str, after: tuple[str, ...] = ("filler",)) -> bool:
        return bool(cues := self.cues(*names)) and min(cue.start for cue in cues) <= self.skip(*after)

    def content(self, *ignoring: str) -> list[int]:
        """The positions of the words that carry meaning and are in none of these cues."""
        ignored, stop_words = self.covered(*ignoring), self.language.stop_words
        return [at for at, key in enumerate(self.keys) if at not in ignored and key not in stop_words]

    def is_only(self, *names: str, also: tuple[str, ...] = ()) -> bool:
        return self.has(*names) and not self.content(*names, *also, "filler", "request")

    def is_negated(self, position: int) -> bool:
        """Whether a negation governs this word: one comes shortly before it, with no pause between."""
        return any(
            0 <= position - cue.end <= 3
            and not any(map(self.pauses_after, range(cue.end - 1, position)))
            and not any(cue.end <= joiner.start < position for joiner in self.cues("joiner"))
            for cue in self.cues("negation")
        )

    def pauses_after(self, position: int) -> bool:
        return not _PAUSES.isdisjoint(self.words[position].after)

    def clause_starts(self) -> list[int]:
        joiners = {cue.start for cue in self.cues("joiner")}
        return [at for at in range(len(self)) if at == 0 or at in joiners or self.pauses_after(at - 1)]

    def clauses(self, limit: int | None = MAX_CLAUSES) -> Iterator[tuple[int, TokenSpan]]:
        starts = self.clause_starts()[:limit]
        return ((start, self.part(start, end)) for start, end in zip(starts, [*starts[1:], None], strict=False))

    @property
    def ends_in_question_mark(self) -> bool:
        return bool(self.words) and not _QUESTION_MARKS.isdisjoint(self.words[-1].after)

    @property
    def is_question(self) -> bool:
        """`Friday?` is a hesitant answer, and `how about Friday` a suggestion."""
        start = self.skip("filler", "joiner")
        asks = self.cue_end(start, "question") > self.cue_end(start, "lead_in")
        return asks if len(self) < 3 or not self.ends_in_question_mark else asks or not self.opens_with("lead_in")

    @property
    def is_request(self) -> bool:
        """Whether it is worded as one: `I'd like to ...`, or a verb first."""
        start = self.skip("filler", "joiner")
        return self.has("request") or (start < len(self) and self.words[start].matched in self.language.verbs)

    def is_money(self, position: int) -> bool:
        word = self.words[position]
        around = self.text[max(word.start - 2, 0) : word.start] + word.after[:1]
        return not _CURRENCY_SIGNS.isdisjoint(around) or self.cue_end(position + 1, "currency") > position + 1

    def positions(self, start_char: int, end_char: int) -> list[int]:
        return [at for at, word in enumerate(self.words) if word.start < end_char and start_char < word.end]
