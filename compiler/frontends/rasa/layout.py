"""Decides which of a project's files to read, and reads them as documents."""

from collections.abc import Iterator, Sequence
from os.path import realpath
from pathlib import Path

from flowc.compiler.diagnostics import Report, did_you_mean
from flowc.compiler.frontends.rasa.format import DOCUMENT
from flowc.compiler.model import Span
from flowc.compiler.yaml.fields import Fields
from flowc.compiler.yaml.files import is_yaml, load_in, name_in, yaml_files, yaml_named
from flowc.compiler.yaml.nodes import Node, Pairs, child, list_items
from flowc.compiler.yaml.places import SourceLines

_OTHER_FOLDERS = frozenset({"tests", "e2e", "e2e_test", "e2e_tests", "sub_agents"})
# Further down, these are ordinary names for a group of flows.
_OTHER_TOP_FOLDERS = frozenset({"models", "build", "config"})
_OTHER_FILES = frozenset({"config", "endpoints", "credentials", "conftest", "docker-compose", "compose"})
_ADDED_KEYS = ("settings:", "listeners:", "invariants:")
_TEST_KEYS = frozenset({"test_cases", "fixtures", "stub_custom_actions", "cases"})


def project_documents(
    path: Path, root: Path, data: Sequence[Path], domain: Path | None, report: Report
) -> Iterator[Fields]:
    """Top-level keys decide what a file holds; its name only decides whether it is looked at."""
    files = {realpath(file): file for source in _sources(path, data, domain, report) for file in source}
    # Any other file at the top may add what is flowc's own, and is otherwise none of our business.
    lines = SourceLines(root)
    for file in sorted(filter(is_yaml, path.iterdir())) if path.is_dir() else ():
        if realpath(file) not in files and any(line.startswith(_ADDED_KEYS) for line in lines[name_in(root, file)]):
            files[realpath(file)] = file
    for file in files.values():
        for node in load_in(root, file, report):
            if _is_document(node, report) and isinstance(node, Pairs):
                yield Fields(node, DOCUMENT, report)


def sub_agents(root: Path, report: Report) -> set[str]:
    names = set()
    for folder in sorted(root.glob("sub_agents/*/")):
        config = yaml_named(folder, "config")
        for node in load_in(root, config, report) if config else ():
            if name := child(node, "agent", "name"):
                names.add(str(name.value()))
    return names


def _sources(path: Path, data: Sequence[Path], domain: Path | None, report: Report) -> list[Iterator[Path]]:
    if path.is_file():
        return [yaml_files(each) for each in (path, *data, domain) if each]
    if not data and not (path / "data").is_dir():
        skipped = _OTHER_FOLDERS | ({"domain"} if domain else set())
        # Here a folder that may not be listed is more likely a database's than one of flows.
        found = filter(is_yaml, yaml_files(path, skipped, _OTHER_TOP_FOLDERS))
        unwanted = _OTHER_FILES | ({"domain"} if domain else set())
        files = (file for file in found if file.parent != path or file.stem not in unwanted)
        return [files, *([yaml_files(domain)] if domain else [])]
    flows: Sequence[Path | None] = data or [path / "data", path / "flows", yaml_named(path, "flows")]
    chosen = [domain or _default_domain(path, report), *flows, yaml_named(path, "flowc")]
    return [yaml_files(each) for each in chosen if each]


def _default_domain(root: Path, report: Report) -> Path:
    file, folder = yaml_named(root, "domain"), root / "domain"
    if file and folder.is_dir():
        message = f"there is also a `domain` folder, which is not read because `{file.name}` exists"
        report.note("two-domains", message, Span(name_in(root, file)), "choose with `--domain`")
    return file or folder


def _is_document(node: Node, report: Report) -> bool:
    if not isinstance(node, Pairs):
        message = "this file is ignored: it is not a map of keys such as `flows` or `responses`"
        report.warning("file-without-flows-key", message, Span(node.span.file), "put its content under a key")
        return False
    keys = node.values.keys() - {"version"}
    if keys & _TEST_KEYS and not keys & DOCUMENT.keys.keys():
        return False
    if keys & DOCUMENT.keys.keys() or not keys:
        return True
    first = next(key for key in node.keys.values() if key.text in keys)
    if hint := did_you_mean(first.text, DOCUMENT.keys):
        report.warning("unknown-key", f"this file is ignored: `{first.text}` is not a key", first.span, hint)
    elif _holds_steps(node):
        message = "this file is ignored: it has steps, but no top-level `flows:` key"
        hint = "put the flows under `flows:`, each under its id"
        report.warning("file-without-flows-key", message, Span(node.span.file), hint)
    return False


def _holds_steps(node: Node) -> bool:
    if isinstance(node, Pairs):
        return "steps" in node.values or any(map(_holds_steps, node.values.values()))
    return any(map(_holds_steps, list_items(node)))
