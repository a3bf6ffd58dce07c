"""Keeps several worker processes running."""

import logging
import multiprocessing
import os
import pickle
import signal
import time
from collections.abc import Callable
from contextlib import suppress
from ctypes import c_char
from multiprocessing.sharedctypes import RawArray
from pathlib import Path
from typing import Any

from prometheus_client.multiprocess import mark_process_dead
from uvicorn.supervisors.multiprocess import Multiprocess, Process

from flowc.runtime.telemetry.metrics import SHARED_FOLDER

# A worker is silent while it loads the project, and is replaced after this long.
MAX_SILENT_WORKER_SECONDS = 120
METRICS_PREFIX = "flowc-metrics-"

log = logging.getLogger("flowc.server")


class Supervisor(Multiprocess):
    """uvicorn's own waits for each worker's answer in turn, and meanwhile notices neither a death nor a signal."""

    def init_processes(self) -> None:
        self._asked: dict[Process, float] = {}
        super().init_processes()

    def keep_subprocess_alive(self) -> None:
        for index, worker in enumerate(self.processes):
            if not self.should_exit.is_set() and (trouble := self._trouble(worker)):
                log.error("worker %s %s, and is replaced", worker.pid, trouble)
                worker.kill()
                worker.join()
                self._asked.pop(worker, None)
                mark_process_dead(worker.pid, os.environ[SHARED_FOLDER])  # type: ignore[no-untyped-call]
                self.processes[index] = Process(self.config, self.sockets)
                self.processes[index].start()

    def _trouble(self, worker: Process) -> str | None:
        if worker.exitcode is not None:
            return f"ended with status {worker.exitcode}"
        with suppress(OSError, EOFError):
            if worker not in self._asked:
                self._asked[worker] = time.monotonic()
                worker.parent_conn.send(b"ping")
            elif worker.parent_conn.poll():
                worker.parent_conn.recv()
                del self._asked[worker]
        silence = time.monotonic() - self._asked.get(worker, time.monotonic())
        return f"has not answered for {silence:.0f} s" if silence > MAX_SILENT_WORKER_SECONDS else None

    def terminate_all(self) -> None:
        """While the workers finish, a new connection must be refused, and not left waiting for none to accept it."""
        for listener in self.sockets:
            listener.close()
        super().terminate_all()


class InSharedMemory:
    """Calls a function that it keeps pickled in memory which the workers share.

    A worker gets its arguments through a pipe, and if it died before reading a large one, its parent would hang.
    """

    def __init__(self, function: Callable[[], Any]) -> None:
        pickled = pickle.dumps(function)
        self._pickled = RawArray(c_char, len(pickled))
        memoryview(self._pickled).cast("B")[:] = pickled

    def __call__(self) -> Any:
        return pickle.loads(memoryview(self._pickled).cast("B"))()


async def follow_parent() -> None:
    """A worker whose parent was killed would otherwise hold the port for ever."""
    if _is_orphan():
        signal.raise_signal(signal.SIGTERM)


def clear_up_for_parent() -> None:
    """A parent that was killed has left its folder of metrics. The last of its workers to end finds that empty."""
    folder = Path(os.environ.get(SHARED_FOLDER, ""))
    if _is_orphan() and folder.name.startswith(METRICS_PREFIX):
        with suppress(OSError):
            for own in folder.glob(f"*_{os.getpid()}.db"):
                own.unlink()
            folder.rmdir()


def _is_orphan() -> bool:
    return (parent := multiprocessing.parent_process()) is not None and not parent.is_alive()
