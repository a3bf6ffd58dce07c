"""Teneo's own JavaScript client, holding conversations with `flowc serve`."""

import json
import shutil
import subprocess
import tempfile

from tests.conformance import Count
from tests.runtime.server.processes import TOKEN, running_server
from tests.runtime.server.shop import SHOP
from tests.support import ROOT, write_project

CLIENT = "@artificialsolutions/tie-api-client"
VERSION = "1.3.7"
FOLDER = ROOT / "build" / "peers" / "teneo"

# Each step is the input of `sendInput`, or null to close the session.
SCRIPT = f"""
const [url, steps] = process.argv.slice(1);
const engine = require("{CLIENT}").init(url);
(async () => {{
  let session;
  for (const step of JSON.parse(steps)) {{
    if (step === null) {{
      await engine.close(session);
      console.log(JSON.stringify("closed"));
    }} else {{
      const reply = await engine.sendInput(session, step);
      session = reply.sessionId;
      console.log(JSON.stringify(reply.output.text));
    }}
  }}
}})().catch((error) => console.log(JSON.stringify(error.message)));
"""

ORDER = [
    ({"text": "order"}, "Who is it for?"),
    ({"text": "Zoë", "usertimezone": "CEST"}, "What will it be, Zoë?"),
    ({"text": "tea"}, "One tea for Zoë."),
    ({"text": "order"}, "Who is it for?"),
    (None, "closed"),
    ({"text": "order"}, "Who is it for?"),
    (None, "closed"),
]
LEAVING = [
    ({"text": "order", "userId": "ann"}, "Who is it for?"),
    ({"text": "Ann"}, "What will it be, Ann?"),
    (None, "closed"),
]
RETURNING = [
    ({"text": "hello", "userId": "ann"}, "continue"),
    ({"text": "yes", "userId": "ann"}, "What will it be, Ann?"),
    ({"text": "tea", "userId": "ann"}, "One tea for Ann."),
]
CONVERSATIONS = [
    ("/teneo", ORDER),
    (f"/teneo;token={TOKEN}", ORDER),
    ("/teneo;token=wrong", [({"text": "order"}, "Received error code 401")]),
    ("/teneo/", LEAVING),
    ("/teneo/", RETURNING),
]


def measure(shared):
    count = Count("steps of conversations held by Teneo's own client")
    if shutil.which("node") and shutil.which("npm"):
        install()
        with tempfile.TemporaryDirectory() as folder, running_server(write_project(folder, SHOP)) as server:
            for path, steps in CONVERSATIONS:
                for (sent, expected), heard in zip(steps, talk(server.url + path, steps), strict=True):
                    count.record(expected in heard, f"{path} {sent}: expected {expected!r}, heard {heard!r}")
    else:
        count.record(False, "nothing was tried: the client needs Node.js and npm, which are not installed")
    yield count


def install():
    if not (FOLDER / "node_modules" / CLIENT).is_dir():
        FOLDER.mkdir(parents=True, exist_ok=True)
        flags = ["--prefix", FOLDER, "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
        subprocess.run(["npm", "install", *flags, f"{CLIENT}@{VERSION}"], check=True, stdout=subprocess.DEVNULL)


def talk(url, steps):
    """What each step gave. One that was never reached gives nothing."""
    command = ["node", "--eval", SCRIPT, url, json.dumps([sent for sent, _ in steps])]
    lines = subprocess.run(command, cwd=FOLDER, check=True, stdout=subprocess.PIPE, timeout=60).stdout.splitlines()
    return [*map(json.loads, lines), *[""] * (len(steps) - len(lines))]
