"""Invented cards in the words of printed ones."""

from deckfish.importing.vanguard import TRANSLATOR

PAY = "you may pay the cost. If you do,"
STRIDE = "[Stride]\n"
GUARDIAN = "[G Guardian]\n"

_TRANSLATOR = TRANSLATOR(["Old Miller, Tobit", 'Tin Owl "Dusk"'])

# Together they have every verb, event and keyword that no bundled card has.
UNUSUAL = [
    "[AUTO]:Hollow\n[AUTO]:When this unit is retired due to the effect of a hollow ability, [Soul-Charge 4].",
    "[AUTO]:Charge\n[CONT](RC):If this unit is charging, this unit cannot be locked.",
    "[AUTO](VC/RC):Blaze\n[AUTO](RC):Engorge\n[CONT](RC):This unit can attack from the back row.",
    "[CONT](VC/RC):Resist\n[CONT](RC)Unite:This unit cannot be boosted, and cannot be retired by card effects.",
    "[ACT](RC)[1/turn]:Time leap this unit.\n"
    "[ACT](VC/RC)[1/turn]:Choose up to one card from your drop zone, and call it to (RC).",
    '[ACT](RC)[1/turn]:Until end of turn, this unit gets "[ACT](RC)[1/turn]:[Soul-Charge 1]." and '
    '"[CONT](RC):All of your vanguards get [Power] +700.".',
    "[AUTO](RC):At the beginning of your drive step, choose one of your opponent's guardians, and bind it face up.",
    "[AUTO]:When this unit is placed on (GC) from hand, call two cards from the top of your deck to (GC).",
    "[AUTO]:When this unit is placed on (RC), choose one of your vanguards, and deal one damage.",
    "[AUTO](RC):When this unit boosts, your opponent looks at two cards from the top of his or her deck, searches "
    "for up to one card from among them, calls it to (RC), and shuffles his or her deck.",
    "[AUTO](RC):When this unit intercepts, your opponent searches his or her deck for up to one grade 0 card, "
    "calls it to (RC), and shuffles his or her deck.",
    "[AUTO](RC):When this unit becomes [Rest], choose one of your other rear-guards, and exchange positions with "
    "this unit.",
    "[AUTO]:When this unit is returned to your hand from (RC), look at three cards from the top of your deck, put "
    "two cards from among them into your hand, and put the rest into your soul.",
    "[AUTO](RC):At the beginning of your guard step, choose one of your opponent's rear-guards, and that unit cannot "
    "[Stand] during your opponent's next stand phase, and at the end of that battle, return this unit to your hand.\n"
    "[ACT](RC)[1/turn]:Choose one of your other rear-guards, and return it to your hand.",
    "[ACT]Hand:[Discard this card] Choose one of your rear-guards, and lock all of your opponent's rear-guards in "
    "the same column as that unit.\n[CONT]Hand:While you are paying the cost for [Stride], if you have a rear-guard, "
    "this card gets grade +1.",
    "[AUTO](RC):At the beginning of your ride phase, you cannot normal ride.\n"
    "[CONT](RC)Darkness:Your opponent cannot call grade 2 cards from hand to (GC).",
]
G_UNIT = STRIDE + "[AUTO](VC):When this unit's attack hits, put this unit into your G zone face up."


def row(text, name="Sample", **cells):
    return {"name": name, "clan": "Kagero", "grade": "1", "power": "7000", "shield": "5000", "text": text} | cells


def draft(text, **cells):
    return _TRANSLATOR.translate(row(text, **cells))


def card(text, **cells):
    found = draft(text, **cells)
    assert found.unread == []
    return found.definition
