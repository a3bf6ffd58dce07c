"""Each folder imports only those listed before it, and no modules import each other in a circle.

Every import counts, also one inside a function or under `TYPE_CHECKING`.
"""

import ast
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name

import pytest

from tests.support import ROOT

# A folder's own files come after all that is listed for it, unless they are listed themselves.
# Its `__init__` has no place in the order, and is held only to the rule on circles.
LAYERS = {
    "flowc": "grammar compiler runtime verify cli",
    "flowc.compiler": "working_folder model diagnostics terminal yaml reporting templates python analysis services "
    "checks frontends diagrams project editor",
    "flowc.runtime": "engine history secrets concurrency outgoing project_code actions hooks models "
    "understanding generation stores conversations assistant telemetry web channels inspector server",
    "flowc.runtime.engine": "state core stack slots commands trees steps",
}
MODULES = {
    ".".join(("flowc", *path.relative_to(ROOT).with_suffix("").parts)).removesuffix(".__init__"): path
    for folder in LAYERS["flowc"].split()
    for path in sorted((ROOT / folder).rglob("*.py"))
}


def imported_by(module):
    path = MODULES[module]
    package = module if path.name == "__init__.py" else module.rpartition(".")[0]
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            yield from (name if (name := f"{source}.{alias.name}") in MODULES else source for alias in node.names)


@pytest.fixture(scope="module")
def imports():
    return {module: sorted(MODULES.keys() & set(imported_by(module))) for module in MODULES}


@pytest.mark.parametrize("package", LAYERS)
def test_every_folder_has_a_place_in_the_order(package):
    children = {name.rpartition(".")[2]: path for name, path in MODULES.items() if name.rpartition(".")[0] == package}
    folders = {name for name, path in children.items() if path.name == "__init__.py"}
    assert folders <= set(LAYERS[package].split()) <= set(children)


@pytest.mark.parametrize("package", LAYERS)
def test_a_folder_imports_only_those_before_it(package, imports):
    order = LAYERS[package].split()

    def rank(module):
        part = module.removeprefix(f"{package}.").partition(".")[0]
        return order.index(part) if part in order else len(order)

    inside = {module for module in MODULES if module.startswith(f"{package}.")}
    upwards = [
        f"{module} imports {other}"
        for module in sorted(inside)
        for other in imports[module]
        if other in inside and rank(other) > rank(module)
    ]
    assert not upwards, "\n".join(upwards)


def test_no_modules_import_each_other_in_a_circle(imports):
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        pytest.fail(" imports ".join(reversed(error.args[1])), pytrace=False)
