"""`flowc lsp`: from an edit to its findings, and the answers to requests, over standard input and output."""

import json
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

from bench.harness import FLOWC, Row
from bench.projects import many_flows
from flowc.compiler.yaml.files import yaml_files

# Each comes straight after an edit, when nothing is known yet of where names stand.
_REQUESTS: dict[str, dict[str, Any]] = {
    "completion": {},
    "hover": {},
    "definition": {},
    "references": {"context": {"includeDeclaration": True}},
    "rename": {"newName": "renamed"},
}


class _Editor:
    def __init__(self, process: "subprocess.Popen[bytes]") -> None:
        assert process.stdin and process.stdout
        self._out, self._in = process.stdin, process.stdout

    def send(self, method: str, params: dict[str, Any], **more: Any) -> None:
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode()
        self._out.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self._out.flush()

    def receive(self) -> Any:
        length = 0
        while (header := self._in.readline()).strip():
            length = int(header.partition(b":")[2]) if header.startswith(b"Content-Length") else length
        return json.loads(self._in.read(length))

    def ask(self, method: str, params: dict[str, Any]) -> float:
        start = time.perf_counter()
        self.send(method, params, id=1)
        while "id" not in (reply := self.receive()):
            pass
        assert reply.get("result"), reply
        return time.perf_counter() - start

    def edit(self, method: str, params: dict[str, Any]) -> float:
        start = time.perf_counter()
        self.send(method, params)
        while self.receive().get("params", {}).get("uri") != params["textDocument"]["uri"]:
            pass
        return time.perf_counter() - start


def measure(shared: Path) -> Iterator[Row]:
    demo = shared / "corpus" / "RasaHQ__rasa-calm-demo"
    if demo.is_dir():
        yield from _session("rasa-calm-demo", demo, 0.2)
    with tempfile.TemporaryDirectory() as scratch:
        yield from _session("1,000 flows", many_flows(Path(scratch).resolve(), 1000), 1.0)


def _session(name: str, project: Path, most: float) -> Iterator[Row]:
    file = next(each for each in yaml_files(project / "data") if "collect: " in each.read_text(encoding="utf-8"))
    text, document = file.read_text(encoding="utf-8"), {"uri": file.as_uri()}
    above = text[: text.index("collect: ") + len("collect: ")]
    position = {"line": above.count("\n"), "character": len(above.rpartition("\n")[2])}
    with subprocess.Popen([FLOWC, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        editor = _Editor(process)
        editor.ask("initialize", {"capabilities": {}, "processId": None})
        opened = document | {"languageId": "yaml", "version": 0, "text": text}
        editor.edit("textDocument/didOpen", {"textDocument": opened})
        edits, asked = [], []
        for number, (request, more) in enumerate(_REQUESTS.items(), 1):
            change = {"text": f"{text}\n# {number}\n"}
            changed = {"textDocument": document | {"version": number}, "contentChanges": [change]}
            edits.append(editor.edit("textDocument/didChange", changed))
            seconds = editor.ask(f"textDocument/{request}", {"textDocument": document, "position": position, **more})
            asked.append(f"{request} {seconds * 1e3:.0f} ms")
        process.kill()
    seconds = median(edits)
    yield Row(
        f"findings after an edit, {name}", f"{seconds * 1e3:.0f} ms", f"under {most * 1e3:.0f} ms", seconds < most
    )
    yield Row(f"the first request after an edit, {name}", ", ".join(asked))
