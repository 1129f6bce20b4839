# Our second fighter takes over a Royal Paladin field. Neo Nectar's triggers need a Neo Nectar unit.
game: relay
turn: 9
phase: ride
to_move: us
players:
  us:
    decklist: [royal-paladin, neo-nectar, gear-chronicle]
    fighter: 2
    vanguard: Profound Sage, Kunron
    front_left: Knight of Twin Sword
    back_center: Archer of Heaven's Tower
    hand:
      - Ranunculus Flower Maiden, Ahsha
      - 2 Grace Knight
      - Coral Berry Squire
      - 100% Orange
      - Fairy Light Dragon
      - Jungle Lord Dragon
    damage: [Margal, Burning Mane Lion, Mithrilguard Lion, 2 Knight of Steel Wing]
    soul: ["Shining Knight, Millius", Milky Way Unicorn, "Absolute Blade Knight, Livarot"]
    drop: [2 Healing Pegasus, Knight of Festival]
    g_face_up: ["Shrouded Divine Knight, Gablade"]
  them:
    decklist: [kagero, link-joker, angel-feather]
    fighter: 1
    vanguard: {card: Dragonic Overlord, rested: true}
    front_right: Burning Horn Dragon
    back_center: {card: "Embodiment of Armor, Bahr", rested: true}
    hand: [Protect Orb Dragon, 3 unknown]
    damage: 4
    soul: 3
    drop: 3
