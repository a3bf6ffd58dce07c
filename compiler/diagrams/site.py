"""Writes a program's diagrams to a folder, with one page that holds them all."""

import multiprocessing
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

from flowc.compiler.diagrams.atlas import Atlas
from flowc.compiler.diagrams.dot import to_dot
from flowc.compiler.diagrams.layout import laid_out_svg, svg_element
from flowc.compiler.diagrams.looks import worst
from flowc.compiler.diagrams.pages import page_template
from flowc.compiler.diagrams.picture import Picture
from flowc.compiler.reporting import summary
from flowc.compiler.yaml.places import file_in

# Fewer diagrams than this are drawn sooner than another process starts.
MANY_DIAGRAMS = 300
_BATCH = 50


class _Sketch(NamedTuple):
    """All that another process needs to draw a diagram. `links` are the addresses of the flows that it opens."""

    flow_id: str | None
    picture: Picture
    links: dict[str, str]


class _Sheet(NamedTuple):
    """`words` are what a search finds the diagram by."""

    flow_id: str | None
    words: str
    svg: str


def write_site(atlas: Atlas, folder: Path, workers: int = 1, on_drawn: Callable[[], None] = lambda: None) -> None:
    """Writes an SVG file for each flow and for the overview, and `index.html`."""

    def saved() -> Iterator[_Sheet]:
        for sheet in _drawn(atlas, workers):
            file_in(folder, f"{atlas.stems[sheet.flow_id]}.svg").write_bytes(sheet.svg.encode())
            on_drawn()
            yield sheet._replace(svg=svg_element(sheet.svg))

    findings = {id: [each.diagnostic for each in found] for id, found in atlas.findings.items()}
    folder.mkdir(parents=True, exist_ok=True)
    page_template(Path(__file__).with_name("page") / "index.html.jinja").stream(
        atlas=atlas,
        sheets=saved(),
        findings=findings,
        places={each.diagnostic: (id, each.anchor) for id, found in atlas.findings.items() for each in found},
        summary=summary(atlas.diagnostics),
        worst=worst,
    ).dump(str(folder / "index.html"), encoding="utf-8", errors="replace")


def _drawn(atlas: Atlas, workers: int) -> Iterator[_Sheet]:
    """The overview, and then the flows in their order."""
    ids = sorted(atlas.stems, key=lambda id: id is not None)
    batches = ([_sketch(atlas, id) for id in ids[first : first + _BATCH]] for first in range(0, len(ids), _BATCH))
    if workers < 2 or len(ids) < MANY_DIAGRAMS:
        for batch in batches:
            yield from _draw(batch)
        return
    # Graphviz draws one graph at a time in a process. A fork would copy its locks, and the whole program.
    with ProcessPoolExecutor(min(workers, len(ids) // _BATCH), multiprocessing.get_context("spawn")) as pool:
        pending: deque[Future[list[_Sheet]]] = deque()
        for batch in batches:
            pending.append(pool.submit(_draw, batch))
            while pending and (pending[0].done() or len(pending) > 8 * workers):
                yield from pending.popleft().result()
        while pending:
            yield from pending.popleft().result()


def _sketch(atlas: Atlas, flow_id: str | None) -> _Sketch:
    picture = atlas.picture(flow_id)
    return _Sketch(flow_id, picture, {node.opens: atlas.link_to(node.opens) for node in picture.nodes if node.opens})


def _draw(batch: list[_Sketch]) -> list[_Sheet]:
    return [
        _Sheet(id, f"{id} {_words(picture)}" if id else "", laid_out_svg(to_dot(picture, links.__getitem__)))
        for id, picture, links in batch
    ]


def _words(picture: Picture) -> str:
    labels = [label for node in picture.nodes for label in node.parts]
    labels += (label for arrow in picture.arrows for label in arrow.labels)
    texts = [picture.title, picture.subtitle]
    texts += (text for node in picture.nodes for text in (node.caption, node.text, node.description, *node.details))
    texts += (text for label in labels for text in (label.text, label.speech))
    return " ".join(dict.fromkeys(" ".join(texts).split()))
