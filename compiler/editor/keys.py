"""The keys and fixed words that the format allows at a place, from the shapes that the front end reads by."""

from collections.abc import Iterable, Iterator, Sequence

from flowc.compiler.frontends.rasa.format import DOCUMENT
from flowc.compiler.yaml.shapes import Choice, Either, ListOf, MapOf, Record, Shape


def keys_at(path: Sequence[str]) -> list[str]:
    """`path` holds the keys from the top of the file down."""
    return [*dict.fromkeys(key for each in _shapes_at(path) if isinstance(each, Record) for key in each.keys)]


def words_at(path: Sequence[str]) -> list[str]:
    return [word for each in _shapes_at(path) if isinstance(each, Choice) for word in each.words]


def _shapes_at(path: Sequence[str]) -> list[Shape]:
    shapes: list[Shape] = [DOCUMENT]
    for key in path:
        values = [each.value for each in shapes if isinstance(each, MapOf)]
        values += (each.keys[key].shape for each in shapes if isinstance(each, Record) and key in each.keys)
        shapes = [*dict.fromkeys(_alternatives(values))]
    return shapes


def _alternatives(shapes: Iterable[Shape]) -> Iterator[Shape]:
    """A list adds no key to a path, so it stands for its items."""
    for shape in shapes:
        if isinstance(shape, Either):
            yield from _alternatives(shape.shapes)
        elif isinstance(shape, ListOf):
            yield from _alternatives([shape.item])
        else:
            yield shape
