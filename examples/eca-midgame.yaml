# E.C.A., round 5: both heroes share a row, and each player has mined the other zone.
format: 1
game: eca
turn: 5
phase: plan
to_move: me
priority: me

players:
  me:
    decklist: ember-lancers
    gauge: 17
    hero: {card: Spark Runner, at: b2, health: 4, weapon: {card: Magma Pike, bullets: 1}}
    hand: [Flare Sweep, Afterburner, Hook and Haul, Coolant Cache]
    face_down: {e1: Flash Mine}
    bin: [Lance Thrust, Beachhead, 2 unknown]
    revealed: [up, down]
    burned: 2

  rival:
    decklist: null-syndicate
    gauge: 16
    hero: {card: Static Courier, at: e2, health: 5}
    hand: 4
    face_down:
      f2: unknown
      b1: {card: unknown, paid: 1}
    face_up: {d3: Sniffer Node}
    bin: [Ghost Step, Loaded Packet, Sinkhole, Botnet]
    revealed: [forward, up]
    burned: 2
