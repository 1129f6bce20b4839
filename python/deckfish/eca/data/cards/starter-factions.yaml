# Three starter factions. The game's rule sheet has no cards: these are Deckfish's own.
format: 1
game: eca
cards:

  # Ember Lancers: close in, and strike across the line.
  - name: Spark Runner
    type: hero
    faction: Ember Lancers
    grade: 1
    class: R
    health: 6
    damage: 2
    range: 4
    gauge: 4
    abilities:
      - {when: act, com: true, cost: [pay_gauge: 1], do: [boost: 2]}
  - name: Blaze Lancer
    type: hero
    faction: Ember Lancers
    grade: 2
    class: P
    health: 8
    damage: 3
    range: 5
    gauge: 6
    abilities:
      - when: act
        do:
          - {dash: 2, zone_break: true}
          - {hit: 2, pattern: wide}
  - name: Inferno Marshal
    type: hero
    faction: Ember Lancers
    grade: 3
    class: G
    health: 10
    damage: 3
    range: 5
    gauge: 8
    abilities:
      - {when: always, do: [grant: Zone Break, boost: 1]}
  - name: Flare Sweep
    type: instant
    faction: Ember Lancers
    cost: [pay_gauge: 1]
    do:
      - {dash: 2, zone_break: true}
      - {hit: 3, pattern: wide}
  - name: Lance Thrust
    type: instant
    faction: Ember Lancers
    do:
      - {hit: 2, sd: 1, against: B, range: 5, pierce: true}
  - name: Afterburner
    type: instant
    faction: Ember Lancers
    do: [step, boost: 1]
  - name: Hook and Haul
    type: instant
    faction: Ember Lancers
    do:
      - shove: {target: 1}
  - name: Field Promotion
    type: instant
    faction: Ember Lancers
    if: {my_grade: <= 2}
    cost: [pay_gauge: 2]
    do: [promote]
  - name: Beachhead
    type: trap
    faction: Ember Lancers
    secondary: Terrain
    price: 1
    abilities:
      - {when: always, do: [boost: 1]}
  - name: Flash Mine
    type: trap
    faction: Ember Lancers
    damage: 3
    keywords: [Once]
    price: 1
  - name: Cinder Pit
    type: trap
    faction: Ember Lancers
    damage: 2
    sd: 1
    against: P
    secondary: Terrain
    price: 1
  - name: Thermal Sight
    type: trap
    faction: Ember Lancers
    secondary: Equip
    abilities:
      - when: always
        do:
          - {boost: 1, range: 1}
  - name: Coolant Cache
    type: trap
    faction: Ember Lancers
    heal: 3
    keywords: [Once]
  - name: Overdrive Core
    type: power_up
    faction: Ember Lancers
    cost: [pay_gauge: 1]
    abilities:
      - when: act
        com: true
        do:
          - {boost: 1, range: 1}
  - name: Torch Sapper
    type: ally
    faction: Ember Lancers
    cost: [pay_gauge: 1]
    health: 3
    damage: 1
    range: 3
    abilities:
      - when: act
        cost: [pay_gauge: 1]
        do:
          - destroy: {target: 1}
  - name: Flame Turret
    type: support
    faction: Ember Lancers
    damage: 2
    range: 4
  - name: Magma Pike
    type: weapon
    faction: Ember Lancers
    cost: [pay_gauge: 1]
    damage: 4
    range: 4
    keywords: [Pierce]
    bullets: 2
  - name: Dropped Glaive
    type: weapon
    faction: Ember Lancers
    horizontal: true
    damage: 4
    sd: 1
    against: P
    range: 4
    bullets: 3

  # Null Syndicate: mine the other zone, and push them into it.
  - name: Static Courier
    type: hero
    faction: Null Syndicate
    grade: 1
    class: P
    health: 6
    damage: 2
    range: 5
    gauge: 4
    abilities:
      - when: act
        com: true
        do: [coin, boost: 1]
  - name: Cipher Broker
    type: hero
    faction: Null Syndicate
    grade: 2
    class: G
    health: 7
    damage: 3
    range: 5
    gauge: 6
    abilities:
      - when: act
        do:
          - coin
          - shove: {target: 1}
  - name: Void Regent
    type: hero
    faction: Null Syndicate
    grade: 3
    class: B
    health: 9
    damage: 3
    range: 5
    gauge: 8
    abilities:
      - when: act
        do:
          - shove: {target: 1}
  - name: Forced Redirect
    type: instant
    faction: Null Syndicate
    do:
      - shove: {target: 1}
  - name: Ghost Step
    type: instant
    faction: Null Syndicate
    do: [step, draw: 1]
  - name: Loaded Packet
    type: instant
    faction: Null Syndicate
    do:
      - roll
      - if: {die: 1..3}
        then:
          - {hit: 2, range: 5}
        else:
          - {hit: 3, sd: 1, against: R, range: 5}
  - name: Wipe Sector
    type: instant
    faction: Null Syndicate
    cost: [pay_gauge: 1]
    do:
      - destroy: {target: 1}
      - draw: 1
  - name: Logic Worm
    type: trap
    faction: Null Syndicate
    secondary: Poison 1
    price: 1
  - name: Razor Static
    type: trap
    faction: Null Syndicate
    damage: 2
    keywords: [Linger]
    secondary: Damage 1
    price: 2
  - name: Zero Day
    type: trap
    faction: Null Syndicate
    damage: 3
    sd: 1
    against: P
    keywords: [Once]
    price: 1
  - name: Trapdoor
    type: trap
    faction: Null Syndicate
    damage: 2
    secondary: Warp
    price: 1
  - name: Sinkhole
    type: trap
    faction: Null Syndicate
    damage: 3
    secondary: Broken
    price: 1
  - name: Leech Patch
    type: trap
    faction: Null Syndicate
    heal: 2
    keywords: [Linger]
  - name: Botnet
    type: power_up
    faction: Null Syndicate
    cost: [pay_gauge: 2]
    abilities:
      - when: each_round
        do:
          - {hit: 1, range: 5}
  - name: Proxy Shade
    type: ally
    faction: Null Syndicate
    cost: [pay_gauge: 1]
    health: 3
    damage: 1
    range: 3
  - name: Sniffer Node
    type: support
    faction: Null Syndicate
    damage: 1
    range: 5
    keywords: [Pierce]
    secondary: Warp
  - name: Needle Gun
    type: weapon
    faction: Null Syndicate
    cost: [pay_gauge: 1]
    damage: 3
    sd: 1
    against: R
    range: 5
    bullets: 2
  - name: Dead Drop Rifle
    type: weapon
    faction: Null Syndicate
    horizontal: true
    damage: 5
    range: 5
    bullets: 2

  # Bastion Works: build, repair, and let the machines shoot.
  - name: Rivet Cadet
    type: hero
    faction: Bastion Works
    grade: 1
    class: B
    health: 6
    damage: 2
    range: 4
    gauge: 4
    abilities:
      - {when: act, cost: [pay_gauge: 1], do: [armor: 2]}
  - name: Forge Warden
    type: hero
    faction: Bastion Works
    grade: 2
    class: R
    health: 7
    damage: 3
    range: 5
    gauge: 6
    abilities:
      - when: act
        do: [coin, step]
  - name: Citadel Engine
    type: hero
    faction: Bastion Works
    grade: 3
    class: P
    health: 9
    damage: 3
    range: 5
    gauge: 8
    abilities:
      - when: act
        do:
          - {dash: 2, zone_break: true}
          - {hit: 2, pattern: s-wide}
  - name: Piston Ram
    type: instant
    faction: Bastion Works
    do:
      - shove: {target: 1}
  - name: Brace and Shift
    type: instant
    faction: Bastion Works
    do: [step, armor: 1]
  - name: Salvage Run
    type: instant
    faction: Bastion Works
    do:
      - destroy: {target: 1}
      - charge: 1
  - name: Rail Shot
    type: instant
    faction: Bastion Works
    cost: [pay_gauge: 1]
    do:
      - {hit: 3, sd: 1, against: G, range: 5}
  - name: Drop Wall
    type: trap
    faction: Bastion Works
    damage: 3
    secondary: Block
    price: 2
  - name: Repair Bay
    type: trap
    faction: Bastion Works
    secondary: Health 1
  - name: Bunker
    type: trap
    faction: Bastion Works
    secondary: Terrain
    keywords: [Uni]
    abilities:
      - {when: always, do: [armor: 1]}
  - name: Crusher Plate
    type: trap
    faction: Bastion Works
    damage: 3
    sd: 1
    against: P
    keywords: [Once]
    price: 1
  - name: Tesla Snare
    type: trap
    faction: Bastion Works
    damage: 2
    secondary: Damage 1
    price: 1
  - name: Targeting Array
    type: power_up
    faction: Bastion Works
    cost: [pay_gauge: 1]
    abilities:
      - {when: always, do: [boost: 1]}
  - name: Welder Drone
    type: ally
    faction: Bastion Works
    cost: [pay_gauge: 1]
    health: 2
    damage: 1
    range: 3
    abilities:
      - {when: act, do: [heal: 1]}
  - name: Siege Walker
    type: ally
    faction: Bastion Works
    cost: [pay_gauge: 2]
    health: 4
    damage: 2
    range: 2
  - name: Sentry Gun
    type: support
    faction: Bastion Works
    damage: 1
    range: 5
  - name: Bolt Driver
    type: weapon
    faction: Bastion Works
    cost: [pay_gauge: 1]
    damage: 3
    range: 5
    bullets: 3
  - name: Crated Mortar
    type: weapon
    faction: Bastion Works
    horizontal: true
    damage: 4
    range: 5
    keywords: [Pierce]
    bullets: 2
