# The cards of trial decks TD01, TD02, TD03 and TD07. Names and numbers are the publisher's;
# the abilities are our statement of them in the card language.
format: 1
game: buddyfight
cards:

  # TD01
  - name: Gigant Sword Dragon
    type: monster
    world: Dragon World
    attributes: [Armordragon, Red Dragon]
    size: 3
    power: 8000
    critical: 4
    defense: 8000
    cost: [pay_gauge: 3]
  - name: Jamadhar Dragon
    type: monster
    world: Dragon World
    attributes: [Armordragon, Green Dragon]
    size: 2
    power: 8000
    critical: 2
    defense: 4000
  - name: Rising Flare Dragon
    type: monster
    world: Dragon World
    attributes: [Armordragon, Red Dragon]
    size: 2
    power: 5000
    critical: 2
    defense: 4000
    cost: [pay_gauge: 2]
    abilities:
      - when: enters
        do: [destroy: {target: 1, side: opponent, type: monster, size: <= 2}]
  - name: Extreme Sword Dragon
    type: monster
    world: Dragon World
    attributes: [Armordragon, Red Dragon]
    size: 2
    power: 5000
    critical: 3
    defense: 4000
  - name: Thousand Rapier Dragon
    type: monster
    world: Dragon World
    attributes: [Armordragon, White Dragon]
    size: 1
    power: 5000
    critical: 2
    defense: 1000
  - name: Bear-Trap Fang Dragon
    type: monster
    world: Dragon World
    attributes: [Armordragon, Red Dragon]
    size: 1
    power: 4000
    critical: 2
    defense: 2000
  - name: Systemic Dagger Dragon
    type: monster
    world: Dragon World
    attributes: [Armordragon]
    size: 1
    power: 3000
    critical: 2
    defense: 3000
  - name: Bronze Shield Dragon
    type: monster
    world: Dragon World
    attributes: [Armordragon, Green Dragon]
    size: 1
    power: 2000
    critical: 1
    defense: 6000
  - name: Dragonic Grimoire
    type: spell
    world: Dragon World
    attributes: [Golden Dragon, Draw]
    if: {my_life: <= 5}
    limit: once a turn by name
    do:
      - discard: {zone: hand}
      - draw: 3
  - name: Dragon Breath
    type: spell
    world: Dragon World
    attributes: [Dragon]
    keywords: [Counter]
    cost: [pay_gauge: 1]
    do: [destroy: {target: 1, type: monster, power: <= 4000}]
  - name: Dragoenergy
    type: spell
    world: Dragon World
    attributes: [Dragon]
    keywords: [Counter, Multi Cast]
    do:
      - modify: {target: 1, zone: battle, attribute: Armordragon}
        power: 3000
        defense: 3000
        grant: [Counterattack]
        until: battle
  - name: Green Dragon Shield
    type: spell
    world: Dragon World
    attributes: [Green Dragon, Defense]
    keywords: [Counter]
    if: [opponent_turn, in_attack, my_center_empty]
    do: [nullify_attack, gain_life: 1]
  - name: Dragonblade, Dragobrave
    type: item
    world: Dragon World
    attributes: [Dragon, Weapon]
    power: 5000
    critical: 3
    cost: [discard: {pick: 1}, pay_gauge: 1]
  - name: Dragonblade, Dragofearless
    type: item
    world: Dragon World
    attributes: [Dragon, Weapon]
    power: 3000
    critical: 2
  - name: Gargantua Punisher!!
    type: impact
    world: Dragon World
    attributes: [Dragon]
    keywords: [Cannot Be Nullified]
    cost: [pay_gauge: 4]
    if: [opponent_life: <= 4, my_center_empty, opponent_center_empty]
    do:
      - damage: 4
        cannot_be_reduced: true
  - name: My Buddy!
    type: monster
    world: [Dragon World, Danger World]
    attributes: [Buddy]
    size: 1
    power: 1000
    critical: 1
    defense: 1000
    keywords: [Stand In]
  - name: Dragon World
    type: flag
    allows: [Dragon World, Generic]

  # TD02
  - name: Armorknight Black Drake
    type: monster
    world: Danger World
    attributes: [Armorknight]
    size: 3
    power: 9000
    critical: 4
    defense: 8000
    cost: [pay_gauge: 3]
  - name: Armorknight Griffin
    type: monster
    world: Danger World
    attributes: [Armorknight]
    size: 2
    power: 7000
    critical: 3
    defense: 3000
  - name: Armorknight Cerberus
    type: monster
    world: Danger World
    attributes: [Armorknight]
    size: 2
    power: 5000
    critical: 2
    defense: 5000
    keywords: [Soulguard]
    abilities:
      - when: act
        do: [to_soul: {target: 1, type: monster, attribute: Armorknight, size: <= 1}]
      - when: act
        cost: [drop: {pick: 1, zone: own_soul}]
        do: [destroy: {target: 1, side: opponent, type: monster}]
  - name: Armorknight Minotaur
    type: monster
    world: Danger World
    attributes: [Armorknight]
    size: 2
    power: 5000
    critical: 3
    defense: 5000
  - name: Armorknight Ogre
    type: monster
    world: Danger World
    attributes: [Armorknight]
    size: 1
    power: 5000
    critical: 2
    defense: 3000
  - name: Armorknight Hellhound
    type: monster
    world: Danger World
    attributes: [Armorknight]
    size: 1
    power: 5000
    critical: 1
    defense: 6000
  - name: Armorknight Wizard
    type: monster
    world: Danger World
    attributes: [Armorknight]
    size: 1
    power: 3000
    critical: 2
    defense: 5000
  - name: Armorknight Eagle
    type: monster
    world: Danger World
    attributes: [Armorknight]
    size: 0
    power: 4000
    critical: 1
    defense: 1000
  - name: Crimson Slash
    type: spell
    world: Danger World
    attributes: [Battle Aura]
    cost: [pay_gauge: 1]
    if: my_center_empty
    do: [destroy: {target: 1, type: monster, size: 1..2}]
  - name: Survival Chance
    type: spell
    world: Danger World
    attributes: [Battle Aura]
    cost: [pay_gauge: 1]
    if: {my_life: <= 5}
    limit: once a turn by name
    do: [draw: 2]
  - name: Battle Aura Circle
    type: spell
    world: Danger World
    attributes: [Battle Aura]
    keywords: [Counter]
    if: [opponent_turn, in_attack, my_center_empty]
    do: [nullify_attack]
  - name: Invigorating Breath
    type: spell
    world: Danger World
    attributes: [Battle Aura]
    if: [exists: {side: me, zone: item, attribute: Weapon}, my_center_empty]
    do:
      - gain_life: {difference: [4, count: {zone: drop, name: self}]}
  - name: Hysteric Spear
    type: item
    world: Danger World
    attributes: [Battle Aura, Weapon]
    power: 5000
    critical: 2
    keywords: [Penetrate]
    cost: [pay_gauge: 2]
  - name: Boulder Piercing Spear
    type: item
    world: Danger World
    attributes: [Battle Aura, Weapon]
    power: 3000
    critical: 2
  - name: Drill Bunker!!
    type: impact
    world: Danger World
    attributes: [Battle Aura]
    cost: [pay_gauge: 2]
    if: my_center_empty
    do:
      - modify: {target: 1, side: me, attribute: Weapon, as: weapon}
        power: 4000
        critical: 2
        grant: [Penetrate]
      - attack_with: weapon
  - name: Danger World
    type: flag
    allows: [Danger World, Generic]

  # TD03
  - name: Jackknife "Thunder Storm"
    type: monster
    world: Dragon World
    attributes: [Armordragon, Green Dragon]
    size: 2
    power: 6000
    critical: 3
    defense: 6000
    keywords: [Soulguard]
    cost: [pay_gauge: 1]
    on_top_of: {name_has: Jackknife}
    abilities:
      - when: act
        if: {exists: {card: self, zone: [left, right]}}
        cost: [pay_life: 2]
        do: [destroy: {target: 1, side: opponent, type: monster}]
  - name: Jackknife "Dispersal"
    type: monster
    world: Dragon World
    attributes: [Armordragon, Green Dragon]
    size: 2
    power: 6000
    critical: 3
    defense: 5000
    keywords: [Soulguard]
    cost: [pay_gauge: 1]
    on_top_of: {name_has: Jackknife}
    abilities:
      - when: always
        from: [left, right]
        do:
          - modify: self
            grant: [Penetrate]
  - name: Gust Charging Dragon
    type: monster
    world: Dragon World
    attributes: [Armordragon, Black Dragon]
    size: 2
    power: 6000
    critical: 3
    defense: 3000
  - name: Jackknife Dragon
    type: monster
    world: Dragon World
    attributes: [Armordragon, Green Dragon]
    size: 2
    power: 5000
    critical: 3
    defense: 6000
    cost: [pay_gauge: 1]
    abilities:
      - when: act
        cost: [pay_gauge: 2]
        do:
          - call: {pick: 1, zone: deck, type: monster, name_has: Jackknife}
            on_top_of: self
  - name: Hammer Mace Dragon
    type: monster
    world: Dragon World
    attributes: [Armordragon, Green Dragon]
    size: 2
    power: 3000
    critical: 3
    defense: 6000
  - name: Zantetsunodachi Dragon
    type: monster
    world: Dragon World
    attributes: [Armordragon, Green Dragon]
    size: 1
    power: 5000
    critical: 1
    defense: 4000
  - name: Grave Horn Dragon
    type: monster
    world: Dragon World
    attributes: [Armordragon, Green Dragon]
    size: 1
    power: 4000
    critical: 2
    defense: 2000
  - name: Slashknife Dragon
    type: monster
    world: Dragon World
    attributes: [Armordragon, Black Dragon]
    size: 1
    power: 3000
    critical: 1
    defense: 2000
    abilities:
      - when: act
        cost: [pay_gauge: 1]
        do:
          - modify: self
            grant: [Shadow Dive]
  - name: Latale Shield Dragon
    type: monster
    world: Dragon World
    attributes: [Armordragon, Red Dragon]
    size: 1
    power: 2000
    critical: 2
    defense: 4000
  - name: Jackknife Braveheart
    type: spell
    world: Dragon World
    attributes: [Dragon]
    cost: [pay_gauge: 2]
    do: [to_hand: {pick: 1, zone: deck, name_has: Jackknife}]
  - name: Dragon Flame
    type: spell
    world: Dragon World
    attributes: [Dragon, Red Dragon]
    do: [destroy: {target: 1, type: monster, power: <= 5000}]
  - name: Dragonic Charge
    type: spell
    world: Dragon World
    attributes: [Dragon]
    keywords: [Counter]
    do: [gain_gauge: 2]
  - name: Dragonic Punisher
    type: impact
    world: Dragon World
    attributes: [Dragon]
    cost: [pay_gauge: 4, pay_life: 2]
    if: [opponent_life: <= 4, exists: {side: me, type: monster, attribute: Armordragon, size: ">= 2"}]
    do: [damage: 4]

  # TD07
  - name: Champion Wrestler Asmodai
    type: monster
    world: Magic World
    attributes: [72 Pillars]
    size: 3
    power: 9000
    critical: 2
    defense: 1000
    keywords: [Double Attack]
    cost: [pay_gauge: 2]
    abilities:
      - when: enters
        do:
          - discard: {pick: all, up_to: true, as: discarded}
          - destroy: {pick: {count: discarded}, side: opponent}
  - name: Dance! Asmodai
    type: monster
    world: Magic World
    attributes: [72 Pillars]
    size: 2
    power: 6000
    critical: 2
    defense: 1000
    cost: [pay_gauge: 1]
    abilities:
      - when: enters
        do: [draw: 1]
  - name: Fallen Angel of Rage, Beleth
    type: monster
    world: Magic World
    attributes: [72 Pillars]
    size: 2
    power: 4000
    critical: 3
    defense: 3000
  - name: Demon Realm Death Metal, Valefar
    type: monster
    world: Magic World
    attributes: [72 Pillars]
    size: 1
    power: 5000
    critical: 1
    defense: 3000
  - name: Let's Play! Asmodai
    type: monster
    world: Magic World
    attributes: [72 Pillars]
    size: 1
    power: 5000
    critical: 1
    defense: 1000
    abilities:
      - when: enters
        if: {exists: {zone: drop, name_has: Asmodai}}
        do: [gain_life: 1]
  - name: Fallen Angel, Paimon
    type: monster
    world: Magic World
    attributes: [72 Pillars]
    size: 1
    power: 4000
    critical: 2
    defense: 1000
  - name: Demon Realm Warrior, Zepar
    type: monster
    world: Magic World
    attributes: [72 Pillars]
    size: 1
    power: 2000
    critical: 2
    defense: 3000
  - name: Event Producer Aym
    type: monster
    world: Magic World
    attributes: [72 Pillars]
    size: 1
    power: 2000
    critical: 1
    defense: 6000
  - name: Oops!
    type: spell
    world: Magic World
    attributes: [Magic Power]
    keywords: [Counter]
    cost: [pay_gauge: 2]
    do: [to_hand: {target: 1}]
  - name: Key of Solomon, First Volume
    type: spell
    world: Magic World
    attributes: [Magic Power]
    keywords: [Counter]
    do: [gain_gauge: 2]
  - name: Speed Summon
    type: spell
    world: Magic World
    attributes: [Summon]
    keywords: [Counter]
    if: opponent_turn
    do:
      - call: {target: 1, as: called}
        paying: true
      - modify: called
        power: 2000
        defense: 2000
  - name: Nice one!
    type: spell
    world: Magic World
    attributes: [Magic Power]
    cost: [pay_gauge: 1]
    limit: once a turn by name
    do: [draw: 2]
  - name: Solomon's Shield
    type: spell
    world: Magic World
    attributes: [Magic Power, Defense]
    keywords: [Counter]
    if: [opponent_turn, in_attack]
    do:
      - if: {not: link_attack}
        then: [nullify_attack]
  - name: Chillax!
    type: spell
    world: Magic World
    attributes: [Defense]
    keywords: [Counter]
    cost: [pay_gauge: 1]
    do: [reduce_damage: all, gain_life: 1]
  - name: I'm Wicked!
    type: spell
    world: Magic World
    attributes: [Enhance]
    keywords: [Set]
    cost: [pay_gauge: 1]
    if: {not: {exists: {side: me, name: self}}}
    abilities:
      - when: always
        do:
          - modify: {side: me, zone: center, attribute: 72 Pillars}
            power: 2000
            defense: 2000
  - name: Gunrod, Bechstein
    type: item
    world: Magic World
    attributes: [Weapon]
    power: 3000
    critical: 1
    cost: [pay_gauge: 1]
    abilities:
      - when: act
        cost: [rest: self]
        do: [damage: 1]
  - name: Asmodai Eternal Rolling Back-drop!
    type: impact
    world: Magic World
    attributes: [72 Pillars]
    cost: [pay_gauge: 3]
    do:
      - reveal: 5
      - damage: {sum: [1, count: {zone: revealed, name_has: Asmodai}]}
      - to_deck_bottom: {zone: revealed}
        in_chosen_order: true
  - name: Magic World
    type: flag
    allows: [Magic World, Generic]
