"""Cuts a text or Markdown document into passages: an answer with its question, or some prose with its heading."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from msgspec import Struct

# Prose is gathered up to the first size. Only what is past the second is cut inside a paragraph or an answer.
USUAL_CHARACTERS, MAX_CHARACTERS = 600, 2000
MAX_HEADING_CHARACTERS = 200

_LABEL = r"(?:[-*>#\s]|\d{{1,3}}[.)])*(?:{})\s?\d{{0,4}}\s?[*_]*(?::|[.)](?=\s))[*_]*\s*"
_QUESTION = re.compile(_LABEL.format("Q|Question|Frage|Pregunta|Pergunta") + r"(.*?)[*_\s]*$", re.IGNORECASE)
_ANSWER = re.compile(_LABEL.format("A|Ans|Answer|Antwort|Respuesta|Resposta|Réponse"), re.IGNORECASE)
_INLINE_ANSWER = re.compile(r"(?<=[?？])\s+(?=(?:A|Answer):)")
_HEADING = re.compile(r" {0,3}(#{1,6})\s+(.*)")
_RULE = re.compile(r" {0,3}(?:={3,}|-{3,}|\*{3,}|_{3,})\s*")
_FENCE = re.compile(r"\s*(?:```|~~~)")
_BULLET = re.compile(r"\s*(?:[-*+•|]|\d{1,3}[.)])\s")
_FRONT_MATTER = re.compile(r"\A---\n\w[^\n]*:.*?\n---\n", re.DOTALL)
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_SENTENCE_END = re.compile(r"(?<=[.!?。！？])\s+")
# Markdown's headings have the levels 1 to 6. Plain text shows these by its shape.
_CAPITALS, _TITLE, _LEAD_IN, _ASKING = 7, 8, 9, 10


class Passage(Struct, frozen=True, gc=False):
    """`title` is its question or its nearest heading, and `topic` the headings above, or else the document's name."""

    source: str
    topic: str
    title: str
    text: str
    is_answer: bool = False
    # The heading just above, without which "Severe symptoms" would not say of what.
    parent: str = ""

    @property
    def heading(self) -> str:
        """What it is about. A question says that by itself."""
        return self.title if self.is_answer else f"{self.topic}\n{self.title}".strip()

    @property
    def whole(self) -> str:
        return f"{self.parent}\n{self.title}\n{self.text}".strip()

    @property
    def quotation(self) -> str:
        """A list may mean little without its heading, but a user need not hear their question again."""
        return self.text if self.is_answer else self.whole


def split_document(source: str, content: str) -> list[Passage]:
    """`source` is the document's name, which also stands in for headings where there are none."""
    name = " ".join(word for word in re.split(r"[\W_]+", PurePosixPath(source).stem) if not word.isdecimal())
    lines = _COMMENT.sub("", _FRONT_MATTER.sub("", "\n".join(content.splitlines()) + "\n")).split("\n")
    passages = []
    for headings, body in _sections(lines):
        *above, title = [text for _, text in headings] or [""]
        is_answer = bool(headings) and (headings[-1][0] == _ASKING or title.endswith(("?", "？")))
        topic, parent = " / ".join(above[-2:]) or name, "" if is_answer else "".join(above[-1:])
        passages += [Passage(source, topic, title, text, is_answer, parent) for text in _pieces(body, is_answer)]
    if not passages:  # It is all headings, or only looks so.
        passages = [Passage(source, name, "", text) for text in _pieces(lines, is_answer=False)]
    return passages


def sentences(text: str) -> list[str]:
    """An item of a list is one too. A line that goes on in lower case was only wrapped."""
    return [each for line in re.split(r"\n(?! ?[a-z])", text) for each in _SENTENCE_END.split(line)]


def _sections(lines: list[str]) -> Iterator[tuple[list[tuple[int, str]], list[str]]]:
    """Each run of lines, with the headings that it stands under."""
    lines = [part for line in lines for part in (_INLINE_ANSWER.split(line, 1) if _QUESTION.match(line) else [line])]
    headings: list[tuple[int, str]] = []
    body: list[str] = []
    is_code = False
    for at, line in enumerate(lines):
        is_code ^= bool(_FENCE.match(line))
        in_answer = bool(headings) and headings[-1][0] == _ASKING
        heading = _heading(lines, at, in_answer, is_first=not body) if line.strip() and not is_code else None
        if heading and not (heading[0] == _TITLE and _is_listing(headings, body)):
            is_lone = not body and headings and _TITLE == headings[-1][0] >= heading[0]
            yield (headings[:-1], [headings[-1][1]]) if is_lone else (headings, body)  # A short fact, and no heading.
            headings, body = [*(each for each in headings if each[0] < heading[0]), heading], []
        elif in_answer and (label := _ANSWER.match(line)) and _opens_answer(label[0], body):
            # Lines before the label are the rest of the question.
            headings = [*headings[:-1], (_ASKING, " ".join([headings[-1][1], *body]).strip())]
            body = [line[label.end() :]]
        elif is_code or (not _RULE.fullmatch(line) and (body or line.strip())):
            body.append(line.rstrip())
    yield headings, body


def _is_listing(headings: list[tuple[int, str]], body: list[str]) -> bool:
    """After a lead-in such as `Fees:`, lines with no bullet and no full stop are its items, however they are spaced."""
    last = next(filter(None, reversed(body)), "")
    return bool(headings) and headings[-1][0] == _LEAD_IN and not last.endswith(".") and not _BULLET.match(last)


def _opens_answer(label: str, before: list[str]) -> bool:
    """Further down, `a)` is an item of a list."""
    return not before or (":" in label and len(before) < 4)


def _heading(lines: list[str], at: int, in_answer: bool, is_first: bool) -> tuple[int, str] | None:
    """The level and the words of a line, if it is a question or a heading. `is_first`: it follows one."""
    line, following = lines[at], lines[at + 1] if at + 1 < len(lines) else ""
    if question := _QUESTION.match(line[: 4 * MAX_HEADING_CHARACTERS]):
        return _ASKING, question[1]
    if marked := _HEADING.match(line):
        return len(marked[1]), marked[2].strip("#*_ ")
    words = line.strip().strip("*_ ")
    if len(words) > MAX_HEADING_CHARACTERS or not words or _ANSWER.match(line) or _RULE.fullmatch(line):
        return None
    if at and lines[at - 1].strip() and not is_first and not _RULE.fullmatch(lines[at - 1]):
        return None
    if in_answer and is_first:
        return None
    if _RULE.fullmatch(following) and following.strip()[0] in "=-" and not words.endswith("."):
        return (1 if "=" in following else 2), words
    after = next((each for each in lines[at + 1 : at + 4] if each.strip()), "")
    is_item = _BULLET.match(line) and (line.lstrip()[0] in "-*+•|" or _BULLET.match(after))
    if not after or is_item:
        return None
    if words.endswith(("?", "？")):
        return _ASKING, words
    is_sentence = len(words.split()) > 10 or words.endswith((".", "!", ",", ";", "。"))
    if is_sentence or (in_answer and not _QUESTION.match(after)):
        return None
    if words.endswith(":"):
        return (_LEAD_IN, words[:-1]) if len(words.split()) <= 4 else None
    if ": " in words or following.lstrip()[:1].islower() or (is_first and at and lines[at - 1].strip()):
        return None
    return (_CAPITALS if words.isupper() else _TITLE), words


def _pieces(lines: list[str], is_answer: bool) -> Iterator[str]:
    """An answer stays whole if it can. A list stays with the words that lead to it."""
    piece = ""
    for paragraph in filter(None, (each.strip("\n") for each in re.split(r"\n\s*\n", "\n".join(lines)))):
        belongs = is_answer or piece.endswith(":") or _BULLET.match(paragraph)
        if piece and len(piece) + len(paragraph) > (MAX_CHARACTERS if belongs else USUAL_CHARACTERS):
            yield from _cut(piece)
            piece = ""
        piece = f"{piece}\n\n{paragraph}".strip()
    yield from _cut(piece)


def _cut(text: str) -> Iterator[str]:
    """At the end of a line or a sentence, or else at a space."""
    start = 0
    while len(text) - start > MAX_CHARACTERS:
        window = text[start : start + 2 * USUAL_CHARACTERS]
        ends = [window.rfind("\n"), max((each.start() for each in _SENTENCE_END.finditer(window)), default=0)]
        end = next((each for each in (*ends, window.rfind(" ")) if each > USUAL_CHARACTERS // 2), len(window))
        yield window[:end].strip()
        start += end
    if rest := text[start:].strip():
        yield rest
