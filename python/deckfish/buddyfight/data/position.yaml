# A Buddyfight position. Edit it, then run: deckfish analyze THIS_FILE
# Write down only what you can see. `deckfish cards list buddyfight` has the names.
format: 1
game: buddyfight
turn: 5        # counts both players' turns, from 1
phase: main    # start, main, attack or final; a phase is entered at its start
to_move: me    # whose view this is; also whose turn it is, unless `active` names the other
# step: charge     # with `phase: start`: you have drawn, and may charge
# step: declare    # with `phase: attack`: it is time to name attackers
# active: rival    # with `phase: attack` and `battle`: you are being attacked
# battle: {attackers: [left, item], target: fighter}
# options: {edition: 2018}

players:
  me:
    decklist: td01-dragon   # one of `deckfish decks`, or the path of your own list
    life: 8
    hand: [Extreme Sword Dragon, 2 Systemic Dagger Dragon, Green Dragon Shield]
    gauge: [Jamadhar Dragon, 2 unknown]   # name what you charged, if you remember
    left: Bear-Trap Fang Dragon
    center:
    right:
    item: Dragonblade, Dragofearless
    drop: [Thousand Rapier Dragon]
    # buddy: {card: Gigant Sword Dragon, rested: true}   # once the buddy call is used

  rival:
    decklist: td02-danger   # leave it out, and the bundled deck that fits best is assumed
    life: 7
    hand: 4    # a number is that many cards you have not seen
    gauge: 3
    left: {card: Armorknight Ogre, rested: true}
    center: {card: Armorknight Cerberus, soul: [Armorknight Eagle]}
    drop: [Armorknight Wizard]
