"""Reads the effects for which the opponent picks the cards."""

from deckfish.importing.buddyfight.moving import TARGETS, Moving
from deckfish.importing.buddyfight.nouns import NOUNS
from deckfish.importing.buddyfight.outcomes import verb_of
from deckfish.importing.buddyfight.parser import Phrase, part, parts, said
from deckfish.importing.buddyfight.scope import ON_FIELD, Keys
from deckfish.importing.parsing import Unread


class Obliging(Moving):
    def _player_discards(self, phrase: Phrase) -> list[Keys]:
        players, (noun,) = said(part(phrase, "players")), self.objects(phrase)
        if players == "you":
            return self._discard(Phrase("discard", [Phrase("nouns", [*parts(phrase, *NOUNS)])]))
        unclear = noun.keys or noun.is_known or noun.side == "me" or noun.quantity in ("up_to", "at_least")
        if unclear or noun.zones not in ([], ["hand"]):
            raise Unread("not from their hand")
        pick = self._pick(noun)
        own = [{"discard": {"zone": ["hand"], **pick}}] if players != "opponent" else []
        self.scope.forget("what the opponent discards")
        return [*own, {"discard": {"side": "opponent", **({"by": "opponent", **pick} if pick else {})}}]

    def _opponent_picks(self, phrase: Phrase) -> list[Keys]:
        (noun,) = self.objects(phrase)
        deed = part(phrase, "rest", "sent")
        target = part(deed, *TARGETS) if deed else None
        if noun.is_known or noun.quantity not in ("one", "exactly") or not set(noun.zones) <= {*ON_FIELD, "hand"}:
            raise Unread("which card is unclear")
        if target and (target.data != "to_pile" or noun.side != "opponent"):
            raise Unread("whose card is unclear")
        (effect,) = self._send_nouns([noun], target) if target else self.on_cards("rest" if deed else "destroy", noun)
        selector = effect[verb_of(effect)]
        selector["by"] = "opponent"
        return [{"discard": selector} if verb_of(effect) == "drop" and noun.zones == ["hand"] else effect]
