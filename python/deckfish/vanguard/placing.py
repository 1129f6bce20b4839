"""Puts one player's cards into the core's record."""

from collections.abc import Iterable

from deckfish.cards.card import UNKNOWN, Card
from deckfish.errors import counted, quoted
from deckfish.files.node import Fields, Node
from deckfish.layout import Struct, add_card, bit
from deckfish.positions.zones import read_zone
from deckfish.vanguard.card import BLANK, as_vanguard
from deckfish.vanguard.lineup import Lineup
from deckfish.vanguard.match import VanguardMatch
from deckfish.vanguard.side import HIDDEN_ZONES, OPEN_ZONES, PILES
from deckfish.vanguard.vocabulary import CHANGES, CIRCLE, CONSTANTS, ENUMS, MARKS, UNIT_KEYWORDS, VOCABULARY, WORD, ZONE

# The core's zone for each place of a position file that is a set of cards.
SET_OF = {
    **{zone: ZONE[zone] for zone in ("soul", "drop", "removed", "revealed", "g_deck", "g_face_up", *HIDDEN_ZONES)},
    **{place: ZONE[f"face_up_{place}"] for place in ("damage", "bind")},
    **{place: ZONE[place] for place in ("face_down_damage", "face_down_bind")},
    **dict.fromkeys(("deck", *PILES), ZONE["deck"]),
    "guardians": ZONE["guardian"],
}
_LIMIT = ENUMS["Limit"]


class Placing:
    def __init__(self, lineup: Lineup, match: VanguardMatch, state: Struct) -> None:
        self.lineup, self.side, self.match, self.state = lineup, lineup.side, match, state
        self.fields, self.sheet, self.seat = self.side.fields, self.side.sheet, self.side.seat
        self.player = state.players[self.seat]
        self.places = self._number_cards()
        for place, cards in self.places.items():
            for card in cards if place in SET_OF else ():
                add_card(state.zones[SET_OF[place]], card)
        self._fighter()
        self._piles()
        self.deck_size = self._count_deck()
        self._note_unnamed()
        self._shown()
        self._circles()
        self._limits_by_name()

    def _all_numbers(self) -> list[int]:
        return [number for fighter in range(self.match.fighters) for number in self.match.numbers(self.seat, fighter)]

    def _number_cards(self) -> dict[str, list[int]]:
        free: dict[Card, list[int]] = {BLANK: self.match.blanks(self.seat)}
        for number in self._all_numbers():
            free.setdefault(self.match.card(number), []).append(number)
        places = {zone: [free[card].pop(0) for card, _ in cards] for zone, cards in self.side.zones.items()}
        places["deck"], places["g_deck"] = [], []
        for card, numbers in free.items():
            places["g_deck" if as_vanguard(card).is_g_unit else "deck"] += numbers
        return places

    def _fighter(self) -> None:
        """RF-21: each limit is at most 3 above the last."""
        player, present = self.player, self.lineup.present
        usual, extra = self.lineup.usual_limit(present), CONSTANTS["EXTRA_DAMAGE"]
        player.fighter = present
        player.limit = self.fields.integer("limit", extra if present else usual, usual, usual)
        if "next_limit" in self.fields and present == self.match.fighters - 1:
            self.fields["next_limit"].fail("no fighter follows the third.")
        player.next_limit = self.fields.integer("next_limit", extra, player.limit + extra)
        tallies = self.fields.optional("this_turn").fields(ENUMS["Tally"])
        player.tallies[:] = [tallies.integer(tally, 0, CONSTANTS["MAX_TALLY"]) for tally in ENUMS["Tally"]]
        player.extra_turns = self.fields.integer("extra_turns", 0, CONSTANTS["MAX_EXTRA_TURNS"])

    def _piles(self) -> None:
        pile, entries = self.player.pile, {}
        if sum(map(len, self.side.piles.values())) > WORD:
            self.fields.node.fail("`deck_top` and `deck_bottom` hold more cards than a deck.")
        for zone in PILES:
            cards = iter(self.places[zone])
            entries[zone] = [CONSTANTS["UNKNOWN_PLACED"]] * len(self.side.piles[zone])
            for place, known in enumerate(self.side.piles[zone]):
                if known != UNKNOWN:
                    entries[zone][place] = card = next(cards) % WORD
                    pile.placed |= bit(card)
                    self.player.secret |= bit(card) if known == "secret" and self.side.is_viewer else 0
        top, bottom = entries.values()
        pile.tops, pile.bottoms = len(top), len(bottom)
        pile.order[:] = [*reversed(top), *[0] * (WORD - len(top) - len(bottom)), *reversed(bottom)]

    def _count_deck(self) -> int:
        """The unnamed open cards come out of the deck, unless they can be a past fighter's or `deck` says otherwise."""
        side, player, unknown = self.side, self.player, self.side.unknown
        pool = [card for card in self.places["deck"] if card // WORD == self.match.word(self.seat, player.fighter)]
        hidden = sum(unknown[zone] for zone in (*HIDDEN_ZONES, "vanguard", "piles"))
        blanks = sum(unknown[zone] for zone in OPEN_ZONES)
        least = 0 if player.fighter else blanks
        if hidden + least > len(pool):
            self.fields.node.fail(
                f"{side.name} has {counted(hidden + least, 'unknown card')}, but only {len(pool)} are left unseen:"
                " more cards than the deck holds. Lower a count, or correct the deck."
            )
        if blanks and player.fighter and "deck" not in self.fields:
            self.sheet.assume(f"{side.name}'s unknown open cards are past fighters'; set `deck` to its size if not")
        player.unseen_hand, player.unseen_looked = unknown["hand"], unknown["looked"]
        player.unseen_vanguard = unknown["vanguard"]
        placed = player.pile.tops + player.pile.bottoms
        most = len(pool) - hidden - least + placed
        size = self.fields.integer("deck", 0, WORD, most)
        if not placed <= size <= most:
            self.fields["deck"].fail(f"the other zones leave {side.name}'s deck {placed} to {most} cards.")
        player.unnamed = least + most - size
        starters = self.match.starters(self.seat, player.fighter)
        if player.unseen_vanguard and not any(starters & bit(card) for card in pool):
            self.fields["vanguard"].fail(f"{side.name} has no unseen card that could be the first vanguard.")
        return size

    def _note_unnamed(self) -> None:
        for zone in OPEN_ZONES:
            if self.side.unknown[zone] and self.match.sifted_zones(self.seat) & VOCABULARY.zones.get(zone, 0):
                self.sheet.assume(
                    f"no condition or cost asks for an unknown card of {self.side.name}'s {zone}; name any that it may"
                )

    def _shown(self) -> None:
        """What the viewer names of the opponent's hand is known to both; of the viewer's own, only what is `shown`."""
        unshown = list(self.places["hand"])
        for card, node in read_zone(self.fields.optional("shown"), self.side.catalogue).cards:
            copy = next(iter(self._copies(card, unshown)), None)
            if copy is None:
                node.fail(f'"shown" has more of {quoted(card.name)} than "hand" does.')
            unshown.remove(copy)
            self.player.shown |= bit(copy)
        self.player.shown |= 0 if self.side.is_viewer else sum(map(bit, unshown))

    def _copies(self, card: Card, numbers: Iterable[int]) -> list[int]:
        return [number for number in numbers if self.match.card(number).printed_name == card.printed_name]

    def _circles(self) -> None:
        player, units = self.player, self.side.units
        hearts = [*self.places["heart"], *self.places.get("mate", ())] if "heart" in units else []
        player.heart_count = len(hearts)
        player.hearts[: len(hearts)] = hearts
        for place, fields in units.items():
            if place in CIRCLE and self.places[place][0] not in hearts:
                self._unit(CIRCLE[place], self.places[place][0], fields)
        if vanguard := units.get("vanguard"):
            player.legion_used = vanguard.flag("legion_used") or "mate" in vanguard
            player.named_heart = vanguard.flag("named_after_mate")
            if player.named_heart and len(hearts) < len(player.hearts):
                vanguard["named_after_mate"].fail("this needs both a `heart` and a `mate`.")

    def _unit(self, circle: int, card: int, fields: Fields) -> None:
        player, unit = self.player, self.player.units[circle]
        unit.card = card
        player.occupied |= 1 << circle
        if fields.flag("locked") or fields.flag("stays_locked"):  # VG-32: it has no effects on it, and will stand
            player.locked |= 1 << circle
            player.stays_locked |= fields.flag("stays_locked") << circle
            return
        add_card(self.state.units, card)
        player.rested |= fields.flag("rested") << circle
        player.deleted |= fields.flag("deleted") << circle
        unit.marks = sum({item.choice(MARKS, "mark") for item in fields.optional("marks").items()})
        self.state.gained_events |= CONSTANTS["HAS_REMNANTS"] if unit.marks else 0
        self._limits_by_copy(card, fields.optional("used"))
        gained = [entry for until in ENUMS["Until"] for entry in self._changes(unit, until, fields)]
        if len(gained) > len(unit.gained):
            fields.node.fail(f"a unit can have gained at most {len(unit.gained)} abilities.")
        unit.gained[: len(gained)] = gained

    def _changes(self, unit: Struct, until: str, fields: Fields) -> list[int]:
        """Fill in the effects of one duration, and return the entries of the abilities that they give."""
        given = fields.optional(f"this_{until}").fields((*CHANGES, "grant", "lose", "gains"))
        if given and until == "battle" and "battle" not in self.sheet.fields:
            given.node.fail("there is no battle. Describe it under `battle`, or use `this_turn`.")
        changes = unit.changes[ENUMS["Until"][until]]
        for stat in CHANGES:
            largest = CONSTANTS["MAX_AMOUNT" if stat == "power" else "MAX_CHECKS"]
            setattr(changes, stat, given.integer(stat, -largest, largest))
        changes.granted, changes.lost = (
            sum({item.choice(UNIT_KEYWORDS, "keyword") for item in given.optional(key).items()})
            for key in ("grant", "lose")
        )
        flag = CONSTANTS["FOR_BATTLE"] if until == "battle" else 0
        return [self._gift(item) | flag for item in given.optional("gains").items()]

    def _gift(self, node: Node) -> int:
        fields = node.fields(("from", "ability", "used"))
        giver = self.match.first_copy(fields["from"])
        gifts = [number for number, ability in enumerate(self.match.card(giver).abilities) if ability.gained]
        if not gifts:
            fields["from"].fail(f"{quoted(self.match.card(giver).name)} gives no ability.")
        entry: int = self.match.effects.first_ability[giver] + gifts[fields.integer("ability", 1, len(gifts), 1) - 1]
        self.state.gained_events |= 1 << self.match.effects.abilities[entry].when
        return entry | (CONSTANTS["SPENT"] if fields.flag("used") else 0)

    def _limits_by_copy(self, card: int, used: Node) -> None:
        limits = [ability.limit for ability in self.match.card(card).abilities]
        for node in used.items():
            number = node.integer(1, CONSTANTS["ABILITIES_PER_CARD"])
            if number > len(limits) or limits[number - 1] < _LIMIT["copy"]:
                node.fail("`used` takes the numbers, from 1, of this card's `once a turn` abilities.")
            add_card(self.state.machine.spent[limits[number - 1] - 1], card)

    def _limits_by_name(self) -> None:
        for card, node in read_zone(self.fields.optional("used"), self.side.catalogue).cards:
            if all(ability.limit != _LIMIT["name"] for ability in card.abilities):
                node.fail(f"{quoted(card.name)} has no limit by name, so leave it out of `used`.")
            for number in self._copies(card, self._all_numbers()):
                add_card(self.state.machine.spent[_LIMIT["name"] - 1], number)
