"""The bank's back end: accounts, transfers and sign-in codes, in SQLite. It trusts nothing that a flow has checked."""

import hashlib
import hmac
import os
import secrets
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Literal

OPENING_CENTS = 100_000
CODE_SECONDS = 600
MAX_WRONG_CODES = 3
LOCK_SECONDS = 900
ADULT_AGE = 18

_TABLES = """
CREATE TABLE IF NOT EXISTS balances (customer TEXT PRIMARY KEY, cents INTEGER NOT NULL CHECK (cents >= 0));
CREATE TABLE IF NOT EXISTS transfers (key TEXT PRIMARY KEY, customer TEXT, recipient TEXT, cents INTEGER);
CREATE TABLE IF NOT EXISTS accounts (key TEXT PRIMARY KEY, holder TEXT, kind TEXT);
CREATE TABLE IF NOT EXISTS codes (email TEXT PRIMARY KEY, digest TEXT, sent REAL);
CREATE TABLE IF NOT EXISTS wrong_codes (email TEXT, time REAL);
"""


def folder() -> Path:
    return Path(os.environ.get("BANK_DATA", ".flowc/bank"))


@contextmanager
def _transaction() -> Iterator[sqlite3.Connection]:
    folder().mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(folder() / "bank.db", isolation_level=None)) as database:
        database.executescript(_TABLES)
        with database:
            database.execute("BEGIN IMMEDIATE")
            yield database


def balance(customer: str) -> int:
    with _transaction() as database:
        return _balance(database, customer)


def _balance(database: sqlite3.Connection, customer: str) -> int:
    row = database.execute("SELECT cents FROM balances WHERE customer = ?", (customer,)).fetchone()
    return row[0] if row else OPENING_CENTS


def transfer(key: str, customer: str, recipient: str, cents: int) -> bool:
    """Whether the money has gone. A second call with the same key moves nothing."""
    with _transaction() as database:
        if database.execute("SELECT 1 FROM transfers WHERE key = ?", (key,)).fetchone():
            return True
        if not 0 < cents <= (available := _balance(database, customer)):
            return False
        database.execute("INSERT INTO transfers VALUES (?, ?, ?, ?)", (key, customer, recipient, cents))
        database.execute("REPLACE INTO balances VALUES (?, ?)", (customer, available - cents))
        return True


def open_account(key: str, holder: str, age: float, kind: str) -> None:
    if age < ADULT_AGE:
        raise ValueError("the holder of an account must be an adult")
    with _transaction() as database:
        database.execute("INSERT OR IGNORE INTO accounts VALUES (?, ?, ?)", (key, holder, kind))


def send_code(email: str, now: float) -> None:
    """Each new code takes the place of the last."""
    code = f"{secrets.randbelow(10**6):06}"
    with _transaction() as database:
        database.execute("REPLACE INTO codes VALUES (?, ?, ?)", (email, _digest(code), now))
    _mail(f"To {email}: your code is {code}.")


def check_code(email: str, code: str, now: float) -> Literal["right", "wrong", "expired", "locked"]:
    """A code works once. Wrong ones are counted here, where neither `/restart` nor a new conversation can reach."""
    with _transaction() as database:
        database.execute("DELETE FROM wrong_codes WHERE time < ?", (now - LOCK_SECONDS,))
        (wrong,) = database.execute("SELECT count(*) FROM wrong_codes WHERE email = ?", (email,)).fetchone()
        digest, sent = database.execute("SELECT digest, sent FROM codes WHERE email = ?", (email,)).fetchone() or (
            "",
            0,
        )
        if wrong >= MAX_WRONG_CODES:
            return "locked"
        if not digest or now - sent > CODE_SECONDS:
            return "expired"
        if not hmac.compare_digest(digest, _digest(code)):
            database.execute("INSERT INTO wrong_codes VALUES (?, ?)", (email, now))
            return "locked" if wrong + 1 >= MAX_WRONG_CODES else "wrong"
        database.execute("DELETE FROM codes WHERE email = ?", (email,))
        database.execute("DELETE FROM wrong_codes WHERE email = ?", (email,))
        return "right"


def _digest(code: str) -> str:
    return hashlib.sha256(code.encode()).hexdigest()


def _mail(text: str) -> None:
    """Stands in for a mail service: it writes to a file, and to the terminal if there is one."""
    with (folder() / "mail.txt").open("a", encoding="utf-8") as mailbox:
        print(text, file=mailbox)
    if sys.stderr.isatty():
        print(f"[mail] {text}", file=sys.stderr)
