"""Reads back what a diagram shows."""

from xml.etree import ElementTree

from flowc.compiler.diagrams import Atlas
from tests.support import checked

SVG, XLINK = "{http://www.w3.org/2000/svg}", "{http://www.w3.org/1999/xlink}"


def atlas_of(files):
    compilation = checked(files)
    return Atlas(compilation.program, compilation.diagnostics)


def words(element):
    return " ".join(text.text or "" for text in element.iter(f"{SVG}text"))


def shown(svg, *classes):
    """The text of each node or edge that has all of these classes."""
    groups = ElementTree.fromstring(svg).iter(f"{SVG}g")
    return [words(group) for group in groups if set(classes) <= set(group.get("class", "").split())]


def links(svg):
    return [link for anchor in ElementTree.fromstring(svg).iter(f"{SVG}a") if (link := anchor.get(f"{XLINK}href"))]
