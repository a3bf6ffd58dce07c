"""The forms of a time of day. `phrasing.py` explains their letters."""

import re
from collections.abc import Iterator
from datetime import time, timedelta

from flowc.runtime.understanding.entities.candidate import Candidate
from flowc.runtime.understanding.entities.phrasing import Form, Phrase, Unclear

# On a twelve-hour clock, a bare `7:30` is as likely to be the evening. `9:30` to `12:30` are taken as they stand.
_LAST_DOUBTFUL_HOUR = 8
_SHARES = {"h": 30, "q": 15}


def _offset(phrase: Phrase) -> Iterator[Candidate]:
    """`in 2 hours and 30 minutes`, `in half an hour`, `an hour and a half ago`."""
    if not {each.roles.get("unit") for each in phrase.all("UK")} <= {"hour", "minute"}:
        return
    minutes, count, size = 0.0, 0.0, 0
    for at in range(phrase.first, phrase.last):
        symbol = phrase.symbols[at]
        if symbol == "N":
            count = phrase.part(at, at + 1).numbers()[0]
        elif symbol in _SHARES:
            count = count * 0.25 if symbol == "q" and count else count + _SHARES[symbol] / 60
        elif symbol in "UK":
            size = 60 if phrase.tokens[at].roles["unit"] == "hour" else 1
            minutes, count = minutes + (count or 1) * size, 0
    moment = phrase.now + timedelta(minutes=(minutes + count * size) * (-1 if "g" in phrase.shape else 1))
    yield phrase.candidate("date", moment.date().isoformat())
    yield phrase.candidate("time", moment.time().isoformat())


def _relative(phrase: Phrase) -> Iterator[Candidate]:
    """`half past seven`, `ten to 8 pm`, `viertel vor acht`."""
    link = re.search("[ptebgm]", phrase.shape)
    assert link
    amount, hour = (
        phrase.part(phrase.first, phrase.first + link.start()),
        phrase.part(phrase.first + link.end(), phrase.last),
    )
    if amount.role("unit", "minute") != "minute":
        return
    minutes = next((_SHARES[each] for each in amount.shape if each in _SHARES), None) or amount.numbers("N")[0]
    if link[0] == "t" and amount.shape.strip("@") == "N":
        # `5 to 7 pm` is more often a range, and `5 to 7` no time at all.
        if amount.all("N")[0].is_figure or minutes % 5:
            if not re.search("[AKP]", hour.shape):
                return
            if minutes <= 12 or minutes % 5:
                raise Unclear
        elif not re.search("[AKPT]", hour.shape) and phrase.shape[0] != "@":
            return
    if minutes >= 60:
        return
    yield _at(phrase, hour, minutes if link[0] in "pe" else -minutes)


def _added(phrase: Phrase) -> Iterator[Candidate]:
    """`siete y media`, `8 heures moins le quart`, `3点半`."""
    parts = re.search("[NT1]K?([&m]?)1?([hqN])", phrase.shape)
    assert parts
    if phrase.lexicon.language == "en" or not re.search("[@KPAT]", phrase.shape):
        return
    minutes = _SHARES.get(parts[2]) or phrase.numbers("N")[-1]
    if minutes >= 60:
        raise Unclear
    hour = phrase.part(phrase.first + parts.start(), phrase.first + parts.start() + 1)
    yield _at(phrase, hour, -minutes if parts[1] == "m" else minutes)


def _half(phrase: Phrase) -> Iterator[Candidate]:
    """`halb acht` is 7:30, and the British `half seven` is too."""
    yield _at(phrase, phrase, phrase.role("half"))


def _plain(phrase: Phrase) -> Iterator[Candidate]:
    shape = phrase.shape
    if phrase.symbols[max(phrase.first - 1, 0)] == "M" and shape[0] == "N" and "A" not in shape and "K" not in shape:
        return  # `May 8 in the evening`
    if shape.endswith("K") and phrase.symbols[max(phrase.first - 1, 0)] in "ig" and phrase.first:
        return
    numbers = phrase.numbers("N")
    if len(numbers) > 1 and numbers[1] >= 60:
        raise Unclear
    yield _at(phrase, phrase, numbers[1] if len(numbers) > 1 else 0)


def _bare(phrase: Phrase) -> Iterator[Candidate]:
    """`at 7` is a time if the message says which half of the day, and otherwise only may be."""
    if not phrase.all("c") and phrase.numbers()[0] > 24:
        return
    found = _at(phrase, phrase, 0)
    is_sure = not found.doubt and (_part_of_day(phrase) or phrase.lexicon.language != "en" or phrase.all("c"))
    yield found if is_sure else phrase.candidate("time", None, "ambiguous", latent=True)


def _part_of_day(phrase: Phrase) -> str | None:
    own = list(phrase.all("AP")) or [each for each in phrase.tokens if "part" in each.roles]
    parts = {each.roles.get("meridiem") or each.roles["part"] for each in own}
    if len(parts) > 1 and parts >= {"am", "pm"}:
        raise Unclear
    return min(parts, key=len, default=None)


def _at(phrase: Phrase, hour_part: Phrase, minutes: int) -> Candidate:
    """The time that `hour_part` names, moved by some minutes."""
    token = hour_part.all("CcTN1")[-1 if hour_part.all("T") else 0]
    if token.has("named_time"):
        fields, part = [token.roles["named_time"]], "exact"
        if hour_part.numbers("N") not in ([], [12]):
            raise Unclear
    else:
        fields = [int(each) for each in re.split("[:.]", token.key)] if token.is_figure else hour_part.numbers("N1")[:1]
        part = _part_of_day(phrase) or ""
    if len(token.key) == 3 and phrase.all("A") and token.is_figure:
        fields = list(divmod(fields[0], 100))  # `630pm`
    hour, minute, second = (*fields, 0, 0)[:3]
    if part in ("am", "pm", "night", "noon") and hour <= 12:
        is_early = part == "am" or (part == "night" and hour % 12 < 5) or (part == "noon" and 9 < hour < 12)
        hour = hour % 12 + (0 if is_early else 12)
    elif part == "am" and phrase.all("AP"):
        raise Unclear
    time(0 if (hour, minute) == (24, 0) else hour, minute, second)  # Raises if there is no such time.
    total = (hour * 60 + minute + minutes) % (24 * 60)
    is_open = not part and 1 <= hour <= 12 and not token.key.startswith("0")
    if is_open and (phrase.all("Cc") or (token.is_figure and phrase.all("K") and phrase.lexicon.language != "en")):
        # English is spoken by the twelve-hour clock even where it is printed by the other.
        printed = phrase.lexicon.locale.time_formats["short"].pattern.split("'")[0]
        is_open = hour <= _LAST_DOUBTFUL_HOUR and (phrase.lexicon.language == "en" or "h" in printed)
    return phrase.candidate("time", time(total // 60, total % 60, second).isoformat(), "ambiguous" if is_open else None)


_DURATION = "(?:[N1hq&]{0,4}[N1hq][UK]){1,3}(?:&1?[hq])?"
_HOUR = "(?:N?T|[N1]K?A?P?)"
TIME_FORMS: list[Form] = [
    (re.compile(form), read)
    for form, read in (
        (rf"[ig]{_DURATION}(?![N1hq&]*U)|{_DURATION}(?:[fe]n|g|i(?![A-Z1]))", _offset),  # in 2 hours
        (rf"@?(?:1?[hq]|NU?)[ptebgm]@?{_HOUR}(?![M.U])", _relative),  # half past 7
        (r"P?@?[NT1](?:K?[&m]1?[hqN]|K[hq])U?A?P?", _added),  # siete y media
        (r"P?@?hNK?A?P?(?![U_])", _half),  # halb acht
        (r"P?@?(?:N?T|CK?A?P?|[cN]N?K?AP?)", _plain),  # noon, 19:30, seven thirty pm
        (r"P?@?(?:[cN]K(?:N(?![M_.])U?)?P?|1KN?P?)", _plain),  # 7 o'clock, 15h30
        (r"@?[cN]N?P|P@?[cN](?![M_UN])", _plain),  # 7 in the evening, evening 7
        (r"@[Nc](?![_MUN])", _bare),  # at 7
    )
]
