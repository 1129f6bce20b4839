"""What the parts of the move generator share. `ask` is always the core's answer to a `Query`."""

import numba as nb

from fastcore.effects.layout import Action
from fastcore.generating import Native, bit, emit, emit_kinds, helper, lowest_bit
from fastcore.vanguard.terms import FIRST_CARD_RANK, SEATS, Zone

HAND, G_DECK, G_FACE_UP = int(Zone.HAND), int(Zone.G_DECK), int(Zone.G_FACE_UP)


@helper
def team_words(s: Native) -> int:
    return len(s.units.words) // SEATS


@helper
def word_of(s: Native, seat: int) -> int:
    """The word of the present fighter's main deck."""
    return int(seat * team_words(s) + nb.int64(s.players[seat].fighter))


@helper
def side_word(s: Native, seat: int) -> int:
    return int((seat + 1) * team_words(s) - 1)


@helper
def vanguard_grade(s: Native, t: Native, seat: int) -> Native:
    return nb.int64(t.printed[s.players[seat].units[0].card].grade)


@helper
def units_of(s: Native, seat: int) -> Native:
    """The circles that hold a unit (VG-32)."""
    return nb.int64(s.players[seat].occupied) & ~nb.int64(s.players[seat].locked)


@helper
def from_floor(s: Native, word: int, cards: Native) -> Native:
    """Those of `cards`, which are of one word, that may follow the last pick of a set."""
    first = nb.int64(s.floor) - FIRST_CARD_RANK - word * 64
    return cards if first <= 0 else nb.uint64(0) if first >= 64 else cards & ~(bit(first) - nb.uint64(1))


@helper
def emit_pass(out: Native, count: int, step: int) -> int:
    """A pass names the step that it ends."""
    return int(emit(out, count, Action.PASS.value, 0, step))


@helper
def emit_hand(s: Native, t: Native, out: Native, count: int, seat: int, cards: Native, action: int) -> int:
    word = word_of(s, seat)
    return int(emit_kinds(out, count, t.effects, word, s.zones[HAND].words[word] & cards, action, 0))


@helper
def emit_units(s: Native, t: Native, out: Native, count: int, seat: int, circles: int, action: int) -> int:
    while circles:
        circle = lowest_bit(circles)
        circles &= circles - 1
        count = emit(out, count, action, t.effects.kind[s.players[seat].units[circle].card], circle)
    return count
