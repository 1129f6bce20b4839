# Neo Nectar. Names and numbers are the publisher's; the abilities are our statement of them in the card language.
format: 1
game: vanguard
cards:
  - name: Flower Princess of Spring, Arborea
    type: G unit
    clan: Neo Nectar
    race: Bioroid
    grade: 4
    power: 15000
    abilities:
      - when: hits
        from: vanguard
        against: vanguard
        do:
          - choose: {pick: 1, zone: rear_guard, side: me, as: model}
          - call: {pick: 1, zone: deck, name_of: model, as: called}
          - shuffle
          - modify: called
            power: 2000
  - name: Ranunculus Flower Maiden, Ahsha
    clan: Neo Nectar
    race: Bioroid
    grade: 3
    power: 11000
    abilities:
      - when: always
        from: vanguard
        generation_break: 2
        while: my_turn
        do:
          - modify: {side: me, shares_name_with: {side: me}}
            power: 5000
      - when: strides
        from: vanguard
        if: my_turn
        cost: [counter_blast: 1]
        do:
          - choose: {pick: 1, zone: rear_guard, side: me, as: model}
          - call: {pick: 1, zone: deck, name_of: model, as: called}
          - shuffle
          - modify: called
            power: 2000
  - name: Jungle Lord Dragon
    clan: Neo Nectar
    race: Forest Dragon
    grade: 3
    power: 10000
    abilities:
      - when: attacks
        cost: [counter_blast: 1]
        do: [{modify: self, power: 3000, until: battle}]
  - name: Full Bloom Dragon
    clan: Neo Nectar
    race: Forest Dragon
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
          - look: 5
          - call: {pick: 2, up_to: true, zone: looked, name_of: {side: me}}
          - shuffle
  - name: Blossoming Maiden, Cela
    clan: Neo Nectar
    race: Bioroid
    grade: 2
    power: 10000
    shield: 5000
  - name: Grace Knight
    clan: Neo Nectar
    race: Bioroid
    grade: 2
    power: 9000
    shield: 5000
    abilities:
      - when: attacks
        from: rear_guard
        generation_break: 1
        against: vanguard
        do: [{modify: self, power: 3000, until: battle}]
  - name: Maiden of Gladiolus
    clan: Neo Nectar
    race: Bioroid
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
          - choose: {pick: 1, zone: rear_guard, side: me, other: true, as: model}
          - call: {pick: 1, zone: deck, name_of: model}
          - shuffle
  - name: Qool Qute Qiwi
    clan: Neo Nectar
    race: Dryad
    grade: 2
    power: 8000
    shield: 5000
    abilities:
      - when: intercepts
        from: guardian
        do: [{modify: self, shield: 5000, until: battle}]
  - name: Budding Maiden, Diane
    clan: Neo Nectar
    race: Bioroid
    grade: 1
    power: 8000
    shield: 5000
  - name: Coral Berry Squire
    clan: Neo Nectar
    race: Bioroid
    grade: 1
    power: 7000
    shield: 5000
    abilities:
      - when: attacks
        from: rear_guard
        generation_break: 1
        against: vanguard
        do: [{modify: self, power: 3000, until: battle}]
  - name: Gardener Elf
    clan: Neo Nectar
    race: Elf
    grade: 1
    power: 6000
    shield: 5000
    abilities:
      - when: boosts
        from: rear_guard
        generation_break: 1
        against: vanguard
        do: [{modify: {zone: boosted}, power: 4000, until: battle}]
  - name: 100% Orange
    clan: Neo Nectar
    race: Dryad
    grade: 1
    power: 6000
    keywords: [Perfect Guard]
  - name: Maiden of Safflower
    clan: Neo Nectar
    race: Bioroid
    grade: 1
    power: 6000
    shield: 5000
    abilities:
      - when: attacked
        do: [{modify: self, power: 5000, until: battle}]
  - name: Spring-Heralding Maiden, Ozu
    clan: Neo Nectar
    race: Bioroid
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
          - choose: {pick: 1, zone: rear_guard, side: me, other: true, grade: <= 2, as: model}
          - call: {pick: 1, zone: deck, name_of: model}
          - shuffle
  - name: Maiden of Dimorphotheca
    clan: Neo Nectar
    race: Bioroid
    grade: 0
    power: 5000
    shield: 10000
    trigger: critical
  - name: Heave-ho Turnip
    clan: Neo Nectar
    race: Dryad
    grade: 0
    power: 5000
    shield: 5000
    trigger: draw
  - name: Lavender Knight
    clan: Neo Nectar
    race: Bioroid
    grade: 0
    power: 5000
    shield: 10000
    trigger: stand
  - name: Fairy Light Dragon
    clan: Neo Nectar
    race: Forest Dragon
    grade: 0
    power: 5000
    shield: 10000
    trigger: heal
  - name: Maiden of Daybreak
    clan: Neo Nectar
    race: Bioroid
    grade: 0
    power: 4000
    shield: 10000
    trigger: stand
    abilities:
      - when: placed
        from: rear_guard
        generation_break: 1
        cost: [to_deck_top: self]
        do:
          - choose: {pick: 1, side: me, as: model}
          - modify: {pick: 2, up_to: true, side: me, name_of: model}
            power: 5000
          - shuffle
