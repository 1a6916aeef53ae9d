import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from dama_engine import Rules, tables

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["DAMA_TABLES"] = str(Path(__file__).parents[1] / "build" / "tables")  # never the player's cache folder

settings.register_profile(
    "dama", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("dama")


@pytest.fixture(scope="session", autouse=True)
def _built_tables():
    """The first run builds them, in some seconds. Later runs and other workers find them."""
    for rules in Rules:
        tables.wait(rules)
