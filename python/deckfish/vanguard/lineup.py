"""Whose each card of a position is, and which cards each fighter has out of sight."""

from collections import Counter
from functools import cache

from deckfish.cards.card import Card
from deckfish.cards.deck import Deck, bundled_decks, load_deck
from deckfish.errors import counted, quoted
from deckfish.files.names import fold
from deckfish.files.node import Node
from deckfish.positions.zones import Seen, adapt_deck, read_unseen, remove_seen
from deckfish.vanguard import building
from deckfish.vanguard.card import BLANK, as_vanguard
from deckfish.vanguard.match import Fighter, Team
from deckfish.vanguard.side import HIDDEN_ZONES, OPEN_ZONES, PILES, Side
from deckfish.vanguard.vocabulary import CONSTANTS, WORD

_PRIVATE_ZONES = (*HIDDEN_ZONES, *PILES, "revealed", "trigger_zone")  # only the present fighter's (RF-18)


class Lineup:
    """Fighters count from 0. In plain Vanguard there is one, of no particular clan."""

    def __init__(self, side: Side) -> None:
        self.side, self.sheet, self.fields = side, side.sheet, side.fields
        self.size = self.sheet.rules.decks_per_seat
        if "decklist" in self.fields and "unseen" in self.fields:
            self.fields["unseen"].fail("give `decklist` or `unseen`, not both.")
        self.decks = self._read_decks()
        self.unseen = read_unseen(self.fields.optional("unseen"), side.catalogue)
        self.present = self._read_present() if side.is_relay else 0
        self.clans = self._read_clans() if side.is_relay else [""]
        self.starter = self.decks[self.present].roles.get("starter") if self.decks else None
        self.owner = cache(self._owner)
        self._settle_owners()
        self.pools = [self._pool(fighter) for fighter in range(self.size)]
        self._read_g_zone()
        if "starter" in self.fields:
            self.starter = side.catalogue.card(self.fields["starter"])
        self.starter = self.starter and self._own(self.starter, self.present)

    def usual_limit(self, fighter: int) -> int:
        """VG-35, RF-4."""
        return self.sheet.rules.layout.constants["FIRST_LIMIT"] + fighter * CONSTANTS["EXTRA_DAMAGE"]

    def _owner(self, card: Card) -> int | None:
        """RF-2: a card's clan tells whose it is, unless it has several."""
        card = as_vanguard(card)
        if not self.side.is_relay or card.fighter is not None:
            return card.fighter or 0
        fitting = [fighter for fighter, clan in enumerate(self.clans) if card.fits_clan(clan)]
        return self.present if self.present in fitting else next(iter(fitting), None)

    def team(self) -> Team:
        name, fighters = self.side.name, []
        for fighter, pool in enumerate(self.pools):
            cards = pool + Counter(card for card, _ in self._seen_of(fighter))
            fighters.append(Fighter.of(cards, self.clans[fighter], self.starter if fighter == self.present else None))
            main, g_units, most = len(fighters[-1].main), len(fighters[-1].g_units), self.sheet.options["g_deck_max"]
            if main > WORD:
                self.fields.node.fail(f"{name} has {main} cards in one deck, besides G units; the limit is {WORD}.")
            if g_units > most:
                self.fields.node.fail(f"{name} has {g_units} G units in one deck; the option `g_deck_max` is {most}.")
        blanks = sum(self.side.unknown[zone] for zone in OPEN_ZONES)
        room = WORD - sum(len(fighter.g_units) for fighter in fighters)
        if blanks > room:
            self.fields.node.fail(f"{name} has {blanks} unknown cards in open zones; the limit is {room}. Name some.")
        return Team(tuple(fighters), blanks)

    def _own(self, card: Card, fighter: int) -> Card:
        return as_vanguard(card).owned_by(fighter) if self.side.is_relay else card

    def _owned(self, cards: Counter[Card], fighter: int) -> Counter[Card]:
        owned: Counter[Card] = Counter()
        for card, count in cards.items():
            owned[self._own(card, fighter)] += count
        return owned

    def _seen_of(self, fighter: int) -> list[Seen]:
        return [seen for seen in self.side.seen() if self.owner(seen.card) == fighter]

    def _read_decks(self) -> list[Deck]:
        if "decklist" not in self.fields:
            return []
        node, names = self.fields["decklist"], self.fields["decklist"].items()
        if len(names) == 1 and (led := self.sheet.rules.team_led_by(str(names[0].value))):
            names = [Node(name, node.source, node.line) for name in led]
        if len(names) != self.size:
            node.expect("a list of the team's three decks" if self.side.is_relay else "one deck")
        decks = [load_deck(name, self.sheet.catalogue, self.sheet.folder) for name in names]
        for problem in building.team_problems(decks):
            node.fail(problem)
        return decks

    def _read_present(self) -> int:
        if "fighter" in self.fields:
            return self.fields["fighter"].integer(1, self.size) - 1
        damage = self.side.count("damage", "face_down_damage")
        by_damage = sum(damage >= self.usual_limit(fighter) for fighter in range(self.size - 1))
        clans = building.clans_among(card for card, _ in self.side.seen())
        known = self._stated_clans()
        by_clan = max((place for place, clan in enumerate(known) if fold(clan) in map(fold, clans)), default=0)
        present = min(max(by_damage, by_clan if known else len(clans) - 1), self.size - 1)
        self.sheet.assume(f"{self.side.name}'s fighter {present + 1} is playing; set `fighter` if not")
        return present

    def _stated_clans(self) -> list[str]:
        if self.decks:
            return [building.clan_of(deck) or "" for deck in self.decks]
        clans = [item.text() for item in self.fields.optional("clans").items()]
        if "clans" in self.fields and not len(set(map(fold, clans))) == len(clans) == self.size:
            self.fields["clans"].fail("a team has three different clans (RF-1). List them in the fighters' order.")
        return clans

    def _read_clans(self) -> list[str]:
        """Where they are not stated: the present fighter's is in the hand or the deck, and earlier ones lie below."""
        if stated := self._stated_clans():
            return stated
        zones = self.side.zones
        held = building.clans_among(
            [*(card for zone in _PRIVATE_ZONES for card, _ in zones.get(zone, ())), *self.unseen]
        )
        in_sight = building.clans_among(card for card, _ in self.side.seen())
        past = [clan for clan in in_sight if fold(clan) not in map(fold, held)]
        known = {fold(clan) for clan in (*held, *past)}
        bundled = (building.clan_of(deck) or "" for deck in bundled_decks(self.sheet.catalogue))
        spare = [clan for clan in bundled if fold(clan) not in known]
        clans = [*past[: self.present], *spare[::-1]][: self.present]
        clans = [*clans, *held, *past[self.present :], *spare][: self.size]
        self.sheet.assume(f"{self.side.name}'s clans are {', '.join(clans)}; set `decklist` or `clans` if not")
        return clans

    def _settle_owners(self) -> None:
        name = self.side.name
        for zone, cards in self.side.zones.items():
            for place, (card, node) in enumerate(cards):
                if card is BLANK:
                    continue
                fighter = self._require_owner(card, node)
                if fighter > self.present:
                    node.fail(f"{quoted(card.name)} is of {name}'s fighter {fighter + 1}, who has yet to play.")
                if fighter < self.present and zone in _PRIVATE_ZONES:
                    node.fail(f"{quoted(card.name)} is a past fighter's, so it cannot be in {quoted(zone)} (RF-18).")
                cards[place] = Seen(self._own(card, fighter), node)

    def _require_owner(self, card: Card, node: Node) -> int:
        fighter = self.owner(card)
        if fighter is None:
            node.fail(f"{quoted(card.name)} is of none of {self.side.name}'s clans: {', '.join(self.clans)} (RF-2).")
        return fighter

    def _pool(self, fighter: int) -> Counter[Card]:
        """A fighter's cards that the viewer cannot see. A past fighter has taken them away (RF-8)."""
        seen = self._seen_of(fighter)
        if self.decks:
            pool = remove_seen(self._owned(self.decks[fighter].cards, fighter), seen, self.decks[fighter])
            return pool if fighter >= self.present else Counter()
        if fighter < self.present:
            return Counter()
        node = self.fields.optional("unseen")
        pool = building.part(self.unseen, lambda card: self._require_owner(card, node) == fighter)
        if "unseen" in self.fields and (pool or fighter == self.present):
            return self._owned(pool, fighter)
        return self._guess_pool(fighter, seen)

    def _guess_pool(self, fighter: int, seen: list[Seen]) -> Counter[Card]:
        counts: Counter[Card] = Counter()
        for card, node in seen:
            counts[card] += 1
            if counts[card] > building.MAX_COPIES:
                node.fail(f"this is {self.side.name}'s fifth {quoted(card.name)}; a deck has at most 4 (VG-1).")
        clan = self.clans[fighter]
        clans = set(map(fold, [clan] if clan else building.clans_among(counts)))
        decks = {fold(building.clan_of(deck) or ""): deck for deck in bundled_decks(self.sheet.catalogue)}
        if clan and fold(clan) not in decks:
            self.fields.node.fail(f"no bundled deck is of {quoted(clan)}. Give {self.side.name}'s `decklist`.")
        best = max(decks, key=lambda its_clan: ((counts & decks[its_clan].cards).total(), its_clan in clans))
        deck, pool, strangers = decks[best], Counter[Card](), 0
        for part, g_units in ((building.main_deck, False), (building.g_deck, True)):
            left, new = adapt_deck(part(deck.cards), [s for s in seen if as_vanguard(s.card).is_g_unit == g_units])
            pool, strangers = pool + left, strangers + new
        who = f"{self.side.name}'s fighter {fighter + 1}" if self.side.is_relay else self.side.name
        changed = f" with {counted(strangers, 'card')} changed to fit" if strangers else ""
        self.sheet.assume(f"{who} plays {deck.name}{changed}; set `decklist` if not")
        if fighter == self.present:
            self.starter = deck.roles["starter"]
        return pool

    def _read_g_zone(self) -> None:
        """`g_deck` replaces the face-down G units, and a number under `g_face_up` turns some of them."""
        side, pool = self.side, self.pools[self.present]
        if node := self.fields.get("g_deck"):
            g_units = read_unseen(node, side.catalogue)
            if building.main_deck(g_units) or any(self.owner(card) != self.present for card in g_units):
                node.fail("`g_deck` names the G units that the present fighter has face down, and no other cards.")
            pool = self.pools[self.present] = building.main_deck(pool) + self._owned(g_units, self.present)
        if count := side.unknown["g_face_up"]:
            turned = sorted(building.g_deck(pool).elements())[:count]
            if len(turned) < count:
                self.fields["g_face_up"].fail(f"{side.name}'s G deck has only {len(turned)} left. Name the G units.")
            side.zones["g_face_up"] += [Seen(card, self.fields["g_face_up"]) for card in turned]
            self.pools[self.present] = pool - Counter(turned)
            names = "; ".join(dict.fromkeys(card.name for card in turned))
            self.sheet.assume(f"{side.name}'s unknown face-up G units are {names}; name them if not")
