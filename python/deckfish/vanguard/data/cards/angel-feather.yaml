# Angel Feather. Names and numbers are the publisher's; the abilities are our statement of them in the card language.
format: 1
game: vanguard
cards:
  - name: Holy Seraph, Raziel
    type: G unit
    clan: Angel Feather
    race: Angel
    grade: 4
    power: 15000
    abilities:
      - when: placed
        from: vanguard
        cost: [soul_blast: 2]
        do:
          - to_deck: {zone: damage, as: returned}
          - shuffle
          - top_to_damage: {count: returned}
  - name: Mobile Ward, Healing Palace
    clan: Angel Feather
    race: Golem
    grade: 3
    power: 11000
    abilities:
      - when: hits
        generation_break: 1
        against: vanguard
        cost: [counter_blast: 1]
        do:
          - look: 3
          - to_damage: {pick: 1, zone: looked}
          - to_deck_bottom: {zone: looked}
            in_chosen_order: true
          - call: {pick: 1, zone: face_up_damage}
  - name: Accident Celestial, Batarel
    clan: Angel Feather
    race: Angel
    grade: 3
    power: 11000
    mates: ["Dosage Celestial, Asmodel", "Control Celestial, He-el"]
    abilities:
      - when: legions
        from: vanguard
        do:
          - top_to_damage: 1
          - call: {pick: 1, zone: face_up_damage, as: called}
          - if: {exists: {zone: face_up_damage, name_of: {zone: vanguard, side: me}}}
            then: [{modify: called, power: 5000}]
      - when: placed
        from: vanguard
        do:
          - look: 3
          - to_damage: {pick: 1, zone: looked}
          - drop: {zone: looked}
          - heal: {pick: 1, zone: face_up_damage}
  - name: Nurse of Broken Heart
    clan: Angel Feather
    race: Angel
    grade: 2
    power: 9000
    shield: 5000
    abilities:
      - when: put_into_damage
        of: {zone: damage, side: me}
        from: rear_guard
        generation_break: 1
        do:
          - {modify: self, power: 2000}
          - {modify: {pick: 1, zone: vanguard, side: me}, power: 2000}
  - name: Black Slice, Harut
    clan: Angel Feather
    race: Angel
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
          - look: 2
          - to_damage: {pick: 1, zone: looked}
          - to_deck_bottom: {zone: looked}
          - call: {pick: 1, zone: face_up_damage}
  - name: Control Celestial, He-el
    clan: Angel Feather
    race: Angel
    grade: 2
    power: 9000
    shield: 5000
    abilities:
      - when: attacks
        from: rear_guard
        against: vanguard
        if: {exists: {zone: vanguard, side: me, name_has: Celestial}}
        do:
          - {modify: self, power: 2000, until: battle}
          - if: {exists: {zone: face_up_damage, name_of: {zone: vanguard, side: me}}}
            then:
              - give: self
                ability: {when: hits, from: rear_guard, do: [counter_charge: 1, soul_charge: 1]}
                until: battle
  - name: Black Pain, Marut
    clan: Angel Feather
    race: Angel
    grade: 1
    power: 8000
    shield: 5000
  - name: Thousand Ray Pegasus
    clan: Angel Feather
    race: High Beast
    grade: 1
    power: 7000
    shield: 5000
    abilities:
      - when: put_into_damage
        of: {zone: damage, side: me}
        if: {exists: {zone: vanguard, side: me, clan: Angel Feather}}
        do: [{modify: self, power: 2000}]
  - name: Nurse-cap Dalmatian
    clan: Angel Feather
    race: High Beast
    grade: 1
    power: 7000
    shield: 5000
    abilities:
      - when: boosts
        from: rear_guard
        generation_break: 1
        do:
          - modify: {zone: boosted}
            power: {product: [1000, {count: {zone: face_up_damage}}]}
            until: battle
  - name: Doctoroid Premas
    clan: Angel Feather
    race: Workeroid
    grade: 1
    power: 7000
    shield: 5000
    abilities:
      - when: placed
        of: {zone: rear_guard, side: me, other: true}
        came_from: damage
        from: face_up_damage
        generation_break: 1
        cost: [counter_blast: 1]
        do:
          - top_to_damage: 1
          - call: {card: self, zone: face_up_damage}
  - name: Black Record, Israfil
    clan: Angel Feather
    race: Angel
    grade: 1
    power: 6000
    keywords: [Sentinel]
    abilities:
      - when: placed
        from: guardian
        came_from: hand
        cost: [discard: 1]
        do:
          - if: vanguard_attacked
            then: [{modify: {zone: attacked, side: me}, grant: cannot be hit, until: battle}]
          - if: {exists: {zone: drop, name: self}}
            then: [counter_charge: 1]
  - name: Black Candle, Azrail
    clan: Angel Feather
    race: Angel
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
          - top_to_damage: 1
          - to_hand: {pick: 1, zone: face_up_damage}
  - name: Nurse of Danger Heart
    clan: Angel Feather
    race: Angel
    grade: 0
    power: 5000
    shield: 10000
    trigger: critical
  - name: MRI Angel
    clan: Angel Feather
    race: Angel
    grade: 0
    power: 5000
    shield: 5000
    trigger: draw
  - name: Aurora Ribbon Pigeon
    clan: Angel Feather
    race: High Beast
    grade: 0
    power: 5000
    shield: 10000
    trigger: stand
  - name: Doctoroid Refros
    clan: Angel Feather
    race: Workeroid
    grade: 0
    power: 4000
    shield: 10000
    trigger: stand
    abilities:
      - when: act
        from: rear_guard
        generation_break: 1
        cost: [counter_blast: 1, to_deck_top: self]
        do:
          - to_deck: {pick: 2, up_to: true, zone: damage, as: returned}
          - shuffle
          - top_to_damage: {count: returned}
          - draw: 1
  - name: Nurse of Sweet Heart
    clan: Angel Feather
    race: Angel
    grade: 0
    power: 5000
    shield: 10000
    trigger: heal
