"""Writes the dumps. Only a run under flowc at commit efcabb9 makes them worth keeping."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from flowc.compiler import compile_project
from flowc.runtime import Assistant

PAPER = ["/borrow", "paper"]
USERS = {
    "flows": {
        "past a branch": PAPER,
        "in a loop": [*PAPER, "Emma", "yes", "Ulysses"],
        "in a digression": [*PAPER, "Emma", "/renew"],
        "in a called flow": [*PAPER, "Emma", "no", "Elm Road"],
    },
    "tree": {"filling slots": ["book a room", "large"], "at a follow-up": ["book a room", "small", "friday"]},
}

for name, users in USERS.items():
    project = Path(__file__).with_name(name)
    with tempfile.TemporaryDirectory() as folder:
        with Assistant(compile_project(project), f"sqlite:///{folder}/bot.db", clock=lambda: 1000.0) as bot:
            for user, texts in users.items():
                for text in texts:
                    commands = [f"start flow {text[1:]}"] if text.startswith("/") else None
                    print(user, bot.send(user, None if commands else text, commands=commands).texts)
        with closing(sqlite3.connect(f"{folder}/bot.db")) as store:
            project.with_suffix(".sql").write_text("\n".join(store.iterdump()) + "\n", encoding="utf-8")
