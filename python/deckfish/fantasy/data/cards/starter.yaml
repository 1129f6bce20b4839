# The starter set: 70 cards of our own design, twelve of each colour and ten multicolour.
format: 1
game: fantasy
cards:
# Red: Raiders. High Speed and Overrun; Burn and Strike.
- {name: Cinder Steppe, type: land, colour: red, cost: 1, capacity: 3}
- {name: Spark Runner, type: creature, colour: red, tribe: Raider, cost: 2, attack: 5, defence: 1, keywords: [High Speed]}
- {name: Torch Bandit, type: creature, colour: red, tribe: Raider, cost: 3, attack: 7, defence: 2, keywords: [Overrun]}
- {name: Ash Outrider, type: creature, colour: red, tribe: Raider, cost: 4, attack: 7, defence: 3, keywords: [High Speed]}
- {name: Furnace Ogre, type: creature, colour: red, tribe: Raider, cost: 6, attack: 11, defence: 4, keywords: [Overrun]}
- {name: Ember Witch, type: wizard, colour: red, tribe: Raider, cost: 3, level: 2, attack: 6, defence: 2}
- {name: Spiked Palisade, type: structure, colour: red, cost: 2, attack: 3, defence: 5}
- name: Smouldering Idol
  type: item
  colour: red
  cost: 4
  abilities: [{when: each turn, do: [burn: 1]}]
- name: Flung Torch
  type: force
  colour: red
  cost: 2
  do: [{strike: {target: 1}, power: 5}]
- name: Hot Coals
  type: force
  colour: red
  cost: 1
  do: [burn: 3]
- name: Flame Lash
  type: spell
  colour: red
  cost: 2
  level: 1
  do: [burn: 6]
- name: Pillar of Cinders
  type: spell
  colour: red
  cost: 3
  level: 2
  do: [{strike: {target: 1}, power: 9}]

# Blue: Spirits. Flying and Hypnotize; Counter, Draw and Tap.
- {name: Misty Shoal, type: land, colour: blue, cost: 0, capacity: 2}
- {name: Marsh Wisp, type: creature, colour: blue, tribe: Spirit, cost: 2, attack: 4, defence: 1, keywords: [Flying]}
- {name: Lull Siren, type: creature, colour: blue, tribe: Spirit, cost: 3, attack: 5, defence: 2, keywords: [Hypnotize]}
- {name: Gale Sylph, type: creature, colour: blue, tribe: Spirit, cost: 4, attack: 6, defence: 3, keywords: [Flying]}
- {name: Storm Djinn, type: creature, colour: blue, tribe: Spirit, cost: 6, attack: 9, defence: 4, keywords: [Flying]}
- {name: Tide Seer, type: wizard, colour: blue, tribe: Spirit, cost: 3, level: 2, attack: 4, defence: 4}
- {name: Fog Beacon, type: structure, colour: blue, cost: 3, attack: 1, defence: 6, keywords: [Flying]}
- name: Veil of Spray
  type: item
  colour: blue
  cost: 3
  abilities: [{when: always, do: [{boost: {side: me}, defence: 1}]}]
- name: Hush
  type: force
  colour: blue
  cost: 1
  do: [counter, {draw: 1, stash: I}]
- name: Undertow
  type: force
  colour: blue
  cost: 1
  do: [tap: {target: 1}]
- name: Read the Ripples
  type: spell
  colour: blue
  cost: 1
  level: 1
  do: [{draw: 1, stash: C}, {draw: 2, stash: I}]
- name: Drowning Dream
  type: spell
  colour: blue
  cost: 2
  level: 2
  do: [tap: {target: 1}, {draw: 2, stash: C}]

# Green: Beasts. Bonding and Reach; Boost, Gain and Shatter.
- {name: Deep Thicket, type: land, colour: green, cost: 2, capacity: 4}
- {name: Bramble Cub, type: creature, colour: green, tribe: Beast, cost: 1, attack: 3, defence: 2, keywords: [Bonding(Beast)]}
- {name: Canopy Lynx, type: creature, colour: green, tribe: Beast, cost: 3, attack: 6, defence: 3, keywords: [Reach]}
- {name: Tusked Boar, type: creature, colour: green, tribe: Beast, cost: 4, attack: 8, defence: 3, keywords: [Bonding(Beast)]}
- {name: Elder Aurochs, type: creature, colour: green, tribe: Beast, cost: 6, attack: 10, defence: 6}
- {name: Moss Druid, type: wizard, colour: green, tribe: Beast, cost: 4, level: 2, attack: 6, defence: 4}
- {name: Thorn Hedge, type: structure, colour: green, cost: 3, attack: 3, defence: 6, keywords: [Reach]}
- name: Antler Totem
  type: item
  colour: green
  cost: 3
  abilities: [{when: always, do: [{boost: {side: me}, attack: 1}]}]
- name: Wild Surge
  type: force
  colour: green
  cost: 2
  do: [{boost: {target: 1}, attack: 3, defence: 2}]
- name: Creeping Rust
  type: force
  colour: green
  cost: 1
  do: [shatter: {target: 1}, gain: 3]
- name: Rich Harvest
  type: spell
  colour: green
  cost: 1
  level: 1
  do: [gain: 5, {draw: 1, stash: C}]
- name: Rising Sap
  type: spell
  colour: green
  cost: 2
  level: 2
  do: [{boost: {target: 1, as: it}, attack: 5, defence: 2}, {grant: it, keywords: [Overrun]}]

# White: Knights. Teamspirit and Return; Heal and Grant.
- {name: Chalk Downs, type: land, colour: white, cost: 1, capacity: 3}
- {name: Eager Squire, type: creature, colour: white, tribe: Knight, cost: 2, attack: 5, defence: 2, keywords: [Teamspirit(Knight)]}
- {name: Dawn Sentry, type: creature, colour: white, tribe: Knight, cost: 3, attack: 6, defence: 3, keywords: [Return]}
- {name: Banner Lancer, type: creature, colour: white, tribe: Knight, cost: 4, attack: 8, defence: 3, keywords: [Teamspirit(Knight)]}
- {name: Sun Marshal, type: creature, colour: white, tribe: Knight, cost: 6, attack: 10, defence: 5, keywords: [Return]}
- {name: Candle Abbess, type: wizard, colour: white, tribe: Knight, cost: 2, level: 2, attack: 3, defence: 3}
- {name: Archer Keep, type: structure, colour: white, cost: 4, attack: 4, defence: 7, keywords: [Reach]}
- name: Pilgrim's Chalice
  type: item
  colour: white
  cost: 3
  abilities: [{when: each turn, do: [heal: 1]}]
- name: Raised Shield
  type: force
  colour: white
  cost: 1
  do: [{boost: {target: 1}, defence: 3}, heal: 2]
- name: First Light
  type: force
  colour: white
  cost: 2
  do: [{grant: {target: 1}, keywords: [Very High Speed, Return]}]
- name: Mending Hymn
  type: spell
  colour: white
  cost: 2
  level: 1
  do: [heal: 6]
- name: Borrowed Wings
  type: spell
  colour: white
  cost: 2
  level: 2
  do: [{grant: {target: 1, as: it}, keywords: [Flying]}, {boost: it, attack: 3}]

# Black: Shades. Hide, Very High Speed and Banish; Raise, Steal and negative Boost.
- {name: Barrow Field, type: land, colour: black, cost: 1, capacity: 3}
- {name: Gutter Shade, type: creature, colour: black, tribe: Shade, cost: 2, attack: 5, defence: 2, keywords: [Hide]}
- {name: Night Knife, type: creature, colour: black, tribe: Shade, cost: 4, attack: 6, defence: 2, keywords: [Hide, Very High Speed]}
- {name: Crypt Lurker, type: creature, colour: black, tribe: Shade, cost: 4, attack: 6, defence: 4, keywords: [Hide, Banish]}
- {name: Pale Reaper, type: creature, colour: black, tribe: Shade, cost: 6, attack: 10, defence: 5, keywords: [Banish]}
- {name: Bone Whisperer, type: wizard, colour: black, tribe: Shade, cost: 4, level: 3, attack: 6, defence: 3}
- {name: Gallows Gate, type: structure, colour: black, cost: 3, attack: 4, defence: 5, keywords: [Banish]}
- name: Leech Lantern
  type: item
  colour: black
  cost: 4
  abilities: [{when: each turn, do: [burn: 1]}]
- name: Wither
  type: force
  colour: black
  cost: 2
  do: [{boost: {target: 1}, attack: -3, defence: -2}]
- name: Cut Purse
  type: force
  colour: black
  cost: 1
  do: [steal: 4]
- name: Open the Barrow
  type: spell
  colour: black
  cost: 3
  level: 2
  do: [raise: {target: 1}]
- name: Grave Toll
  type: spell
  colour: black
  cost: 3
  level: 3
  do: [burn: 8, steal: 2]

# Multicolour.
- {name: Silver Piece, type: gem, gems: 5}
- {name: Gem Pouch, type: gem, gems: 8}
- {name: Gold Piece, type: gem, gems: 10}
- {name: Crossroads, type: land, cost: 1, capacity: 3}
- {name: Hired Blade, type: creature, cost: 3, attack: 7, defence: 3}
- {name: Clay Colossus, type: creature, cost: 7, attack: 12, defence: 6}
- {name: Wandering Archmage, type: wizard, cost: 5, level: 3, attack: 7, defence: 4}
- {name: Old Watchtower, type: structure, cost: 2, attack: 2, defence: 5, keywords: [Reach]}
- name: Miner's Pick
  type: item
  cost: 3
  abilities: [{when: each turn, do: [gain: 1]}]
- name: Call to Arms
  type: force
  cost: 1
  do: [{draw: 2, stash: C}]
