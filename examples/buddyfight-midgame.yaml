# Turn 5 between two trial decks. Magic World has a wall in the center; how does Jackknife get through?
format: 1
game: buddyfight
turn: 5
phase: main
to_move: me
players:
  me:
    decklist: td03-jackknife
    life: 6
    gauge: [Latale Shield Dragon, 3 unknown]
    hand: [Jackknife Dragon, Dragon Flame, Grave Horn Dragon, Green Dragon Shield, "Dragonblade, Dragofearless"]
    left: Slashknife Dragon
    drop: [Gust Charging Dragon, Zantetsunodachi Dragon]
  rival:
    decklist: td07-magic
    life: 7
    gauge: 2
    hand: 3
    left: {card: "Fallen Angel of Rage, Beleth", rested: true}
    center: Event Producer Aym
    set: [I'm Wicked!]
    drop: ["Fallen Angel, Paimon", Nice one!, Let's Play! Asmodai, Dance! Asmodai]
