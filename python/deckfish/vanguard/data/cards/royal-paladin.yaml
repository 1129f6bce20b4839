# Royal Paladin. Names and numbers are the publisher's; the abilities are our statement of them in the card language.
format: 1
game: vanguard
cards:
  - name: Shrouded Divine Knight, Gablade
    type: G unit
    clan: Royal Paladin
    race: Human
    grade: 4
    power: 15000
    abilities:
      - when: hits
        from: vanguard
        against: vanguard
        do:
          - call: {pick: 1, zone: deck, grade: ">= 2"}
          - shuffle
  - name: Blue Sky Knight, Altmile
    clan: Royal Paladin
    race: Human
    grade: 3
    power: 11000
    abilities:
      - when: always
        from: vanguard
        generation_break: 2
        while: my_turn
        do: [{modify: {zone: front_row, side: me}, power: 5000}]
      - when: strides
        from: vanguard
        if: my_turn
        cost: [counter_blast: 1]
        do:
          - call: {pick: 2, up_to: true}
          - modify: {pick: 2, up_to: true, side: me}
            power: 5000
  - name: Aurashooter Dragon
    clan: Royal Paladin
    race: Cosmo Dragon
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
        do:
          - call: {pick: 1, zone: deck, grade: ">= 2"}
          - shuffle
  - name: Profound Sage, Kunron
    clan: Royal Paladin
    race: Giant
    grade: 3
    power: 10000
    abilities:
      - when: attacks
        cost: [counter_blast: 1]
        do: [{modify: self, power: 3000, until: battle}]
  - name: Absolute Blade Knight, Livarot
    clan: Royal Paladin
    race: Human
    grade: 2
    power: 10000
    shield: 5000
  - name: Knight of Twin Sword
    clan: Royal Paladin
    race: Human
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
        do:
          - call: {pick: 1, zone: deck, grade: 2, not: {name: self}}
          - shuffle
  - name: Transmigration Knight, Brede
    clan: Royal Paladin
    race: Human
    grade: 2
    power: 9000
    shield: 5000
    abilities:
      - when: attacks
        from: rear_guard
        generation_break: 1
        against: vanguard
        do: [{modify: self, power: 3000, until: battle}]
  - name: Mithrilguard Lion
    clan: Royal Paladin
    race: High Beast
    grade: 2
    power: 8000
    shield: 5000
    abilities:
      - when: intercepts
        from: guardian
        do: [{modify: self, shield: 5000, until: battle}]
  - name: Lunar Crescent Knight, Felax
    clan: Royal Paladin
    race: Human
    grade: 1
    power: 8000
    shield: 5000
  - name: Archer of Heaven's Tower
    clan: Royal Paladin
    race: Human
    grade: 1
    power: 7000
    shield: 5000
    abilities:
      - when: attacks
        from: rear_guard
        generation_break: 1
        against: vanguard
        do: [{modify: self, power: 3000, until: battle}]
  - name: Knight of Steel Wing
    clan: Royal Paladin
    race: Human
    grade: 1
    power: 6000
    shield: 5000
    abilities:
      - when: attacked
        do: [{modify: self, power: 5000, until: battle}]
  - name: Milky Way Unicorn
    clan: Royal Paladin
    race: High Beast
    grade: 1
    power: 6000
    shield: 5000
    abilities:
      - when: boosts
        from: rear_guard
        generation_break: 1
        against: vanguard
        do: [{modify: {zone: boosted}, power: 4000, until: battle}]
  - name: Rainbow Guardian
    clan: Royal Paladin
    race: Elf
    grade: 1
    power: 6000
    keywords: [Perfect Guard]
  - name: Shining Knight, Millius
    clan: Royal Paladin
    race: Human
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
          - call: {pick: 1, zone: deck, grade: 2}
          - shuffle
  - name: Burning Mane Lion
    clan: Royal Paladin
    race: High Beast
    grade: 0
    power: 5000
    shield: 10000
    trigger: critical
  - name: Pixy Assault Captain
    clan: Royal Paladin
    race: Sylph
    grade: 0
    power: 5000
    shield: 5000
    trigger: draw
  - name: Knight of Festival
    clan: Royal Paladin
    race: Human
    grade: 0
    power: 5000
    shield: 10000
    trigger: stand
  - name: Healing Pegasus
    clan: Royal Paladin
    race: High Beast
    grade: 0
    power: 5000
    shield: 10000
    trigger: heal
  - name: Margal
    clan: Royal Paladin
    race: High Beast
    grade: 0
    power: 4000
    shield: 5000
    trigger: draw
    abilities:
      - when: act
        from: rear_guard
        cost: [to_soul: self]
        do:
          - modify: {pick: 1, up_to: true, side: me, clan: Royal Paladin}
            power: 3000
