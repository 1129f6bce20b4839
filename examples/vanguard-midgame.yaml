# Both vanguards are grade 3. Ride, stride, or keep the cards for guarding?
game: vanguard
turn: 7
phase: ride
to_move: me
players:
  me:
    decklist: royal-paladin
    vanguard: Blue Sky Knight, Altmile
    front_left: Knight of Twin Sword
    back_left: Archer of Heaven's Tower
    back_center: Shining Knight, Millius
    hand: ["Profound Sage, Kunron", Mithrilguard Lion, Milky Way Unicorn, Rainbow Guardian, Healing Pegasus]
    damage: [Margal, Burning Mane Lion, Knight of Steel Wing]
    soul: ["Lunar Crescent Knight, Felax", "Absolute Blade Knight, Livarot"]
    drop: [Knight of Festival, Burning Mane Lion]
  rival:
    decklist: gear-chronicle
    vanguard: {card: Chronojet Dragon, rested: true}
    front_right: {card: Smokegear Dragon, rested: true}
    back_center: {card: Gunnergear Dracokid, rested: true}
    hand: ["Steam Battler, Dadasig", 3 unknown]
    damage: [Masergear Dragon, Smithereen Colossus, "Steam Maiden, Uluru", Brasswing Dragon]
    soul: [Masergear Dragon, Twinmaser Dragon]
    drop: [Stomach Clock Gear Rabbit, Luckypot Dracokid]
