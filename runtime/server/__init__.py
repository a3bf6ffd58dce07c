"""Serves an assistant over HTTP: Rasa's REST channel, Teneo's engine API and a native JSON API.

To follow one request, read `routes.py`, then a channel, then `web/service.py`.
"""

from flowc.runtime.server.app import create_app

__all__ = ["create_app"]
