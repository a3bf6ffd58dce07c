"""A PostgreSQL server of one's own, on a free port of the loopback interface."""

import itertools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path


def postgres_programs():
    """The folder that holds `initdb`, or None. Debian keeps it off the PATH."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return found and Path(found).resolve().parent


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def pgbouncer_program():
    return shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _signal_all(processes, number):
    for each in processes:
        with suppress(ProcessLookupError):
            os.kill(each, number)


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

    @contextmanager
    def frozen(self):
        """Stops this server's processes, while the system keeps their connections open."""
        parent = int((self._folder / "data" / "postmaster.pid").read_text().split()[0])
        os.kill(parent, signal.SIGSTOP)
        children = subprocess.check_output(["ps", "-o", "pid=", "--ppid", str(parent)]).split()
        processes = [*map(int, children), parent]
        try:
            _signal_all(processes, signal.SIGSTOP)
            yield
        finally:
            _signal_all(processes, signal.SIGCONT)

    @contextmanager
    def pgbouncer(self):
        """The URL of an empty database behind a pooler in transaction mode, which has two connections to share."""
        import psycopg

        name, port = f"pooled{next(self._numbers)}", free_port()
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        (self._folder / "users.txt").write_text(f'"flowc" "{self.PASSWORD}"')
        (self._folder / "pgbouncer.ini").write_text(
            f"[databases]\n{name} = host=127.0.0.1 port={self.port}\n[pgbouncer]\nlisten_addr = 127.0.0.1\n"
            f"listen_port = {port}\nunix_socket_dir =\nauth_type = plain\nauth_file = users.txt\n"
            "pool_mode = transaction\ndefault_pool_size = 2\nserver_round_robin = 1\n"
        )
        command = [pgbouncer_program(), "--quiet", "pgbouncer.ini"]
        with subprocess.Popen(command, cwd=self._folder, user=self._user) as pooler:
            try:
                while not _is_listening(port):
                    assert pooler.poll() is None
                    time.sleep(0.02)
                yield f"postgresql://flowc:{self.PASSWORD}@127.0.0.1:{port}/{name}"
            finally:
                pooler.kill()

    @property
    def url(self):
        return f"postgresql://flowc:{self.PASSWORD}@127.0.0.1:{self.port}/postgres"

    def new_store(self):
        """The URL of an empty schema."""
        import psycopg

        url, schema = self.url, f"s{next(self._numbers)}"
        with psycopg.connect(url) as connection:
            connection.execute(f"CREATE SCHEMA {schema}")
        return f"{url}?options=-csearch_path%3D{schema}"

    def _run(self, program, *arguments):
        command = [postgres_programs() / program, "-D", "data", *arguments]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL)
