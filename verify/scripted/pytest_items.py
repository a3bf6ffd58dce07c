"""A project's cases as pytest items."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest
from click import unstyle

from flowc.compiler import CompileError
from flowc.compiler.moments import timestamp
from flowc.compiler.yaml.files import is_yaml
from flowc.verify.scripted import Options, Recording, Runner, Suite, compile_for
from flowc.verify.scripted.cases import Case
from flowc.verify.scripted.report import details


class ProjectTests:
    """The plugin for one project."""

    def __init__(self, project: Path, config: pytest.Config) -> None:
        replay, now = config.getoption("flowc_replay"), config.getoption("flowc_now")
        try:
            self.recording = Recording.load(Path(replay)) if replay else None
            understand, url = config.getoption("flowc_understand"), config.getoption("flowc_actions_url")
            options = Options(
                self.recording, understand, timestamp(now) if now else None, url, config.getoption("flowc_judge")
            )
            self.runner = Runner(compile_for(project, self.recording), options)
        except (CompileError, ValueError) as error:
            raise pytest.UsageError(f"flowc: {error}") from None
        config.add_cleanup(self.runner.close)
        self.suite = Suite(self.runner.program)
        self._test_paths = [path.resolve() for path in self.suite.default_paths()]

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> pytest.File | None:
        if is_yaml(file_path) and (
            parent.session.isinitpath(file_path) or any(map(file_path.resolve().is_relative_to, self._test_paths))
        ):
            return _CaseFile.from_parent(parent, path=file_path, project=self)
        return None


class _CaseFile(pytest.File):
    def __init__(self, project: ProjectTests, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.project = project

    def collect(self) -> Iterator[pytest.Item]:
        suite, recording = self.project.suite, self.project.recording
        cases = suite.cases_below(self.path)
        while suite.warnings:
            self.warn(pytest.PytestCollectionWarning(str(suite.warnings.pop(0))))
        for case in cases if recording is None else recording.held(cases):
            yield _CaseItem.from_parent(self, name=case.name or self.path.name, case=case, project=self.project)


class _CaseItem(pytest.Item):
    def __init__(self, case: Case, project: ProjectTests, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.case = case
        self.project = project
        for marker in case.markers:
            self.add_marker(marker)

    def runtest(self) -> None:
        result = self.project.runner.run(self.case)
        why = unstyle(details(result, self.project.suite.root))
        if result.status == "failed":
            pytest.fail(why, pytrace=False)
        if result.status == "skipped":
            raise pytest.skip.Exception(why, _use_item_location=True)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.case.span.line - 1, self.name
