"""The settings of the channels that `credentials.yml` turns on."""

import re
from importlib.util import find_spec

from flowc.compiler.services.files import HTTP_SERVER_KEYS, Configuration
from flowc.compiler.yaml.fields import Fields, read
from flowc.compiler.yaml.nodes import Pairs
from flowc.compiler.yaml.shapes import FLAG, TEXT, Key, Record

_OWN_CHANNEL = re.compile(r"\w+(\.\w+)*:\w+")
_SETTINGS = {
    "callback": Record("`callback`", HTTP_SERVER_KEYS | {"url": Key(TEXT, "Where replies are posted.", required=True)}),
    "socketio": Record(
        "`socketio`",
        {
            "user_message_evt": Key(TEXT, "The event that brings a message; `user_uttered` by default."),
            "bot_message_evt": Key(TEXT, "The event that takes a reply; `bot_uttered` by default."),
            "namespace": Key(TEXT, "The Socket.IO namespace."),
            "socketio_path": Key(TEXT, "Where it is served; `/socket.io` by default."),
            "session_persistence": Key(FLAG, "Whether a visitor who connects again has the same conversation."),
            "metadata_key": Key(TEXT, "The key of a message that holds its metadata."),
            "jwt_key": Key(TEXT, "With it, a connection needs a JWT that this key verifies."),
            "jwt_method": Key(TEXT, "The JWT's algorithm; `HS256` by default."),
        },
    ),
}


def names_own_channel(key: str) -> bool:
    """Such a key is written `module:Class`. A dotted path names a class that is written for Rasa."""
    return _OWN_CHANNEL.fullmatch(key) is not None


def has_socketio() -> bool:
    """Whether that extra is installed."""
    return all(map(find_spec, ("socketio", "jwt", "websockets")))


def channel_settings(files: Configuration) -> dict[str, Fields]:
    """Of each built-in channel that is turned on and has settings to read."""
    found = {}
    for name, node in files.credentials.values.items():
        given = Pairs({}, {}, files.credentials.keys[name].span) if node.value() is None else node
        if name in _SETTINGS and (fields := read(given, _SETTINGS[name], files.report)) is not None:
            found[name] = fields
    return found
