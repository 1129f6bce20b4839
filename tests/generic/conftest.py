import pytest

import deckfish


@pytest.fixture(params=deckfish.games())
def game(request):
    return request.param
