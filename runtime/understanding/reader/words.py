"""The network's inputs for the words of a message."""

from collections.abc import Sequence

import numpy as np

from flowc.runtime.understanding.encoders.sentences import MAX_TOKENS, sentence_encoder
from flowc.runtime.understanding.encoders.spelling import spelling_vectors
from flowc.runtime.understanding.encoders.vectors import Array, unit
from flowc.runtime.understanding.exact import Candidate, Values
from flowc.runtime.understanding.reader.embedder import Embedder
from flowc.runtime.understanding.text.spans import TokenSpan

MAX_READ_WORDS = 100
MAX_GROUP_WORDS = 120

# The closed classes of words in `text/languages/`. They are what carries over to another language.
CUES = (
    *("yes", "assent", "no", "unsure", "negation", "reservation", "cancel", "repeat", "skip", "handoff", "help"),
    *("greeting", "courtesy", "correction", "request", "question", "filler", "lead_in", "joiner"),
)
_CANDIDATES = ("number", "money", "date", "time", "email", "url", "phone", "code")
_UNKNOWN = "\N{REPLACEMENT CHARACTER}"
_MAX_WORD_TOKENS, _MAX_SIGNS = 8, 2


class Words:
    """A message of at least one word. `weights` say how much each word tells of its topic."""

    def __init__(self, message: TokenSpan, values: Values, embedder: Embedder) -> None:
        words = message.words[:MAX_READ_WORDS]
        known = [embedder.is_english and word.corrected in sentence_encoder() for word in words]
        # Spelling tolerance is only for what is no word.
        keys = [word.corrected if is_word else word.matched for word, is_word in zip(words, known, strict=True)]
        tokens, pieces = _tokens(message, keys, embedder.is_english)
        self.message, self.values, keys = message.part(0, len(pieces)), values, keys[: len(pieces)]
        halfway, final = sentence_encoder().states(tokens)
        self.in_context = unit(pieces @ final) * np.float32(embedder.is_english)
        self.sentence = embedder.sentence(message.text, unit(final.mean(0)))
        weighted = embedder.weighted(keys)
        self.comparable = _comparable(weighted, keys)
        lengths = np.sqrt(np.square(weighted).sum(-1))
        self.is_content = np.array([key not in message.language.stop_words for key in self.message.keys], np.float32)
        self.weights = lengths * (0.1 + 0.9 * self.is_content) + 1e-3
        is_known = np.array(known[: len(keys)], np.float32)
        columns = [self._shapes(), self._cues(), self._candidates(), is_known, lengths, self.is_content]
        self.inputs = {
            "tokens": halfway,
            "pieces": pieces,
            "word_vectors": self.in_context,
            "word_features": np.column_stack(columns).astype(np.float32),
        }

    def __len__(self) -> int:
        return len(self.message)

    def positions(self, found: Candidate) -> list[int]:
        return self.message.positions(found.start, found.end)

    def likeness(self, groups: "WordGroups") -> tuple[Array, Array]:
        """Each word's best match in each group, as (2, T, groups), and each grouped word's best match here."""
        cosines = self.comparable @ groups.vectors
        return np.maximum.reduceat(cosines, groups.starts, axis=2), cosines.max(1)

    def _shapes(self) -> Array:
        message, rows = self.message, []
        has_case = not message.text.islower() and not message.text.isupper()
        opens = True
        for at, word in enumerate(message.words):
            text, after = word.text, word.after
            place = (at == 0, at == len(message) - 1, opens, 1 / len(message), message.is_negated(at))
            letters = (has_case, has_case and text[0].isupper(), has_case and text.isupper(), text.isdecimal())
            is_joined = message.text[word.end : word.end + 1] in ("-", "_", "/", "&") or after == "&"
            opens = any(mark in after for mark in ".!?")
            marks = ("," in after, opens, "?" in after, ":" in after, is_joined, message.ends_in_question_mark)
            rows.append((*place, *letters, not text.isalpha(), *marks))
        return np.array(rows, np.float32)

    def _cues(self) -> Array:
        marks = np.zeros((len(self), len(CUES)), np.float32)
        for column, name in enumerate(CUES):
            for cue in self.message.cues(name):
                marks[cue.start : cue.end, column] = 1
        return marks

    def _candidates(self) -> Array:
        marks = np.zeros((len(self), len(_CANDIDATES) + 2), np.float32)
        for found in self.values.candidates:
            if positions := self.positions(found):
                marks[positions, _CANDIDATES.index(found.kind)] = 1
                marks[positions[0], -2] = marks[positions[-1], -1] = 1
        return marks


class WordGroups:
    """Groups of a project's words, laid out to be compared with a message in one product."""

    def __init__(self, groups: Sequence[Sequence[str]], embedder: Embedder) -> None:
        filled = [list(dict.fromkeys(group)) or [""] for group in groups]
        words = [word for group in filled for word in group]
        self.starts = np.cumsum([0, *map(len, filled[:-1])])
        weighted = embedder.weighted(words)
        self.vectors = np.ascontiguousarray(_comparable(weighted, words).transpose(0, 2, 1))
        self.weights = np.sqrt(np.square(weighted).sum(-1)) + 1e-3


def _tokens(message: TokenSpan, keys: Sequence[str], is_english: bool) -> tuple[list[int], Array]:
    """Those of as many words as the encoder has room for, and which belong to each word, as (words, tokens).

    Of a word in another language it sees only the place.
    """
    encoder = sentence_encoder()
    tokens, spans = encoder.tokens(message.text[: message.words[0].start][-1:]), []
    for word, key in zip(message.words, keys, strict=False):
        written = word.text if key == word.simple else key
        own = encoder.tokens(written if is_english or key.isdecimal() else _UNKNOWN)[:_MAX_WORD_TOKENS]
        signs = encoder.tokens(word.after[:_MAX_SIGNS])
        if len(tokens) + len(own) + len(signs) > MAX_TOKENS - 2:
            break
        spans.append(slice(len(tokens) + 1, len(tokens) + 1 + len(own)))
        tokens += own + signs
    pieces = np.zeros((len(spans), len(tokens) + 2), np.float32)
    for row, span in zip(pieces, spans, strict=True):
        row[span] = 1
    return tokens, pieces


def _comparable(weighted: Array, words: Sequence[str]) -> Array:
    """Unit vectors of meaning and of spelling, as (2, words, dimensions)."""
    return unit(np.stack([weighted, spelling_vectors(words)]))


def margins(scores: Array) -> Array:
    """Each row less the best of the other rows."""
    if len(scores) < 2:
        return scores
    ordered = np.sort(scores, axis=0)
    lead: Array = scores - np.where(scores == ordered[-1], ordered[-2], ordered[-1])
    return lead
