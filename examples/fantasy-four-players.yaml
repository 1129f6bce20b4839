# Four players. Whom to attack? Moves count the players in seat order, so Dara is player 4.
game: fantasy
turn: 29
phase: attack
to_move: Ann
players:
  Ann:
    decklist: red-green
    life: 31
    gems: 5
    due: I
    hand: [Flame Lash, Wild Surge, Thorn Hedge]
    lands: [Crossroads, Cinder Steppe]
    units: [Ember Witch, Ash Outrider, Tusked Boar]
    deadstash: [Gold Piece, Gem Pouch, Spark Runner]
  Ben:
    decklist: white-blue
    life: 44
    gems: 2
    due: C
    hand: [1 unknown C, 3 unknown I]
    lands: [Crossroads]
    units: [Archer Keep, {card: Gale Sylph, tapped: true}]
    items: [Pilgrim's Chalice]
    deadstash: [Gold Piece, Silver Piece]
  Cleo:
    decklist: black-red
    life: 26
    gems: 6
    due: C
    hand: [2 unknown C, 1 unknown I]
    lands: [Crossroads]
    units: [{card: unknown, paid: 2}, {card: Furnace Ogre, tapped: true}]
    deadstash: [Gold Piece, Gem Pouch, Torch Bandit]
  Dara:
    decklist: green-white
    life: 17
    gems: 1
    due: C
    hand: [2 unknown I]
    lands: [Crossroads, Chalk Downs]
    units: [{card: Eager Squire, joined: Dawn Sentry}, {card: Canopy Lynx, tapped: true}]
    deadstash: [Gold Piece, Silver Piece, Moss Druid]
