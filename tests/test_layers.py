"""Each package imports only those below it."""

import ast

import pytest

from tests.support import ROOT

LAYERS = ["grammar", "compiler", "runtime", "verify", "cli"]


def imported_layers(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            names = [(prefix + alias.name).split(".") for alias in node.names]
            yield from (name[1] for name in names if name[0] == "flowc" and name[1] in LAYERS)


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_imports_nothing_above_it(layer):
    above = set(LAYERS[LAYERS.index(layer) + 1 :])
    assert [path for path in (ROOT / layer).rglob("*.py") if above & set(imported_layers(path))] == []
