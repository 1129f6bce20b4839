"""The review of a game: every step's skill and luck, and each player's totals."""

import math
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from typing import Any

from deckfish.arguments import seed_or_random, thread_count, whole_number
from deckfish.coaching.judging import ERRORS, MARKS, Judgement, judge
from deckfish.coaching.luck import Fortune, fortune
from deckfish.coaching.replay import last_step, states_of
from deckfish.coaching.searches import Effort
from deckfish.coaching.words import words_of
from deckfish.state import State

DEFAULT_ITERATIONS = 1500
MOST_ITERATIONS = 1_000_000
DIGITS = 4


@dataclass(frozen=True)
class Step:
    """One decision and the draws that followed it. docs/coaching.md has the meaning of each field."""

    number: int
    turn: int
    seat: int
    move: str
    best: str
    win: float
    loss: float
    margin: float
    mark: str | None
    missed_win: bool
    drawn: list[str]
    luck: list[float]
    chances: list[float]


@dataclass(frozen=True)
class Totals:
    name: str
    score: float | None
    decisions: int
    marks: dict[str, int]
    missed_wins: int
    loss: float
    luck: float
    luck_margin: float


@dataclass(frozen=True)
class Deal:
    """The set-up."""

    luck: list[float]
    chances: list[float]


@dataclass(frozen=True)
class Review:
    game: str
    finished: bool
    players: list[Totals]
    deal: Deal
    steps: list[Step]
    assumptions: list[str]
    iterations: int
    seed: int

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


class Reviewer:
    def __init__(self, final: State, iterations: int, seed: int | None, threads: int | None) -> None:
        self.iterations = whole_number("iterations", iterations, 1, MOST_ITERATIONS)
        self.threads = thread_count(threads)
        self.seed = seed_or_random(seed)
        self.states = states_of(final)
        self.turn_word = words_of(final._match.rules).turn

    def run(self, progress: Callable[[int], None] = lambda done: None) -> Review:
        """`progress` is told how many of the states are done."""
        findings = []
        pool = ThreadPoolExecutor(self.threads)
        try:
            for finding in pool.map(self._examine, range(len(self.states))):
                findings.append(finding)
                progress(len(findings))
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
        return self._gather([each for each, _ in findings if each], [each for _, each in findings])

    def board_before(self, step: Step) -> str:
        """The board as the step's player saw it."""
        return str(self.states[step.number - 1].view(step.seat))

    def _examine(self, number: int) -> tuple[Judgement | None, Fortune]:
        effort, after = Effort(self.iterations, self.seed, number), self.states[number]
        if not number:
            return None, fortune(None, after, effort)
        before = self.states[number - 1]
        return judge(before.view(before._seat), str(last_step(after).move), effort), fortune(before, after, effort)

    def _gather(self, judgements: list[Judgement], fortunes: list[Fortune]) -> Review:
        final = self.states[-1]
        steps = [self._step(number, judgements, fortunes[number]) for number in range(1, len(self.states))]
        players = []
        for seat, name in enumerate(final._players):
            own = [step for step in steps if step.seat == seat]
            players.append(
                Totals(
                    name,
                    final.scores[seat] if final.is_over else None,
                    sum(len(self.states[step.number - 1].legal_moves) > 1 for step in own),
                    {mark: sum(step.mark == mark for step in own) for mark in reversed(MARKS)},
                    sum(step.missed_win for step in own),
                    _tidy(sum(step.loss for step in own)),
                    _tidy(sum(each.luck[seat] for each in fortunes)),
                    _tidy(ERRORS * math.sqrt(sum(each.variance[seat] for each in fortunes))),
                )
            )
        deal = Deal(list(map(_tidy, fortunes[0].luck)), list(map(_tidy, fortunes[0].chances)))
        assumptions = final.view(0)._all_assumptions()
        return Review(final.game, final.is_over, players, deal, steps, assumptions, self.iterations, self.seed)

    def _step(self, number: int, judgements: list[Judgement], fortune: Fortune) -> Step:
        before, after = self.states[number - 1 : number + 1]
        judgement, played = judgements[number - 1], last_step(after)
        missed = judgement.could_force_win and not judgement.forces_win
        if missed and self._win_was_kept(number, judgements):
            judgement, missed = Judgement(str(played.move), judgement.win), False
        return Step(
            number,
            before.turn,
            before._seat,
            str(played.move),
            str(judgement.best),
            _tidy(judgement.win),
            _tidy(judgement.loss),
            _tidy(judgement.margin),
            judgement.mark,
            missed,
            [after._match.names[outcome] for outcome in played.outcomes if outcome >= 0],
            list(map(_tidy, fortune.luck)),
            list(map(_tidy, fortune.chances)),
        )

    def _win_was_kept(self, number: int, judgements: list[Judgement]) -> bool:
        """A longer way to win may be past the solver's limit. It shows if the same player can still force one."""
        before, after = self.states[number - 1 : number + 1]
        still_moving = after.to_move == before.to_move and not last_step(after).outcomes
        return still_moving and number < len(judgements) and judgements[number].could_force_win


def _tidy(value: float) -> float:
    return round(float(value), DIGITS) + 0.0  # which turns -0.0 into 0.0
