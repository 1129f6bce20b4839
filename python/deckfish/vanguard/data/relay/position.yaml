# A Relay Fight position. Edit it, then run: deckfish analyze THIS_FILE
# A player here is a team. A card's clan tells which fighter owns it.
# Write down only what you can see. `deckfish cards list vanguard` has the names.
format: 1
game: relay
turn: 9        # counts both teams' turns, from 1
phase: main    # setup, stand, draw, ride, main, battle or end; a phase is entered at its start
to_move: us    # whose view this is; also whose turn it is, unless `active` names the other
# active: them     # with `phase: battle` and `battle`: you are being attacked
# battle: {attacker: vanguard, booster: back_center, target: vanguard, power: 18000, critical: 1}
# options: {newcomer_starts: true}

players:
  us:
    decklist: [royal-paladin, neo-nectar, gear-chronicle]   # in the fighters' order: bundled names or paths
    fighter: 2   # who is playing: 1, 2 or 3
    # limit: 7   # the damage that loses, if a special loss has made it less than 5, 8 or 11
    vanguard: Aurashooter Dragon
    front_left: Knight of Twin Sword
    front_right:
    back_left:
    back_center: Archer of Heaven's Tower
    back_right:
    hand: [Grace Knight, Coral Berry Squire, 100% Orange, 2 Fairy Light Dragon, Jungle Lord Dragon]
    damage: [Margal, Burning Mane Lion, 3 unknown]   # the whole team's
    face_down_damage: 1                              # which of those are counter blasted, or how many
    soul: 3                                          # a number is that many cards left unnamed
    drop: 4
    g_face_up: []                                    # G units that have been used
    deck: 44                                         # cards in the present fighter's deck

  them:
    decklist: [kagero, link-joker, angel-feather]   # or only `clans`; with neither, bundled decks are assumed
    fighter: 1
    vanguard: {card: Dragonic Overlord, rested: true}
    front_right: {card: Burning Horn Dragon, rested: true}
    back_center: {card: "Embodiment of Armor, Bahr", rested: true}
    hand: [Protect Orb Dragon, 3 unknown]   # name what drive checks have shown
    damage: ["Dragon Monk, Genjo", 3 unknown]
    soul: 3
    drop: 3
