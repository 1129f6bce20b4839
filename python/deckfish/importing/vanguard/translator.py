"""Turns a row of a Vanguard database into a card."""

from collections.abc import Collection, Mapping
from typing import ClassVar

from deckfish.importing.draft import Draft, Rejected, Row, Translator
from deckfish.importing.parsing import LONGEST_TEXT, Unread, refusal, with_accepted
from deckfish.importing.vanguard.abilities import AbilityReader
from deckfish.importing.vanguard.cells import Cells
from deckfish.importing.vanguard.groups import Groups
from deckfish.importing.vanguard.names import Names
from deckfish.importing.vanguard.scope import Data, as_list, one_or_list
from deckfish.importing.vanguard.splitting import Splitter
from deckfish.importing.wording import is_blank, plain, undoubled
from deckfish.vanguard.card import G_GRADE, VanguardCard

MISSING_TEXT = "the database lacks this card's text"
LAST_GRADE_WITH_SHIELD = 2
_SHOWN = 200  # characters of an overlong text


class VanguardTranslator(Translator):
    columns: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "name": ("name", "cardname", "englishname", "nameen", "title", "card"),
        "text": ("text", "cardtext", "effect", "effects", "cardeffect", "ability", "abilities", "description", "rules"),
        "code": ("number", "cardnumber", "cardno", "code", "setcode", "cardid", "id"),
        "clan": ("clan", "clans", "clanname"),
        "race": ("race", "races", "tribe"),
        "type": ("cardtype", "type", "unittype", "kind"),
        "grade": ("grade", "gradeskill", "level"),
        "power": ("power", "pow", "attack", "atk"),
        "shield": ("shield", "guard", "shld"),
        "critical": ("critical", "crit"),
        "trigger": ("trigger", "triggertype", "triggereffect", "triggericon"),
        "skill": ("skillicon", "skill"),
        "sentinel": ("sentinel", "issentinel"),
        "text_state": ("textstate",),
    }
    needed = ("name", "clan", "grade", "power")
    numbers = ("grade", "power", "shield", "critical", "trigger")

    def __init__(self, names: Collection[str]) -> None:
        super().__init__(names)
        self._names = Names([" ".join(plain(name[:LONGEST_TEXT]).split()) for name in names])

    def translate(self, row: Row) -> Draft:
        cells = Cells(row)
        parts, labels, unread = self._read_text(row.get("text", ""), cells)
        card = cells.definition(guards_only=any(keys.get("type") == "G guardian" for _, keys in parts))
        strides = any("type" in keys for _, keys in parts)
        if "type" not in card and not strides and card["grade"] >= G_GRADE and card.get("skill") == "twin drive":
            card["type"] = "normal unit"
        if labels:
            card["labels"] = labels
        if problem := refusal(VanguardCard, card):
            raise Rejected(problem)
        card, refused = with_accepted(VanguardCard, card | {"clan": cells.clans}, parts)
        _mark_sentinel(card, cells)
        if _lacks_shield(card):
            cells.repairs.append(f"it has no shield, though nearly every unit of grade {card['grade']} has one")
        for key in ("clan", "keywords", "labels"):
            if key in card:
                card[key] = list(dict.fromkeys(card[key]))
        card["clan"] = one_or_list(card["clan"])
        card |= {"abilities": card.pop("abilities")} if "abilities" in card else {}
        return Draft(card, [*unread, *refused, *[MISSING_TEXT] * cells.lacks_text], cells.repairs)

    def _read_text(self, cell: str, cells: Cells) -> tuple[list[tuple[str, Data]], list[str], list[str]]:
        """The words and keys of each ability that was understood, the card's labels, and the other words."""
        if len(cell) > 4 * LONGEST_TEXT or len(text := plain(cell)) > LONGEST_TEXT:
            return [], [], [" ".join(plain(cell[:_SHOWN]).split()) + " ..."]
        reader = AbilityReader(self._names, Groups(cells.clans, cells.races), strides=cells.is_g_unit)
        parts, labels, unread = [], [], []
        for printed in [] if is_blank(text) else Splitter(undoubled(text), self._names).abilities():
            labels += reader.labels(printed)
            try:
                parts.append((printed.words, reader.read(printed)))
            except Unread:
                unread.append(printed.words)
        return parts, labels, unread


def _lacks_shield(card: Data) -> bool:
    is_guard = card["grade"] <= LAST_GRADE_WITH_SHIELD and card.get("type") not in ("G unit", "G guardian")
    return is_guard and not card.get("shield") and "Sentinel" not in card.get("keywords", ())


def _mark_sentinel(card: Data, cells: Cells) -> None:
    """The first perfect guards were printed before the keyword, and count as sentinels all the same."""
    if "Sentinel" in card.get("keywords", ()):
        return
    guards = [each for each in card.get("abilities", ()) if each["when"] == "placed" and each.get("from") == "guardian"]
    is_perfect = (
        "type" not in card
        and not card.get("shield")
        and any(
            step.get("grant") == "cannot be hit"
            for each in guards
            for step in as_list(each["do"])
            if isinstance(step, dict)
        )
    )
    if is_perfect or cells.is_sentinel:
        card["keywords"] = [*card.get("keywords", ()), "Sentinel"]
