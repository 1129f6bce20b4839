"""A change that the search does not make: weighting deals by how well they explain the opponent's play, in Buddyfight.

A tree deals for itself, so here both sides search a few deals apart and add up the scores. One side draws its deals
evenly. The other draws them by the policy's odds of the opponent's last moves, had it held that hand.
"""

import math
import random
from collections import Counter
from statistics import fmean

from benchmarks.playing import on_all_cores
from benchmarks.test_strength import GAMES
from deckfish._native.mcts import Tree
from deckfish._native.referee import Deal, new_dealer
from deckfish.arena.bout import PLAYERS, read_table
from deckfish.arena.duel import meeting_tables
from deckfish.arena.statistics import Tally
from deckfish.files.node import Node
from deckfish.knowledge import fitted, knowledge_of
from deckfish.layout import bits_of
from deckfish.positions.sheet import Snapshot
from deckfish.registry import rules_of
from deckfish.searching import SMALLEST_TREE
from deckfish.strategies import Strategy, choose, search_for

RULES = rules_of("buddyfight")
KNOWLEDGE = knowledge_of(RULES)
HAND, DECK, GAUGE = (RULES.layout.enums["Zone"][name] for name in ("hand", "deck", "gauge"))
CANDIDATES, DEALS = 24, 6
REMEMBERED = 5  # of the opponent's moves
LEAST_ODDS = 0.001  # so that no deal is ruled out
EACH_DEAL = Strategy("engine", iterations=16)


def hidden_hand(record, seat):
    player = RULES.layout.state(record).players[seat]
    return bits_of(player.zones[HAND] & ~player.shown)


def with_cards_swapped(record, seat, swaps):
    state = RULES.layout.state(record)
    zones = state.players[seat].zones
    held = [card for card in swaps if zones[HAND] >> card & 1]
    old, new = sum(1 << card for card in held), sum(1 << swaps[card] for card in held)
    zones[HAND] = zones[HAND] & ~old | new
    zones[DECK] = (zones[DECK] | old) & ~new
    zones[GAUGE] &= ~new
    return bytes(state)


def odds_of(match, record, seat, seen):
    """Of the policy's playing a move that looks like `seen`."""
    tree = Tree(RULES.capsule, match.tables, record, seat, 0, SMALLEST_TREE)
    cards = fitted(match, KNOWLEDGE.weights, KNOWLEDGE.traits)
    tree.use_knowledge(KNOWLEDGE.weights, cards, match.seats, KNOWLEDGE.tuning)
    return LEAST_ODDS + sum(odds for move, *_, odds in tree.results() if match.referee.seen_move(record, move) == seen)


def draw_deals(snapshot, hand, history, rng):
    """`hand` is the opponent's true one. It only marks the places in `history` that a guess fills."""
    match, record, viewer, _ = snapshot
    deals = [match.referee.sample(record, viewer, Deal(new_dealer(rng.getrandbits(64)))) for _ in range(CANDIDATES)]
    weights = []
    for deal in deals:
        swaps = dict(zip(hand, rng.sample(hidden_hand(deal, 1 - viewer), len(hand)), strict=True))
        pasts = [(with_cards_swapped(past, 1 - viewer, swaps), seen) for past, seen in history[-REMEMBERED:]]
        weights.append(math.prod(odds_of(match, past, 1 - viewer, seen) for past, seen in pasts))
    return rng.choices(deals, weights, k=DEALS)


def best_over(deals, snapshot, rng):
    totals = Counter()
    for deal in deals:
        search = search_for(EACH_DEAL, snapshot._replace(record=deal), rng)
        if search.trees[0].simultaneous:
            return choose(EACH_DEAL._replace(iterations=DEALS * EACH_DEAL.iterations), snapshot, rng)
        search.run()
        totals.update({each.move: each.score for each in search.ranking()})
    return max(totals, key=totals.get)


def play(table, seed, weigher):
    """The weighing seat's score, and for it and then the other, the share of each deal's hand that was right."""
    match, rng, deal = read_table(table), random.Random(seed), Deal(new_dealer(seed))
    referee, histories, hits = match.referee, ([], []), ([], [])
    record = referee.start(deal)
    while not (winners := referee.status(record)[2]):
        seat = referee.status(record)[0]
        snapshot, hand = Snapshot(match, referee.conceal(record, seat), seat, PLAYERS), hidden_hand(record, 1 - seat)
        deals = draw_deals(snapshot, hand, histories[1 - seat] if seat == weigher else [], rng)
        truth, *guesses = (
            Counter(match.cards[64 * (1 - seat) + card] for card in hidden_hand(each, 1 - seat))
            for each in (record, *deals)
        )
        hits[seat != weigher].extend((guess & truth).total() / len(hand) for guess in guesses if hand)
        move = best_over(deals, snapshot, rng)
        if seen := referee.seen_move(record, move):
            histories[seat].append((record, seen))
        deal = Deal(deal.dealer)
        record = referee.play(record, move, deal)
    return (winners >> weigher & 1) / winners.bit_count(), *map(fmean, hits)


def play_pair(job):
    return [play(*job, weigher) for weigher in (0, 1)]


def test_weighting(benchmark, report):
    tables = meeting_tables(RULES, (), RULES.read_options(Node.wrap({}, "options")))
    pairs = on_all_cores(benchmark, play_pair, [(tables[seed % len(tables)], seed) for seed in range(GAMES // 2)])
    tally = sum((Tally().plus(first[0], second[0]) for first, second in pairs), Tally())
    weighted, even = (fmean(game[column] for pair in pairs for game in pair) for column in (1, 2))
    report("buddyfight weighted deals", f"{tally}; {weighted:.1%} of the guessed cards were right, against {even:.1%}")
