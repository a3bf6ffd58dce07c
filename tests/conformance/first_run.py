"""Public projects' own end-to-end tests on a first run: raw text, default settings and their real actions.

This runs the projects' Python, so it does nothing unless `CHECKOUTS` names a folder that holds their repositories, each
under its name in the corpus. Install what their actions import. A project that needs a service is left out.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

from tests.conformance import Count, table
from tests.support import write_project

CLIENTS = "requests|httpx|aiohttp|urllib|socket|smtplib|openai|google|pymongo|psycopg2|asyncpg|supabase"
CALLS_OUT = re.compile(rf"^\s*(import|from) ({CLIENTS})\b", re.MULTILINE)
IMPORTS_RASA = re.compile(r"^(import|from) rasa\b", re.MULTILINE)
# The little of Rasa itself that actions in the corpus import. With no Duckling server, its extractor finds nothing.
RASA = {
    "rasa/shared/utils/io.py": """
        import json, pathlib
        def read_json_file(path): return json.loads(pathlib.Path(path).read_text())
    """,
    "rasa/nlu/utils.py": """
        import json, pathlib
        def write_json_to_file(path, value): pathlib.Path(path).write_text(json.dumps(value))
    """,
    "rasa/shared/nlu/training_data/message.py": """
        class Message:
            def __init__(self, data): self.data, self.get = data, data.get
            @classmethod
            def build(cls, text): return cls({"text": text, "entities": []})
    """,
    "rasa/nlu/extractors/duckling_entity_extractor.py": """
        class DucklingEntityExtractor:
            def __init__(self, config): pass
            @staticmethod
            def get_default_config(): return {}
            def process(self, messages): return messages
    """,
}


def cases_of(checkout, stand_in):
    """Runs a copy, with its actions in process. Gives each case's name, and why it did not pass."""
    with tempfile.TemporaryDirectory() as folder:
        project, report = shutil.copytree(checkout, Path(folder, "project")), Path(folder, "report.xml")
        (project / "endpoints.yml").write_text("action_endpoint: {actions_module: actions}\n")
        path = [os.environ.get("PYTHONPATH"), stand_in and str(write_project(Path(folder, "stand_in"), RASA))]
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, path)), "TMPDIR": folder}
        command = [sys.executable, "-m", "flowc.cli", "test", project, "--junit", report]
        result = subprocess.run(command, env=environment, capture_output=True, text=True, cwd=folder, timeout=600)
        if not report.exists():
            return [("every case", result.stderr.strip()[-300:])]
        cases = ElementTree.parse(report).iter("testcase")
        return [(case.get("name"), next((f"{each.tag}: {each.text}" for each in case), None)) for case in cases]


def measure(shared):
    if not (checkouts := os.environ.get("CHECKOUTS")):
        return
    as_they_are = Count("public test cases pass on a first run", floor=1)
    helped = Count("pass on a first run with stand-ins for what their actions import from `rasa`", floor=1)
    for row in table(shared / "corpus" / "SOURCES.tsv"):
        checkout = Path(checkouts, row["folder"])
        if row["expect"] != "ok" or row["e2e_test_cases"] == "0" or not checkout.is_dir():
            continue
        code = "\n".join(each.read_text(errors="replace") for each in (checkout / "actions").rglob("*.py"))
        endpoints = "\n".join(each.read_text(errors="replace") for each in checkout.glob("endpoints.yml"))
        if CALLS_OUT.search(code) or re.search(r"^mcp_servers:", endpoints, re.MULTILINE):
            continue
        stand_in = bool(IMPORTS_RASA.search(code))
        for name, problem in cases_of(checkout, stand_in):
            (helped if stand_in else as_they_are).record(problem is None, f"{checkout.name}: {name}: {problem}")
    yield from (each for each in (as_they_are, helped) if each.total)
