"""Puts the cards of a position file into the core's state, and refuses what the rules cannot bring about."""

import re
from collections import Counter, defaultdict

from deckfish.cards.card import Card
from deckfish.eca.card import BLANK, as_eca
from deckfish.eca.match import FIRST_MAIN_CARD, UNSEEN_CARD, EcaMatch, marks_of
from deckfish.eca.side import Entry, Side, UnitEntry, read_cell
from deckfish.eca.vocabulary import BONUS, CELLS, CONSTANTS, DIRECTIONS, LAYOUT, STAGE, WORD, zone_owner
from deckfish.errors import quoted
from deckfish.files.node import Node
from deckfish.layout import Struct, bit, bits_of

_COPIES = CONSTANTS["COPIES_OF_A_DIRECTION"]
_MAX_POINTS = CONSTANTS["MAX_POINTS"]
_COUNTED = re.compile(r"(\d{1,2})\s*x?\s+(.+)", re.IGNORECASE)


class Placing:
    def __init__(self, sides: list[Side], match: EcaMatch, state: Struct) -> None:
        self.match, self.state = match, state
        self.sheet = sides[0].sheet
        self._unplaced: dict[tuple[int, Card], list[int]] = defaultdict(list)
        for seat, roster in enumerate(match.rosters):
            for number, card in enumerate(roster.main, seat * WORD + FIRST_MAIN_CARD):
                self._unplaced[seat, card].append(number)
        for side in sides:
            self._place_player(side, state.players[side.seat])
        for side in sides:
            for face, entries in side.map.items():
                for node, entry in entries:
                    self._place_on_map(entry, node, face == "face_down")
        for (seat, _), numbers in self._unplaced.items():
            state.players[seat].unseen |= sum(map(bit, numbers))
        self._require_candidates(sides[self.sheet.viewer ^ 1])

    def _take(self, seat: int, card: Card) -> int:
        return seat * WORD + UNSEEN_CARD if card == BLANK else self._unplaced[seat, card].pop(0)

    def _take_hidden(self, seat: int, card: Card) -> int:
        """A card that only its owner would know, unless the file names it to the opponent."""
        number = self._take(seat, card)
        if seat != self.sheet.viewer and card != BLANK:
            self.state.players[seat].shown |= bit(number)
        return number

    def _place_player(self, side: Side, player: Struct) -> None:
        seat, fields, hand = side.seat, side.fields, side.lists["hand"]
        most = self.match.options["start_gauge"]
        if "gauge" not in fields and side.hero:
            self.sheet.assume(f"{side.name} has {most} Gauge; set `gauge` if not")
        player.gauge, player.deck_size = fields.integer("gauge", 0, most, most), side.deck_size
        if not player.gauge and not self.state.winners:
            fields["gauge"].fail(f"{side.name} has no Gauge, and so has already lost (ECA-40).")
        if len(hand.cards) + hand.unknown + len(side.committed) > CONSTANTS["MAX_HAND"] and (
            self.state.stage == STAGE["plan"] or len(hand.cards) + hand.unknown > CONSTANTS["MAX_HAND"]
        ):
            fields["hand"].fail("a hand holds at most 8 cards (ECA-16).")
        player.hand, player.unseen_hand = (
            sum(bit(self._take_hidden(seat, card)) for card, _ in hand.cards),
            hand.unknown,
        )
        player.bin = sum(bit(self._take(seat, card)) for card, _ in side.lists["bin"].cards)
        for slot, (card, _) in enumerate(side.committed):
            player.committed[slot] = (self._take_hidden if as_eca(card).horizontal else self._take)(seat, card)
        player.power_up = self._take(seat, side.power_up.seen.card) if side.power_up else 0
        for slot, unit in enumerate(side.units):
            self._place_unit(unit, player, slot)
        self._place_movement(side, player)

    def _place_movement(self, side: Side, player: Struct) -> None:
        revealed: Counter[str] = Counter()
        node = side.fields.optional("revealed")
        for item in node.entries().values() if node.is_mapping else node.items():
            if node.is_mapping:
                name, count = item.name(), item.integer(0, _COPIES)
            elif parts := _COUNTED.fullmatch(item.text()):
                name, count = Node(parts[2], item.source, item.line), int(parts[1])
            else:
                name, count = item, 1
            direction = name.word(DIRECTIONS, "movement card")
            revealed[direction] += count
            if revealed[direction] > _COPIES:
                item.fail("a movement deck has 3 cards of each direction (ECA-4). List those since its last shuffle.")
        player.burned = side.fields.integer("burned", 0, CONSTANTS["MOVEMENT_CARDS"] - 1)
        if revealed.total() + player.burned >= CONSTANTS["MOVEMENT_CARDS"]:
            node.fail("a movement deck is rebuilt once all 12 cards are gone (ECA-15). Count from its last shuffle.")
        player.movement = sum(
            (1 << _COPIES - revealed[direction]) - 1 << _COPIES * index for index, direction in enumerate(DIRECTIONS)
        )

    def _place_unit(self, listed: UnitEntry, player: Struct, slot: int) -> None:
        (seen, fields, seat), unit, state = listed.entry, player.units[slot], self.state
        card = as_eca(seen.card)
        if "at" not in fields:
            seen.node.fail(f"say where {quoted(card.name)} stands, as in `{{card: {card.name}, at: b2}}`.")
        unit.card, unit.cell = self._take(seat, card) if slot else seat * WORD + card.grade, read_cell(fields["at"])
        if state.occupied >> unit.cell & 1:
            fields["at"].fail(f"there are two units on {CELLS[unit.cell]}; a cell holds one (ECA-2).")
        unit.health = fields.integer("health", int(slot > 0), card.health, card.health)
        if not unit.health and (listed.attached or (state.stage <= STAGE["set"] and not state.winners)):
            fields["health"].fail("a downed hero holds nothing, and is replaced before the next round (ECA-21).")
        state.occupied |= 1 << unit.cell
        player.standing |= bool(unit.health) << unit.cell
        for place, entry in listed.attached.items():
            setattr(player if place == "weapon" else unit, place, self._take(entry.owner, entry.seen.card))
            if place == "weapon":
                most = as_eca(entry.seen.card).bullets
                player.bullets = entry.fields.integer("bullets", 1, most, most)
        boost = fields.optional("boost").fields(("damage", "range"))
        for bonus, source in (("damage", boost), ("range", boost), ("armor", fields)):
            unit.gained[BONUS[bonus]] = source.integer(bonus, 0, _MAX_POINTS)
        if any(unit.gained) and state.stage <= STAGE["set"]:
            fields.node.fail("Boost and Armor last one round, and begin in its effects phase (ECA-39). Remove them.")
        if fields.flag("moved"):
            if player.allies_moved != slot - 1 or state.stage != STAGE["allies"]:
                fields["moved"].fail(
                    "allies move at the start of the move phase, the one listed first before the other."
                )
            player.allies_moved = slot

    def _place_on_map(self, entry: Entry, node: Node, face_down: bool) -> None:
        state, cell, card = self.state, read_cell(node), as_eca(entry.seen.card)
        player, here, marks = state.players[entry.owner], 1 << cell, marks_of(card)
        if state.cards[cell]:
            node.fail(f"there are two cards on {CELLS[cell]}; a cell holds one (ECA-2).")
        if zone_owner(cell) != entry.owner and card != BLANK and not card.price:
            node.fail(f"{quoted(card.name)} has no `price`, so it cannot lie in the opposing zone (ECA-8).")
        state.cards[cell] = (self._take_hidden if face_down else self._take)(entry.owner, card)
        player.laid |= here
        if face_down:
            if state.occupied & here:
                node.fail(f"a unit stands on {CELLS[cell]}, so the card there would be face up (ECA-22).")
            state.face_down |= here
            player.hidden_footing |= here * ("footing" in marks)
            self._place_clues(entry, cell)
            return
        if "once" in card.keywords:
            node.fail(f"{quoted(card.name)} is a Once Trap, so it does not stay face up (ECA-31). Move it to `bin`.")
        for mark in marks:
            state.marks[LAYOUT.enums["Mark"][mark]] |= here
        if entry.fields.flag("used") and "portal" not in marks:
            entry.fields["used"].fail(f"{quoted(card.name)} is no Warp card, so it cannot have been used.")
        if entry.fields.flag("used") and state.stage <= STAGE["set"]:
            entry.fields["used"].fail("no portal can have been used since the round began. Remove `used`.")
        state.used_portals |= here * entry.fields.flag("used")

    def _place_clues(self, entry: Entry, cell: int) -> None:
        """What both players know of a face-down card."""
        state, fields, card = self.state, entry.fields, as_eca(entry.seen.card)
        for key in ("paid", "footing") if zone_owner(cell) == entry.owner else ():
            if key in fields:
                fields[key].fail(f"`{key}` is for a card in the opposing zone. Remove it.")
        if zone_owner(cell) != entry.owner:
            state.paid[cell] = fields.integer("paid", card.price or 1, card.price or CONSTANTS["MAX_PRICE"], card.price)
        if "footing" in fields:
            footing = fields.flag("footing")
            if not state.paid[cell] or (card != BLANK and footing != ("footing" in marks_of(card))):
                fields["footing"].fail("`footing` says whether the card is Terrain or Warp, and goes with `paid`.")
            state.known_footing |= footing << cell
            state.known_no_footing |= (not footing) << cell

    def _candidates(self, seat: int, cell: int) -> int:
        masks, state = self.match.masks[seat], self.state
        cards: int = masks.horizontal if zone_owner(cell) == seat else masks.priced[state.paid[cell]]
        if (state.known_footing | state.known_no_footing) >> cell & 1:
            cards &= masks.footing if state.known_footing >> cell & 1 else ~masks.footing
        return cards

    def _require_candidates(self, rival: Side) -> None:
        """Each unknown horizontal card needs an unseen card that it can be. The narrowest need goes first."""
        needs = [
            (self._candidates(rival.seat, read_cell(node)), node)
            for node, entry in rival.map["face_down"]
            if entry.seen.card == BLANK
        ]
        needs += [(self.match.masks[rival.seat].horizontal, node) for card, node in rival.committed if card == BLANK]
        left = self.state.players[rival.seat].unseen
        for candidates, node in sorted(needs, key=lambda need: need[0].bit_count()):
            if not candidates & left:
                node.fail(f"{rival.name} has no unseen card left that this could be. Correct it, the bin or the deck.")
            left ^= bit(bits_of(candidates & left)[0])
