"""Writes a verification's conversations as files that `flowc test` runs."""

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec.structs import replace

from flowc.compiler.model import Program
from flowc.runtime.conversations.case_writer import PlayedCase, PlayedTurn, write_cases
from flowc.runtime.engine.state.events import ActionRan, Event, Linked, Moved, SlotSet
from flowc.verify.analysis.clock import START
from flowc.verify.findings import Finding, Verification
from flowc.verify.search.conversation import UNFIT, SearchNode

_MARK = "# Written by `flowc verify --emit-tests`."
_SUITE, _RECORDED, _COUNTEREXAMPLES = "transitions.yml", "findings.yml", "counterexamples.yml"
_HEADINGS = {
    _SUITE: "These cases take every transition that a conversation was found for.",
    _RECORDED: "Each case records what a finding is about. It passes until that changes.",
    _COUNTEREXAMPLES: "Each case shows an error. It fails until the error is mended.",
}


def write_tests(verification: Verification, folder: Path) -> list[Path]:
    """Replaces only files that it wrote itself, and raises `FileExistsError` for any other."""
    program = verification.program
    cases: dict[str, list[PlayedCase]] = {name: [] for name in _HEADINGS}
    cases[_SUITE] = [_case(_last_flow(program, end), end) for end in verification.suite]
    for finding in verification.findings:
        if finding.witness is not None:
            case = _case(f"{finding.code} at {finding.span}", finding.witness)
            # Where a way out is missing, the same answers may rightly lead nowhere once one has been added.
            testable = finding.code != "cannot-finish" or finding.stale
            if (finding.severity == "error" and testable) or finding.witness.damage >= UNFIT:
                cases[_COUNTEREXAMPLES].append(_failing(case, finding))
            else:
                cases[_RECORDED].append(case)
    for path in (folder / name for name in cases):
        if path.exists() and not path.read_bytes().startswith(_MARK.encode()):
            raise FileExistsError(f"{path} was not written by this command, so it is left as it is")
    folder.mkdir(parents=True, exist_ok=True)
    for name, listed in cases.items():
        if listed:
            text = f"{_MARK}\n# {_HEADINGS[name]}\n{write_cases(program, _numbered(listed))}"
            (folder / name).write_text(text, encoding="utf-8")
        else:
            (folder / name).unlink(missing_ok=True)
    return [folder / name for name, listed in cases.items() if listed]


def _case(name: str, end: SearchNode) -> PlayedCase:
    history = end.history()
    return PlayedCase(name, list(map(_turn, history)), history[0].move.presets or {}, START.isoformat())


def _turn(point: SearchNode) -> PlayedTurn:
    move = point.move
    return PlayedTurn(
        _asserted(point),
        move.text,
        move.commands,
        move.replies,
        move.wait,
        rpc=move.rpc,
        image=move.image,
        event=move.event,
    )


def _asserted(point: SearchNode) -> list[Event]:
    """An endless loop repeats its events a thousand times, and once says as much."""
    if all(fault.code != "endless-loop" for fault in point.faults):
        return list(point.events)
    once = {repr(each) if isinstance(each, ActionRan | SlotSet) else i: each for i, each in enumerate(point.events)}
    return list(once.values())


def _failing(case: PlayedCase, finding: Finding) -> PlayedCase:
    assert finding.witness is not None
    asked = [each.name for each in finding.witness.messages if each.name]
    if finding.code == "cannot-finish" and asked:
        return replace(case, forbidden_reply=asked[-1])
    return replace(case, forbidden_fault=finding.code)


def _last_flow(program: Program, end: SearchNode) -> str:
    """The last of the project's own flows that the conversation moves in, and a pattern only if there is no other."""
    moves = (each for point in end.backwards() for each in reversed(point.events) if isinstance(each, Moved | Linked))
    own = [flow for each in moves if not (flow := program.flows[each.flow]).span.built_in]
    return next((flow.id for flow in own if not flow.pattern), own[0].id if own else "conversation")


def _numbered(cases: Iterable[PlayedCase]) -> Iterator[PlayedCase]:
    seen: Counter[str] = Counter()
    for case in sorted(cases, key=lambda each: each.name):
        seen[case.name] += 1
        yield replace(case, name=f"{case.name} #{seen[case.name]}") if seen[case.name] > 1 else case
