from hypothesis import HealthCheck, settings

from tests.model_server import model  # noqa: F401 - a fixture for every test

settings.register_profile(
    "flowc", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("flowc")
