"""Opens the channels that a project's `credentials.yml` turns on."""

import logging
import re
from collections.abc import Iterator
from typing import Any

from flowc.compiler.diagnostics import Report
from flowc.compiler.model import Program, Span
from flowc.compiler.services.channels import channel_settings, has_socketio, names_own_channel
from flowc.compiler.services.files import Configuration
from flowc.compiler.yaml.fields import Fields
from flowc.compiler.yaml.nodes import Pairs
from flowc.runtime.actions.endpoints import read_endpoint
from flowc.runtime.project_code import describe_error, import_module
from flowc.runtime.web.access import Access
from flowc.runtime.web.channel import Channel, PushingChannel
from flowc.runtime.web.service import Service

_NAME = re.compile(r"[a-z0-9_-]+")
_TAKEN = ("rest", "socketio", "teneo")

log = logging.getLogger("flowc.server")


def configured_channels(service: Service, access: Access) -> list[PushingChannel]:
    """Raises `CompileError` if one cannot be used as it is written."""
    files = Configuration(service.assistant.program.root, Report())
    channels = [*_channels(files, service, access)]
    files.report.raise_errors()
    return channels


def serves_sockets(program: Program) -> bool:
    return "socketio" in Configuration(program.root, Report()).credentials.values and has_socketio()


def is_fit_name(name: object) -> bool:
    return isinstance(name, str) and _NAME.fullmatch(name) is not None and name not in _TAKEN


def _channels(files: Configuration, service: Service, access: Access) -> Iterator[PushingChannel]:
    settings = channel_settings(files)
    if "callback" in settings and (receiver := read_endpoint(files, settings["callback"], "`callback`")):
        from flowc.runtime.channels.callback import Callback

        yield Callback(receiver)
    if "socketio" in settings and has_socketio():
        yield _socket_io(files, settings["socketio"], service, access)
    elif "socketio" in settings:
        log.warning("the channel `socketio` is not served, since it needs an extra: pip install 'flowc[socketio]'")
    for key, node in files.credentials.values.items():
        if names_own_channel(key):
            yield from _own_channel(files, key, files.value(node), files.credentials.keys[key].span)


def _socket_io(files: Configuration, fields: Fields, service: Service, access: Access) -> PushingChannel:
    from flowc.runtime.channels.socket_io import Settings, SocketIo

    given: dict[str, Any] = {key: text for key in Settings.__struct_fields__ if (text := files.text(fields, key))}
    written = files.credentials.values["socketio"]
    if isinstance(written, Pairs) and "jwt_key" in written.keys and "jwt_key" not in given:
        files.report.error("schema", "`jwt_key` is empty, which would let anyone in", written.keys["jwt_key"].span)
    given["session_persistence"] = fields.flag("session_persistence")
    return SocketIo(Settings(**given), service, access)


def _own_channel(files: Configuration, key: str, settings: Any, span: Span) -> Iterator[Channel]:
    if files.report.errors:
        return
    module, _, name = key.partition(":")
    kind = getattr(import_module(str(files.root), module), name, None)
    if not (isinstance(kind, type) and issubclass(kind, Channel)):
        files.report.error("python-error", f"`{key}` is no subclass of `flowc.runtime.server.Channel`", span)
        return
    try:
        channel = kind(**settings or {})
    except Exception as error:
        files.report.error("python-error", f"`{key}` cannot be made: {describe_error(str(files.root), error)}", span)
        return
    if is_fit_name(getattr(channel, "name", None)):
        yield channel
    else:
        files.report.error("python-error", f"`{key}` needs a `name` of its own, in lower case", span)
