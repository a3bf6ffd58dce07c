"""Email addresses and URLs. Every repeat is bounded or anchored, so that no message makes a search slow."""

import re

from flowc.runtime.understanding.entities.candidate import Candidate

_HOST = r"(?:[^\W_][\w-]{0,62}\.){1,8}"
_EMAIL = re.compile(rf"(?<![\w.+%-])\w[\w.+%'-]{{0,63}}@{_HOST}[^\W\d_]{{2,24}}\b")
# A bare host counts only with a well-known ending, since people also leave out the space after a full stop.
_URL = re.compile(
    rf"""(?<![\w@./-])
    (?: (?:https?://|ftp://|www\.)[^\s<>"]+
      | {_HOST}(?:com|org|net|edu|gov|info|io|ai|app|dev|co|uk|de|fr|es|nl|eu|ru|cn|jp|br|ca|au|ch)
        (?![\w@-]|\.\w)(?::\d+)?(?:[/?\#][^\s<>"]*)? )""",
    re.VERBOSE | re.IGNORECASE,
)


def find_addresses(text: str) -> list[Candidate]:
    """Email addresses and URLs."""
    found = [Candidate("email", *each.span(), each[0]) for each in _EMAIL.finditer(text)] if "@" in text else []
    for match in _URL.finditer(text):
        url = match[0].rstrip(".,;:!?'" if "(" in match[0] else ".,;:!?')]")
        found.append(Candidate("url", match.start(), match.start() + len(url), url))
    return found
