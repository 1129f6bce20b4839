"""Puts one player's cards into the core's record."""

from deckfish.buddyfight.card import as_buddyfight
from deckfish.buddyfight.match import WORD, BuddyfightMatch
from deckfish.buddyfight.side import Side, read_change
from deckfish.buddyfight.vocabulary import AREAS, CONSTANTS, LAYOUT, SLOTS, ZONE
from deckfish.cards.card import Card
from deckfish.errors import quoted
from deckfish.files.node import Fields, Node
from deckfish.layout import Struct, add_card, bit
from deckfish.positions.zones import read_zone

DEFAULT_LIFE = 10  # BF-1
_CORE_ZONES = {"deck_top": "deck", "deck_bottom": "deck", "looked": "revealed"}
_LIMIT = LAYOUT.enums["Limit"]


def spend_limits(match: BuddyfightMatch, state: Struct, card: int, used: Node) -> None:
    abilities = match.card(card).abilities
    for node in used.items():
        limit = abilities[node.integer(0, len(abilities) - 1)].limit
        if limit < _LIMIT["copy"]:
            node.fail("`used` takes the numbers, from 1, of this card's `once a turn` abilities.")
        add_card(state.machine.spent[limit - 1], card)


class Placing:
    def __init__(self, side: Side, match: BuddyfightMatch, state: Struct) -> None:
        self.side, self.match, self.state = side, match, state
        self.player = state.players[side.seat]
        self.is_viewer = side.seat == side.sheet.viewer
        self.places = self._number_cards()
        for zone, cards in self.places.items():
            self.player.zones[ZONE[_CORE_ZONES.get(zone, zone)]] |= sum(map(bit, cards))
        self._counts()
        self._order()
        self._knowledge()
        self._field()
        self._limits_by_name()

    def _number_cards(self) -> dict[str, list[int]]:
        free: dict[Card, list[int]] = {}
        for number, card in enumerate(self.match.rosters[self.side.seat].cards, self.side.seat * WORD):
            free.setdefault(card, []).append(number)
        places = {zone: [free[card].pop(0) for card, _ in cards] for zone, cards in self.side.zones.items()}
        return places | {"deck": [number for numbers in free.values() for number in numbers]}

    def _counts(self) -> None:
        side, player = self.side, self.player
        life = as_buddyfight(side.flag).start_life if side.flag else DEFAULT_LIFE
        if "life" not in side.fields:
            side.sheet.assume(f"{side.name} has {life} life; set `life` if not")
        player.life = side.fields.integer("life", 0, CONSTANTS["MAX_LIFE"], life)
        player.shield = side.fields.integer("shield", 0, CONSTANTS["MAX_LIFE"])
        player.buddy_called = side.buddy_called
        player.impact_called = side.fields.flag("impact_called")
        player.extra_turns = side.fields.integer("extra_turns", 0, CONSTANTS["LAST_TURN"])
        player.unseen_hand, player.blind = side.unknown["hand"], side.unknown["gauge"]
        player.unseen_looked = side.unknown["looked"]
        player.lost = side.unknown["drop"] + side.unknown["soul"]
        if side.unknown["drop"] and self.match.drop_is_read(side.seat):
            side.sheet.assume(f"no ability counts the unknown cards in {side.name}'s drop; name them if one should")

    def _order(self) -> None:
        """Both lists read from the top of the deck down."""
        pile, top, bottom = self.player.pile, self._pile("deck_top"), self._pile("deck_bottom")
        pile.tops, pile.bottoms = len(top), len(bottom)
        for place, card in enumerate(reversed(top)):
            pile.order[place] = card
        for place, card in enumerate(bottom, 1):
            pile.order[len(pile.order) - place] = card

    def _pile(self, zone: str) -> list[int]:
        cards, order = iter(self.places[zone]), []
        for seen, secret in self.side.piles[zone]:
            order.append(next(cards) % WORD if seen else CONSTANTS["UNKNOWN_PLACED"])
            if seen:
                self.player.pile.placed |= bit(order[-1])
                self.player.secret |= bit(order[-1]) * (secret and self.is_viewer)
        return order

    def _knowledge(self) -> None:
        """What the viewer names of the opponent's is known to both; of the viewer's own, only what is `shown`."""
        for key, zone in (("shown", "hand"), ("shown_gauge", "gauge")):
            unshown = list(self.places[zone])
            for card, node in read_zone(self.side.fields.optional(key), self.side.sheet.catalogue).cards:
                copy = next((number for number in unshown if self.match.card(number) == card), None)
                if copy is None:
                    node.fail(f"{quoted(key)} has more of {quoted(card.name)} than {quoted(zone)} does.")
                unshown.remove(copy)
                self.player.shown |= bit(copy)
            if not self.is_viewer:
                self.player.shown |= sum(map(bit, unshown))
        self.player.secret |= sum(map(bit, self.places["looked"])) * self.is_viewer

    def _field(self) -> None:
        for zone in (*SLOTS, "set"):
            for card, fields in zip(self.places[zone], self.side.in_play[zone], strict=True):
                self.player.field |= bit(card)
                self.player.rested |= bit(card) * fields.flag("rested")
                self.player.size += as_buddyfight(self.match.card(card)).size * (zone in AREAS)
                spend_limits(self.match, self.state, card, fields.optional("used"))
                if zone != "set":
                    self._slot(ZONE[zone], fields)
        if self.player.size > CONSTANTS["MAX_SIZE"]:
            fields = self.side.fields
            if not self.side.is_saved and not self.match.resizes:
                last = max((fields[area] for area in AREAS if self.places[area]), key=lambda node: node.line)
                last.fail(
                    f"{self.side.name}'s monsters have a total size of {self.player.size}; the most is 3 (BF-13)."
                )
            if "called_last" in fields or not self.match.resizes:
                self.player.newest = AREAS.index(fields["called_last"].word(AREAS))

    def _slot(self, slot: int, fields: Fields) -> None:
        seat = self.side.seat
        self.player.stands[slot] = fields.integer("stands", 0, 3)
        if fields.flag("attacks_next"):
            if seat != self.state.active or not self.side.is_saved:
                fields["attacks_next"].fail("only a saved position has this, and only for the turn player's cards.")
            self.state.ordered |= 1 << slot
        for until, number in LAYOUT.enums["Until"].items():
            change = read_change(fields, until)
            if any(change) and until == "battle" and "battle" not in self.side.sheet.fields:
                fields["this_battle"].fail("there is no battle. Describe it under `battle`, or use `this_turn`.")
            self.state.changes[number][seat][slot][:] = change
            self.state.changed |= any(change) << number

    def _limits_by_name(self) -> None:
        for card, node in read_zone(self.side.fields.optional("used"), self.side.sheet.catalogue).cards:
            if all(ability.limit != _LIMIT["name"] for ability in card.abilities):
                node.fail(f"{quoted(card.name)} has no limit by name, so leave it out of `used`.")
            for number, other in enumerate(self.match.rosters[self.side.seat].cards, self.side.seat * WORD):
                if other == card:
                    add_card(self.state.machine.spent[_LIMIT["name"] - 1], number)
