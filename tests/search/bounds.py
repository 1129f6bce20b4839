"""Pairs of bounds from the solver, to be compared."""

from deckfish.solving.solve import solver_of

TOLERANCE = 1e-9


def overlap(one, other):
    return max(one[0], other[0]) <= min(one[1], other[1]) + TOLERANCE


def is_exact(bounds):
    return bounds[1] - bounds[0] <= TOLERANCE


def bounds_by_move(position, shortcuts, steps):
    solver = solver_of(position._canonical, 2**24, to_knockout=True, shortcuts=shortcuts)
    solver.run(600, steps, every_move=True)
    return {move: (low, high) for move, low, high, *_ in solver.verdicts()}
