# The effect machine. A game includes this file and supplies these hooks:
#
#   living_seats(s)                      the seats that share a draw
#   controller_of(s, t, card)            whose abilities a card's are
#   seat_on(s, side, frame)              the seat that `side` means to the frame's controller
#   cards_in(s, t, zones, sides, frame)  the cards in a set of zones
#   awake_cards(s, t)                    every card that might listen to another card's event
#   stat_of(s, t, card, stat, whole)     with or without continuous abilities
#   fact(s, t, fact, seat, frame)
#   can_pay(s, t, verb, seat, amount)
#   look_at(s, t, chance, frame, instruction)  the selected cards, as a resolving effect finds them
#   picked_card(s, t, move)              the copy among `choices` that a PICK move means
#   note_pick(s, t, card)                a pick is made in the open
#   perform(s, t, chance, frame, instruction, card)  do a verb; may schedule steps, which go first
#   finish_ability(s, t, chance)         tidy up after a triggered ability, and close its frame
#
# A game with wide card sets can include `running.pxi` in place of this file, and supply the two below itself.

include "running.pxi"


# Whether `cards_in` has the card.
cdef inline bint is_in(
    const State* s, const Tables* t, int card, uint32_t zones, int sides, const Frame* frame
) noexcept nogil:
    cdef CardSet cards = cards_in(s, t, zones, sides, frame)
    return holds(&cards, card)


# The seats that see a card that has been picked.
cdef inline uint32_t seers_of_pick(const State* s, const Tables* t, int card) noexcept nogil:
    return EVERYONE
