"""Writes a position of Vanguard or Relay Fight as a document."""

from collections import Counter
from typing import Any

from deckfish.cards.card import UNKNOWN, by_name
from deckfish.layout import Struct, bit, bits_of, cards_of
from deckfish.positions.progress import ProgressWriter
from deckfish.positions.sheet import Snapshot, seat_names, without_blanks
from deckfish.positions.zones import write_zone
from deckfish.vanguard.battle import write_battle
from deckfish.vanguard.card import BLANK
from deckfish.vanguard.match import as_match
from deckfish.vanguard.placing import SET_OF
from deckfish.vanguard.side import PILES
from deckfish.vanguard.vocabulary import (
    CHANGES,
    CIRCLE,
    CONSTANTS,
    ENUMS,
    LAYOUT,
    MARKS,
    REAR_GUARDS,
    STEPS,
    UNIT_KEYWORDS,
    WORD,
    words_of,
)

_LIMIT = ENUMS["Limit"]


def write_position(snapshot: Snapshot) -> dict[str, Any]:
    state, players, match = snapshot.state(), snapshot.players, as_match(snapshot.match)
    sides = [SideWriter(snapshot, state, seat) for seat in range(len(players))]
    progress = ProgressWriter(snapshot, lambda card: sides[match.owner(card)].place_of(card), STEPS)
    for side in sides:
        for zone in PILES:  # copies in a pile differ, so they are numbered in its order
            for card in side.places[zone]:
                progress.card(card)
    circles = LAYOUT.names("Circle")
    guardians = sides[state.active ^ 1].zone("guardians")
    document = {
        "turn": state.turn,
        "phase": LAYOUT.names("Phase")[state.phase],
        "active": players[state.active] if state.active != snapshot.viewer else None,
        "players": {name: side.write() for name, side in zip(players, sides, strict=True)},
        "uses": state.uses,
        "moved": [circles[circle] for circle in bits_of(state.moved)],
        "called_to": [circles[circle] for circle in bits_of(state.filled)],
        "battles": state.battles,
        "battle": write_battle(match, state, guardians) if state.battle.stage else None,
        "last_pick": _floor(snapshot, state.floor),
        "delayed": [progress.cause(cause) for cause in state.delayed[: state.delayed_count]],
        "winners": seat_names(players, state.winners),
    }
    return without_blanks(document) | ({} if state.winners else progress.write(state.machine))


def _floor(snapshot: Snapshot, floor: int) -> list[str] | str | None:
    card, match = floor - CONSTANTS["FIRST_CARD_RANK"], as_match(snapshot.match)
    if card >= 0:
        return [snapshot.players[match.owner(card)], match.card(card).name]
    return LAYOUT.names("Circle")[floor] if floor else None


class SideWriter:
    """`places` has the player's cards by the place that a reference names. What a past fighter took is left out."""

    def __init__(self, snapshot: Snapshot, state: Struct, seat: int) -> None:
        self.match, self.state, self.seat = as_match(snapshot.match), state, seat
        self.player, self.is_viewer = state.players[seat], seat == snapshot.viewer
        self.team = self.match.teams[seat].fighters
        self.word = self.match.word(seat, self.player.fighter)
        pile = self.player.pile
        orders = (pile.order[: pile.tops], pile.order[WORD - pile.bottoms :])
        self.piles = {zone: order[::-1] for zone, order in zip(PILES, orders, strict=True)}
        self.places = self._find_cards()

    def _find_cards(self) -> dict[str, list[int]]:
        player, state, match = self.player, self.state, self.match
        places = {
            place: [card for card in cards_of(state.zones[zone]) if match.owner(card) == self.seat]
            for place, zone in SET_OF.items()
            if place not in PILES
        }
        for zone, order in self.piles.items():
            places[zone] = [self.word * WORD + card for card in order if card != CONSTANTS["UNKNOWN_PLACED"]]
        held = {card for fighter in range(player.fighter, len(self.team)) for card in match.numbers(self.seat, fighter)}
        held.difference_update(*(places[zone] for zone in PILES))
        for place in ("deck", "g_deck"):
            places[place] = [card for card in places[place] if card in held]
        places |= {place: [player.units[at].card] for place, at in CIRCLE.items() if player.occupied >> at & 1}
        places |= {
            place: [card] for place, card in zip(("heart", "mate"), player.hearts[: player.heart_count], strict=False)
        }
        if state.checking and match.owner(state.checked) == self.seat:
            places["trigger_zone"] = [state.checked]
        return places

    def place_of(self, card: int) -> tuple[int, str]:
        return self.seat, next((place for place, cards in self.places.items() if card in cards), "deck")

    def names(self, *places: str) -> list[str]:
        return [self.match.card(card).name for place in places for card in self.places.get(place, ())]

    def zone(self, *places: str, unknown: int = 0) -> list[str]:
        return write_zone(self.names(*places), unknown)

    def deck_size(self) -> int:
        player = self.player
        pool = sum(card // WORD == self.word for place in ("deck", *PILES) for card in self.places[place])
        size: int = pool - player.unnamed - player.unseen_hand - player.unseen_looked - player.unseen_vanguard
        return size

    def write(self) -> dict[str, Any]:
        player, starter = self.player, self.team[self.player.fighter].starter
        shown = [self.match.card(card).name for card in self.places["hand"] if player.shown & bit(card)]
        checks_for_effect = self.state.checking == CONSTANTS["CHECKING_FOR_EFFECT"]
        entries = {
            "starter": starter.name if starter and self.state.phase == ENUMS["Phase"]["setup"] else None,
            "vanguard": UNKNOWN if player.unseen_vanguard else self._vanguard(),
            **{circle: self._unit(circle) for circle in REAR_GUARDS},
            "hand": self.zone("hand", unknown=player.unseen_hand),
            "shown": write_zone(shown) if self.is_viewer else None,
            "damage": self.zone("damage", "face_down_damage"),
            "face_down_damage": self.zone("face_down_damage"),
            **{zone: self.zone(zone) for zone in ("soul", "drop", "g_face_up", "removed", "revealed")},
            "bind": self.zone("bind", "face_down_bind"),
            "face_down_bind": self.zone("face_down_bind"),
            "looked": self.zone("looked", unknown=player.unseen_looked),
            **{zone: [self._placed(card) for card in order] for zone, order in self.piles.items()},
            "used": write_zone({self.match.card(card).name for card in self._spent(_LIMIT["name"])}),
            "extra_turns": player.extra_turns,
            "this_turn": without_blanks(dict(zip(ENUMS["Tally"], player.tallies, strict=True))),
            "damage_check": next(iter(self.names("trigger_zone")), None) if checks_for_effect else None,
        }
        has_blanks = any(self.match.cards[card] is BLANK for cards in self.places.values() for card in cards)
        deck = {"deck": self.deck_size()} if player.unnamed or has_blanks else {}
        unseen = Counter(self.match.card(card) for place in ("deck", "g_deck") for card in self.places[place])
        return {**self._fighter(), **without_blanks(entries), **deck, "unseen": by_name(unseen)}

    def _fighter(self) -> dict[str, Any]:
        if len(self.team) == 1:
            return {}
        player, clans = self.player, [fighter.clan for fighter in self.team]
        return without_blanks(
            {"clans": clans, "fighter": player.fighter + 1, "limit": player.limit, "next_limit": player.next_limit}
        )

    def _placed(self, card: int) -> str | dict[str, Any]:
        if card == CONSTANTS["UNKNOWN_PLACED"]:
            return f"1 {UNKNOWN}"
        name = self.match.card(self.word * WORD + card).name
        return {"card": name, "secret": True} if self.player.secret & bit(card) else f"1 {name}"

    def _spent(self, limit: int) -> list[int]:
        cards = cards_of(self.state.machine.spent[limit - 1])
        return [card for card in cards if self.match.owner(card) == self.seat and card in self._kept()]

    def _kept(self) -> set[int]:
        return {card for cards in self.places.values() for card in cards}

    def _vanguard(self) -> str | dict[str, Any] | None:
        player = self.player
        facts = {
            "heart": next(iter(self.names("heart")), None),
            "mate": next(iter(self.names("mate")), None) if player.heart_count else self._unit("mate"),
            "named_after_mate": bool(player.named_heart),
            "legion_used": bool(player.legion_used) and "mate" not in self.places,
        }
        return self._unit("vanguard", facts)

    def _unit(self, place: str, more: dict[str, Any] | None = None) -> str | dict[str, Any] | None:
        if place not in self.places:
            return None
        circle, number = CIRCLE[place], self.places[place][0]
        card, unit = self.match.card(number), self.player.units[circle]
        facts: dict[str, Any] = {
            flag: bool(getattr(self.player, flag) >> circle & 1)
            for flag in ("rested", "locked", "stays_locked", "deleted")
        }
        limits = [ability.limit for ability in card.abilities]
        facts["used"] = [
            n for n, limit in enumerate(limits, 1) if limit >= _LIMIT["copy"] and number in self._spent(limit)
        ]
        facts["marks"] = words_of(unit.marks, MARKS)
        facts |= {f"this_{until}": self._changes(unit, until) for until in ENUMS["Until"]}
        facts = without_blanks(facts | (more or {}))
        return {"card": card.name, **facts} if facts else card.name

    def _changes(self, unit: Struct, until: str) -> dict[str, Any]:
        changes, flag = unit.changes[ENUMS["Until"][until]], CONSTANTS["FOR_BATTLE"]
        gained = [entry & ~flag for entry in unit.gained if entry and bool(entry & flag) == (until == "battle")]
        entries = {
            **{stat: getattr(changes, stat) for stat in CHANGES},
            "grant": words_of(changes.granted, UNIT_KEYWORDS),
            "lose": words_of(changes.lost, UNIT_KEYWORDS),
            "gains": [self._gift(entry) for entry in gained],
        }
        return without_blanks(entries)

    def _gift(self, entry: int) -> dict[str, Any]:
        giver, number = self.match.ability(entry & CONSTANTS["GAINED_ABILITY"])
        gift = {"from": giver.name, "ability": sum(ability.gained for ability in giver.abilities[: number + 1])}
        return gift | ({"used": True} if entry & CONSTANTS["SPENT"] else {})
