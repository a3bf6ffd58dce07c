"""A span of a message that holds a value, or looks as if it does."""

from typing import Any, Literal, TypeAlias

from msgspec import Struct

Kind: TypeAlias = Literal["number", "money", "date", "time", "email", "url", "phone", "code", "option"]
Doubt: TypeAlias = Literal["partial", "negated", "ambiguous"]


class Candidate(Struct, frozen=True):
    """`text[start:end]`. A doubted one has a `value` only if one reading is the usual one, as 07:00 for `7 o'clock`.

    `unit` is a currency's sign or code, `cent` or `%`. `latent` marks a date that lacks its year, and a number that is
    more often another word, such as `one` or the Dutch `een`.
    """

    kind: Kind
    start: int
    end: int
    value: Any = None
    doubt: Doubt | None = None
    unit: str | None = None
    latent: bool = False

    def overlaps(self, start: int, end: int) -> bool:
        return self.start < end and start < self.end
