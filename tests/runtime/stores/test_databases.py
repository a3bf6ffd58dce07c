"""What only SQLite and PostgreSQL face: formats, damage, outages and secrets."""

import shutil
import sqlite3
import stat
import subprocess
import traceback
from contextlib import closing
from pathlib import Path

import pytest

from flowc.runtime import BadStoreUrl, StoreError, UnreadableRecord
from flowc.runtime.stores import default_store, open_store, sql
from tests.postgres import free_port
from tests.runtime.stores.databases import execute
from tests.runtime.stores.shop import TO_THE_CARD, Charges, Clock, assistant
from tests.support import require_service


def test_a_store_written_in_format_1_still_opens(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as connection:
        connection.executescript(Path(__file__).with_name("format_1.sql").read_text(encoding="utf-8"))
    with assistant(f"sqlite:///{tmp_path}/old.db", clock=Clock(), actions=(charges := Charges())) as bot:
        assert bot.send("ann", "anything", message_id="third").texts == ["Card?"]
        assert bot.send("ann", commands=["set slot card 1"]).texts == ["Charged 1. Receipt?"]
        assert (bot.state("ann").slots["item"], bot.state("ann").user) == ("thé", {"count": 1})
        assert [each.commands[0] for each in bot.history("ann")[:2]] == ["start flow quick", "start flow count"]
        assert charges.keys == ["3114b584639d3e7679b480c6fe65c03d"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda record: record.replace(b'"format":2', b'"format":3'), "newer format 3"),
        (lambda record: record.replace(b"tea", b"tee"), "damaged"),
        (lambda record: record[:-20], "damaged"),
        (lambda record: b"{}", "damaged"),
        (lambda record: b"\xff\x00", "damaged"),
    ],
)
def test_an_unreadable_record_is_refused_and_never_overwritten(durable_url, change, message):
    with assistant(durable_url, clock=(clock := Clock())) as bot:
        bot.send("ann", commands=TO_THE_CARD)
        [(record,)] = execute(durable_url, "SELECT record FROM flowc_conversations")
        execute(durable_url, "UPDATE flowc_conversations SET record = ?", change(record))
        bot.send("bob", commands=TO_THE_CARD)
        for attempt in (lambda: bot.send("ann", "hello"), lambda: bot.end("ann"), lambda: bot.state("ann")):
            with pytest.raises(UnreadableRecord, match=message):
                attempt()
        clock.now += 601
        assert (bot.prune(), bot.delete_idle(1)) == (1, 1)
        assert execute(durable_url, "SELECT record FROM flowc_conversations") == [(change(record),)]
        assert bot.delete("ann")


def test_a_newer_store_is_refused(durable_url):
    open_store(durable_url).close()
    execute(durable_url, "UPDATE flowc_format SET version = 3")
    with pytest.raises(UnreadableRecord, match="upgrade flowc"):
        open_store(durable_url)


def test_a_turn_is_written_whole_or_not_at_all(durable_url):
    with assistant(durable_url) as bot:
        bot.send("ann", commands=["start flow order"])
        execute(durable_url, "CREATE UNIQUE INDEX one_turn_each ON flowc_turns (sender)")
        with pytest.raises(StoreError) as failure:
            bot.send("ann", commands=["set slot item tea"])
        assert "ann" not in str(failure.value).split("failed")[1]
        execute(durable_url, "DROP INDEX one_turn_each")
        assert bot.send("ann", commands=["repeat message"]).texts == ["What?"]


def test_listing_goes_page_by_page(durable_url, monkeypatch):
    monkeypatch.setattr(sql, "_PAGE", 2)
    with assistant(durable_url) as bot:
        for sender in "edcba":
            bot.send(sender, commands=TO_THE_CARD)
        assert [each.sender for each in bot.conversations()] == list("abcde")


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    (path := tmp_path / "notes.txt").write_text("Dear diary, " * 100)
    with pytest.raises(StoreError, match="not a database"):
        open_store(f"sqlite:///{path}")
    assert path.read_text() == "Dear diary, " * 100


def test_the_default_store_is_private_and_ignored_by_git(tmp_path):
    require_service(shutil.which("git"), "git")
    project = tmp_path / "mon café?"
    subprocess.run(["git", "init", "-q", project], check=True)
    with assistant(default_store(project)) as bot:
        bot.send("ann", commands=TO_THE_CARD)
        files = list(project.glob(".flowc/*.db*"))
        assert {stat.S_IMODE(path.stat().st_mode) for path in files} == {0o600, 0o700}
    assert subprocess.run(["git", "status", "--porcelain"], cwd=project, capture_output=True).stdout == b""


def test_one_file_projects_in_a_folder_do_not_share_a_store(tmp_path):
    assert default_store(tmp_path / "bank.yml") != default_store(tmp_path / "shop.yml")


@pytest.mark.parametrize("url", ["", "memory", "store.db", "sqlite://store.db", "sqlite:///", "sqlite:///:memory:"])
def test_a_url_that_names_no_store_is_refused(url):
    with pytest.raises(BadStoreUrl, match="sqlite:///"):
        open_store(url)


@pytest.mark.parametrize(
    "template",
    [
        "mysql://me:{secret}@127.0.0.1:{port}/db",
        "postgresql://me:{secret}@127.0.0.1:{port}/db",
        "postgresql://me:{secret}%zz@127.0.0.1:{port}/db",
        "postgresql://me:a@{secret}@127.0.0.1:{port}/db",
        "postgresql://me:{secret}/a@127.0.0.1:{port}/db",
        "postgresql://127.0.0.1:{port}/db?password={secret}&nonsense",
    ],
)
def test_no_message_holds_the_password(template):
    with pytest.raises(StoreError) as failure:
        open_store(template.format(secret="hunter" + "2", port=free_port()))
    assert "hunter2" not in "".join(traceback.format_exception(failure.value))


def test_postgres_going_down_is_an_error_and_coming_back_is_enough(postgres):
    with assistant(postgres.new_store()) as bot:
        bot.send("ann", commands=["start flow order"])
        postgres.stop()
        try:
            with pytest.raises(StoreError) as failure:
                bot.send("ann", commands=["set slot item tea"])
        finally:
            postgres.start()
        assert postgres.PASSWORD not in str(failure.value)
        assert bot.send("ann", commands=["repeat message"]).texts == ["What?"]


def test_a_turn_that_lost_its_lock_cannot_overwrite_a_later_one(postgres):
    url, later = postgres.new_store(), []

    def overtake():
        postgres.stop()
        postgres.start()
        later.append(other.send("ann", commands=["start flow count"]))

    with assistant(url, actions=Charges(overtake)) as slow, assistant(url) as other:
        with pytest.raises(StoreError):
            slow.send("ann", commands=["start flow quick"])
        assert slow.state("ann").snapshot == later[0].snapshot
