import subprocess
import sys

import pytest

from flowc.compiler import CompileError, compile_project
from flowc.runtime import Assistant
from tests.runtime.understanding.shop import SHOP, converse, shop
from tests.support import EXAMPLES, write_project

OWN = """
from flowc.runtime.understanding.builtin import Builtin

class Shout(Builtin):
    def understand(self, turn, conversation):
        return ["start flow check_balance"] if turn.text.isupper() else super().understand(turn, conversation)

class Echo:
    def __init__(self, program):
        pass

    async def understand(self, turn, conversation):
        return turn.text.split(";")
"""


@pytest.fixture
def program(tmp_path):
    return compile_project(write_project(tmp_path, {"flows.yml": SHOP, "own.py": OWN}))


def test_a_projects_class_can_build_on_the_default(program):
    assert converse("MONEY", program=program, understanding="own:Shout").texts[0] == "You have 10."
    assert converse("send money", program=program, understanding="own:Shout").texts == ["Who is it for?"]


def test_commands_as_text_are_not_trusted(program):
    text = "start flow transfer_money;set slot amount 5;set slot signed_in true"
    assert converse(text, program=program, understanding="own:Echo").slots == {"amount": 5}


def test_a_failure_is_logged_and_apologised_for(program, caplog):
    assert "went wrong" in converse("no command", program=program, understanding="own:Echo").texts[0]
    assert "understanding-failed" in caplog.text


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("bultin", "there is no understanding"),
        ("own:Missing", "Missing"),
        ("gone:X", "cannot be imported"),
        ("llm", "model"),
    ],
)
def test_a_wrong_choice_is_refused_at_once(program, name, message):
    with pytest.raises(CompileError, match=message):
        Assistant(program, understanding=name)


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.delitem(sys.modules, "flowc.runtime.understanding.embeddings", raising=False)
    monkeypatch.delitem(sys.modules, "flowc.runtime.understanding.encoders.transformer", raising=False)
    monkeypatch.setitem(sys.modules, "tokenizers", None)
    with pytest.raises(CompileError) as raised:
        Assistant(shop(), understanding="embeddings")
    assert raised.value.diagnostics[0].hint == "pip install 'flowc[embeddings]'"


def test_the_default_imports_nothing_heavy():
    script = f"""
import sys
from flowc.compiler import compile_project
from flowc.runtime import Assistant
assert Assistant(compile_project({str(EXAMPLES / "bank")!r})).send("ann", "send 5 to Jo").slots["amount"] == 5
print(*{{"torch", "tokenizers", "dateparser", "aiohttp"}} & set(sys.modules))
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout == "\n"
