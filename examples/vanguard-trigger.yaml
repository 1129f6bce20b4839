# My first drive check is a critical, and they have guarded to 26,000. Where does the trigger go?
game: vanguard
turn: 9
phase: battle
to_move: me
battle:
  attacker: vanguard
  booster: back_center
  power: 19000
  guardians: ["Steam Battler, Dadasig", Masergear Dragon]
  drive_check: Demonic Dragon Mage, Rakshasa
  checks_left: 1
players:
  me:
    decklist: kagero
    vanguard: Dragonic Overlord
    back_center: Embodiment of Armor, Bahr
    front_left: Burning Horn Dragon
    back_left: Dragon Monk, Gojo
    hand: [Protect Orb Dragon, "Dragon Monk, Genjo"]
    damage: 4
    soul: 3
    drop: 4
  rival:
    decklist: gear-chronicle
    vanguard: Chronojet Dragon
    back_center: Brasswing Dragon
    hand: 2
    damage: 4
    soul: 3
    drop: 5
