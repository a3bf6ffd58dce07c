"""All the built-in values of one message."""

from functools import cached_property, lru_cache

from flowc.runtime.understanding.entities.addresses import find_addresses
from flowc.runtime.understanding.entities.candidate import Candidate
from flowc.runtime.understanding.entities.codes import find_codes
from flowc.runtime.understanding.entities.dates import find_moments
from flowc.runtime.understanding.entities.lexicon import Token, load_lexicon
from flowc.runtime.understanding.entities.negation import with_negations
from flowc.runtime.understanding.entities.numbers import find_numbers
from flowc.runtime.understanding.entities.tokens import marked_tokens

MAX_SEARCHED_CHARACTERS = 10_000


class Scan:
    """`words` are the plain tokens, and `tokens` those with roles. `order` is that of a date in figures."""

    def __init__(self, text: str, language: str, now: float, order: str | None = None) -> None:
        self.text = text[:MAX_SEARCHED_CHARACTERS]
        self.lexicon = load_lexicon(language)
        self.words = self.lexicon.split(self.text)
        self._now = now
        self._order = order
        self._addresses = find_addresses(self.text)

    @cached_property
    def tokens(self) -> list[Token]:
        return marked_tokens(self.text, self.words, self.lexicon, self._addresses)

    @cached_property
    def candidates(self) -> list[Candidate]:
        """By position. A code may overlap a number, but no part of a date or a time is one."""
        moments = find_moments(self.text, self.tokens, self.lexicon, self._now, self._order)
        # `at 7` and `1/2` may be either.
        firm = [each for each in moments if not (each.latent and (each.kind == "time" or each.end - each.start == 3))]
        taken = {at for each in firm for at in range(each.start, each.end)}
        rest = [Token("#", each.start, each.end, {}) if each.start in taken else each for each in self.tokens]
        taken.update(at for each in self._addresses for at in range(each.start, each.end))
        codes = [each for each in find_codes(self.text, rest) if not taken.issuperset((each.start, each.end - 1))]
        found = [*moments, *find_numbers(self.text, rest, self.lexicon), *self._addresses, *codes]
        return with_negations(found, self.tokens)


@lru_cache(maxsize=2)  # A turn asks for several kinds of entity, and so does its understanding.
def scan(text: str, language: str, now: float, order: str | None) -> Scan:
    return Scan(text, language, now, order)
