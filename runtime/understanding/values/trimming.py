"""Takes the words around a value away: "It's Ann, thanks" is `Ann`. Something is always left."""

from flowc.runtime.understanding.text.spans import TokenSpan
from flowc.runtime.understanding.values.expectations import Expectation

MAX_RESTATING_WORDS = 5


def unframed(message: TokenSpan, expected: Expectation) -> TokenSpan:
    return trimmed(message.part(max(_after_lead_in(message, expected), _before_name(message, expected))))


def trimmed(message: TokenSpan) -> TokenSpan:
    """Without a closing "please" or "is fine"."""
    end = len(message)
    # The "is Good" of "Life is Good" has a capital.
    trailers = [cue for cue in message.cues("trailer") if not message.typed(cue.start + 1, cue.end).istitle()]
    while start := min((cue.start for cue in trailers if cue.end == end), default=0):
        end = start
    return message.part(0, end)


def _after_lead_in(message: TokenSpan, expected: Expectation) -> int:
    is_phrase = len(message) > 1 and message.cue_end(0, "preposition") == 1 and message.words[1].text.islower()
    if expected.kind in ("text", "title") and is_phrase:
        return 0  # "In person", "to go".
    start = 0
    while start < len(message):
        end = message.cue_end(start, "filler", "lead_in")
        if message.cue_end(start, "yes") == start + 1 and message.pauses_after(start):
            end = start + 1
        if end == start + 1 and start and message.words[start].text.istitle():
            return start  # "It's Will", "to So Young".
        if expected.kind == "text" and message.keys[start] in ("a", "an") and message.words[start].text.islower():
            end = start + 1
        end = max(end, _after_restatement(message, expected, start))
        if end == start or end >= len(message):
            return start
        start = end
    return 0


def _after_restatement(message: TokenSpan, expected: Expectation, start: int) -> int:
    """Past the question's own words: "my first name is", "name:", "I'll pay by"."""
    same_kind = (cue for cue in message.language.kinds.find(message.keys) if cue.name == expected.kind)
    echoes = {at for cue in same_kind for at in range(cue.start, cue.end)}
    echoes |= {at for at, stem in enumerate(message.stems) if stem in expected.label or stem in expected.asked}
    opener = {name for name in ("possessive", "subject") if message.cue_end(start, name) > start}
    for at in range(start, min(start + MAX_RESTATING_WORDS, len(message))):
        if echoes.isdisjoint(range(start, at + 1)):
            continue
        if message.words[at].after == ":":
            return at + 1
        link = "copula" if "possessive" in opener else "preposition" if opener and at in echoes else ""
        if (end := message.cue_end(at + 1, link)) > at + 1 and message.keys[at + 1] != "of":
            return start if message.is_negated(at) else end
    return start


def _before_name(message: TokenSpan, expected: Expectation) -> int:
    """Capitals show where a name begins: "heading to Tokyo", "my son, Tim". Not so in "van der Berg"."""
    if expected.kind not in ("person", "place") or message.has("negation"):
        return 0
    plain = message.sentence_starts | message.covered("subject", "lead_in", "request")
    start = next((at for at, word in enumerate(message.words) if at not in plain and not word.text.islower()), 0)
    if not start or not message.words[start].text[0].isupper() or start - 1 in message.covered("name_particle"):
        return 0
    if expected.kind == "person":
        is_framed = message.opens_with("subject", "possessive", "pronoun", "request")
        return start if is_framed and message.cue_end(0, "article") != start else 0
    is_named_first = message.words[0].text.istitle() and message.keys[0] not in message.language.common_words
    is_introduced = any(cue.end == start for cue in message.cues("before_place"))
    return start if is_introduced and not (is_named_first or message.opens_with("possessive")) else 0
