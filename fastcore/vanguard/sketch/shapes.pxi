# What a sketch is made of. Power is counted in POWER_UNITs, and shields and leads in triggers' worth.

cdef enum:
    BOOST = TRIGGER_POWER // POWER_UNIT  # a trigger's power
    SIDE_CIRCLES = 0b0110110
    SIDE_FRONTS = FRONT_ROW & REAR_GUARDS
    SPARE = 1 << CIRCLE_MATE  # stands for any unit that is only a place to waste a trigger
    NO_HIT = -100             # as a lead
    AMPLE = 255               # as the attacker's cards left: they cannot run out
    NEVER = 255               # as a cost
    MOST_DRIVE = 3
    GIFTS = 3                 # of a trigger: power, a critical or a stand
    STIRS = 1                 # as a booster's `stirs`, in any way
    CYCLES = 2                # or only by discarding a card to draw one
    UNDEALT = 0xFF            # as a secret
    FIRST_RECRUIT = TRIGGER_HEAL + 1  # the attacker's deck is counted by trigger, and then by recruit
    BANNABLE = GUARD_KIND_ODD  # added to a guard kind in the hand
    ODD_SLOT = 2 * BANNABLE

cdef enum:
    MAX_RECRUITS = 11
    MAX_CLASSES = FIRST_RECRUIT * (ODD_SLOT + 1)
    MAX_SUSPECTS = 16
    MAX_OPTIONS = 96
    MAX_SKILLS = 128
    MAX_CEILINGS = 512
    MAX_PROSPECTS = 2048
    MAX_FINALES = 16384
    FAVOURITES = 2048

# True bounds on the attacker's chance, or a window outside which that need not be exact.
ctypedef struct Odds:
    double low, high

# What a unit's abilities do at one attack or hit: a pump that always comes, and at most one more effect.
ctypedef struct Deed:
    uint16_t cards  # the circles that it can empty, or the recruits that it can call
    uint8_t power, critical, bans
    uint8_t effect, optional, cost, up_to, other
    uint8_t more_power, more_critical

# A unit's abilities. Deeds are by whether it is boosted, and whether the target is the vanguard.
ctypedef struct Skill:
    Deed attacks[2][2]
    Deed hits[2][2]
    uint8_t boosts[2]
    uint8_t boosts_oddly, stirs, avenges
    uint8_t event_cost  # the least for a deed that changes the field, or NEVER
    uint8_t cost        # the most for one battle
    uint8_t calls
    uint8_t minds_boost  # at a hit
    uint8_t drive
    uint8_t returns      # a vanguard that can stand again
    uint8_t critical     # the most that an attack adds
    uint8_t padding[4]

ctypedef struct Figure:
    int16_t power
    uint8_t skill
    int8_t critical

# A state. Equal situations have equal bytes.
ctypedef struct Sketch:
    # The attacker.
    Figure units[CIRCLE_MATE]
    uint8_t deck[FIRST_RECRUIT + MAX_RECRUITS]
    uint8_t names[CIRCLE_MATE]  # each unit's namesake among the recruits, from 1
    uint8_t present, standing
    uint8_t able                # to attack from the front row, or to boost from the back
    uint8_t charges             # face-up damage
    uint8_t hurt                # all damage
    uint8_t watched             # the other cards of the deck, whose drive check sets off an ability
    uint8_t cards_left
    uint8_t holds               # a card to discard, where that counts
    # The battle. Outside one, these are 0.
    uint8_t attacker, target, boosted, banned, checks
    uint8_t stirs               # the booster does, at a hit
    uint8_t returns             # the vanguard may stand again, at a hit
    uint8_t excess              # of power over the lead, until the guard, if the numbers can shift
    uint8_t lifting             # the other circles whose power counts for the attack
    int8_t lead                 # it hits at 0 or more
    int8_t critical
    # The defender, whose deck is in the `Reckoning`.
    uint8_t alive, damage
    uint8_t left                # cards in the deck, above any that are known to be at the bottom
    uint8_t bottom              # there are such cards
    uint8_t hand[ODD_SLOT]
    uint8_t spacing
    int16_t foes[CIRCLE_BACK_CENTER]  # power when attacked
    uint16_t found                    # recruits that are sure to be in the deck, and are not counted apart
    uint16_t secrets                  # a byte for each card that the defender has drawn and the attacker has not seen
    uint16_t suspects                 # the classes that an UNDEALT one can be of
    uint8_t padding[2]

# A kind of card that an ability can call from the deck.
ctypedef struct Recruit:
    Figure rows[2]  # in front, and behind
    uint8_t able[2]
    uint8_t trigger
    uint8_t strange  # no sketch follows its call
    uint8_t padding[4]

# Cards of the defender's deck that are alike when checked or drawn.
ctypedef struct Class:
    uint64_t key
    int count, trigger, slot

# What stays as it is throughout a sketch.
ctypedef struct Setting:
    uint8_t limit, ban, locked
    uint8_t worth    # the defender's rear-guards that can shield or feed the vanguard
    uint8_t tangled  # a ban or an avenger upsets the usual order of guards
    uint8_t growing
    uint8_t mated     # the defender is in a Legion
    uint8_t baited    # the attacker can gain more by a rear-guard's loss than that it is gone
    uint8_t pairing   # power for each of the attacker's units that shares its name
    uint8_t shifting  # some numbers depend on which of the defender's rear-guards are left
    uint8_t shields[CIRCLE_BACK_CENTER]
    uint8_t grows[CIRCLE_BACK_CENTER]
    uint8_t feeds[CIRCLE_MATE]
    uint8_t padding[2]

# What the two vanguards gain, with some of the defender's rear-guards gone.
ctypedef struct Shift:
    int8_t power, critical, foe, padding

# The ends of all the attacker's choices.
ctypedef struct Options:
    Sketch sketches[MAX_OPTIONS]
    uint8_t stages[MAX_OPTIONS]
    int count

# An ability that no sketch follows gives the attacker the game for an upper bound, and nothing for a lower one.
cdef enum Mood:
    GLOOMY   # and the attacker does not see what the defender draws
    HOPEFUL  # and it sees that
    WARY     # or it does not

# Why the mood has had a say, as bits.
cdef enum:
    STRANGE = 1
    SECRET_DRAW = 2

ctypedef struct Note:
    uint64_t key
    Odds odds
    uint32_t work  # of two in a bucket, the cheaper gives way
    uint8_t doubts, best

# The worth of each trigger at the last drive check, in one cache line.
ctypedef struct Finale:
    uint64_t key
    double figures[FIRST_RECRUIT]
    uint8_t marks[FIRST_RECRUIT]
    uint8_t padding[11]

# The start of the battle phase, with what it takes to compare it with another.
ctypedef struct Field:
    uint64_t key, callable
    uint8_t coarse  # powers only ever change by triggers' worth
    uint8_t lively_recruits
    uint8_t locked  # a circle, so that left and right may differ
    Sketch sketch

# The most that a field can achieve.
ctypedef struct Ceiling:
    Field field
    double high

# A field that has yet to be searched.
ctypedef struct Prospect:
    Field field
    int promise
    Trail trail

# All that is kept from one sketch to the next.
ctypedef struct Memory:
    size_t size, used, room  # in notes
    int skill_count, ceiling_count
    uint8_t favourites[GIFTS][MOST_DRIVE + 1][MOST_DRIVE + 2]  # circles, by the checks left and the lead
    int8_t favourite_guards[FAVOURITES]
    Skill skills[MAX_SKILLS]
    uint64_t skill_keys[MAX_SKILLS]
    Ceiling ceilings[MAX_CEILINGS]
    int prospect_count, prospect_room, scoutings
    size_t finale_size, finale_room, finales_made
    Prospect* prospects
    Finale* finales
    Note* notes  # in what is left of the memory, two to a cache line

ctypedef struct Reckoning:
    Inquiry* inquiry
    Memory* memory
    const Skill* skills
    Setting setting
    Shift shifts[1 << CIRCLE_MATE - 1]  # by the defender's rear-guards
    Options* options                    # while the choices are being listed, and not searched
    uint64_t setting_key, recruits_key, deck_key, order_key
    uint64_t own_deck, callable  # the attacker's cards, and those of them that are recruits
    Recruit recruits[MAX_RECRUITS]
    int recruit_count
    uint8_t outcomes[FIRST_RECRUIT + MAX_RECRUITS]  # of a drive check, those with the fewest choices first
    int outdone_by[2][MAX_RECRUITS]  # the recruits that are as good for the last call, and for any
    int company[MAX_RECRUITS]        # those that every call for it could bring instead
    int rear_reach                   # those that a rear-guard can call
    bint chains                      # a rear-guard that calls can be followed by more, without a stand trigger
    bint namesakes  # some call goes by the names on the field
    int lively_recruits, standing_recruits, drawing_recruits  # as sets: with deeds that change the field, or triggers
    Class classes[MAX_CLASSES]
    int class_count, pool
    int by_trigger[FIRST_RECRUIT]
    Mood mood
    int doubts
    bint stopped
    uint32_t work
