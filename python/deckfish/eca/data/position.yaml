# An E.C.A. position. Edit it, then run: deckfish analyze THIS_FILE
# Write down only what you can see. `deckfish cards list eca` has the names.
# The first player listed owns columns a-c and faces f; the second owns d-f. Row 1 is at the top.
format: 1
game: eca
turn: 5         # the round
phase: plan     # setup, plan, set, effects, attack or move; a phase is entered at its start
to_move: me     # whose view this is
priority: me    # who goes first in this round
# step: abilities   # with `phase: effects`: the first three tiers are over
# step: heroes      # with `phase: move`: the allies have moved
# options: {start_gauge: 20, round_limit: 30, sd_mismatch: none}

players:
  me:
    decklist: ember-lancers   # one of `deckfish decks`, or the path of your own list
    gauge: 17
    hero: {card: Spark Runner, at: b2, health: 4, weapon: {card: Magma Pike, bullets: 1}}
    allies: []                # oldest first, each as {card: Torch Sapper, at: c1, health: 2}
    power_up:
    hand: [Flare Sweep, Afterburner, Hook and Haul, Coolant Cache]
    committed: []             # after the plan phase: the cards that have yet to resolve, in order
    face_down: {e1: Flash Mine}
    face_up: {}
    bin: [Lance Thrust, Beachhead, 2 unknown]
    revealed: [up, down]      # movement cards, since that deck was last shuffled
    burned: 2

  rival:
    decklist: null-syndicate  # leave it out, and the bundled deck that fits best is assumed
    gauge: 16
    hero: {card: Static Courier, at: e2, health: 5}   # a unit may also have an `item` and a `poison`
    hand: 4                   # a number is that many cards you have not seen
    face_down:
      f2: unknown
      b1: {card: unknown, paid: 1}   # in your zone, with the price that you saw paid
    face_up: {d3: Sniffer Node}
    bin: [Ghost Step, Loaded Packet, Sinkhole, Botnet]
    revealed: [forward, up]
    burned: 2
