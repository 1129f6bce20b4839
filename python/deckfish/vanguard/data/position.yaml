# A Vanguard position. Edit it, then run: deckfish analyze THIS_FILE
# Write down only what you can see. `deckfish cards list vanguard` has the names.
format: 1
game: vanguard
turn: 7        # counts both players' turns, from 1
phase: main    # setup, stand, draw, ride, main, battle or end; a phase is entered at its start
to_move: me    # whose view this is; also whose turn it is, unless `active` names the other
# step: stride     # with `phase: ride`: you have ridden, or will not
# active: rival    # with `phase: battle` and `battle`: you are being attacked
# battle: {attacker: vanguard, booster: back_center, target: vanguard, power: 18000, critical: 1}
# options: {g_deck_max: 16, g_guardians: true}

players:
  me:
    decklist: royal-paladin   # one of `deckfish decks`, or the path of your own list
    vanguard: Aurashooter Dragon
    # vanguard: {card: "Shrouded Divine Knight, Gablade", heart: Aurashooter Dragon}   # while you stride
    front_left: Knight of Twin Sword
    front_right:
    back_left: Archer of Heaven's Tower
    back_center: Shining Knight, Millius
    back_right:
    hand: [Mithrilguard Lion, Knight of Steel Wing, Rainbow Guardian, 2 Healing Pegasus]
    damage: [Margal, Burning Mane Lion, Milky Way Unicorn]   # all of it; name the triggers at least
    face_down_damage: [Margal]                               # which of those are counter blasted
    soul: 2                                                  # a number is that many cards left unnamed
    drop: [Knight of Festival]
    g_face_up: []                                            # G units that have been used

  rival:
    decklist: kagero   # leave it out, and the bundled deck that fits best is assumed
    vanguard: {card: Dragonic Overlord, rested: true}
    front_right: {card: Burning Horn Dragon, rested: true}
    back_center: {card: "Embodiment of Armor, Bahr", rested: true}
    hand: [Protect Orb Dragon, 4 unknown]   # name what drive checks have shown
    damage: ["Dragon Monk, Genjo", 3 unknown]
    soul: 3
    drop: 2
