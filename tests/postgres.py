"""A PostgreSQL server of one's own, on a free port of the loopback interface."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path


def postgres_programs():
    """The folder that holds `initdb`, or None. Debian keeps it off the PATH."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return found and Path(found).resolve().parent


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Postgres:
    PASSWORD = "hunter2-secret"

    def __init__(self):
        self.port = free_port()
        self._numbers = itertools.count()
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if os.geteuid() == 0 else None

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="flowc-postgres-"))
        (self._folder / "password").write_text(self.PASSWORD)
        for path in (self._folder, self._folder / "password") if self._user else ():
            shutil.chown(path, self._user)
        self._run("initdb", "-U", "flowc", "--pwfile=password", "--auth=password", "-E", "UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        self._run("pg_ctl", "start", "--wait", "--log=log", "-o", options)

    def stop(self):
        """As in a crash: the next start has to recover from the write-ahead log."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def new_store(self):
        """The URL of an empty schema."""
        import psycopg

        url, schema = f"postgresql://flowc:{self.PASSWORD}@127.0.0.1:{self.port}/postgres", f"s{next(self._numbers)}"
        with psycopg.connect(url) as connection:
            connection.execute(f"CREATE SCHEMA {schema}")
        return f"{url}?options=-csearch_path%3D{schema}"

    def _run(self, program, *arguments):
        command = [postgres_programs() / program, "-D", "data", *arguments]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL)
