"""The network's inputs for the slots that a message may fill."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from flowc.runtime.understanding.encoders.sentences import DIMENSIONS
from flowc.runtime.understanding.encoders.vectors import Array, unit
from flowc.runtime.understanding.exact import Candidate
from flowc.runtime.understanding.reader.embedder import Embedder
from flowc.runtime.understanding.reader.expectations import KINDS, Expectation, spelt
from flowc.runtime.understanding.reader.outcomes import MAX_SCORED_OPTIONS, OUTCOMES
from flowc.runtime.understanding.reader.words import MAX_GROUP_WORDS, WordGroups, Words, margins
from flowc.runtime.understanding.text.processing import plain_words

MAX_SCORED_SLOTS = 14
# Of more options than this, only those that the message names are scored.
MAX_PARAPHRASED_OPTIONS = 30

_WORD_FEATURES, _SLOT_FEATURES, _OPTION_FEATURES = 21, len(KINDS) + 12, 12


class Field(Struct, frozen=True):
    """A slot as the conversation has it. `recency` is 1 for the latest answer, 1/2 for the one before, and so on.

    `twins` says whether the flow asks for a like value before it, and after it, as with a start and an end.
    """

    expected: Expectation
    is_asked: bool = False
    held: Any = None
    recency: float = 0.0
    twins: tuple[bool, bool] = (False, False)


class Option(NamedTuple):
    """`mention` is where the message names it, and `position` is that or else its likest word.

    `likeness` is that word's, in its context, by itself and in spelling.
    """

    value: Any
    mention: Candidate | None
    position: int
    likeness: tuple[float, ...]


def open_fields(slots: Mapping[str, Expectation], asked: Expectation | None, filled: Mapping[str, Any]) -> list[Field]:
    """The asked slot, then those that can be corrected or given early, nearest first."""
    others = [each for name, each in slots.items() if not (asked and name == asked.name)]
    held = [each for each in reversed(others) if filled.get(each.name) is not None and not each.is_confirmation]
    answered = [Field(each, False, filled[each.name], 1 / at) for at, each in enumerate(held, 1)]
    empty = [Field(each) for each in others if filled.get(each.name) is None and each.early]
    room = MAX_SCORED_SLOTS - 1
    answered = answered[: max(room // 2, room - len(empty))]
    fields = [*([Field(asked, True)] if asked else []), *answered, *empty[: room - len(answered)]]
    return [replace(each, twins=_twins(each.expected, slots)) for each in fields]


def _twins(expected: Expectation, slots: Mapping[str, Expectation]) -> tuple[bool, bool]:
    alike = [
        name
        for name, each in slots.items()
        if each.kind == expected.kind and (each.kind in ("date", "time") or each.label[-1:] == expected.label[-1:])
    ]
    return (alike[0] != expected.name, alike[-1] != expected.name) if expected.name in alike else (False, False)


class SlotIndex:
    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder
        self._profiles: dict[Expectation, _Profile] = {}

    def inputs(self, words: Words, fields: Sequence[Field]) -> tuple[list[list[Option]], dict[str, Array]]:
        """The options to be scored for each field, and what the network sees. With no field it sees a blank."""
        count, length = max(len(fields), 1), len(words)
        shapes = {
            "slot_vectors": (2 * DIMENSIONS,),
            "slot_features": (_SLOT_FEATURES,),
            "slot_words": (length, _WORD_FEATURES),
            "span_ends": (length, 2),
            "option_words": (MAX_SCORED_OPTIONS, length),
            "option_features": (MAX_SCORED_OPTIONS, _OPTION_FEATURES),
            "possible": (len(OUTCOMES) + MAX_SCORED_OPTIONS,),
        }
        given = {name: np.zeros((count, *shape), np.float32) for name, shape in shapes.items()}
        asked = next((each.expected for each in fields if each.is_asked), None)
        options = []
        for row, field in enumerate(fields):
            if field.expected not in self._profiles:
                self._profiles[field.expected] = _Profile(field.expected, self._embedder)
            profile = self._profiles[field.expected]
            given["slot_vectors"][row] = profile.vector
            given["slot_features"][row] = _facts(field, asked)
            options.append(profile.fill(words, field, {name: each[row] for name, each in given.items()}))
        likeness = given["slot_words"]
        likeness[..., -2:] = margins(likeness[..., :2])
        return options, given


def _facts(field: Field, asked: Expectation | None) -> list[float]:
    expected = field.expected
    kind = "text" if expected.kind == "list" else expected.kind
    state = (field.is_asked, field.held is not None, field.recency, field.held is True)
    traits = (expected.exact.closed, expected.is_confirmation, bool(expected.exact.options))
    question = (asked is not None, bool(asked and asked.kind == "yes_no"), bool(asked and asked.takes_any_text))
    return [*state, *traits, *question, *(kind == each for each in KINDS), *field.twins]


class _Profile:
    def __init__(self, expected: Expectation, embedder: Embedder) -> None:
        spellings: dict[Any, list[str]] = {}
        for value, phrase in expected.exact.options if expected.kind != "yes_no" else ():
            spellings.setdefault(value, []).append(phrase)
        self._values = list(spellings) if len(spellings) <= MAX_PARAPHRASED_OPTIONS else []
        options = [plain_words(" ".join(spellings[value])) for value in self._values]
        # A word that all options share, such as "card", picks none of them.
        shared = set.intersection(*map(set, options)) if len(options) > 1 else set()
        options = [[word for word in each if word not in shared] for each in options]
        examples = plain_words(" ".join(expected.slot.examples))[:MAX_GROUP_WORDS]
        self._groups = WordGroups([expected.label, expected.wording, expected.topic, examples, *options], embedder)
        self._embedder = embedder
        self._gists = np.array([embedder.gist(" ".join(each)) for each in options]).reshape(-1, DIMENSIONS)
        parts = (expected.label, expected.question + expected.description)
        self.vector = np.concatenate([embedder.gist(" ".join(each)) for each in parts])

    def fill(self, words: Words, field: Field, row: dict[str, Array]) -> list[Option]:
        expected, marks = field.expected, row["slot_words"]
        likeness = words.likeness(self._groups)[0]
        marks[:, :6] = likeness[..., :3].transpose(1, 2, 0).reshape(-1, 6)
        marks[:, 6:8] = likeness[..., 3:].max(-1).T
        if field.held is not None:
            held = set(plain_words(spelt(field.held)))
            marks[:, 8] = [key in held for key in words.message.keys]
            marks[:, 9] = marks[:, 8].sum() >= len(held)
            # A new value is often of a kind with the old one.
            kin = unit(self._embedder.weighted(sorted(held)[:MAX_GROUP_WORDS] or [""]))
            marks[:, 17] = (words.comparable[0] @ kin.T).max(1)
        marks[:, 18] = (words.in_context @ self._gists.T).max(1, initial=0)
        is_open = not expected.exact.closed and expected.kind != "yes_no"
        row["span_ends"][:] = is_open
        mentions = []
        for found in words.values.fitting(expected.exact) if expected.kind != "yes_no" else ():
            if positions := words.positions(found):
                is_option = found.kind == "option"
                marks[positions, 10 + is_option] = marks[positions[0], 12] = marks[positions[-1], 13] = 1
                marks[positions, 14:17] = (found.doubt == "negated", bool(found.doubt), found.value == field.held)
                if is_option:
                    mentions.append(Option(found.value, found, positions[0], (1.0, 1.0, 1.0)))
                else:
                    row["span_ends"][positions[0], 0] = row["span_ends"][positions[-1], 1] = 1
        options = [*mentions, *self._paraphrases(words, likeness[..., 4:], mentions)][:MAX_SCORED_OPTIONS]
        leads = margins(np.array([each.likeness for each in options]))
        for at, each in enumerate(options):
            doubt = each.mention and each.mention.doubt
            named = (bool(each.mention), bool(doubt), doubt == "negated", bool(mentions), each.value == field.held)
            row["option_features"][at] = (*named, *each.likeness, *leads[at], 1 / len(options))
            row["option_words"][at, each.position] = 1
        is_polar = expected.kind == "yes_no"
        possible = [True, field.held is not None, is_polar, is_polar, *(True for _ in options)]
        row["possible"][: len(possible)] = possible
        return options

    def _paraphrases(self, words: Words, likeness: Array, mentions: list[Option]) -> list[Option]:
        likeness = np.concatenate([[words.in_context @ self._gists.T], likeness]) * words.is_content[:, None]
        named = [each.value for each in mentions]
        found = [
            Option(value, None, int(at), tuple(likeness[:, at, column].tolist()))
            for column, (value, at) in enumerate(zip(self._values, likeness.sum(0).argmax(0), strict=True))
            if value not in named
        ]
        return sorted(found, key=lambda each: -sum(each.likeness))
