"""A moment as people write it in test files and on the command line."""

from datetime import UTC, datetime


def timestamp(text: str) -> float:
    """ISO 8601, in UTC unless it names a zone. Raises `ValueError`."""
    moment = datetime.fromisoformat(text)
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
