"""Reads the effects on the top of a deck."""

from typing import Any

from deckfish.importing.buddyfight.moving import TARGETS, Moving
from deckfish.importing.buddyfight.nouns import AMOUNTS
from deckfish.importing.buddyfight.parser import Phrase, numbers, part, said, spelled
from deckfish.importing.buddyfight.scope import Keys
from deckfish.importing.parsing import Unread

MOST_CHOICES = 8
_DECKS = {"your": "me", "opponent 's": "opponent", "each player 's": "both"}


class Dealing(Moving):
    def _top(self, phrase: Phrase) -> tuple[int, str]:
        top = part(phrase, "top", "top_up_to") or phrase
        count = part(top, "count")
        number = int(said(count)) if said(count).isdigit() else next(iter(numbers(top)), 1)
        if said(part(top, "whose")) not in _DECKS:
            raise Unread("whose deck is unclear")
        return number, _DECKS[said(part(top, "whose"))]

    def _deal(self, phrase: Phrase) -> list[Keys]:
        number, player = self._top(phrase)
        amount: Any = number
        if counted := part(phrase, "per", *AMOUNTS):
            amount = self.nouns.amount(counted) if number == 1 else {"product": [number, self.nouns.amount(counted)]}
        target = part(phrase, *TARGETS) or Phrase("to_pile", [spelled("pile", "dropzone")])
        if not part(phrase, "top_up_to"):
            return self._deal_to(target, amount, player)
        if counted or number >= MOST_CHOICES:
            raise Unread("too many choices")
        choices = [self._deal_to(target, each, player) for each in range(number, -1, -1)]
        self.scope.forget("a chosen number of cards")
        return [{"one_of": choices}]

    _deal_counted = _deal

    def _deal_to(self, target: Phrase, amount: Any, player: str) -> list[Keys]:
        pile = said(part(target, "pile"))
        if pile == "dropzone":
            effect = {"mill": amount, **({"player": player} if player != "me" else {})}
            self.scope.mention_pick(effect, {}, "drop", "revealed")
            return [effect]
        if player == "me" and said(part(target, "whose")) == "opponent 's":
            raise Unread("a card in another's pile")
        if player == "me" and pile == "hand":
            return [{"draw": amount}]
        if player == "opponent" and pile == "gauge" and said(part(target, "whose")) in ("their", "opponent 's"):
            return [{"gain_gauge": amount, "player": player}]
        if player != "me" or not (pile == "gauge" or target.data == "to_soul"):
            raise Unread("no such move of a deck's top")
        if pile == "gauge":
            return [{"gain_gauge": amount}]
        picks, host = self.host(target, [])
        return [*picks, {"deck_to_soul": amount, **host}]

    def _reveal(self, phrase: Phrase) -> list[Keys]:
        number, player = self._top(phrase)
        if player != "me" or part(phrase, "top_up_to"):
            raise Unread("no such reveal")
        self.scope.mention({"zone": ["revealed"], "side": "me"}, {}, "revealed", "revealed")
        return [{str(phrase.data): number}]

    _look = _reveal
