"""Stands in for the `rasa` extension's server: intents and entities come from the examples it was trained on."""

from pathlib import Path

from flowc.compiler.diagnostics import Report
from flowc.compiler.frontends.maxbot.format import RASA
from flowc.compiler.frontends.rasa.format import DOCUMENT
from flowc.compiler.frontends.rasa.vocabulary import Vocabulary
from flowc.compiler.yaml.fields import Fields, read
from flowc.compiler.yaml.files import load_in, yaml_files
from flowc.compiler.yaml.nodes import Node, Pairs, Scalar

_USUAL_PLACES = ("rasa/data", "data", "nlu.yml", "../rasa/data")


def read_nlu(key: Scalar, node: Node, root: Path, report: Report) -> Vocabulary:
    fields = read(node, RASA, report) if isinstance(node, Pairs) else None
    named = fields and fields.text("data")
    for place in [named] if named else _USUAL_PLACES:
        loaded = (each for file in yaml_files(root / place) for each in load_in(root, file, report))
        if examples := [each for each in loaded if isinstance(each, Pairs) and "nlu" in each.values]:
            message = f"no Rasa server is contacted: intents and entities are recognised from the examples in `{place}`"
            report.note("not-supported", message, key.span)
            return Vocabulary([Fields(each, DOCUMENT, report) for each in examples])
    message = "no Rasa server is contacted, and its examples were not found, so only the tree's own intents are known"
    report.warning("not-supported", message, key.span, "name their file or folder as `data`, beside `url`")
    return Vocabulary([])
