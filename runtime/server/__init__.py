"""Serves an assistant over HTTP: Rasa's channels and API, Teneo's engine API and a native JSON API.

To follow one request, read `routes.py`, then a channel, then `web/service.py`.
"""

from flowc.runtime.server.app import create_app
from flowc.runtime.web.channel import Channel, Incoming, Undeliverable

__all__ = ["Channel", "Incoming", "Undeliverable", "create_app"]
