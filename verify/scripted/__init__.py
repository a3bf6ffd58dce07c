"""Scripted tests: end-to-end cases and stories, read from YAML and played against a real `Assistant`."""

from collections.abc import Sequence
from pathlib import Path

from flowc.compiler import Program, compile_project
from flowc.verify.scripted.cases import Result
from flowc.verify.scripted.recording import Recording
from flowc.verify.scripted.runner import Options, Runner
from flowc.verify.scripted.suite import SelectionError, Suite

__all__ = ["Options", "Recording", "Result", "Runner", "SelectionError", "Suite", "compile_for", "run_tests"]


def compile_for(project: str | Path, recording: Recording | None) -> Program:
    """With the default patterns that the recording expects."""
    version = recording and recording.rasa_version
    return compile_project(project, settings={"rasa_version": version} if version else None)


def run_tests(
    project: Program | str | Path,
    paths: Sequence[str | Path] = (),
    *,
    replay: str | Path | None = None,
    understand: bool = False,
    now: float | None = None,
    actions_url: str | None = None,
    judge: bool = False,
) -> list[Result]:
    """What `flowc test` runs. `paths` may end in `::case`; with none, all of the project's cases run."""
    recording = None if replay is None else Recording.load(Path(replay))
    project = project if isinstance(project, Program) else compile_for(project, recording)
    suite = Suite(project)
    cases = suite.select(paths) if recording is None else recording.select(suite, paths)
    with Runner(project, Options(recording, understand, now, actions_url, judge)) as runner:
        return list(map(runner.run, cases))
