import os
from pathlib import Path

import pytest
from hypothesis import settings

from deckfish._native import referee
from tests.helpers import SANITIZED

settings.register_profile("deckfish", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("deckfish")


@pytest.fixture(autouse=True, scope="session")
def private_home(tmp_path_factory):
    """No test reads the user's own cards, or writes to their cache."""
    os.environ["DECKFISH_HOME"] = str(tmp_path_factory.mktemp("home"))


def pytest_sessionstart():
    if SANITIZED and b"__asan_init" not in Path(referee.__file__).read_bytes():
        pytest.exit(f"{referee.__file__} is not the sanitizer build", 1)
