# A World of Fantasy position. Edit it, then run: deckfish analyze THIS_FILE
# Write down only what you can see. `deckfish cards list fantasy` has the names.
format: 1
game: fantasy
turn: 11       # counts every player's turns, from 1
phase: summon  # draw, summon or attack; a phase is entered at its start
to_move: me    # whose view this is; also whose turn it is, unless `active` names another
# cashed: 1            # gem cards cashed so far this turn
# items_closed: true   # you have played a land or a unit this turn, or made a join
# active: rival        # with `phase: attack`: you are being attacked. Mark the units `attacking: true`
# step: block          # or cast, spell_window, declare, attack_window, block_window, end_window
# spell: {card: Drowning Dream, target: Torch Bandit}   # a spell that you may still answer
# options: {catch_chance: 1/3, tie_kills: false, hypnotize: attacking}

players:       # two to four, in seat order
  me:
    decklist: red-green   # one of `deckfish decks`, or the path of your own list
    life: 41
    gems: 4
    due: I                # the stash of your next lawful draw
    hand: [Gem Pouch, Tusked Boar, Flame Lash, Wild Surge]
    lands: [Crossroads, Cinder Steppe]
    units: [Ember Witch, Torch Bandit]
    items:
    deadstash: [Gold Piece, Spark Runner]

  rival:
    decklist: blue-black  # leave it out, and the bundled deck that fits best is assumed
    life: 38
    gems: 3
    due: C
    hand: [1 unknown C, 2 unknown I]   # the backs show each card's stash
    lands: [Crossroads]
    units:
      - {card: Marsh Wisp, tapped: true}
      - {card: unknown, paid: 4}       # face down; your own is {card: Night Knife, face_down: true}
    items: [Veil of Spray]
    deadstash: [Gold Piece, Silver Piece]
