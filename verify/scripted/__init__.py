"""Scripted tests: end-to-end cases and stories, read from YAML and played against a real `Assistant`."""

from collections.abc import Sequence
from pathlib import Path

from flowc.compiler import Program, compile_project
from flowc.verify.scripted.cases import Result
from flowc.verify.scripted.recording import Recording
from flowc.verify.scripted.runner import Options, Runner
from flowc.verify.scripted.suite import SelectionError, Suite

__all__ = ["Options", "Recording", "Result", "Runner", "SelectionError", "Suite", "run_tests"]


def run_tests(
    project: Program | str | Path,
    paths: Sequence[str | Path] = (),
    *,
    replay: str | Path | None = None,
    understand: bool = False,
    now: float | None = None,
    actions_url: str | None = None,
) -> list[Result]:
    """What `flowc test` runs. A project given by its path is compiled for the recording's `rasa_version`."""
    recording = None if replay is None else Recording.load(Path(replay))
    if not isinstance(project, Program):
        version = recording and recording.rasa_version
        project = compile_project(project, settings={"rasa_version": version} if version else None)
    suite = Suite(project)
    cases = suite.select(paths) if recording is None else recording.select(suite, paths)
    with Runner(project, Options(recording, understand, now, actions_url)) as runner:
        return list(map(runner.run, cases))
