"""Reaches a store's database from outside flowc."""

import sqlite3
from contextlib import closing, contextmanager

import pytest


def execute(url, statement, *parameters):
    if url.startswith("sqlite"):
        connection = sqlite3.connect(url.removeprefix("sqlite:///"))
    else:
        connection, statement = pytest.importorskip("psycopg").connect(url), statement.replace("?", "%s")
    with closing(connection), connection:
        cursor = connection.execute(statement, parameters)
        return cursor.fetchall() if cursor.description else None


@contextmanager
def reading(url):
    """Holds a SQLite file open as a slow backup does."""
    with closing(sqlite3.connect(url.removeprefix("sqlite:///"), isolation_level=None)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM flowc_turns").fetchall()
        yield
