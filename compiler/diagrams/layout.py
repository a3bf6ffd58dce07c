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

MAX_PNG_PIXELS_A_SIDE = 12_000
# PDF readers open no larger page.
MAX_PDF_INCHES_A_SIDE = 200
_PNG_DPI = 144
_SHEETS = {"png": {"dpi": _PNG_DPI, "size": MAX_PNG_PIXELS_A_SIDE // _PNG_DPI}, "pdf": {"size": MAX_PDF_INCHES_A_SIDE}}


def laid_out(dot: str, format: str) -> bytes:
    with _LOCK:
        return _render(_context(), dot, format)


def laid_out_svg(dot: str) -> str:
    return _CLUTTER.sub("", laid_out(dot, "svg").decode()).replace("<svg", f'<svg font-family="{FONT}"', 1)


def svg_element(document: str) -> str:
    """An SVG document as it stands inside a page."""
    return document[document.index("<svg") :]


def _render(context: Any, dot: str, format: str) -> bytes:
    # `AGraph.draw` would set up a context for each graph, and print a warning for a large one.
    graph = pygraphviz.AGraph(string=dot)
    graph.graph_attr.update(_SHEETS.get(format, {}))
    try:
        failed = library.gvLayout(context, graph.handle, b"dot")
        failed, drawn = (failed, b"") if failed else library.gvRenderData(context, graph.handle, format.encode())
    finally:
        library.gvFreeLayout(context, graph.handle)
        graph.close()
    if failed:
        raise RuntimeError(f"Graphviz could not draw this diagram as {format}")
    return bytes(drawn)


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
