"""Importing a whole card pool. BUDDYFIGHT_POOL and VANGUARD_POOL give the paths of databases."""

import csv
import json
import os
import random
import sys
from itertools import count, cycle, islice, product
from pathlib import Path

import pytest

import deckfish
from benchmarks.measures import bare_playouts, medians_of, ratio_of, side_by_side
from benchmarks.test_start_up import EXAMPLES, seconds
from deckfish.cards.catalogue import Catalogue
from deckfish.cards.imported import ImportedCards
from deckfish.files.names import fold
from deckfish.importing.database import read_database
from deckfish.importing.headings import Headings
from deckfish.importing.importer import import_cards, translator_of
from deckfish.registry import rules_of
from tests.importing.random_decks import random_match

MATCHES, GAMES_OF_A_MATCH = 500, 20
COMPARED_GAMES = 400


@pytest.fixture(scope="module", params=["buddyfight", "vanguard"])
def pool(request, tmp_path_factory):
    """The rules, the database, what came of importing it, and the data folder that holds the cards."""
    variable = f"{request.param.upper()}_POOL"
    if variable not in os.environ:
        pytest.skip(f"set {variable} to the path of a card database")
    rules, path, home = rules_of(request.param), os.environ[variable], tmp_path_factory.mktemp("imported")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DECKFISH_HOME", str(home))
        yield rules, path, import_cards(rules, [path]), home


def test_coverage(pool, report):
    rules, _, outcome, _ = pool
    counts = outcome.counts()
    report(f"{rules.id} complete", f"{counts['complete'] / counts['cards']:.1%}; {counts}")


def test_random_decks_end_and_conserve_cards(pool, report):
    """The core audits each step."""
    rules, rng = pool[0], random.Random(1)
    catalogue = Catalogue(rules)
    cards, met = [catalogue.find(name) for name in catalogue.names()], set()
    for seed in range(MATCHES):
        match, _ = random_match(rules, cards, rng)
        overflowed, _ = match.referee.soak(GAMES_OF_A_MATCH, seed)
        assert overflowed == 0
        met.update(match.all_cards())
    report(
        f"{rules.id} random decks", f"{MATCHES * GAMES_OF_A_MATCH:,} games with {len(met):,} of {len(cards):,} cards"
    )


def play_alike(states, rng):
    while not states[0].is_over:
        moves, others = (sorted(map(str, state.legal_moves)) for state in states)
        if moves != others:
            return False
        move = rng.choice(moves)
        for state in states:
            state.play(move)
    return states[0].scores == states[1].scores


def test_imported_copies_of_bundled_cards(pool, report, tmp_path):
    """Random games of the bundled decks, each played again with the imported cards in their place."""
    rules, _, outcome, _ = pool
    imported, copies, unlike = ImportedCards(rules.id), [], []
    for name in outcome.notes.bundled:
        card, bundled = rules.read_card(imported.open(name).file.node(fold(name))), Catalogue(rules).find(name)
        # A database may lack one of a card's worlds, which makes a bundled deck illegal.
        if card.partial or card.properties.get("world") != bundled.properties.get("world"):
            unlike.append(name)
        else:
            copies.append(card.definition | {"name": bundled.name})
    (file := tmp_path / "copies.json").write_text(json.dumps(copies), encoding="utf-8")
    pairs = islice(cycle(product(deckfish.decks(rules.id), repeat=2)), COMPARED_GAMES)
    alike = sum(
        play_alike([deckfish.new_game(rules.id, decks, seed, cards=each) for each in (None, file)], random.Random(seed))
        for seed, decks in enumerate(pairs)
    )
    report(f"{rules.id} games alike", f"{alike} of {COMPARED_GAMES} with {len(copies)} copies; left out: {unlike}")
    assert alike == COMPARED_GAMES


def test_start_up_and_playouts_with_the_pool(pool, benchmark, report, tmp_path, monkeypatch):
    rules, _, _, home = pool
    example = min(EXAMPLES.glob(f"{rules.id}-*.yaml"))
    hint = [str(Path(sys.executable).with_name("deckfish")), "hint", str(example), "--iterations", "1"]

    def at(folder, work):
        monkeypatch.setenv("DECKFISH_HOME", str(folder))
        return work()

    pairs = side_by_side(benchmark, *(lambda f=folder: at(f, lambda: seconds(hint)) for folder in (home, tmp_path)), 21)
    report(f"{rules.id} start-up, with the pool against without", ratio_of(pairs))
    playouts = [at(folder, lambda: bare_playouts(rules.id)) for folder in (home, tmp_path)]
    report(f"{rules.id} playouts, the same", ratio_of([[each() for each in playouts] for _ in range(9)]))


def test_ten_times_the_rows(pool, benchmark, report, tmp_path):
    """Each import is a new process with an empty data folder."""
    rules, path, _, _ = pool
    kind, runs = translator_of(rules), count()
    rows = [printing.row for printing in read_database(path, Headings(kind.columns, kind.needed))]
    headings = {column: usual[0] for column, usual in kind.columns.items()}

    def timed(chosen):
        file = tmp_path / f"{next(runs)}.csv"
        with file.open("w", encoding="utf-8", newline="") as stream:
            writer = csv.DictWriter(stream, headings, extrasaction="ignore")
            writer.writerows([headings, *chosen])
        command = [sys.executable, "-m", "deckfish", "cards", "import", rules.id, str(file)]
        return seconds(["env", f"DECKFISH_HOME={file}.home", *command])

    pairs = side_by_side(benchmark, lambda: timed(rows), lambda: timed(rows[::10]), rounds=1, warm_up=0)
    report(
        f"{rules.id} import, ten times the rows", f"{ratio_of(pairs)}; {medians_of(pairs)[0]:.0f} s for {len(rows):,}"
    )
