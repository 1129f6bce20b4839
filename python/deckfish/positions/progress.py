"""The effect machine's state in a position file: steps to do, and abilities under way or waiting.

Nothing here is a number of the core's own, so a saved position outlives changes to the tables.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from deckfish._native.referee import Deal, new_dealer
from deckfish.effects.program import Ability
from deckfish.errors import quoted
from deckfish.files.names import as_key, fold
from deckfish.files.node import Fields, Node
from deckfish.layout import Struct, add_card, cards_of
from deckfish.match import Match
from deckfish.positions.sheet import Sheet, Snapshot, without_blanks

PROGRESS_KEYS = ("pending", "resolving", "waiting", "choices", "abilities_resolved")

_CAUSE_KEYS = ("card", "ability", "gained_from", "player", "subject", "amount")


class StepForm(NamedTuple):
    """What a step of the agenda carries. A detail of 0 is left out."""

    details: Mapping[str, int] = {}
    card: str = ""  # `required`, `optional` or neither
    detail_is_card: bool = False
    decides: bool = False
    closes_frame: bool = False


def machine_steps(phases: Mapping[str, int], constants: Mapping[str, int]) -> dict[str, StepForm]:
    return {
        "resolve": StepForm({"declare": constants["ONLY_DECLARES"], "whole": constants["CLOSES_FRAME"]}),
        "begin": StepForm(phases, decides=True),
        "pick": StepForm(decides=True),
        "confirm": StepForm(decides=True),
        "mode": StepForm(decides=True),
    }


class ProgressWriter:
    """A card is `[player, zone, name]`, and then which copy if it is not the first one mentioned."""

    def __init__(
        self, snapshot: Snapshot, place_of: Callable[[int], tuple[int, str]], steps: Mapping[str, StepForm]
    ) -> None:
        self.match, self.players = snapshot.match, snapshot.players
        self.layout = snapshot.match.rules.layout
        self.no_card = self.layout.constants["NO_CARD"]
        self.place_of = place_of
        self.steps = steps
        self._mentioned: dict[tuple[int, str, str], list[int]] = {}

    def card(self, card: int) -> list[str | int]:
        seat, zone = self.place_of(card)
        name = self.match.card(card).name
        copies = self._mentioned.setdefault((seat, zone, name), [])
        if card not in copies:
            copies.append(card)
        return [self.players[seat], zone, name, *([copies.index(card) + 1] if copies[0] != card else [])]

    def cards(self, card_set: Struct) -> list[list[str | int]]:
        return sorted(self.card(card) for card in cards_of(card_set))

    def write(self, machine: Struct) -> dict[str, Any]:
        return without_blanks(
            {
                "resolving": [self._frame(frame) for frame in machine.frames[: machine.frame_count]],
                "waiting": [self.cause(cause) for cause in machine.waiting[: machine.waiting_count]],
                "pending": [self._task(task) for task in reversed(machine.agenda[: machine.depth])],
                "choices": self.cards(machine.choices),
                "abilities_resolved": machine.resolved,
            }
        )

    def _task(self, task: Struct) -> dict[str, Any]:
        step = self.layout.names("Step")[task.step]
        form = self.steps[step]
        entry: dict[str, Any] = {"step": step, "player": self.players[task.seat]}
        if task.card != self.no_card:
            entry["card"] = self.card(task.card)
        if form.detail_is_card:
            entry["detail"] = self.card(task.detail) if task.detail != self.no_card else None
        else:
            entry["detail"] = next((word for word, value in form.details.items() if value == task.detail), None)
        return without_blanks(entry)

    def cause(self, cause: Struct) -> dict[str, Any]:
        author, number = self.match.ability(cause.ability)
        return without_blanks(
            {
                "card": self.card(cause.source),
                "ability": number,
                "gained_from": author.name if author.abilities[number].gained else None,
                "player": self.players[cause.seat],
                "subject": self.card(cause.subject) if cause.subject != cause.source else None,
                "amount": cause.number,
            }
        )

    def _frame(self, frame: Struct) -> dict[str, Any]:
        entry = self.cause(frame.cause)
        author, number = self.match.ability(frame.cause.ability)
        ability = author.abilities[number]
        held = {name: self.cards(cards) for name, cards in zip(ability.registers, frame.registers, strict=False)}
        at = ability.code[frame.at - self.match.effects.abilities[frame.cause.ability].start].label
        rest = {"at": at, "begun": bool(frame.busy), "nullified": bool(frame.nullified), "holds": without_blanks(held)}
        return entry | without_blanks(rest)


class ProgressReader:
    """`places` has the cards of each (seat, zone name), with copies in the order that references count them."""

    def __init__(
        self, sheet: Sheet, match: Match, places: Mapping[tuple[int, str], list[int]], steps: Mapping[str, StepForm]
    ) -> None:
        self.sheet, self.match, self.places, self.steps = sheet, match, places, steps
        self.layout = match.rules.layout
        self.no_card = self.layout.constants["NO_CARD"]

    def card(self, node: Node) -> int:
        parts = node.items()
        if len(parts) not in (3, 4):
            node.expect("a card, as [player, zone, name]")
        seat, zone, name = self.sheet.seat(parts[0]), as_key(parts[1].text()), parts[2].text()
        copies = [card for card in self.places.get((seat, zone), []) if fold(self.match.card(card).name) == fold(name)]
        if not copies:
            node.fail(f"{self.sheet.players[seat]} has no {quoted(name)} in {quoted(zone)}.")
        return copies[parts[3].integer(1, len(copies)) - 1 if len(parts) == 4 else 0]

    def read(self, machine: Struct) -> None:
        fields = self.sheet.fields
        frames = _at_most(fields.optional("resolving"), len(machine.frames))
        for node, frame in zip(frames, machine.frames, strict=False):
            self._frame(node.fields((*_CAUSE_KEYS, "at", "begun", "nullified", "holds")), frame)
        waiting = self.causes(fields.optional("waiting"), machine.waiting)
        machine.frame_count, machine.waiting_count = len(frames), waiting
        machine.resolved = fields.integer("abilities_resolved", 0, self.layout.constants["ABILITIES_PER_TURN"])
        for node in fields.optional("choices").items():
            add_card(machine.choices, self.card(node))
        tasks = [
            self._task(node, machine) for node in reversed(_at_most(fields.optional("pending"), len(machine.agenda)))
        ]
        if "winners" in fields:
            return
        if tasks and not tasks[-1].decides:
            fields["pending"].fail("the first pending step must be a player's decision.")
        if sum(task.closes_frame for task in tasks) != len(frames) or ((waiting or "choices" in fields) and not tasks):
            fields.node.fail(
                "`pending`, `resolving`, `waiting` and `choices` do not belong together. Save the position again."
            )

    def causes(self, node: Node, causes: Sequence[Struct]) -> int:
        """Fill an array of abilities that have yet to resolve, and return how many there are."""
        for item, cause in zip(_at_most(node, len(causes)), causes, strict=False):
            self._cause(item.fields(_CAUSE_KEYS), cause)
        return len(node.items())

    def _task(self, node: Node, machine: Struct) -> StepForm:
        fields = node.fields(("step", "player", "card", "detail"))
        step = fields["step"].word(self.steps)
        form, seat = self.steps[step], self.sheet.seat(fields["player"])
        card = (
            self.card(fields["card"]) if form.card == "required" or (form.card and "card" in fields) else self.no_card
        )
        if form.detail_is_card:
            detail = self.card(fields["detail"]) if "detail" in fields else self.no_card
        else:
            detail = fields["detail"].choice(form.details) if "detail" in fields else 0
        schedule(self.match, machine, step, seat, detail, card)
        closes = form.closes_frame or (step == "resolve" and detail == self.layout.constants["CLOSES_FRAME"])
        return form._replace(closes_frame=closes)

    def _cause(self, fields: Fields, cause: Struct) -> Ability:
        """Fill `cause`, and return its ability."""
        source = self.card(fields["card"])
        author = self.match.first_copy(fields["gained_from"]) if "gained_from" in fields else source
        abilities = self.match.card(author).abilities or fields["card"].fail("this card has no ability.")
        number = fields.integer("ability", 0, len(abilities) - 1)
        cause.source, cause.ability = source, self.match.effects.first_ability[author] + number
        if abilities[number].gained != ("gained_from" in fields):
            fields.node.fail("`gained_from` goes with an ability that a card gives, and with no other.")
        cause.subject = self.card(fields["subject"]) if "subject" in fields else source
        cause.seat, cause.number = self.sheet.seat(fields["player"]), fields.integer("amount", -(2**15), 2**15 - 1)
        return abilities[number]

    def _frame(self, fields: Fields, frame: Struct) -> None:
        ability = self._cause(fields, frame.cause)
        offsets = {as_key(instruction.label): offset for offset, instruction in enumerate(ability.code)}
        frame.at = self.match.effects.abilities[frame.cause.ability].start + fields["at"].choice(offsets, "step")
        frame.busy, frame.nullified = fields.flag("begun"), fields.flag("nullified")
        for name, cards in fields.optional("holds").fields(ability.registers).items():
            for node in cards.items():
                add_card(frame.registers[ability.registers.index(name)], self.card(node))


def _at_most(node: Node, most: int) -> list[Node]:
    if len(node.items()) > most:
        node.fail(f"{quoted(node.key)} can hold at most {most} entries.")
    return node.items()


def schedule(match: Match, machine: Struct, step: str, seat: int, detail: int = 0, card: int | None = None) -> None:
    layout = match.rules.layout
    task = machine.agenda[machine.depth]
    task.step, task.seat, task.detail = layout.enums["Step"][step], seat, detail
    task.card = layout.constants["NO_CARD"] if card is None else card
    machine.depth += 1


def enter_phase(match: Match, record: bytes, viewer: int) -> bytes:
    """From a `begin` step, play the forced moves up to the viewer's first real choice in that phase.

    If luck, another player's choice or the next phase comes first, stay at the viewer's last decision.
    """
    referee, layout = match.referee, match.rules.layout
    phase, turn = layout.state(record).phase, referee.status(record)[1]
    last = record
    while len(moves := referee.legal_moves(record)) == 1:
        deal = Deal(new_dealer(0))
        record = referee.advance(record, moves[0], deal)
        seat, turn_now, winners, _ = referee.status(record)
        if deal.outcomes or winners or turn_now != turn or layout.state(record).phase != phase:
            break
        if seat == viewer:
            last = record
    return last
