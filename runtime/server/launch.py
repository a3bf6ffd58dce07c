"""Runs the app under uvicorn, in this process or in several."""

import errno
import gc
import logging
import os
import signal
import socket
import sys
import threading
from collections.abc import AsyncIterator, Callable, Sized
from contextlib import asynccontextmanager, suppress
from functools import partial
from tempfile import TemporaryDirectory
from typing import Any

import uvicorn
from starlette.applications import Starlette

from flowc.compiler import CompileError
from flowc.compiler.working_folder import absolute
from flowc.runtime import Assistant
from flowc.runtime.channels.credentials import serves_sockets
from flowc.runtime.server.app import create_app
from flowc.runtime.server.logs import log_to_stderr
from flowc.runtime.server.protocol import LimitedProtocol
from flowc.runtime.server.workers import (
    MAX_SILENT_WORKER_SECONDS,
    METRICS_PREFIX,
    InSharedMemory,
    Supervisor,
    clear_up_for_parent,
    follow_parent,
)
from flowc.runtime.stores import StoreError
from flowc.runtime.telemetry.metrics import SHARED_FOLDER
from flowc.runtime.web.access import is_loopback
from flowc.runtime.web.wire import MAX_BODY_BYTES

MIN_PUBLIC_TOKEN_LENGTH = 16
MAX_SHUTDOWN_SECONDS = 60
# After that, for closing the store and for code that will not be cancelled.
MAX_CLOSING_SECONDS = 10
# Longer than proxies usually keep an idle connection, so that it is they who close it.
_KEEP_ALIVE_SECONDS = 75
_BACKLOG = 8192
# After each system call, the loop and the store wait this long for a thread that is computing. The default is 5 ms.
_SWITCH_SECONDS = 0.001
_OPEN_FILES = 65_536
_ALLOCATIONS_BETWEEN_COLLECTIONS = 100_000
# A waiting turn holds up to so many objects, none of them garbage, so users who come and go must not set it off.
_OBJECTS_OF_A_TURN = 300

log = logging.getLogger("flowc.server")


class UnsafeSetup(Exception):
    """Options that would lose or expose conversations."""


class CannotListen(Exception):
    """The address is taken, forbidden or not this machine's."""


def check_setup(host: str, token: str | None, store: str | None, workers: int, inspect: bool) -> None:
    if not is_loopback(host) and len((token or "").strip()) < MIN_PUBLIC_TOKEN_LENGTH:
        raise UnsafeSetup(
            f"other machines could reach {host or 'this address'}, and a sender id opens that user's memory: "
            f"set FLOWC_TOKEN to a secret of at least {MIN_PUBLIC_TOKEN_LENGTH} characters"
        )
    if workers > 1 and store == "memory:":
        raise UnsafeSetup("with `memory:`, each worker would have conversations of its own: use SQLite or PostgreSQL")
    if workers > 1 and inspect:
        raise UnsafeSetup("the inspector reloads the flows of one process: use --inspect with one worker")


def _wants_traces() -> bool:
    has_endpoint = any(os.environ.get(f"OTEL_EXPORTER_OTLP_{each}ENDPOINT") for each in ("", "TRACES_"))
    return has_endpoint and os.environ.get("OTEL_SDK_DISABLED", "").lower() != "true"


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except OSError as error:
        why = "the port is in use; choose another with --port" if error.errno == errno.EADDRINUSE else error.strerror
        raise CannotListen(f"cannot listen on {host}:{port}: {why}") from None
    except TypeError:
        raise CannotListen(f"cannot listen on {host}: it is not a host name") from None


def serve(
    open_assistant: Callable[[], Assistant],
    listener: socket.socket,
    workers: int,
    announce: Callable[[str], None],
    **app_options: Any,
) -> None:
    """Returns after SIGINT or SIGTERM, once the turns under way are answered.

    Workers get `open_assistant` pickled, so one that is restarted runs the same flows as the rest.
    """
    allow_many_connections()
    host, port = listener.getsockname()[:2]
    app_options["guests"] = "local" if is_loopback(host) else "none"
    if folder := os.environ.get(SHARED_FOLDER):  # Its files are opened as they are needed.
        os.environ[SHARED_FOLDER] = str(absolute(folder))
    # With workers too, so that a bad store or a broken action stops the command here.
    assistant = open_assistant()
    url = _url(host, port)
    sockets = serves_sockets(assistant.program)
    if workers > 1:
        log_to_stderr()
        with assistant:
            create_app(assistant)
        if sockets:
            log.warning("with several workers, Socket.IO clients must use only the `websocket` transport")
        with TemporaryDirectory(prefix=METRICS_PREFIX) as folder:
            os.environ.setdefault(SHARED_FOLDER, folder)
            worker = InSharedMemory(partial(_worker_app, open_assistant, app_options))
            config = server_config(
                worker, sockets=sockets, factory=True, workers=workers, callback_notify=follow_parent, timeout_notify=0
            )
            supervisor = Supervisor(config, [listener])
            announce(f"Listening on {url} with {workers} workers")
            supervisor.run()
        return
    app = _app_that_owns(assistant, app_options)
    server = uvicorn.Server(server_config(app, sockets=sockets))
    # uvicorn raises the signal again after shutting down, which by default would end the process as a failure.
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, server.handle_exit)
    announce(f"Listening on {url}")
    if app_options.get("check"):
        announce(f"Inspector: {url}{app.state.inspector_path}")
    server.run([listener])


def server_config(app: Callable[..., Any], workers: int = 1, sockets: bool = False, **options: Any) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        workers=workers,
        loop="auto" if sys.platform == "win32" else "flowc.runtime.server.loop:EagerLoop",
        http=LimitedProtocol,
        ws="websockets-sansio" if sockets else "none",
        ws_max_size=MAX_BODY_BYTES,
        proxy_headers=False,
        log_config=None,
        access_log=False,
        server_header=False,
        backlog=_BACKLOG,
        timeout_keep_alive=_KEEP_ALIVE_SECONDS,
        timeout_worker_healthcheck=MAX_SILENT_WORKER_SECONDS,
        timeout_graceful_shutdown=MAX_SHUTDOWN_SECONDS,
        **options,
    )


def _url(host: str, port: int) -> str:
    """One that can be opened, which the address for every interface is not."""
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _app_that_owns(assistant: Assistant, options: dict[str, Any]) -> Starlette:
    json_log = log_to_stderr()
    app = create_app(assistant, request_log=json_log.request, **options)
    running, traces = app.router.lifespan_context, None
    if _wants_traces():
        try:
            from flowc.runtime.telemetry.tracing import ContinueTraces, Tracing, exporting_provider

            assistant.observers.append(Tracing(traces := exporting_provider()))
            app.add_middleware(ContinueTraces)
        except ImportError:
            log.warning("an OTLP endpoint is set, but traces need an extra: pip install 'flowc[otel]'")

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        async with running(app):
            _calm_the_collector(assistant.store.keyed_lock)
            sys.setswitchinterval(_SWITCH_SECONDS)
            log.info("started")
            yield
            _end_in(MAX_CLOSING_SECONDS)
        assistant.close()
        if traces is not None:
            traces.shutdown()
        clear_up_for_parent()
        log.info("stopped")
        json_log.flush()

    app.router.lifespan_context = lifespan
    return app


def _end_in(seconds: float) -> None:
    timer = threading.Timer(seconds, os._exit, [1])
    timer.daemon = True
    timer.start()


def allow_many_connections() -> None:
    """A waiting user takes one, and their action another. Many systems start a process with room for 1,024."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else min(most, _OPEN_FILES)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))


def _calm_the_collector(turns_under_way: Sized) -> None:
    """Each of its passes stops every request, so it skips what lives as long as the process, and runs less often."""

    def set_threshold(*_: object) -> None:
        gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS + _OBJECTS_OF_A_TURN * len(turns_under_way))

    gc.freeze()
    gc.callbacks.append(set_threshold)
    set_threshold()


def _worker_app(open_assistant: Callable[[], Assistant], options: dict[str, Any]) -> Starlette:
    try:
        return _app_that_owns(open_assistant(), options)
    except (StoreError, CompileError) as error:
        log_to_stderr()
        log.error("a worker could not start, and will be tried again: %s", error)
        sys.exit(1)
