"""Puts one player's cards into the core's record."""

from deckfish.cards.card import Card
from deckfish.errors import counted, quoted
from deckfish.fantasy.card import BACK, as_fantasy
from deckfish.fantasy.match import FantasyMatch
from deckfish.fantasy.side import LISTS, Side
from deckfish.fantasy.vocabulary import CONSTANTS, KEYWORDS, LAYOUT, STASHES, STATS, WORD, ZONE
from deckfish.files.node import Fields
from deckfish.layout import Struct, bit
from deckfish.positions.zones import read_zone

_FIRST_BACK = CONSTANTS["FIRST_BACK"]
_MOST = CONSTANTS["MAX_POINTS"]


class Placing:
    def __init__(self, side: Side, match: FantasyMatch, state: Struct) -> None:
        self.side, self.match, self.player = side, match, state.players[side.seat]
        self.units: dict[int, Fields] = {}  # what the file says of each
        self._free: dict[Card, list[int]] = {}
        for number, card in enumerate(match.rosters[side.seat].cards, side.seat * WORD):
            if card:
                self._free.setdefault(card, []).append(number)
        self.places: dict[str, list[int]] = {"units": []}
        if side.is_out:
            self._put_out()
            return
        self._place_units()
        for zone in ("spell", *LISTS, "hand"):
            self.places[zone] = [self._put(card, "in_use" if zone == "spell" else zone) for card, _ in side.zones[zone]]
        self.player.shuffled = sum(bit(self._put(card, "stash")) for card in side.pool.elements())
        self._counts(state)
        self._knowledge()
        self._check_room()

    def _put(self, card: Card, zone: str) -> int:
        """Put the next copy of a card in a zone, and return its number."""
        number = self._free[card].pop(0)
        self.player.zones[ZONE[zone]] |= bit(number)
        return number

    def _put_out(self) -> None:
        """WF-40."""
        for card in self.side.cards().elements():
            self._put(card, "banished")

    def _place_units(self) -> None:
        player, paid, partners = self.player, iter(self.side.paid), iter(self.side.zones["joined"])
        listed = list(zip(self.side.zones["units"], self.side.facts, strict=True))
        for (card, _), facts in listed:
            number = self._put(BACK if facts.flag("face_down") else card, "units")
            self.places["units"].append(number)
            self.units[number % WORD] = facts
            player.tapped |= bit(number) * (facts.flag("tapped") or facts.flag("attacking"))
        for ((card, _), facts), unit in zip(listed, self.units, strict=True):
            if card is BACK:
                player.paid[unit - _FIRST_BACK], player.unseen_backs = next(paid), True
            elif unit >= _FIRST_BACK:
                player.faces[unit - _FIRST_BACK] = self._put(card, "face_down") % WORD
                player.paid[unit - _FIRST_BACK] = as_fantasy(card).cost
            else:
                self._change(player.changes[unit], facts.optional("this_turn").fields((*STATS, "keywords")))
                if "joined" in facts:
                    player.partners[unit] = partner = self._put(next(partners).card, "joined") % WORD
                    player.paired |= bit(unit)
                    player.bonded |= (bit(unit) | bit(partner)) * (as_fantasy(card).joining == "Bonding")

    def _change(self, change: Struct, fields: Fields) -> None:
        most = CONSTANTS["MAX_BOOST"]
        change.attack, change.defence = (fields.integer(stat, -most, most) for stat in STATS)
        change.keywords = sum({item.choice(KEYWORDS, "keyword") for item in fields.optional("keywords").items()})

    def _counts(self, state: Struct) -> None:
        side, fields, player = self.side, self.side.fields, self.player
        player.life = fields.integer("life", 0, _MOST, CONSTANTS["START_LIFE"])
        player.gems, player.caught = fields.integer("gems", 0, _MOST), fields.flag("caught")
        player.unseen_hand[:] = [side.unknown[stash] for stash in STASHES]
        player.due = fields["due"].choice(LAYOUT.enums["Stash"], "stash") if "due" in fields else self._due(state)
        assumed = {"life": f"has {player.life} life", "gems": "has no gems"}
        if player.shuffled:
            assumed["due"] = f"is due to draw from {STASHES[player.due]}"
        for key, words in assumed.items():
            if key not in fields:
                side.sheet.assume(f"{side.name} {words}; set `{key}` if not")

    def _due(self, state: Struct) -> int:
        """WF-9, if nobody has been caught or gone out."""
        seats = self.match.seats
        turns_over = state.turn - (state.stage == LAYOUT.enums["Stage"]["draw"])
        draws = (turns_over - (self.side.seat - state.first) % seats + seats - 1) // seats
        return STASHES.index("C" if draws % 2 else "I")

    def _knowledge(self) -> None:
        """What the viewer names of another hand is known to all; of the viewer's own, only what is `shown`."""
        unshown = list(self.places["hand"])
        for card, node in read_zone(self.side.fields.optional("shown"), self.side.sheet.catalogue).cards:
            copies = [number for number in unshown if self.match.card(number) == card]
            if not copies:
                node.fail(f'"shown" has more of {quoted(card.name)} than "hand" does.')
            unshown.remove(copies[0])
        secret = unshown if self.side.seat == self.side.sheet.viewer else []
        self.player.shown = self.player.zones[ZONE["hand"]] & ~sum(map(bit, secret))

    def _check_room(self) -> None:
        """WF-17, WF-18."""
        side, zones = self.side, self.player.zones
        lands = [as_fantasy(card) for card, _ in side.zones["lands"]]
        if len(lands) > CONSTANTS["MAX_LANDS"]:
            side.fields["lands"].fail(f"{side.name} has {len(lands)} lands; the most is 5 (WF-17).")
        self.player.capacity = sum(land.capacity for land in lands)
        if len(self.units) > self.player.capacity:
            side.fields["units"].fail(
                f"{side.name} has {counted(len(self.units), 'unit')}, but `lands` with room for"
                f" {self.player.capacity} (WF-18). List every land."
            )
        able = (zones[ZONE["units"]] | zones[ZONE["joined"]]) & ~self.player.bonded
        cards = self.match.rosters[side.seat].cards
        wizards = sum(1 for index, card in enumerate(cards) if card and card.type == "wizard" and able >> index & 1)
        if wizards > len(lands):
            side.fields["units"].fail(
                f"{side.name} has {wizards} wizards and {counted(len(lands), 'land')}; a land houses one (WF-17)."
            )
