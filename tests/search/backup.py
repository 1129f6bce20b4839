"""The value of a Vanguard state by the rules alone, as far as the solver's sketches."""

from deckfish.solving.solve import solver_of
from tests.search.brute_force import TooLarge

SKETCH_STEPS = 20_000


class Backup:
    """Plays every legal move by the rules alone, as far as the next states that have a sketch.

    If each sketch agrees with the sketches that follow it, then all are right, however large the turn.
    """

    def __init__(self, position):
        snapshot = position._canonical
        self.referee, self.start, self.viewer = snapshot.match.referee, snapshot.record, snapshot.viewer
        self.rules = solver_of(snapshot, 2**20, to_knockout=True, shortcuts=False)
        self.sketcher = solver_of(snapshot, 2**24, to_knockout=True)
        self.known, self.steps_left = {}, 0

    def sketched(self, state, *window):
        """Its bounds with sight, or None."""
        bounds = self.sketcher.reckon(state, SKETCH_STEPS, *window)
        return bounds and bounds[:2]

    def played(self, state):
        choose = max if self.referee.status(state)[0] == self.viewer else min
        lows, highs = zip(*(self.after(state, move, ()) for move in self.referee.legal_moves(state)), strict=True)
        return choose(lows), choose(highs)

    def after(self, state, move, past):
        self.steps_left -= 1
        if self.steps_left < 0:
            raise TooLarge
        result = self.rules.play(state, move, past)
        if isinstance(result, tuple):
            parts = [(share, self.after(state, move, (*past, outcome))) for outcome, share in result[1].items()]
            return tuple(sum(share * bounds[end] for share, bounds in parts) for end in (0, 1))
        if not isinstance(result, bytes):
            return (0, 1) if result is None else (result, result)
        if result not in self.known:
            self.known[result] = self.sketched(result) or self.played(result)
        return self.known[result]

    def walk(self, rng):
        """The decisions of one random way through the turn. It seldom passes, which would cut it short."""
        state = self.start
        while isinstance(state, bytes):
            yield state
            moves, past = self.referee.legal_moves(state), ()
            attacking = self.referee.status(state)[0] == self.viewer
            move = rng.choice(moves[:-1] if attacking and rng.random() < 0.8 and moves[:-1] else moves)
            while isinstance(result := self.rules.play(state, move, past), tuple):
                past += (rng.choice(list(result[1])),)
            state = result
