"""Serves an assistant over HTTP: Rasa's REST channel, Teneo's engine API and a native JSON API.

To follow one request, read `endpoints.py`, then a channel, then `service.py`.
"""

from flowc.runtime.server.app import create_app

__all__ = ["create_app"]
