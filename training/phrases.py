"""Expands the templates in `templates/`."""

import re
from functools import cache
from pathlib import Path
from random import Random
from string import ascii_uppercase, digits
from typing import Any

import wordfreq
import yaml

_PART = re.compile(r"\[([^][]*)\]")
_NAME = re.compile(r"\{(\w+)\}")
_SIGN = re.compile(r"\\?[#@]")
_MARK = re.compile("\x01([^\x02]*)\x02([^\x03]*)\x03")


@cache
def templates(name: str) -> Any:
    return yaml.load((Path(__file__).with_name("templates") / f"{name}.yml").read_bytes(), yaml.CSafeLoader)


@cache
def _alternatives(template: str) -> list[str]:
    return re.split(r"\|(?![^[]*\])", template.strip())


def marked(slot: str, value: str) -> str:
    """A value that can be found again in the finished text."""
    return f"\x01{slot}\x02{value}\x03"


def unmarked(text: str) -> tuple[str, dict[str, tuple[int, int]]]:
    text, spans = re.sub(r" +(?=[ ,?.])", "", text).strip(" ,"), {}
    while found := _MARK.search(text):
        spans[found[1]] = (found.start(), found.start() + len(found[2]))
        text = text[: found.start()] + found[2] + text[found.end() :]
    return text, spans


class Writer:
    """In a template `#` is any digit and `@` any capital, unless a backslash comes first."""

    def __init__(self, random: Random) -> None:
        self._random = random
        words = [word for word in wordfreq.top_n_list("en", 90_000) if word.isascii() and word.isalpha()]
        self._common: list[str] = [word for word in words[1000:12_000] if len(word) > 3]
        self._rare: list[str] = [
            word for word in words[15_000:] if 2 < len(word) < 10 and not word.endswith(("ing", "ed", "ly"))
        ]
        self.objects: list[list[str]] = [group.strip().split("/") for group in templates("flows")["objects"].split(",")]

    def write(self, template: str, **given: str) -> str:
        choose = self._random.choice
        text = _PART.sub(lambda part: choose(part[1].split("|")), choose(_alternatives(template)))
        text = _SIGN.sub(lambda sign: choose({"#": digits, "@": ascii_uppercase}.get(sign[0], sign[0][-1])), text)
        return _NAME.sub(lambda name: given[name[1]] if name[1] in given else self._listed(name[1]), text)

    def _listed(self, name: str) -> str:
        choose = self._random.choice
        match name:
            case "word":
                return choose(self._common)
            case "Word":
                return choose(self._common).title()
            case "rare":
                return choose(self._rare).title()
            case "object":
                return choose(choose(self.objects))
        return self.write(templates("acts")["lists"][name])
