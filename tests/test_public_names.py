"""Every name that the manual of a released version shows must still import from where it was shown."""

import pkgutil

import pytest

SHOWN = {
    "flowc.compiler": "Compilation CompileError Diagnostic Program check_project compile_project",
    "flowc.compiler.diagrams": "Atlas Highlight",
    "flowc.compiler.machine_json": "from_machine_json",
    "flowc.runtime": "Assistant BadStoreUrl ConversationBusy ConversationState InvalidInput Message Reply Rpc "
    "StoreError TurnError UnreadableRecord",
    "flowc.runtime.actions": "ActionContext",
    "flowc.runtime.server": "create_app",
    "flowc.runtime.understanding.builtin": "Builtin",
    "flowc.verify.machine": "Conversation",
    "flowc.verify.scripted": "run_tests",
    "flowc.verify.strategies": "answers commands slot_values",
    "flowc.verify.verification": "verify_program",
}


@pytest.mark.parametrize("name", [f"{module}:{name}" for module, names in SHOWN.items() for name in names.split()])
def test_a_name_that_the_manual_showed_still_imports(name):
    assert callable(pkgutil.resolve_name(name))
