"""Small projects with one fault each, or with none where `check` or `verify` could wrongly see one."""

from flowc.compiler import check_project
from flowc.verify.verification import verify_program
from tests.conformance import Count

# What is reported, each by `check` or by `verify`. Nothing is reported of the others: they are sound,
# or the engine's guarantees have made them so.
EXPECTED = {
    "action-slot-left-over": "left-over-slot",
    "amount-persisted": "left-over-slot",
    "check-misses-fall-through": "falls-through",
    "clock-not-varied": "no-branch",
    "date-format": "type-mismatch",
    "empty-list": "template-error",
    "index-not-advanced": "cannot-finish",
    "lockout-counter-reset": "lock-out-reset",
    "loop-off-by-one": "template-error",
    "no-problems-with-zero-coverage": "invariant",
    "python-slot-name": "undeclared-slot",
    "python-unhandled-status": "no-branch",
    "regex-double-escaped": "pattern-trap",
}
# The start of a transition that a real conversation takes, so that it must not be called infeasible.
TAKEN = {"false-infeasible-action": "action:action_add_fee", "false-infeasible-user-variable": "action:action_pay"}


def reported(folder):
    checked = check_project(folder)
    codes = {each.code for each in checked.diagnostics if each.severity != "note"}
    if any(each.severity == "error" for each in checked.diagnostics):
        return codes, None
    verification = verify_program(checked.program, conversations=0, seconds=300)
    return codes | {each.code for each in verification.findings}, verification


def measure(shared):
    cases = Count("cases of check and verify with the right result")
    for folder in sorted((shared / "cases" / "verify").iterdir()):
        codes, verification = reported(folder)
        is_right = EXPECTED[folder.name] in codes if folder.name in EXPECTED else not codes and verification.ok
        if state := TAKEN.get(folder.name):
            statuses = verification.transitions.items()
            is_right &= all(status == "covered" for each, status in statuses if (each.state, each.edge) == (state, 0))
        cases.record(is_right, f"{folder.name}: {sorted(codes)}")
    yield cases
