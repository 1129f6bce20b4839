# Their vanguard attacks mine at 19,000, with a column still to come. I am on four damage. Do I guard?
game: vanguard
turn: 8
phase: battle
to_move: me
active: rival
battle: {attacker: vanguard, booster: back_center, target: vanguard, power: 19000}
players:
  me:
    decklist: royal-paladin
    vanguard: Blue Sky Knight, Altmile
    front_left: Mithrilguard Lion
    back_center: Archer of Heaven's Tower
    hand: [Rainbow Guardian, Healing Pegasus, Burning Mane Lion, Knight of Steel Wing, Aurashooter Dragon]
    damage: [Margal, Knight of Festival, 2 unknown]
    soul: 3
    drop: 3
  rival:
    decklist: kagero
    vanguard: Dragonic Overlord
    back_center: Embodiment of Armor, Bahr
    front_right: Burning Horn Dragon
    back_right: Dragon Monk, Gojo
    hand: 3
    damage: 4
    soul: 3
    drop: ["2 Dragon Dancer, Monica", "Lizard Soldier, Ganlu"]
