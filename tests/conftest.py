from uuid import uuid4

import pytest
from hypothesis import HealthCheck, settings

from tests.model_server import model  # noqa: F401 - a fixture for every test
from tests.runtime.stores.fixtures import durable_url, postgres, store, url  # noqa: F401

settings.register_profile(
    "flowc", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("flowc")


@pytest.fixture(autouse=True)
def bank_data(tmp_path_factory, monkeypatch):
    """The bank example makes this folder if a test uses its back end."""
    folder = tmp_path_factory.getbasetemp() / f"bank-{uuid4().hex}"
    monkeypatch.setenv("BANK_DATA", str(folder))
    return folder
