# Two players. Twelve gems to spend, and a face-down creature across the table.
game: fantasy
turn: 15
phase: summon
to_move: me
players:
  me:
    decklist: green-white
    life: 27
    gems: 4
    due: I
    hand: [Gem Pouch, Eager Squire, Elder Aurochs, Antler Totem, Borrowed Wings]
    lands: [Crossroads]
    units: [Candle Abbess, Dawn Sentry]
    deadstash: [Gold Piece, Silver Piece, Canopy Lynx, Wild Surge]
  rival:
    decklist: black-red
    life: 24
    gems: 5
    due: C
    hand: [1 unknown C, 2 unknown I]
    lands: [Crossroads, Barrow Field]
    units:
      - {card: Torch Bandit, tapped: true}
      - Ember Witch
      - {card: unknown, paid: 4}
    deadstash: [Gold Piece, Gem Pouch, Spark Runner]
