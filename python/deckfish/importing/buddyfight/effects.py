"""Reads one effect."""

from deckfish.files.names import letters
from deckfish.importing.buddyfight.changes import Changes
from deckfish.importing.buddyfight.conditions import Conditions
from deckfish.importing.buddyfight.dealing import MOST_CHOICES, Dealing
from deckfish.importing.buddyfight.edicts import EDICTS
from deckfish.importing.buddyfight.entering import Entering
from deckfish.importing.buddyfight.obliging import Obliging
from deckfish.importing.buddyfight.parser import Phrase, numbers, part, parts, quoted, said
from deckfish.importing.buddyfight.scope import Keys
from deckfish.importing.parsing import Unread

# Effects that say how a card is, and so are continuous unless they last for a turn or a battle.
STATES = (
    "grant",
    "give",
    "increase",
    "fixed_abilities",
    "sure_attack",
    "shrink",
    "vanish",
    "past_center",
    "no_sides",
    "cancel_damage",
    *EDICTS,
)


class Effects(Changes, Dealing, Entering, Obliging):
    def read(self, phrase: Phrase) -> list[Keys]:
        effects: list[Keys] = getattr(self, f"_{phrase.data}")(phrase)
        return effects

    def _on_player(self, verb: str, phrase: Phrase, usual: str = "me") -> list[Keys]:
        named = {"you": ["me"], "opponent": ["opponent"], "": [usual]}
        players = named.get(said(part(phrase, "players")), ["me", "opponent"])
        return [{verb: self._amount(phrase), **({"player": each} if each != usual else {})} for each in players]

    def _pay(self, phrase: Phrase) -> list[Keys]:
        return [{f"pay_{said(parts(price)[0])}": numbers(price)[0]} for price in parts(phrase)]

    def _gain_life(self, phrase: Phrase) -> list[Keys]:
        self.scope.gains = self._on_player("gain_life", phrase)
        return self.scope.gains

    def _lessen_gain(self, phrase: Phrase) -> list[Keys]:
        if len(self.scope.gains) != 1 or self.scope.depth:
            raise Unread("which gain is unclear")
        gain = self.scope.gains[0]
        gain["gain_life"] = {"difference": [gain["gain_life"], self.nouns.amount(parts(phrase)[0])]}
        return []

    def _draw(self, phrase: Phrase) -> list[Keys]:
        return self._on_player("draw", phrase)

    def _draw_up_to(self, phrase: Phrase) -> list[Keys]:
        if numbers(phrase)[0] >= MOST_CHOICES:
            raise Unread("too many choices")
        return [{"one_of": [[{"draw": number}] for number in range(numbers(phrase)[0], -1, -1)]}]

    def _set_life(self, phrase: Phrase) -> list[Keys]:
        return [
            {"set_life": numbers(phrase)[0], **({} if said(parts(phrase)[0]) == "your" else {"player": "opponent"})}
        ]

    def _declare(self, phrase: Phrase) -> list[Keys]:
        raise Unread("a declaration among other effects")

    def _extra_turn(self, phrase: Phrase) -> list[Keys]:
        return [{"extra_turn": None}]

    def _toss(self, phrase: Phrase) -> list[Keys]:
        """Played until one wins, it is an even chance to anyone who cannot read minds."""
        if letters(quoted(phrase)[0]) != letters("Rock-Paper-Scissors"):
            raise Unread("another game")
        self.scope.tossed = True
        return [{"toss": None}]

    def _damage_loser(self, phrase: Phrase) -> list[Keys]:
        if not self.scope.tossed:
            raise Unread("the loser of what")
        return [
            {"if": "won_toss", "then": [{"damage": numbers(phrase)[0]}], "else": [{"take_damage": numbers(phrase)[0]}]}
        ]

    def _damage(self, phrase: Phrase) -> list[Keys]:
        if not part(phrase, "players") and not self.scope.damages:
            raise Unread("damage to whom")
        effects = self._on_player("damage", phrase, "opponent")
        self.scope.damages += [each for each in effects if "player" not in each]
        return [{"take_damage": each["damage"]} if "player" in each else each for each in effects]

    def _take_damage(self, phrase: Phrase) -> list[Keys]:
        return [{"take_damage": numbers(phrase)[0]}]

    def _damage_either(self, phrase: Phrase) -> list[Keys]:
        return [{"one_of": [[{verb: numbers(phrase)[0]}] for verb in ("damage", "take_damage")]}]

    def _irreducible(self, phrase: Phrase) -> list[Keys]:
        if not self.scope.damages or self.scope.depth:
            raise Unread("which damage is unclear")
        for effect in self.scope.damages:
            effect["cannot_be_reduced"] = True
        return []

    def _reduce_damage(self, phrase: Phrase) -> list[Keys]:
        how, number = (said(part(phrase, "reduction")) or f"to {said(part(phrase, 'outright'))}").split()
        if not part(phrase, "turn") and self.scope.until != "turn":
            raise Unread("for how long is unclear")
        if how == "to" and int(number):
            raise Unread("damage reduced to more than 0")
        return [{"reduce_damage": "all" if how == "to" else int(number)}]

    def _look_at_hand(self, phrase: Phrase) -> list[Keys]:
        return [{"choose": {"side": "opponent", "zone": ["hand"]}}]

    def _nullify_attack(self, phrase: Phrase) -> list[Keys]:
        effects: list[Keys] = [{"nullify_attack": None}]
        if condition := part(phrase, "condition"):
            if [each.data for each in parts(condition)] not in (["is_link"], ["is_time"]):
                raise Unread("an unclear condition")
            return [{"if": Conditions(self.scope).state(parts(condition)[0]), "then": effects}]
        return effects

    def _nullify_card(self, phrase: Phrase) -> list[Keys]:
        card_type = said(part(phrase, "type")).split()[0]
        if card_type not in ("spell", "impact"):
            raise Unread("nothing of that type is cast")
        keys: Keys = {"not": {"type": "monster"}} if card_type == "impact" else {}
        return [{"nullify": {"pick": 1, "type": [card_type], **keys}}]

    def _nullify_call(self, phrase: Phrase) -> list[Keys]:
        return [{"nullify": {"pick": 1, "type": ["monster"]}}]

    def _modes(self, phrase: Phrase) -> list[Keys]:
        modes, self.scope.modes = self.scope.modes, []
        if not modes or numbers(phrase) not in ([1], [1, len(modes)]):
            raise Unread("the choices are not as announced")
        choices = [mode() for mode in modes]
        quick = [mode() for mode, counter in zip(modes, self.scope.counter_modes, strict=True) if counter]
        if not quick or len(quick) == len(choices):
            return [{"one_of": choices}]
        return [
            {
                "if": "main_timing",
                "then": [{"one_of": choices}],
                "else": quick[0] if len(quick) == 1 else [{"one_of": quick}],
            }
        ]
