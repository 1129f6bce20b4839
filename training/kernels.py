"""The arithmetic of training, in Numba: the value by TD(lambda), and the policy by its gradient with that value."""

from collections.abc import Callable
from typing import Any

import numba as nb
import numpy as np

from training.model import CLUE_VALUES, FACT_VALUES, HIDDEN, LANES, ROLES, SORTS, Array

kernel: Callable[[Callable[..., Any]], Callable[..., Any]] = nb.njit(fastmath=True, error_model="numpy")

SEATS = 4
CARD_NOTE, ROLE_SHIFT, NO_SUBJECT = 0x8000, 10, 0xFFFF  # as in fastcore/game.pxd
VALUE_LAMBDA = 0.7
POLICY_LAMBDA = 0.4  # lower, as one move has a small part in what happens turns later


@kernel
def adam(values: Array, gradient: Array, mean: Array, square: Array, rate: float, decay: float, floor: float) -> None:
    """One step down the gradient, which is then cleared."""
    for index in range(len(values)):
        mean[index] += np.float32(0.1) * (gradient[index] - mean[index])
        square[index] += np.float32(0.01) * (gradient[index] * gradient[index] - square[index])
        step = mean[index] / (np.sqrt(square[index]) + np.float32(floor)) + np.float32(decay) * values[index]
        values[index] -= np.float32(rate) * step
        gradient[index] = 0


@kernel
def running_sums(rises: Array, rows: Array) -> None:
    for row in range(len(rises)):
        for lane in range(LANES):
            rows[row, lane] = rises[row, lane] + (rows[row - 1, lane] if row % FACT_VALUES else np.float32(0))


@kernel
def rise_gradients(row_gradients: Array, rises: Array) -> None:
    """The reverse of `running_sums`: a rise has a part in every row from its own on."""
    for row in range(len(rises) - 1, -1, -1):
        for lane in range(LANES):
            above = rises[row + 1, lane] if (row + 1) % FACT_VALUES else np.float32(0)
            rises[row, lane] = row_gradients[row, lane] + above


@kernel
def number_rows(notes: Array, kinds: Array, first_card_row: int) -> Array:
    """The row of each note: the facts' come first, then one for each kind of card in each role."""
    rows = notes.astype(np.int32)
    for index, note in enumerate(notes):
        if note & CARD_NOTE:
            role = note >> ROLE_SHIFT & (ROLES - 1)
            rows[index] = first_card_row + kinds[note & ((1 << ROLE_SHIFT) - 1)] * ROLES + role
    return rows


@kernel
def add_row(totals: Array, total: int, rows: Array, row: int) -> None:
    """With its rows fixed the loop is vectorised. Inside its callers' loops a Fantasy batch took 35 ms, not 15."""
    for lane in range(LANES):
        totals[total, lane] += rows[row, lane]


@kernel
def predict(turns: Array, notes: Array, rows: Array, output: Array) -> tuple[Array, Array]:
    """Each turn's hidden units and expected scores, by seat. As `judge` in search/knowledge.pxd."""
    units = np.zeros((len(turns), SEATS, HIDDEN), np.float32)
    scores = np.zeros((len(turns), SEATS), np.float32)
    sums, others = np.zeros((SEATS, LANES), np.float32), np.zeros(HIDDEN, np.float32)
    for turn in range(len(turns)):
        sums[:], others[:], living, total = 0, 0, 0, 0.0
        for seat in range(SEATS):
            living += turns[turn, seat] < turns[turn, seat + 1]
            for note in range(turns[turn, seat], turns[turn, seat + 1]):
                add_row(sums, seat, rows, notes[note])
            for lane in range(HIDDEN):
                others[lane] += sums[seat, HIDDEN + lane]
        for seat in range(SEATS):
            if turns[turn, seat] < turns[turn, seat + 1]:
                logit = 0.0
                for lane in range(HIDDEN):
                    unit = sums[seat, lane] + (others[lane] - sums[seat, HIDDEN + lane]) / max(living - 1, 1)
                    units[turn, seat, lane] = max(unit, 0) if lane else unit
                    logit += output[lane] * units[turn, seat, lane]
                scores[turn, seat] = np.exp(min(max(logit, -40), 40))
                total += scores[turn, seat]
        for seat in range(SEATS):
            scores[turn, seat] /= total
    return units, scores


@kernel
def returns(turns: Array, scores: Array, weight: float) -> Array:
    """What each turn led to: the next turn's scores, and with `weight` what that one led to."""
    result = np.zeros_like(scores)
    for turn in range(len(turns) - 1, -1, -1):
        winners = turns[turn, SEATS + 1]
        count = (winners & 1) + (winners >> 1 & 1) + (winners >> 2 & 1) + (winners >> 3 & 1)
        for seat in range(SEATS):
            if winners:
                result[turn, seat] = (winners >> seat & 1) / count
            else:
                result[turn, seat] = (1 - weight) * scores[turn + 1, seat] + weight * result[turn + 1, seat]
    return result


@kernel
def learn_value(
    turns: Array, notes: Array, units: Array, errors: Array, output: Array, rows: Array, outputs: Array
) -> None:
    """Add the gradient of the cross-entropy, whose `errors` are by logit, to `rows` and `outputs`."""
    lanes, everyone = np.zeros((SEATS, LANES), np.float32), np.zeros(HIDDEN, np.float32)
    for turn in range(len(turns)):
        everyone[:], living = 0, 0
        for seat in range(SEATS):
            error = errors[turn, seat] * (turns[turn, seat] < turns[turn, seat + 1])
            living += turns[turn, seat] < turns[turn, seat + 1]
            for lane in range(HIDDEN):
                outputs[lane] += error * units[turn, seat, lane]
                lanes[seat, lane] = error * output[lane] if not lane or units[turn, seat, lane] > 0 else 0
                everyone[lane] += lanes[seat, lane]
        for seat in range(SEATS):
            for lane in range(HIDDEN):
                lanes[seat, HIDDEN + lane] = (everyone[lane] - lanes[seat, lane]) / max(living - 1, 1)
            for note in range(turns[turn, seat], turns[turn, seat + 1]):
                add_row(rows, notes[note], lanes, seat)


@kernel
def learn_policy(
    choices: Array, clues: Array, odds: Array, gains: Array, kinds: Array, curiosity: float, facts: Array, cards: Array
) -> float:
    """Add the gradient of the loss to `facts` and `cards`: less the gain of each move made, and less `curiosity`
    times the entropy. Return the entropy's sum."""
    entropies = 0.0
    for choice in range(len(choices)):
        first, count, chosen, seat, turn = choices[choice]
        entropy = 0.0
        for index in range(first, first + count):
            entropy -= odds[index] * np.log(odds[index])
        entropies += entropy
        for index in range(first, first + count):
            slope = gains[turn, seat] * (odds[index] - (index == chosen))
            slope += curiosity * odds[index] * (np.log(odds[index]) + entropy)
            card, sort = clues[index, 0] | np.int32(clues[index, 1]) << 8, clues[index, 2] & (SORTS - 1)
            if card != NO_SUBJECT:
                cards[kinds[card], sort] += slope
            for fact in range(facts.shape[1]):
                facts[sort, fact, clues[index, 3 + fact] & (CLUE_VALUES - 1)] += slope
    return entropies
