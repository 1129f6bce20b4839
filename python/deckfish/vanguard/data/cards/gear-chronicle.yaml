# Gear Chronicle. Names and numbers are the publisher's; the abilities are our statement of them in the card language.
format: 1
game: vanguard
cards:
  - name: Interdimensional Dragon, Mystery-flare Dragon
    type: G unit
    clan: Gear Chronicle
    race: Gear Dragon
    grade: 4
    power: 15000
    abilities:
      - when: hits
        from: vanguard
        against: vanguard
        optional: true
        do:
          - reveal: 4
          - if: {amount: {different: grade, of: {zone: revealed}}, is: 4}
            then: [{may: [extra_turn], cost: [counter_blast: 4]}]
          - shuffle
  - name: Chronojet Dragon
    clan: Gear Chronicle
    race: Gear Dragon
    grade: 3
    power: 11000
    abilities:
      - when: attacks
        from: vanguard
        generation_break: 2
        against: vanguard
        do:
          - {modify: self, power: 5000, until: battle}
          - forbid_guard: [grade 1, grade 2, grade 3, grade 4, grade 5]
      - when: strides
        from: vanguard
        if: my_turn
        cost: [counter_blast: 1]
        do: [to_deck_bottom: {pick: 1, side: opponent}]
  - name: Smithereen Colossus
    clan: Gear Chronicle
    race: Gear Colossus
    grade: 3
    power: 10000
    abilities:
      - when: attacks
        cost: [counter_blast: 1]
        do: [{modify: self, power: 3000, until: battle}]
  - name: Steam Knight, Ubara-tutu
    clan: Gear Chronicle
    race: Gearoid
    grade: 3
    power: 10000
    abilities:
      - when: attacks
        from: vanguard
        generation_break: 1
        against: vanguard
        do: [{modify: self, power: 6000, until: battle}]
      - when: placed
        from: vanguard
        cost: [counter_blast: 2]
        do: [to_deck_bottom: {pick: 1, side: opponent, grade: <= 2}]
  - name: Smokegear Dragon
    clan: Gear Chronicle
    race: Gear Dragon
    grade: 2
    power: 10000
    shield: 5000
  - name: Steam Fighter, Amber
    clan: Gear Chronicle
    race: Gearoid
    grade: 2
    power: 9000
    shield: 5000
    abilities:
      - when: attacks
        from: rear_guard
        generation_break: 1
        against: vanguard
        if: boosted
        cost: [counter_blast: 1]
        do: [to_deck_bottom: {pick: 1, side: opponent, grade: <= 2}]
  - name: Twinmaser Dragon
    clan: Gear Chronicle
    race: Gear Dragon
    grade: 2
    power: 9000
    shield: 5000
    abilities:
      - when: attacks
        from: rear_guard
        generation_break: 1
        against: vanguard
        do: [{modify: self, power: 3000, until: battle}]
  - name: Great Carapace, Gear Turtle
    clan: Gear Chronicle
    race: Gear Beast
    grade: 2
    power: 8000
    shield: 5000
    abilities:
      - when: intercepts
        from: guardian
        do: [{modify: self, shield: 5000, until: battle}]
  - name: Masergear Dragon
    clan: Gear Chronicle
    race: Gear Dragon
    grade: 1
    power: 8000
    shield: 5000
  - name: Brasswing Dragon
    clan: Gear Chronicle
    race: Gear Dragon
    grade: 1
    power: 7000
    shield: 5000
    abilities:
      - when: attacks
        from: rear_guard
        generation_break: 1
        against: vanguard
        do: [{modify: self, power: 3000, until: battle}]
  - name: Steam Soldier, Tauge
    clan: Gear Chronicle
    race: Gearoid
    grade: 1
    power: 6000
    shield: 5000
    abilities:
      - when: attacked
        do: [{modify: self, power: 5000, until: battle}]
  - name: Steam Rider, Burnham
    clan: Gear Chronicle
    race: Gearoid
    grade: 1
    power: 6000
    shield: 5000
    abilities:
      - when: boosts
        from: rear_guard
        generation_break: 1
        against: vanguard
        do: [{modify: {zone: boosted}, power: 4000, until: battle}]
  - name: Withdrawn Gear Raven
    clan: Gear Chronicle
    race: Gear Beast
    grade: 1
    power: 6000
    keywords: [Perfect Guard]
  - name: Gunnergear Dracokid
    clan: Gear Chronicle
    race: Gear Dragon
    grade: 0
    power: 5000
    shield: 10000
    keywords: [Forerunner]
    abilities:
      - when: act
        from: rear_guard
        generation_break: 1
        cost: [counter_blast: 1, to_soul: self]
        do:
          - to_hand: {pick: 1, zone: deck, grade: 3}
          - shuffle
  - name: Steam Battler, Dadasig
    clan: Gear Chronicle
    race: Gearoid
    grade: 0
    power: 5000
    shield: 10000
    trigger: critical
  - name: Steam Knight, Shu Sin
    clan: Gear Chronicle
    race: Gearoid
    grade: 0
    power: 5000
    shield: 5000
    trigger: draw
  - name: Stomach Clock Gear Rabbit
    clan: Gear Chronicle
    race: Gear Beast
    grade: 0
    power: 5000
    shield: 10000
    trigger: stand
  - name: Steam Maiden, Uluru
    clan: Gear Chronicle
    race: Gearoid
    grade: 0
    power: 5000
    shield: 10000
    trigger: heal
  - name: Luckypot Dracokid
    clan: Gear Chronicle
    race: Gear Dragon
    grade: 0
    power: 4000
    shield: 5000
    trigger: draw
    abilities:
      - when: act
        from: rear_guard
        cost: [to_soul: self]
        do:
          - modify: {pick: 1, up_to: true, side: me, clan: Gear Chronicle}
            power: 3000
