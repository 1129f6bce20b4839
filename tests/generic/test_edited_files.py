"""A saved position or a card with any value changed is refused with a message, or is safe to play and search."""

import copy
import json
import random
import warnings
from itertools import islice

import pytest

import deckfish
from tests.helpers import SANITIZED, position_of, random_decks, random_game

EDITED_POSITIONS, EDITED_CARDS = (160, 60) if SANITIZED else (400, 150)
ODD_VALUES = [None, 0, 1, 2, -1, 99, 300, 10**12, "", "unknown", "3 unknown", True, [], {}, [[]], {"card": None}]


def places(data):
    """Every (container, key) in a document."""
    for key, item in list(data.items() if isinstance(data, dict) else enumerate(data)):
        yield data, key
        if isinstance(item, dict | list) and key != "unseen":
            yield from places(item)


def edited(document, donors, rng):
    """The document with a few values removed, repeated, or taken from elsewhere in the same game."""
    document = copy.deepcopy(document)
    for _ in range(rng.choice([1, 1, 2])):
        container, key = rng.choice(list(places(document)))
        donor = rng.choice(donors)
        alike = [other[name] for other, name in places(donor) if name == key]
        edit = rng.randrange(5)
        if edit == 0:
            del container[key]
        elif edit == 1:
            container[key] = copy.deepcopy(rng.choice(ODD_VALUES))
        elif edit == 2 and isinstance(container, list):
            container.insert(rng.randrange(len(container)), copy.deepcopy(rng.choice(alike or container)))
        elif edit == 3:
            top = rng.choice([name for name in donor if name != "players"])
            document[top] = copy.deepcopy(donor[top])
        elif alike:
            container[key] = copy.deepcopy(rng.choice(alike))
    return document


@pytest.mark.sanitize
def test_an_edited_position_is_refused_or_safe(game):
    rng = random.Random(1)
    documents = [state.view(state.to_move or 0)._document for state in islice(random_game(game, 21), 160)]
    accepted = refused = 0
    for _ in range(EDITED_POSITIONS):
        at = rng.randrange(len(documents))
        document = edited(documents[at], documents[max(at - 6, 0) : at + 7], rng)
        try:
            position = position_of(document)
        except deckfish.DeckfishError:
            refused += 1
            continue
        accepted += 1
        match, record, viewer, _ = position._snapshot
        match.referee.soak(3, at, record, viewer)
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "the game is drawn")
            assert str(position)
            assert position.sample(1).view(viewer).seat == viewer
            if position.legal_moves:
                assert deckfish.analyze(position, iterations=8, threads=1).best in position.legal_moves
    assert min(accepted, refused) > EDITED_POSITIONS // 10


@pytest.mark.sanitize
@pytest.mark.filterwarnings("ignore:the game is drawn")
def test_an_edited_card_is_refused_or_safe(game, tmp_path):
    rng = random.Random(2)
    accepted = refused = 0
    for attempt in range(EDITED_CARDS):
        decks = random_decks(game, rng)
        cards = [card.definition for card in deckfish.new_game(game, decks)._match.all_cards()]
        donors = sorted(cards, key=lambda card: len(str(card)))[len(cards) // 2 :]
        original = rng.choice(donors)
        path = tmp_path / f"{attempt}.json"
        path.write_text(json.dumps([edited(original, donors, rng) | {"name": original["name"]}]))
        try:
            state = deckfish.new_game(game, decks, seed=attempt, cards=path)
        except deckfish.DeckfishError:
            refused += 1
            continue
        accepted += 1
        state._match.referee.soak(20, attempt)
    assert min(accepted, refused) > EDITED_CARDS / 10
