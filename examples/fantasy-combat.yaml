# In the middle of a combat: three creatures attack, and it is time to block.
game: fantasy
turn: 18
phase: attack
step: block
active: rival
to_move: me
players:
  me:
    decklist: blue-black
    life: 14
    gems: 3
    due: I
    hand: [Wither, Storm Djinn]
    lands: [Crossroads, Misty Shoal]
    units:
      - {card: Gale Sylph, tapped: true}
      - {card: Night Knife, face_down: true}
      - Gallows Gate
    deadstash: [Gold Piece, Gem Pouch, Marsh Wisp, Tide Seer, Undertow]
  rival:
    decklist: red-green
    life: 11
    gems: 2
    due: C
    hand: [2 unknown I]
    lands: [Crossroads, Cinder Steppe]
    units:
      - {card: Furnace Ogre, attacking: true}
      - {card: Spark Runner, attacking: true}
      - {card: Bramble Cub, joined: Canopy Lynx, attacking: true}
    deadstash: [Gold Piece, Gem Pouch, Ember Witch, Flame Lash]
