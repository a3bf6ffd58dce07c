"""Tells the names of people and places from the words around them."""

from collections.abc import Iterator

from flowc.runtime.understanding.text.spans import TokenSpan
from flowc.runtime.understanding.values.expectations import Expectation

MAX_NAME_WORDS = 6

LINKS = ("before_person", "before_place", "before_amount")


def names(message: TokenSpan, expected: Expectation, taken: set[int], bare: bool) -> Iterator[range]:
    """Those that a word such as "to" introduces. With `bare`, also capitalised ones that nothing introduces."""
    language = message.language
    # "I'm Joe" names the user, who is not the recipient.
    cues = (f"before_{expected.kind}", *("before_own_name",) * (language.stem("name") in expected.label))
    requests = {cue.end for cue in message.cues("request", "courtesy")}  # A verb follows "I want to".
    introduced = {cue.end for cue in message.cues(*cues) if requests.isdisjoint((cue.start, cue.end))}
    addressed = {cue.end for cue in message.cues("courtesy", "greeting")}  # "Thanks Sam."
    # "Via PayPal" and "from Savings" are no people.
    governed = {cue.end for cue in message.cues("article", "possessive", "preposition", "before_own_name")}
    governed -= {cue.end for cue in message.cues(*LINKS) if expected.kind == "place"}
    passed_over = governed | {at for at, word in enumerate(message.words) if word.text.isupper()}
    for start in range(len(message)):
        follows = start > 0 and not message.pauses_after(start - 1)
        if follows and start in addressed:
            continue
        # "Pay bob 20".
        is_paid = follows and start + 1 in taken and message.words[start - 1].matched in language.verbs
        if start in introduced or (is_paid and expected.kind == "person"):
            yield name_at(message, start, expected, taken)
        elif bare and start not in passed_over and message.keys[start] not in language.common_words:
            yield name_at(message, start, expected, taken, capitalised=True)


def name_at(message: TokenSpan, start: int, expected: Expectation, taken: set[int], capitalised: bool = False) -> range:
    """The words from `start` that look like a name: capitalised, or unknown to both language and flow."""
    language, is_place = message.language, expected.kind == "place"
    cues = ("calendar", "filler", "correction", "revision", "cancel", "currency", *LINKS, *("month",) * is_place)
    excluded = taken | message.covered(*cues)

    is_self = message.cue_end(start, "self") > start and message.skip("trailer", start=start + 1) == len(message)
    if is_self and not (is_place or message.has("assent") or language.stem("name") in expected.label):
        return range(start, start + 1)

    def is_name(at: int) -> bool:
        word = message.words[at]
        if at in excluded or word.corrected in language.stop_words or message.stems[at] in expected.topic:
            return False
        if word.text[0].isupper() and at not in message.sentence_starts:
            return True
        is_unknown = word.corrected not in language.common_words and word.matched == word.corrected
        return not capitalised and is_unknown and word.text[0].isalpha()

    first = end = start + (is_place and message.keys[start][0].isdigit())  # A house number.
    while end < len(message) and not (end > start and message.pauses_after(end - 1)):
        # "Rio de Janeiro".
        following = message.skip("name_particle", start=end) if end > first else end
        at = following if following < len(message) and message.words[following].text.istitle() else end
        if not is_name(at):
            break
        end = at + 1
    # In "to settle my debt" an unknown word is a verb, and in "for 2 people" it is no street.
    is_word = end > first and message.words[first].text.islower()
    if is_word and (message.cue_end(end, "article", "possessive") > end or (first > start and end == first + 1)):
        return range(0)
    if first < end < len(message) and message.words[end - 1].text.endswith(("'s", "’s")) and end in message.content():
        return range(0)  # "To John's account".
    return range(start, end) if first < end <= start + MAX_NAME_WORDS else range(0)
