"""The rest of a turn, worked out by plain minimax and expectimax: no table, no pruning and no shortcut of a game's.

Every card but the decks is in sight. It plays through the referee, in exact fractions.
"""

from fractions import Fraction

from deckfish._native.referee import Deal, new_dealer

DEALER = new_dealer(0)


class TooLarge(Exception):
    pass


class BruteForce:
    def __init__(self, position, most_steps, *, surviving=False):
        self.match, self.record, self.viewer, _ = position._canonical
        self.referee, self.steps_left, self.surviving = self.match.referee, most_steps, surviving

    def by_move(self):
        """The value of each legal move, over all deals."""
        deals = list(self.outcomes(lambda deal: self.referee.sample(self.record, self.viewer, deal)))
        moves = self.match.legal_moves(self.record)
        return {name: sum(p * self.after(state, move) for p, state in deals) for name, move in moves.items()}

    def outcomes(self, action, forced=()):
        self.steps_left -= 1
        if self.steps_left < 0:
            raise TooLarge
        deal = Deal(DEALER, forced)
        deal.end_with_the_turn(1 << self.viewer)
        state = action(deal)
        if not deal.odds:
            yield Fraction(1), state
        for outcome, weight in deal.odds.items():
            share = Fraction(int(weight), int(sum(deal.odds.values())))
            yield from ((share * p, state) for p, state in self.outcomes(action, (*forced, outcome)))

    def after(self, state, move):
        return sum(p * self.value(each) for p, each in self.outcomes(lambda deal: self.referee.play(state, move, deal)))

    def value(self, state):
        seat, _, winners, _ = self.referee.status(state)
        if not winners:
            choose = max if seat == self.viewer else min
            return choose(self.after(state, move) for move in self.referee.legal_moves(state))
        if self.surviving:
            return int(winners & (1 << self.viewer | 128) != 0)
        return int(winners == 1 << self.viewer)
