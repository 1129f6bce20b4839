# Kagero. Names and numbers are the publisher's; the abilities are our statement of them in the card language.
format: 1
game: vanguard
cards:
  - name: Divine Dragon Knight, Mahmud
    type: G unit
    clan: Kagero
    race: Human
    grade: 4
    power: 15000
    abilities:
      - when: hits
        from: vanguard
        against: vanguard
        do: [retire: {pick: 1, side: opponent}]
  - name: Dragonic Overlord
    clan: Kagero
    race: Flame Dragon
    grade: 3
    power: 11000
    abilities:
      - when: always
        while: {not: {exists: {side: me, other: true, clan: Kagero}}}
        do: [{modify: self, power: -2000}]
      - when: act
        cost: [counter_blast: 3]
        do:
          - {modify: self, power: 5000, lose: twin drive}
          - give: self
            ability: {when: hits, against: rear_guard, do: [stand: self]}
  - name: Dragonic Blademaster
    clan: Kagero
    race: Flame Dragon
    grade: 3
    power: 11000
    abilities:
      - when: always
        from: vanguard
        generation_break: 2
        while:
          - my_turn
          - count: {zone: rear_guard, side: me}
            is: {at_least: {sum: [1, {count: {zone: rear_guard, side: opponent}}]}}
        do: [{modify: self, power: 5000, critical: 1}]
      - when: strides
        from: vanguard
        if: my_turn
        cost: [counter_blast: 1]
        do: [retire: {pick: 1, side: opponent}]
  - name: Dragon Monk, Goku
    clan: Kagero
    race: Warbeast
    grade: 3
    power: 10000
    abilities:
      - when: drive_checked
        of: {zone: trigger_zone, side: me, grade: 3, clan: Kagero}
        from: vanguard
        do: [retire: {pick: 1, side: opponent, grade: <= 1}]
  - name: Dragon Knight, Nehalem
    clan: Kagero
    race: Human
    grade: 2
    power: 10000
    shield: 5000
  - name: Berserk Dragon
    clan: Kagero
    race: Flame Dragon
    grade: 2
    power: 9000
    shield: 5000
    abilities:
      - when: placed
        if: {exists: {zone: vanguard, side: me, clan: Kagero}}
        cost: [counter_blast: 2]
        do: [retire: {pick: 1, side: opponent, grade: <= 2}]
  - name: Burning Horn Dragon
    clan: Kagero
    race: Flame Dragon
    grade: 2
    power: 9000
    shield: 5000
    abilities:
      - when: attacks
        from: rear_guard
        if: {exists: {zone: vanguard, side: me, name_has: Overlord}}
        do: [{modify: self, power: 3000, until: battle}]
  - name: Twilight Arrow Dragon
    clan: Kagero
    race: Flame Dragon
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
        do: [retire: {pick: 1, side: opponent, grade: <= 2}]
  - name: Embodiment of Armor, Bahr
    clan: Kagero
    race: Demon
    grade: 1
    power: 8000
    shield: 5000
  - name: Dragon Monk, Gojo
    clan: Kagero
    race: Gillman
    grade: 1
    power: 7000
    shield: 5000
    abilities:
      - when: act
        cost: [rest: self, discard: 1]
        do: [draw: 1]
  - name: Flame of Hope, Aermo
    clan: Kagero
    race: Salamander
    grade: 1
    power: 6000
    shield: 5000
    abilities:
      - when: hits
        of: {zone: boosted, side: me}
        from: rear_guard
        while: {exists: {card: self, zone: boosting}}
        cost: [discard: 1]
        do: [draw: 1]
  - name: Dragon Monk Gyokuryu
    clan: Kagero
    race: Human
    grade: 1
    power: 6000
    shield: 5000
    abilities:
      - when: retired
        of: {zone: drop, side: opponent}
        by: the other side
        from: rear_guard
        generation_break: 1
        do: [{modify: self, power: 5000}]
  - name: Protect Orb Dragon
    clan: Kagero
    race: Flame Dragon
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
  - name: Wyvernkid Ragla
    clan: Kagero
    race: Winged Dragon
    grade: 0
    power: 5000
    shield: 10000
    keywords: [Forerunner]
    abilities:
      - when: act
        from: rear_guard
        generation_break: 1
        cost: [counter_blast: 1, to_soul: self]
        do: [retire: {pick: 1, side: opponent, grade: <= 1}]
  - name: Demonic Dragon Mage, Rakshasa
    clan: Kagero
    race: Dragonman
    grade: 0
    power: 3000
    shield: 10000
    trigger: critical
    abilities:
      - when: retired
        of: {zone: drop, side: opponent}
        from: rear_guard
        while: my_main_phase
        do: [{modify: self, power: 3000}]
  - name: Dragon Dancer, Monica
    clan: Kagero
    race: Human
    grade: 0
    power: 5000
    shield: 5000
    trigger: draw
  - name: Lizard Soldier, Ganlu
    clan: Kagero
    race: Dragonman
    grade: 0
    power: 5000
    shield: 10000
    trigger: stand
  - name: Dragon Monk, Genjo
    clan: Kagero
    race: Human
    grade: 0
    power: 5000
    shield: 10000
    trigger: heal
