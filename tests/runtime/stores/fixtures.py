"""Each kind of store, for any test that asks."""

from contextlib import closing

import pytest

from flowc.runtime.stores import open_store
from tests.postgres import Postgres, postgres_programs
from tests.support import require_service


@pytest.fixture(scope="session")
def postgres():
    require_service(postgres_programs(), "PostgreSQL")
    with Postgres() as server:
        yield server


@pytest.fixture(params=["memory", "sqlite", "postgres"])
def url(request, tmp_path):
    return _new_store(request, tmp_path)


@pytest.fixture(params=["sqlite", "postgres"])
def durable_url(request, tmp_path):
    return _new_store(request, tmp_path)


@pytest.fixture
def store(url):
    with closing(open_store(url)) as opened:
        yield opened


def _new_store(request, tmp_path):
    if request.param == "postgres":
        return request.getfixturevalue("postgres").new_store()
    return "memory:" if request.param == "memory" else f"sqlite:///{tmp_path}/store.db"
