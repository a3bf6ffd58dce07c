"""Whether a name or a value speaks of success or of failure. It knows English, and says no when in doubt."""

import re

from flowc.compiler.model import Program

# They are slow to compile and few projects need them all, so `re` does that on first use.
_SUCCESS = (
    r"ok|okay|success(ful)?|succeeded|done|completed?|paid|booked|confirmed|approved|accepted|valid|verified|found|sent"
    r"|available|eligible|placed|charged|saved"
)
_FAILURE = (
    r"(^|_)(error|fail(ed|ure)?|declined|denied|refused|rejected|invalid|insufficient|unavailable|ineligible|expired"
    r"|locked|blocked|timeout|timed_out|cannot|cant|unable|sorry|exceeded|too_[a-z]+|over_limit|out_of_stock|sold_out"
    r"|not_(found|allowed|eligible|available|enough|possible|verified|authori[sz]ed|permitted))(_|$)"
)
_LOOK_UP = (
    r"(^|_)(auth[a-z]*|check|code|fetch|find|get|list|load|log|login|look|lookup"
    r"|otp|quote|search|show|sign|validate|verify)(_|$)"
)
_CALLED_OFF = r"(^|_)(abort(ed)?|cancel+ed|nothing|kept|not_[a-z]+(ed|sent|paid|made))(_|$)"
_REFUSING_TEXT = (
    r"^\W*(sorry|unfortunately|i'm sorry|i am sorry|i'm afraid)\b|\b(i|we) (can ?not|can't|couldn't|won't|haven't)\b"
    r"|\bnothing (was|has been|is)\b"
)
_FAULT = (
    r"\b(invalid|too (short|long|big|small|high|low|many|few|early|late)|try again|must (be|have)"
    r"|(not|isn't|doesn't) (look like )?(an? )?(valid|right|correct))\b|^utter_(bad|wrong|invalid)_|^utter_.*_invalid$"
)
_ENDS = (
    r"(start|begin) end|from (to|until)|earliest latest|first last|min max|in out|checkin checkout"
    r"|(depart|departure|outbound|pickup) return|pickup dropoff"
)
_TOO_MUCH = (
    r"too_(many|much|high|large|big|long|heavy)|(over|above)_(limit|max)"
    r"|(insufficient|not_enough)_(funds|balance|credit|stock)"
)
_TOO_LITTLE = r"too_(few|little|low|small|short)|(below|under)_min|in_(the_)?past|past_date"
_ABSENCE = r"_(no|not|wrong|bad|invalid|incorrect|unknown|declined|failed|denied|unavailable|ineligible)(_|$)"


def excess_in(response: str, slot: str) -> int:
    """1 if the response is named for an answer that is too high, -1 for one that is too low, and else 0."""
    if "age" in slot.split("_") and (ages := re.search("too_(old|young)", response)):
        return 1 if ages[1] == "old" else -1
    if re.search(_TOO_MUCH, response):
        return 1
    return -1 if re.search(_TOO_LITTLE, response) and "not_" not in response else 0


def tells_absence(response: str) -> bool:
    """Whether it is named for something that was not found, or did not work."""
    return re.search(_ABSENCE, response) is not None


def means_success(value: object) -> bool:
    return isinstance(value, str) and re.fullmatch(_SUCCESS, value.lower()) is not None


def means_failure(value: object) -> bool:
    return isinstance(value, str) and re.search(_FAILURE, re.sub(r"[\s-]", "_", value.lower())) is not None


def tells_success(name: str) -> bool:
    """Of a slot or a response, such as `payment_ok` or `utter_booked`."""
    return means_success(name.rpartition("_")[2]) and not (means_failure(name) or "_not_" in name or "_no_" in name)


def finds_fault(program: Program, words: str) -> bool:
    """Whether a text, or the response of that name, says that an answer will not do."""
    variations = program.responses[words].variations if words in program.responses else ()
    texts = (words, *(each.text or "" for each in variations))
    return any(re.search(_FAULT, each.lower().replace("\u2019", "'")) for each in texts)


def are_ends(low: str, high: str) -> bool:
    """Whether two names differ in one word, as those of the start and the end of a range do."""
    words = low.lower().split("_"), high.lower().split("_")
    differing = [pair for pair in zip(*words, strict=False) if pair[0] != pair[1]]
    return len(words[0]) == len(words[1]) and len(differing) == 1 and bool(re.fullmatch(_ENDS, " ".join(differing[0])))


def looks_up(action: str) -> bool:
    """Whether the action is named like one whose writes only count tries, log or cache."""
    return re.search(_LOOK_UP, action) is not None


def refuses(program: Program, name: str | None) -> bool:
    """Whether the response says that something will not be done."""
    if name is None or name not in program.responses:
        return False
    texts = ((each.text or "").lower().replace("\u2019", "'") for each in program.responses[name].variations)
    return means_failure(name) or bool(re.search(_CALLED_OFF, name)) or any(re.search(_REFUSING_TEXT, e) for e in texts)
