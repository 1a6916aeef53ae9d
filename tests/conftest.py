import os

import pytest
from hypothesis import HealthCheck, settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"

settings.register_profile(
    "dama", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("dama")


@pytest.fixture(scope="session", autouse=True)
def _own_tables(tmp_path_factory):
    """Keeps the tests away from the player's cache folder, and its tables from the tests."""
    os.environ["DAMA_TABLES"] = str(tmp_path_factory.mktemp("tables"))
