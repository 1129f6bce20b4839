# The game interface: all that the search and the referee know of a game.
#
# `tables` is what a match never changes. `state` is a flat record that may be copied with memcpy;
# it holds either the referee's truth or, after `conceal`, one seat's position.
from cpython.pycapsule cimport PyCapsule_GetPointer
from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t

from fastcore.chance cimport Chance

cdef enum:
    MAX_MOVES = 1024  # the size of every move buffer; each game's layout shows that it is enough
    TURN_OVER = 128   # as `winners`: play stopped because of `Chance.one_turn`
    SECRET = 0x7FFFFFFF  # a move of a simultaneous choice, as others see it; the game calls `witness` when it is shown
    MAX_TRAIL = 31

    # What learned knowledge reads. It has weights for each of these, so a game keeps within them.
    MAX_NOTES = 256
    FACTS = 64        # kinds of number in a survey
    FACT_VALUES = 64  # a weight for a value builds on those for the smaller ones
    ROLES = 16        # that a card can have in a survey
    ROLE_SHIFT = 10
    CARD_NOTE = 0x8000
    SORTS = 64        # of move
    CLUES = 13        # small numbers about a move; each value of each has a weight for each sort
    CLUE_VALUES = 32
    NO_SUBJECT = 0xFFFF

# One seat's side of a game. A note is a fact (bits 0-5 the value, 6-11 the kind), or else has CARD_NOTE set
# (bits 0-9 a card, 10-13 its role). A card counts only by its traits, never by its name.
ctypedef struct Survey:
    int count
    uint16_t notes[MAX_NOTES]

# A legal move, as the deciding seat can judge it.
ctypedef struct Clue:
    uint16_t card     # that the move is about, or NO_SUBJECT
    uint8_t sort
    uint8_t facts[CLUES]

# A decision as the search needs to know it.
ctypedef struct Status:
    int seat          # who decides
    int active        # whose turn it is; where all share a turn, the deciding seat
    int turn
    uint32_t winners  # the seats that share the win; 0 while the game goes on
    uint32_t out      # the seats that have lost a game that goes on without them
    uint32_t context  # tells apart two decisions with nothing to see between them
    bint simultaneous  # part of a choice that all make at once, each unseen; its parts share one `context`
    bint overflowed   # the game was drawn at one of the engine's limits

ctypedef struct Trail:
    int length
    uint32_t moves[MAX_TRAIL]

cdef enum Scouted:
    ON_THE_WAY  # to states that can be noted
    NOTED
    UNNOTED

# A question to `reckon`: the chance that `seat` wins this turn, or lives through it.
ctypedef struct Inquiry:
    int seat
    bint surviving, to_knockout
    bint blindly        # `blind` is wanted, even if it costs more
    uint32_t move       # that is to be played, or 0 for the best
    double alpha, beta  # a chance outside these need not be exact
    double blind, low, high  # the answer
    Trail trail
    void* memory        # zeroed at first, and the game's to keep between questions
    size_t memory_size
    void* asker
    bint (*tick)(void* asker, int steps) noexcept nogil  # reports work, in steps; true if it must stop

ctypedef struct Game:
    size_t state_size
    size_t tables_size

    # Set up a game in a zeroed state and play to the first real choice. Like `play`.
    int (*start)(const void* tables, void* state, Chance* chance, uint32_t* moves) noexcept nogil

    # Play a legal move, and then every forced one. Write the legal moves of the next real choice
    # and return their count, which is 0 when the game is over.
    int (*play)(const void* tables, void* state, uint32_t move, Chance* chance, uint32_t* moves) noexcept nogil

    # Play a legal move and stop at the next decision, even if it is forced.
    void (*advance)(const void* tables, void* state, uint32_t move, Chance* chance) noexcept nogil

    # The legal moves, in an order that depends only on what the deciding seat knows.
    int (*legal_moves)(const void* tables, const void* state, uint32_t* moves) noexcept nogil

    # Play evenly among the legal moves to the end, given the present ones. Return the steps played.
    uint64_t (*playout)(const void* tables, void* state, Chance* chance, uint32_t* moves, int count) noexcept nogil

    void (*status)(const void* state, Status* status) noexcept nogil

    # What the other seats learn of a legal move: a move, SECRET, or 0 if it leaves no trace.
    uint32_t (*seen_move)(const void* state, uint32_t move) noexcept nogil

    # Forget all that `seat` does not know. In a simultaneous choice, what the others have chosen is
    # taken back, to be decided after `seat`'s choice.
    void (*conceal)(const void* tables, void* state, int seat) noexcept nogil

    # Deal the hidden cards of `seat`'s position at random, and set `chance.guessed`.
    void (*sample)(const void* tables, void* state, int seat, Chance* chance) noexcept nogil

    # How good a legal move looks by rule of thumb, from the deciding seat's position alone.
    int (*appraise)(const void* tables, const void* state, uint32_t move) noexcept nogil

    # True if every card is in exactly one place and the state obeys the game's bounds. Counts in
    # `fired` each continuous ability that applies now.
    bint (*audit)(const void* tables, const void* state, uint32_t* fired) noexcept nogil

    # The next two are NULL in a game with no learned knowledge.

    # Describe a seat's side, at the first decision of a turn.
    void (*survey)(const void* tables, const void* state, int seat, Survey* survey) noexcept nogil

    # Describe each of the legal moves.
    void (*examine)(const void* tables, const void* state, const uint32_t* moves, int count, Clue* clues) noexcept nogil

    # The last five may be NULL. They serve a search that ends with this turn, in which `seat` plays to win it
    # or to live through it, and they must not change its value.

    # Wipe what can no longer matter, so that more states are equal.
    void (*simplify)(const void* tables, void* state, int seat) noexcept nogil

    # Leave out moves that are surely no better than one that stays, judging by what the deciding seat knows.
    int (*shortlist)(const void* tables, const void* state, int seat, uint32_t* moves, int count) noexcept nogil

    # Bound the value by quicker means than playing on, or return false. `blind` needs no sight of a card that is
    # dealt from here on, and `low` may. `high` holds with sight of every card but the decks, or if `blindly` is set, of
    # those that have been dealt.
    bint (*reckon)(const void* tables, const void* state, Inquiry* inquiry) noexcept nogil

    # Take note of a state that `seat` reaches by the moves of `trail` alone.
    Scouted (*scout)(const void* tables, const void* state, Inquiry* inquiry) noexcept nogil

    # Set `trail` to a noted state's, by rank: the likeliest to be best is 0. No noted state is better than the highest
    # `high` that `reckon` gives for those that have a rank. Past the last, forget them all and return false.
    bint (*prospect)(Inquiry* inquiry, int rank) noexcept nogil


# The game in a rules module's `GAME` capsule, once its records are known to have the right size.
cdef inline const Game* open_game(object capsule, bytes tables) except NULL:
    cdef const Game* game = <const Game*>PyCapsule_GetPointer(capsule, "deckfish.game")
    if <size_t>len(tables) != game.tables_size:
        raise ValueError("these tables are not this game's")
    return game
