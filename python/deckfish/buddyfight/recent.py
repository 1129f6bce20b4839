"""What has just happened (BF-47), in a position file."""

from typing import Any

from deckfish.buddyfight.vocabulary import CONSTANTS, LAYOUT
from deckfish.files.node import Node
from deckfish.layout import Struct, bit, bits_of
from deckfish.positions.progress import ProgressReader, ProgressWriter
from deckfish.positions.sheet import Sheet, without_blanks

RECENT_KEYS = ("just_now", "just_before")

_MEMORIES, _WORD = LAYOUT.enums["Memory"], CONSTANTS["WORD"]


def write_recent(state: Struct, progress: ProgressWriter) -> dict[str, Any]:
    def entries(recent: Struct) -> dict[str, Any]:
        cards = {
            word: sorted(
                progress.card(card)
                for seat, bits in enumerate(recent.cards[memory])
                for card in bits_of(bits, seat * _WORD)
            )
            for word, memory in _MEMORIES.items()
        }
        return without_blanks(
            cards | {"damage": without_blanks(dict(zip(progress.players, recent.damage, strict=True)))}
        )

    return {key: entries(getattr(state, key)) for key in RECENT_KEYS}


def read_recent(sheet: Sheet, state: Struct, progress: ProgressReader) -> None:
    if "just_before" in sheet.fields and "resolving" not in sheet.fields and not state.winners:
        sheet.fields["just_before"].fail("only a position saved in the middle of a use has this. Use `just_now`.")
    for key in RECENT_KEYS:
        fields, recent = sheet.fields.optional(key).fields((*_MEMORIES, "damage")), getattr(state, key)
        for word, memory in _MEMORIES.items():
            for card in map(progress.card, fields.optional(word).items()):
                recent.cards[memory][card // _WORD] |= bit(card)
        for name, amount in fields["damage"].entries().items() if "damage" in fields else ():
            recent.damage[sheet.seat(Node(name, amount.source, amount.line))] = amount.integer(0, CONSTANTS["MAX_LIFE"])
