"""Keeps an author's or a user's text from acting on the terminal that shows it."""

import re

# Control characters other than tab and line feed, and the marks that reorder text.
_ACTIVE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    return _ACTIVE.sub("\ufffd", text.replace("\r\n", "\n"))
