"""Writes a Buddyfight position as a document."""

from collections import Counter
from typing import Any

from deckfish.buddyfight.card import BLANK
from deckfish.buddyfight.match import WORD, BuddyfightMatch
from deckfish.buddyfight.piles import write_pile
from deckfish.buddyfight.reading import TARGETS
from deckfish.buddyfight.recent import write_recent
from deckfish.buddyfight.vocabulary import AREAS, CHANGES, CONSTANTS, LAYOUT, PILES, SLOTS, STEPS, ZONE, keyword_names
from deckfish.cards.card import UNKNOWN, by_name
from deckfish.layout import Struct, bit, bits_of, cards_of
from deckfish.positions.progress import ProgressWriter
from deckfish.positions.sheet import Snapshot, seat_names, without_blanks
from deckfish.positions.zones import write_zone

_LIMIT, _UNKNOWN = LAYOUT.enums["Limit"], CONSTANTS["UNKNOWN_PLACED"]


def write_position(snapshot: Snapshot) -> dict[str, Any]:
    state, players = snapshot.state(), snapshot.players
    sides = [SideWriter(snapshot, state, seat) for seat in range(len(players))]
    progress = ProgressWriter(snapshot, lambda card: (card // WORD, sides[card // WORD].zone_of(card)), STEPS)
    for side in sides:
        for card in side.told_apart():
            progress.card(card)
    used = [{"card": progress.card(card), "used": numbers} for side in sides for numbers, card in side.used_off_field()]
    document = {
        "turn": state.turn,
        "phase": LAYOUT.names("Phase")[state.phase],
        "active": players[state.active] if state.active != snapshot.viewer else None,
        "players": {name: side.write() for name, side in zip(players, sides, strict=True)},
        "uses": state.uses,
        "attack_made": bool(state.opening_attack_made),
        "battle": _battle(state.battle, players) if state.battle.stage else None,
        "used_off_field": used,
        **write_recent(state, progress),
        "winners": seat_names(players, state.winners),
    }
    return without_blanks(document) | ({} if state.winners else progress.write(state.machine))


def _battle(battle: Struct, players: tuple[str, ...]) -> dict[str, Any]:
    entries = {
        "attackers": [SLOTS[slot] for slot in bits_of(battle.attackers)],
        "target": next(word for word, target in TARGETS.items() if target == battle.target),
        "stage": LAYOUT.names("Stage")[battle.stage],
        "link": bool(battle.link),
        "nullified": bool(battle.nullified),
        "counter_used": seat_names(players, battle.countered),
        "damaged": seat_names(players, battle.damaged),
        "monster_destroyed": seat_names(players, battle.bereaved),
    }
    return without_blanks(entries)


class SideWriter:
    def __init__(self, snapshot: Snapshot, state: Struct, seat: int) -> None:
        assert isinstance(snapshot.match, BuddyfightMatch)
        self.match, self.state, self.seat = snapshot.match, state, seat
        self.player = state.players[seat]
        self.is_viewer = seat == snapshot.viewer
        pile, first = self.player.pile, seat * WORD
        self._piles = pile.order[: pile.tops][::-1], pile.order[len(pile.order) - pile.bottoms :][::-1]
        self.top, self.bottom = ([first + card for card in cards if card != _UNKNOWN] for cards in self._piles)

    def cards(self, zone: str, among: int = -1) -> list[int]:
        return bits_of(self.player.zones[ZONE[zone]] & among, self.seat * WORD)

    def names(self, cards: list[int]) -> list[str]:
        return [self.match.card(card).name for card in cards]

    def zone_of(self, card: int) -> str:
        if card in self.top or card in self.bottom:
            return "deck_top" if card in self.top else "deck_bottom"
        if self.player.secret & bit(card):
            return "looked"
        return next(zone for zone, number in ZONE.items() if self.player.zones[number] & bit(card))

    def told_apart(self) -> list[int]:
        """Copies that share a zone and yet differ, in the order in which a reader numbers them."""
        spells = self._set_spells()
        differ = len({str(entry) for _, entry in spells}) > len(set(self.names([card for card, _ in spells])))
        return [*([card for card, _ in spells] if differ else []), *self.top, *self.bottom]

    def write(self) -> dict[str, Any]:
        player, flag = self.player, self.match.rosters[self.seat].flag
        # An unknown soul is a blank card and one of those counted as lost, wherever it has gone since.
        blanks = self.match.rosters[self.seat].cards.count(BLANK)
        entries = {
            "flag": flag.name if flag else None,
            "buddy": next(
                (self._card(card, {"rested": bool(player.buddy_called)}) for card in self.cards("buddy")), None
            ),
            "hand": write_zone(self.names(self.cards("hand")), player.unseen_hand),
            "shown": write_zone(self.names(self.cards("hand", player.shown))) if self.is_viewer else None,
            "gauge": write_zone(self.names(self.cards("gauge")), player.blind),
            "shown_gauge": write_zone(self.names(self.cards("gauge", player.shown))) if self.is_viewer else None,
            **{slot: self._slot(slot) for slot in SLOTS},
            "set": [entry if isinstance(entry, dict) else f"1 {entry}" for _, entry in self._set_spells()],
            "drop": write_zone(self.names(self.cards("drop")), player.lost - blanks),
            "in_use": write_zone(self.names(self.cards("in_use"))),
            "soul_in_use": write_zone(self.names(self.cards("soul_in_use"))),
            "revealed": write_zone(self.names(self.cards("revealed", ~player.secret))),
            "looked": write_zone(self.names(self.cards("revealed", player.secret)), player.unseen_looked),
            **{
                zone: write_pile(list(map(self._placed, cards))) for zone, cards in zip(PILES, self._piles, strict=True)
            },
            "used": write_zone(set(self.names(self._spent(_LIMIT["name"])))),
            "shield": player.shield,
            "impact_called": bool(player.impact_called),
            "extra_turns": player.extra_turns,
            "called_last": AREAS[player.newest] if player.size > CONSTANTS["MAX_SIZE"] else None,
        }
        unseen = Counter(self.match.card(card) for card in self.cards("deck", ~player.pile.placed))
        return {"life": player.life, **without_blanks(entries), "unseen": by_name(unseen)}

    def _placed(self, place: int) -> tuple[str, bool]:
        if place == _UNKNOWN:
            return UNKNOWN, False
        return self.match.card(self.seat * WORD + place).name, bool(self.player.secret & bit(place))

    def _spent(self, limit: int) -> list[int]:
        return [card for card in cards_of(self.state.machine.spent[limit - 1]) if card // WORD == self.seat]

    def _card(self, card: int, facts: dict[str, Any]) -> str | dict[str, Any]:
        name = self.match.card(card).name
        return {"card": name, **facts} if (facts := without_blanks(facts)) else name

    def _in_play(self, card: int) -> dict[str, Any]:
        limits = [ability.limit for ability in self.match.card(card).abilities]
        used = [n for n, limit in enumerate(limits) if limit >= _LIMIT["copy"] and card in self._spent(limit)]
        return {"rested": bool(self.player.rested & bit(card)), "used": used}

    def used_off_field(self) -> list[tuple[list[int], int]]:
        """The spent `once a turn` abilities of each card that has some and is not on the field."""
        limits = range(_LIMIT["copy"], _LIMIT["copy"] + CONSTANTS["COPY_LIMITS"])
        cards = {card for limit in limits for card in self._spent(limit) if not self.player.field & bit(card)}
        entries = [(self._in_play(card)["used"], card) for card in cards]
        return sorted(entries, key=lambda entry: (self.zone_of(entry[1]), self.match.card(entry[1]).name, entry[0]))

    def _set_spells(self) -> list[tuple[int, str | dict[str, Any]]]:
        spells = [(card, self._card(card, self._in_play(card))) for card in self.cards("set")]
        return sorted(spells, key=lambda spell: (isinstance(spell[1], dict), str(spell[1])))

    def _slot(self, slot: str) -> str | dict[str, Any] | None:
        for card in self.cards(slot):
            facts = self._in_play(card) | {
                "soul": write_zone(self.names(self.cards(f"soul_{slot}"))),
                "stands": self.player.stands[ZONE[slot]],
                "attacks_next": self.seat == self.state.active and bool(self.state.ordered >> ZONE[slot] & 1),
            }
            for until, number in LAYOUT.enums["Until"].items():
                *amounts, keywords = self.state.changes[number][self.seat][ZONE[slot]]
                change = dict(zip(CHANGES, amounts, strict=True)) | {"keywords": keyword_names(keywords)}
                facts[f"this_{until}"] = without_blanks(change)
            return self._card(card, facts)
        return None
