import os

import pytest
from hypothesis import settings

settings.register_profile("deckfish", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("deckfish")


@pytest.fixture(autouse=True, scope="session")
def private_home(tmp_path_factory):
    """No test reads the user's own cards, or writes to their cache."""
    os.environ["DECKFISH_HOME"] = str(tmp_path_factory.mktemp("home"))
