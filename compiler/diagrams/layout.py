"""Lays out DOT with the Graphviz that is inside pygraphviz."""

import os
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import pygraphviz
from pygraphviz import graphviz as library

from flowc.compiler.diagrams.looks import FONT

# Graphviz keeps its state in globals.
_LOCK = threading.Lock()
# The doctype names a file on the web, and each title would show a node's internal name as its tooltip.
# The rest is the same on every element, and a third of the file.
_CLUTTER = re.compile(
    r"<!DOCTYPE[^>]*>\n|<!--.*?-->\n|<title>.*?</title>\n"
    rf'| (?:xml:space="preserve"|text-anchor="start"|font-family="{FONT}"|id="\w+")',
    re.DOTALL,
)

_TEXT = re.compile(r'<text x="([-\d.]+)" y="([-\d.]+)"(?=[^>]*>([^<]*))')
# In the xdot format, a line of text is `T x y justification width`.
_MEASURED_TEXT = re.compile(r"T ([-\d.]+) ([-\d.]+) -1 ([\d.]+) ")
# Any machine has a font to measure these with: Latin, Greek, Cyrillic and punctuation.
_COMMON_LETTERS = re.compile("[ -\u052f\u2010-\u2027€]+")

MAX_PNG_PIXELS_A_SIDE = 12_000
# PDF readers open no larger page.
MAX_PDF_INCHES_A_SIDE = 200
_PNG_DPI = 144
_SHEETS = {"png": {"dpi": _PNG_DPI, "size": MAX_PNG_PIXELS_A_SIDE // _PNG_DPI}, "pdf": {"size": MAX_PDF_INCHES_A_SIDE}}


def laid_out(dot: str, format: str) -> bytes:
    with _LOCK:
        return _render(_context(), dot, format)[0]


def laid_out_svg(dot: str) -> str:
    """Each line of text is held to the width that was left for it, since the viewer's font may be another."""
    with _LOCK:
        svg, layout = (each.decode() for each in _render(_context(), dot, "svg", "xdot"))
    widths = {(float(x), -float(y)): width for x, y, width in _MEASURED_TEXT.findall(layout.replace("\\\n", ""))}

    def fitted(text: re.Match[str]) -> str:
        width = _COMMON_LETTERS.fullmatch(text[3]) and widths.get((float(text[1]), float(text[2])))
        return f'{text[0]} textLength="{width}" lengthAdjust="spacingAndGlyphs"' if width else text[0]

    return _TEXT.sub(fitted, _CLUTTER.sub("", svg)).replace("<svg", f'<svg font-family="{FONT}"', 1)


def svg_element(document: str) -> str:
    """An SVG document as it stands inside a page."""
    return document[document.index("<svg") :]


def _render(context: Any, dot: str, *formats: str) -> list[bytes]:
    # `AGraph.draw` would set up a context for each graph, and print a warning for a large one.
    graph = pygraphviz.AGraph().from_string(dot)  # `string=` would take `charset=` in a label for the encoding.
    graph.graph_attr.update(_SHEETS.get(formats[0], {}))
    try:
        failed = library.gvLayout(context, graph.handle, b"dot")
        results = [] if failed else [library.gvRenderData(context, graph.handle, each.encode()) for each in formats]
    finally:
        library.gvFreeLayout(context, graph.handle)
        graph.close()
    if failed or any(status for status, _ in results):
        raise RuntimeError(f"Graphviz could not draw this diagram as {formats[0]}")
    return [bytes(drawn) for _, drawn in results]


@cache
def _context() -> Any:
    """The bundled Fontconfig complains of a newer system's settings when it first measures text."""
    context = library.gvContextWithBuiltins()
    with _stderr_closed():
        _render(context, "graph { text }", "svg")
    return context


@contextmanager
def _stderr_closed() -> Iterator[None]:
    saved, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    try:
        os.dup2(nowhere, 2)
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
        os.close(nowhere)
