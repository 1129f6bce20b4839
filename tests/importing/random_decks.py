"""Random legal decks from any cards, and random games between them."""

from collections import Counter

from deckfish.cards.deck import Deck


def _fill(cards, size, rng, fits=lambda card, chosen: True):
    """Up to four of each, so that a small pool makes a deck too."""
    chosen = Counter()
    order = rng.sample(cards, len(cards))
    for most in (None, 4):
        for card in order:
            for _ in range(most or rng.randint(1, 4)):
                copies = sum(count for other, count in chosen.items() if other.counts_as == card.counts_as)
                if chosen.total() < size and copies < 4 and fits(card, chosen):
                    chosen[card] += 1
    return chosen


def buddyfight_deck(cards, rng):
    """Of cards that its flag allows, where there are enough."""
    flag = rng.choice([card for card in cards if card.type == "flag"])
    playable = [card for card in cards if card.type != "flag" and not card.has("stand_in")]
    allowed = [card for card in playable if flag.allows(card)]

    def within_limits(card, chosen):
        if card.omni_lord and chosen[card] and not flag.names(card):
            return False
        return not any(
            card.shares_copies_with == other.name or other.shares_copies_with == card.name for other in chosen
        )

    plenty = sum(not card.omni_lord and not card.shares_copies_with for card in allowed) >= 20
    chosen = _fill(allowed if plenty else playable, 50, rng, within_limits)
    monsters = [card for card in chosen if card.type == "monster"] or [c for c in playable if c.type == "monster"]
    return Deck("random", chosen, {"flag": flag, "buddy": rng.choice(monsters)})


def vanguard_deck(cards, rng):
    """Of one clan, which most abilities ask for, as far as it has the cards."""
    clan = rng.choice(cards).clans[0]
    chosen = Counter()

    def within_limits(card, more):
        rivals = (chosen + more).items()
        heals = sum(count for other, count in rivals if other.trigger == "heal")
        sentinels = sum(count for other, count in rivals if other.has("sentinel"))
        return not (card.trigger == "heal" and heals == 4) and not (card.has("sentinel") and sentinels == 4)

    def add(size, wanted):
        for pool in ([card for card in cards if card.fits_clan(clan)], cards):
            names = {card.counts_as for card in chosen}
            more = _fill(
                [card for card in pool if wanted(card) and card.counts_as not in names], size, rng, within_limits
            )
            chosen.update(more)
            size -= more.total()

    add(16, lambda card: card.trigger)
    for grade, size in enumerate((2, 13, 11, 8)):
        add(size, lambda card, grade=grade: card.grade == grade and card.type == "normal_unit")
    add(50 - chosen.total(), lambda card: card.type == "normal_unit")
    add(8, lambda card: card.is_g_unit)
    return Deck("random", chosen)


def random_match(rules, cards, rng):
    decks = [{"buddyfight": buddyfight_deck, "vanguard": vanguard_deck}[rules.id](cards, rng) for _ in range(2)]
    assert [problem for deck in decks for problem in rules.lasting_problems(deck)] == []
    return rules.new_match(decks, {name: option.default for name, option in rules.options.items()}), decks
