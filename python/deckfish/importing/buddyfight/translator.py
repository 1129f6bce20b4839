"""One row of a Buddyfight database, as a card."""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import ClassVar

from deckfish.buddyfight.card import BuddyfightCard
from deckfish.files.names import fold
from deckfish.importing.buddyfight.abilities import AbilityReader
from deckfish.importing.buddyfight.headings import FREE_IF
from deckfish.importing.buddyfight.printed import affiliations, checked_type, name_doubts, name_of, numbers_of
from deckfish.importing.buddyfight.reach import require_reach
from deckfish.importing.buddyfight.scope import Keys, Referent
from deckfish.importing.buddyfight.tidying import shortened
from deckfish.importing.buddyfight.words import Paragraph, paragraphs
from deckfish.importing.draft import Draft, Rejected, Row, Translator
from deckfish.importing.parsing import LONGEST_TEXT, Unread, refusal, with_accepted
from deckfish.importing.wording import is_blank, plain, undoubled

MOST_PARAGRAPHS = 16
_QUOTED_WORDS = 300  # characters of an unread paragraph that a card file keeps

_TITLE = re.compile(r"[^\w{]*(?:(?:coun\w?ter|act)[^\w{]*)*\{([^{}]*\w[^{}]*)\} *(?-i:[A-Z\[])", re.IGNORECASE)
_SET = re.compile(r"\W*set\b", re.IGNORECASE)
# Words that, left unread, may be a cost or a condition of everything else on the card.
_GOVERNING = re.compile(
    r"^\W*(?:call|cast|equip) ?cost|release cond|you (?:may|can)(?: only|not| not) (?:cast|call|equip) this"
    r"|you may cast (?:it|this card when)|cannot enter the field",
    re.IGNORECASE,
)
_ORDER = ("name", "type", "world", "attributes", "size", "power", "critical", "defense", "keywords", "any_flag")
_LAST = ("cost", "on_top_of", "if", "limit", "do", "abilities")


class BuddyfightTranslator(Translator):
    columns: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "name": ("name", "cardname", "englishname", "nameen", "enname", "title"),
        "text": (
            *("abilityeffect", "ability", "abilities", "effect", "effects", "text", "cardtext", "effecttext"),
            *("abilitytext", "rulestext", "description", "skill"),
        ),
        "code": ("cardno", "cardnumber", "setnumber", "setcode", "number", "code", "no"),
        "type": ("type", "cardtype", "kind", "category"),
        "world": ("world", "worlds", "cardworld"),
        "attribute": ("attribute", "attributes", "tribe", "tribes", "tags", "race"),
        "size": ("size", "monstersize"),
        "power": ("power", "pow", "attack", "atk"),
        "critical": ("critical", "crit", "cri"),
        "defense": ("defense", "defence", "def"),
    }
    needed = ("name", "type", "text")
    numbers = ("type", "size", "power", "critical", "defense")

    def __init__(self, names: Collection[str]) -> None:
        super().__init__(names)
        self._folded = frozenset(fold(plain(name)) for name in names)
        self._titles = Counter(name.partition(",")[0] for name in names if "," in name)

    def translate(self, row: Row) -> Draft:
        repairs: list[str] = []
        name, printed_type = name_of(row), checked_type(row, repairs)
        repairs += name_doubts(name, self._titles)
        card_type = printed_type.split()[-1]
        card: Keys = {"name": name, "type": card_type}
        if card_type != "flag":
            card |= affiliations(row, repairs) | numbers_of(row, card_type, repairs)
        if printed_type == "impact monster":
            card["keywords"] = ["Impact Monster"]
        if reason := refusal(BuddyfightCard, card):
            raise Rejected(reason)
        cell = row.get("text", "")
        text = undoubled(plain(cell)) if len(cell) <= 4 * LONGEST_TEXT else cell
        pieces = [] if is_blank(text) or len(text) > LONGEST_TEXT else list(paragraphs(text, self._folded))
        if len(text) > LONGEST_TEXT or len(pieces) > MOST_PARAGRAPHS:
            return Draft(card, [_excerpt(text)], repairs)
        card, unread = _with_text(card, pieces)
        order = [*_ORDER, *(key for key in card if key not in (*_ORDER, *_LAST)), *_LAST]
        return Draft({key: card[key] for key in order if key in card}, [_excerpt(each) for each in unread], repairs)


def _excerpt(words: str) -> str:
    words = " ".join(words[: 2 * _QUOTED_WORDS].split())
    return words if len(words) <= _QUOTED_WORDS else words[: _QUOTED_WORDS - 3] + "..."


def read_paragraph(card: Keys, paragraph: Paragraph, stays: bool, occasion: list[Referent]) -> Keys:
    keys = AbilityReader(card["type"], card["name"], stays, occasion).read(paragraph)
    keys = {key: shortened(value, "" if isinstance(value, list) else key) for key, value in keys.items()}
    require_reach(card, keys)
    return keys


def _with_text(card: Keys, pieces: list[Paragraph]) -> tuple[Keys, list[str]]:
    stays = card["type"] in ("monster", "item") or any(_SET.match(piece.text) for piece in pieces)
    read: dict[str, Keys] = {}
    occasion: list[Referent] = []
    for piece in pieces:
        with suppress(Unread):
            read[piece.printed] = read_paragraph(card, piece, stays, occasion)
    _fold_free_play(read)
    if card["type"] != "flag" and (titles := [found[1] for piece in pieces if (found := _TITLE.match(piece.text))]):
        card = card | {"titles": list(dict.fromkeys(titles))}
    if sum("do" in keys for keys in read.values()) > 1:  # a spell's targets and names are those of one paragraph
        read = {words: keys for words, keys in read.items() if "do" not in keys}
    whole, unread = _accepted(card, pieces, read)
    if any(_GOVERNING.search(words) for words in unread):
        kept = {words: keys for words, keys in read.items() if not keys.keys() & {"do", "abilities"}}
        whole, unread = _accepted(card, pieces, kept)
    if "keywords" in whole:
        whole["keywords"] = list(dict.fromkeys(whole["keywords"]))
    return whole, unread


def _fold_free_play(read: dict[str, Keys]) -> None:
    """Where gauge and life are the whole cost, playing for free is paying none of them."""
    costs = [keys["cost"] for keys in read.values() if "cost" in keys]
    for words in [words for words, keys in read.items() if FREE_IF in keys]:
        due = {"whether": {"not": read[words].pop(FREE_IF)}}
        if len(costs) == 1 and all(list(each) in (["pay_gauge"], ["pay_life"]) for each in costs[0]):
            costs[0][:] = [{verb: {"product": [n, due]} for verb, n in each.items()} for each in costs[0]]
        else:
            del read[words]


def _accepted(card: Keys, pieces: list[Paragraph], read: dict[str, Keys]) -> tuple[Keys, list[str]]:
    whole, refused = with_accepted(BuddyfightCard, card, read.items())
    printed = dict.fromkeys(piece.printed for piece in pieces)
    return whole, [words for words in printed if words not in read or words in refused]
