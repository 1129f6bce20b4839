# I am attacked. Spend the shield on this attack, or keep it for the next?
format: 1
game: buddyfight
turn: 6
phase: attack
to_move: me
active: rival
battle: {attackers: [left], target: fighter}
players:
  me:
    decklist: td01-dragon
    life: 5
    gauge: 2
    hand: [Green Dragon Shield, Extreme Sword Dragon, Dragon Breath]
    left: Thousand Rapier Dragon
    item: Dragonblade, Dragofearless
    drop: [Jamadhar Dragon, Bronze Shield Dragon, Systemic Dagger Dragon]
  rival:
    decklist: td02-danger
    life: 5
    gauge: 3
    hand: 2
    left: Armorknight Wizard
    right: Armorknight Minotaur
    drop: [Armorknight Ogre, Armorknight Eagle, Crimson Slash]
