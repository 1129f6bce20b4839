# Link Joker. Names and numbers are the publisher's; the abilities are our statement of them in the card language.
format: 1
game: vanguard
cards:
  - name: Original Deletor, Egorg
    type: G unit
    clan: Link Joker
    race: Alien
    grade: 4
    power: 15000
    abilities:
      - when: act
        from: vanguard
        generation_break: 2
        limit: once a turn
        cost: [counter_blast: 1, retire: {pick: 1, name_has: Deletor}]
        do:
          - if: {exists: {zone: heart, name_has: Deletor}}
            then:
              - delete: {side: opponent}
              - lock: {pick: 1, up_to: true, side: opponent, zone: back_row}
              - bind: {pick: 1, zone: drop, side: opponent, by: opponent}
                face_down: true
              - if: {opponent_damage: ">= 4", count: {zone: face_down_bind, side: opponent}, is: ">= 13"}
                then: [win]
  - name: Star-vader, "Omega" Glendios
    clan: Link Joker
    race: Cyber Golem
    grade: 3
    power: 11000
    abilities:
      - when: main_starts
        from: vanguard
        limit_break: 5
        if: {count: {zone: locked, side: opponent}, is: ">= 5"}
        do: [win]
      - when: act
        from: vanguard
        limit_break: 4
        cost: [counter_blast: 1, discard: {pick: 1, name_has: Я}]
        do: [keep_locked: {side: opponent}]
      - when: placed
        of: {zone: rear_guard, side: me, name_has: Я}
        from: vanguard
        limit: once a turn
        do: [lock: {pick: 1, side: opponent}]
      - when: always
        from: vanguard
        do: [{modify: {zone: rear_guard, side: me, name_has: Я}, add_clan: Link Joker}]
      - when: always
        from: vanguard
        while: my_turn
        do: [{modify: {zone: rear_guard, side: me, name_has: Я}, power: 4000}]
  - name: Star-vader, "Яeverse" Cradle
    clan: Link Joker
    race: Cyber Golem
    grade: 3
    power: 11000
    keywords: [Lord]
    abilities:
      - when: placed
        of: {zone: rear_guard, side: me, name_has: Я}
        from: vanguard
        limit_break: 4
        limit: once a turn
        do:
          - lock: {pick: 1, side: opponent}
          - {modify: self, power: 5000}
      - when: always
        from: vanguard
        do: [{modify: {zone: rear_guard, side: me, name_has: Я}, add_clan: Link Joker}]
  - name: Star-vader, Garnet Star Dragon
    clan: Link Joker
    race: Cyber Dragon
    grade: 3
    power: 11000
    mates: ["Companion Star Star-vader, Photon"]
    abilities:
      - when: legions
        from: vanguard
        do:
          - lock: {pick: 1, side: opponent, zone: front_rear_guard}
          - lock: {pick: 1, side: opponent, zone: back_row}
      - when: attacks
        from: vanguard
        against: vanguard
        do: [{modify: self, power: 2000, until: battle}]
  - name: Docking Deletor, Greion
    clan: Link Joker
    race: Alien
    grade: 3
    power: 11000
    abilities:
      - when: act
        from: vanguard
        cost: [counter_blast: {pick: 2, name_has: Deletor}, retire: {pick: 1, name_has: Deletor}]
        do:
          - delete: {side: opponent}
          - bind: {pick: 1, zone: drop, side: opponent, by: opponent}
            face_down: true
      - when: placed
        from: vanguard
        do:
          - bind: {pick: 2, zone: drop, side: opponent, by: opponent}
            face_down: true
  - name: Bomber Star-vader, Magnesium
    clan: Link Joker
    race: Cyberoid
    grade: 2
    power: 10000
    shield: 5000
  - name: Companion Star Star-vader, Photon
    clan: Link Joker
    race: Cyberoid
    grade: 2
    power: 9000
    shield: 5000
    abilities:
      - when: placed
        from: rear_guard
        if: [exists: {zone: vanguard, side: me, name_has: Star-vader}, exists: {zone: locked, side: opponent}]
        do: [lock: {pick: 1, side: opponent}]
  - name: Unrivaled Star-vader, Radon
    clan: Link Joker
    race: Cyberoid
    grade: 2
    power: 9000
    shield: 5000
    abilities:
      - when: attacks
        from: rear_guard
        if: {exists: {zone: vanguard, side: me, name_has: Star-vader}}
        do: [{modify: self, power: 3000, until: battle}]
  - name: Mana Shot Star-vader, Neon
    clan: Link Joker
    race: Cyberoid
    grade: 1
    power: 7000
    shield: 5000
    abilities:
      - when: attacks
        from: rear_guard
        if: {exists: {zone: vanguard, side: me, name_has: Star-vader}}
        do: [{modify: self, power: 3000, until: battle}]
  - name: Throwing Star-vader, Thorium
    clan: Link Joker
    race: Cyberoid
    grade: 1
    power: 7000
    shield: 5000
    abilities:
      - when: act
        cost: [counter_blast: 1]
        do: [{modify: self, power: 1000}]
  - name: Lady Keeper of Virtual Reality
    clan: Link Joker
    race: Cyberoid
    grade: 1
    power: 6000
    keywords: [Perfect Guard]
  - name: Aperture Star-vader, Quantum
    clan: Link Joker
    race: Cyberoid
    grade: 0
    power: 5000
    shield: 10000
    keywords: [Forerunner]
    abilities:
      - when: boosts
        from: rear_guard
        if: {count: {zone: locked, side: opponent}, is: ">= 2"}
        do: [{modify: {zone: boosted}, power: 3000, until: battle}]
  - name: Star-vader, Apollonel Dragon
    clan: Link Joker
    race: Cyber Dragon
    grade: 0
    power: 5000
    shield: 10000
    trigger: critical
  - name: Vortex Star-vader, Molybdenum
    clan: Link Joker
    race: Cyberoid
    grade: 0
    power: 5000
    shield: 5000
    trigger: draw
  - name: Star-vader, Gammadile
    clan: Link Joker
    race: Cyber Beast
    grade: 0
    power: 5000
    shield: 10000
    trigger: stand
  - name: Star-vader, Pixie Powder
    clan: Link Joker
    race: Cyber Fairy
    grade: 0
    power: 5000
    shield: 10000
    trigger: heal
