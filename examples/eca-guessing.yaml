# E.C.A., the last round but one: a position whose best play is a mix.
#
# Each player has one movement card left, so both know where a reveal leads: Down for me, Up for the
# rival. If just one of us moves, we share a row and my attack wins next round. If both move, or neither,
# the rival wins on Gauge at the round limit. Any fixed choice loses to a rival who expects it.
format: 1
game: eca
turn: 29
phase: move
to_move: me
priority: me

players:
  me:
    gauge: 2
    hero: {card: Inferno Marshal, at: c1, health: 7}
    revealed: {forward: 3, back: 3, up: 3, down: 2}
    unseen: {}

  rival:
    gauge: 4
    hero: {card: Rivet Cadet, at: d2, health: 1}
    heroes: [Rivet Cadet, Forge Warden, Citadel Engine]
    revealed: {forward: 3, back: 3, up: 2, down: 3}
    unseen: {}
