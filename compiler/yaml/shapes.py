"""Declares what YAML may hold. Front ends read by these shapes, and the JSON Schema is made from them."""

from __future__ import annotations

from typing import TypeAlias

from msgspec import Struct


class Text(Struct, frozen=True):
    """Any scalar, as it is written."""


class Flag(Struct, frozen=True):
    pass


class Number(Struct, frozen=True):
    pass


class Anything(Struct, frozen=True):
    """Any JSON value, null included."""


class Choice(Struct, frozen=True):
    words: tuple[str, ...]


class ListOf(Struct, frozen=True):
    item: Shape


class MapOf(Struct, frozen=True):
    """A map whose keys the author chooses."""

    value: Shape


class Either(Struct, frozen=True):
    shapes: tuple[Shape, ...]


class Key(Struct, frozen=True):
    """An empty value is an error if the key is `required` or must be `filled`, and otherwise only untidy."""

    shape: Shape
    doc: str
    required: bool = False
    filled: bool = False


class Record(Struct, eq=False):
    """A map with known keys. `keys` may be filled in afterwards, for a record that holds itself."""

    title: str
    keys: dict[str, Key]


Shape: TypeAlias = Text | Flag | Number | Anything | Choice | ListOf | MapOf | Either | Record

TEXT = Text()
FLAG = Flag()
NUMBER = Number()
ANYTHING = Anything()
TEXTS = ListOf(TEXT)


def either(*shapes: Shape) -> Either:
    return Either(shapes)


def choice(*words: str) -> Choice:
    return Choice(words)
