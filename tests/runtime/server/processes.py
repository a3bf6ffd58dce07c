"""Real `flowc serve` processes on free loopback ports."""

import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx

TOKEN = "a-token-for-the-tests"
TRUSTED = {"Authorization": f"Bearer {TOKEN}"}


@dataclass
class Server:
    process: subprocess.Popen
    url: str
    inspector_url: str | None
    log_file: Path
    client: httpx.Client

    def say(self, sender, message, **fields):
        reply = self.client.post("/webhooks/rest/webhook", json={"sender": sender, "message": message, **fields})
        return [item.get("text") for item in reply.raise_for_status().json()]

    def log(self):
        return [json.loads(line) for line in self.log_file.read_text(encoding="utf-8").splitlines()]

    def stop(self):
        self.process.terminate()
        return self.process.wait(30)


def serve_command(project, *options):
    return [sys.executable, "-m", "flowc.cli", "serve", str(project), "--port", "0", *map(str, options)]


def environment(token=TOKEN):
    return os.environ | {"FLOWC_TOKEN": token or "", "FLOWC_STORE": ""}


@contextmanager
def running_server(project, *options, store="memory:", token=TOKEN):
    """With `store=None`, the server uses its default."""
    command = serve_command(project, *options, *(["--store", store] if store else []))
    with (
        tempfile.NamedTemporaryFile() as log,
        subprocess.Popen(command, env=environment(token), stdout=subprocess.PIPE, stderr=log, text=True) as process,
    ):
        try:
            announced = process.stdout.readline().split()
            assert announced, Path(log.name).read_text()
            inspector_url = process.stdout.readline().split()[1] if "--inspect" in options else None
            with httpx.Client(base_url=announced[2], timeout=60, trust_env=False) as client:
                yield Server(process, announced[2], inspector_url, Path(log.name), client)
        finally:
            process.terminate()
            try:
                process.wait(30)
            finally:
                process.kill()


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found
