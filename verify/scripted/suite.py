"""Finds a project's test files and reads their cases. A mistake in one case leaves the others to run."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

from msgspec import Struct

from flowc.compiler.diagnostics import CompileError, Diagnostic, Report, did_you_mean
from flowc.compiler.model import Program, Span
from flowc.compiler.working_folder import absolute
from flowc.compiler.yaml.fields import Fields, read
from flowc.compiler.yaml.files import is_yaml, load_in, name_in, yaml_files, yaml_named
from flowc.compiler.yaml.nodes import Node, Pairs, Scalar, child, list_items
from flowc.verify.scripted import format
from flowc.verify.scripted.cases import Case, Dialogue
from flowc.verify.scripted.definitions import Definitions
from flowc.verify.scripted.e2e import StrictReport, read_case

_TEST_NAME = re.compile(r"(.*[_.-])?(tests?|e2e|stories)([_.-].*)?", re.IGNORECASE)


class SelectionError(Exception):
    """A path or case that was asked for does not exist."""


class BrokenCase(Struct, frozen=True):
    """Stands for a case that cannot be read or, with no name, for a whole file."""

    name: str
    span: Span
    errors: list[Diagnostic]
    markers: Sequence[str] = ()

    def play(self, dialogue: Dialogue) -> None:
        raise CompileError(self.errors)


class Suite:
    """Reads each file once. `warnings` grows as it does."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.root = Path(program.root).absolute()
        self.warnings: list[Diagnostic] = []
        self._files: dict[str, list[Case]] = {}
        self._folders: dict[Path, tuple[Definitions, list[Diagnostic]]] = {}

    def default_paths(self) -> list[Path]:
        """What lies at the project's top under a name such as `tests`, `e2e_tests` or `stories.yaml`."""
        named = (path for path in sorted(self.root.iterdir()) if _TEST_NAME.fullmatch(path.stem))
        return [path for path in named if is_yaml(path) or (path.is_dir() and path.name[0] != ".")]

    def select(self, selectors: Sequence[str | Path] = ()) -> list[Case]:
        """The cases of `path` and `path::case` selectors, each once; with none, all of the project's."""
        if selectors:
            found = [case for selector in selectors for case in self._selected(str(selector))]
        else:
            found = [case for path in self.default_paths() for case in self.cases_below(path)]
        return list({id(case): case for case in found}.values())

    def cases_below(self, path: Path) -> list[Case]:
        return [case for file in yaml_files(path) if file.stem != "conftest" for case in self._cases_in(file)]

    def _selected(self, selector: str) -> list[Case]:
        location, separator, name = selector.partition("::")
        candidates = [path for path in (absolute(location), self.root / location) if path.exists()]
        if not candidates:
            raise SelectionError(f"there is no file or folder `{location}`")
        # Run from elsewhere, `tests` means the project's own, even if there is one here too.
        path = next((each for each in candidates if each.resolve().is_relative_to(self.root.resolve())), candidates[0])
        cases = self.cases_below(path)
        chosen = [case for case in cases if not separator or case.name in (name, "")]
        if not chosen:
            hint = did_you_mean(name, [case.name for case in cases])
            problem = f"`{location}` has no case `{name}`" if separator else f"`{location}` holds no test cases"
            raise SelectionError(f"{problem}; {hint}" if hint else problem)
        return chosen

    def _cases_in(self, file: Path) -> list[Case]:
        name = name_in(self.root, file)
        if name not in self._files:
            report = Report()
            defined, inherited_errors = self._definitions_in(file.parent)
            documents = load_in(self.root, file, report)
            defined, tests = _define(defined, documents, report)
            cases = [case for document in tests for case in self._e2e_cases(document, defined)]
            cases += [case for document in documents for case in _stories(document, report)]
            errors = self._errors(report) + (inherited_errors if tests else [])
            self._files[name] = [BrokenCase("", Span(name), errors)] if errors else cases
        return self._files[name]

    def _definitions_in(self, folder: Path) -> tuple[Definitions, list[Diagnostic]]:
        """From the `conftest.yml` files between the project's top and `folder`, with their errors."""
        if folder not in self._folders:
            is_top = self.root.resolve().is_relative_to(folder.resolve())
            defined, errors = (
                (Definitions(lambda: self.all_definitions), []) if is_top else self._definitions_in(folder.parent)
            )
            if file := yaml_named(folder, "conftest"):
                report = Report()
                defined, _ = _define(defined, load_in(self.root, file, report), report)
                errors = errors + self._errors(report)
            self._folders[folder] = defined, errors
        return self._folders[folder]

    @cached_property
    def all_definitions(self) -> list[Definitions]:
        """Those of each of the project's test files by itself. Mistakes in them are not reported."""
        files = (file for path in self.default_paths() for file in yaml_files(path))
        return [_define(Definitions(), load_in(self.root, file, Report()), Report())[0] for file in files]

    def _e2e_cases(self, document: Fields, defined: Definitions) -> Iterator[Case]:
        stubs, names = defined.stubs_by_case(), set()
        for node in document.items("test_cases"):
            report, lenient = StrictReport(), Report()
            title = child(node, "test_case")
            name = title.text if isinstance(title, Scalar) and title.text else f"line {node.span.line}"
            if name in names:
                message = f"an earlier case is also called `{name}`, and a recording cannot tell them apart"
                lenient.warning("duplicate-case", message, node.span, "rename one")
            names.add(name)
            case = None
            if fields := read(node, format.CASE, lenient):
                fields.report = report
                case = read_case(fields, defined, stubs[""] | stubs.get(name, {}), self.program)
            errors = self._errors(lenient) + self._errors(report)
            yield BrokenCase(name, node.span, errors) if errors or case is None else case

    def _errors(self, report: Report) -> list[Diagnostic]:
        self.warnings += [each for each in report.in_order() if each.severity != "error"]
        return report.errors


def _define(defined: Definitions, documents: list[Node], report: Report) -> tuple[Definitions, list[Fields]]:
    """Adds what a file defines, and picks out its end-to-end documents."""
    tests = [Fields(node, format.TEST_FILE, report) for node in documents if isinstance(node, Pairs) and _is_e2e(node)]
    for document in tests:
        # Rasa lets other keys pass, but a misspelt one would drop cases, or let real actions run.
        for name, key in document.keys.items():
            if name not in format.TEST_FILE.keys and (hint := did_you_mean(name, format.TEST_FILE.keys)):
                report.error("schema", f"`{name}` is misspelt", key.span, hint)
        defined = defined.overridden_by(document)
    return defined, tests


def _is_e2e(document: Pairs) -> bool:
    """A misspelt `test_cases` counts, so that it is reported."""
    keys = document.values.keys()
    if not keys.isdisjoint(("test_cases", "fixtures", "metadata", "stub_custom_actions")):
        return True
    return any(key.startswith("test") and did_you_mean(key, ["test_cases"]) for key in keys)


def _stories(document: Node, report: Report) -> list[Case]:
    if not any(child(item, "turns") for item in list_items(document)):
        return []
    from flowc.verify.scripted.stories import read_stories  # It needs MaxML, which flows do not.

    return list(read_stories(document, report))
