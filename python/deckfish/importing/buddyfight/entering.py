"""Reads the effects that bring a card onto the field."""

from deckfish.importing.buddyfight.moving import Moving
from deckfish.importing.buddyfight.parser import Phrase, part, parts, said
from deckfish.importing.buddyfight.scope import AREAS, Keys, add
from deckfish.importing.parsing import Unread


class Entering(Moving):
    def _call(self, phrase: Phrase) -> list[Keys]:
        options: Keys = {}
        for manner in parts(phrase)[1:]:
            if manner.data == "paying":
                options["paying"] = True
            elif manner.data == "to_area":
                options["to"] = [said(area) for area in parts(manner)]
            elif manner.data == "to_open":
                options["open_area"] = True
            elif manner.data == "on_top":
                base = self.nouns.one(parts(manner)[0], ("field",))
                if not base.is_known:
                    raise Unread("on top of what")
                options["on_top_of"] = base.selector()
        nouns = self.objects(phrase)
        if any("deck" in noun.zones for noun in nouns):
            for noun in nouns:
                noun.keys.setdefault("type", ["monster" if phrase.data == "call" else "item"])
        return self.each(str(phrase.data), nouns, **options)

    _equip = _call

    def _transform(self, phrase: Phrase) -> list[Keys]:
        (noun,) = self.objects(phrase)
        if not (noun.is_known or noun.zones):
            raise Unread("no place")
        if not part(phrase, "paying_mount"):
            if not noun.is_known and "name" not in noun.keys:
                raise Unread("which cards can be worn is unclear")
            return self.on_cards("transform", noun)
        if not noun.is_self:
            add(noun.keys, "keyword", "Transform" if said(part(phrase, "mount")).startswith("transform") else "Ride")
        elif noun.zones in ([], ["field"]):
            noun.zones = AREAS if self.scope.here == ["field"] else self.scope.here
        return self.on_cards("transform", noun, paying=True)
