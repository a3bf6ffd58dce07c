"""Picks from a list that the assistant has just offered, by an item's title or by its place."""

from collections.abc import Sequence

from flowc.runtime.understanding.entities.phrases import Phrases
from flowc.runtime.understanding.entities.scan import Scan, scan
from flowc.runtime.understanding.exact.options import PADDING, find_options, unexplained

_LARGEST_COUNT = 100


def pick(text: str, titles: Sequence[str], language: str, by_figure: bool = True) -> int | None:
    """The index of the item that the whole reply names. Turn `by_figure` off where `2` could be the answer itself."""
    said = text.strip().casefold()
    if exact := [index for index, title in enumerate(titles) if title.strip().casefold() == said]:
        return exact[0]
    if text.rstrip().endswith(("?", "？")):
        return None
    message = scan(text, language, 0.0, None)
    found = find_options(message, Phrases(enumerate(titles), message.lexicon), ())
    by_figure = by_figure and not any(_counts(title, language) for title in titles if any(map(str.isdigit, title)))
    place = _by_place(message, len(titles), by_figure)
    if len(found) == 1 and not found[0].doubt and not found[0].latent and not unexplained(message, found, ()):
        # The `2` of "2 March" may as well be the second place.
        return None if by_figure and place not in (None, found[0].value) else int(found[0].value)
    return None if found else place


def _counts(title: str, language: str) -> bool:
    """Beside "2 people" and "4 people", a `1` is no place."""
    numbers = (each for each in scan(title, language, 0.0, None).candidates if each.kind in ("number", "money"))
    return any(not each.latent and abs(each.value or 0) < _LARGEST_COUNT for each in numbers)


def _by_place(message: Scan, count: int, by_figure: bool) -> int | None:
    """`2`, `the second one`, `option 2` and `the last`. A figure counts only with nothing else around it."""
    words = [each for each in message.tokens if each.key not in "#.!),"]
    named = [each for each in words if each.has("ordinal", "last")]
    numbers = [each for each in words if each.has("figure", "number")]
    if len(places := named or numbers) != 1:
        return None
    place, rest = places[0], [each for each in words if each is not places[0]]
    if not all(each.has(*PADDING, "option") for each in rest):
        return None
    if (
        named
        and place.has("delay")
        and any(each.start < place.start and each.has("article", "number") for each in rest)
    ):
        return None  # The user asks for a moment.
    if not named and not any(each.has("option") for each in rest):
        is_bare = all(each.has("skip", "courtesy") for each in rest)
        if not (by_figure and is_bare):
            return None
    if place.has("last"):
        return count - 1 if count else None
    numbers_in_range = {str(number): number for number in range(1, count + 1)}
    number = numbers_in_range.get(
        place.key if place.is_figure else str(place.roles.get("ordinal") or place.roles["number"])
    )
    return None if number is None else number - 1
