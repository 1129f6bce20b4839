"""The most that one way of playing achieves with no sight of a hidden card, by trying them all."""

from itertools import product
from math import prod

from deckfish.solving.solve import solver_of
from tests.search.brute_force import TooLarge

MOST_PLANS = 200


class BlindForce:
    """States that look alike to the viewer get one move. A plan's worth is its chance in each of them."""

    def __init__(self, position, most_steps):
        snapshot = position._canonical
        self.referee, self.start, self.viewer = snapshot.match.referee, snapshot.record, snapshot.viewer
        self.rules = solver_of(snapshot, 2**20, to_knockout=True, shortcuts=False)
        self.known, self.steps_left = {}, most_steps

    def value(self):
        return max(self.plans((self.start,)))[0]

    def plans(self, states):
        """The worth of every plan that no other beats in all the states."""
        if states not in self.known:
            found = {plan for move in self.referee.legal_moves(states[0]) for plan in self.plans_after(states, move)}
            self.known[states] = [
                plan
                for plan in found
                if not any(other != plan and all(map(float.__ge__, other, plan)) for other in found)
            ]
        return self.known[states]

    def plans_after(self, states, move):
        trees, looks = [self.tree(state, move, ()) for state in states], {}
        for state in sorted({leaf for tree in trees for leaf in leaves(tree)}):
            looks.setdefault(self.referee.conceal(state, self.viewer), []).append(state)
        groups = [tuple(group) for group in looks.values()]
        if prod(len(self.plans(group)) for group in groups) > MOST_PLANS:
            raise TooLarge
        for choice in product(*map(self.plans, groups)):
            values = {
                state: value for pair in zip(groups, choice, strict=True) for state, value in zip(*pair, strict=True)
            }
            yield tuple(round(worth(tree, values), 12) for tree in trees)

    def tree(self, state, move, past):
        """Up to the viewer's next decisions: a dict of chances, a list of replies, a state or a result."""
        self.steps_left -= 1
        result = self.rules.play(state, move, past)
        if self.steps_left < 0 or result is None:
            raise TooLarge
        if isinstance(result, tuple):
            return {each: (share, self.tree(state, move, (*past, each))) for each, share in result[1].items()}
        if isinstance(result, bytes) and self.referee.status(result)[0] != self.viewer:
            return [self.tree(result, reply, ()) for reply in self.referee.legal_moves(result)]
        return result


def leaves(tree):
    if isinstance(tree, bytes):
        yield tree
    elif not isinstance(tree, float):
        for branch in tree if isinstance(tree, list) else (branch for _, branch in tree.values()):
            yield from leaves(branch)


def worth(tree, values):
    if isinstance(tree, dict):
        return sum(share * worth(branch, values) for share, branch in tree.values())
    if isinstance(tree, list):
        return min(worth(branch, values) for branch in tree)
    return values[tree] if isinstance(tree, bytes) else tree
