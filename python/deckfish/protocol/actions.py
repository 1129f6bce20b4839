"""What each request does."""

import secrets
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path

from deckfish import __version__
from deckfish.cards.catalogue import Catalogue
from deckfish.cards.deck import Deck, load_deck
from deckfish.errors import counted
from deckfish.files.node import Node
from deckfish.position import Position, read_position, require_decision
from deckfish.protocol import thinking
from deckfish.protocol.jobs import NO_RESULTS, Job, Later
from deckfish.protocol.limits import MAX_REQUEST_BYTES, Limits
from deckfish.protocol.messages import Message, Refusal, blaming
from deckfish.protocol.moves import describe_legal
from deckfish.protocol.requests import Request
from deckfish.protocol.table import Progress, Seat, Table, Tables
from deckfish.registry import decks, games, rules_of
from deckfish.setup_game import choose_decks, require_seats
from deckfish.state import State

PROTOCOL = 1
SEED_BITS = 63  # too many to try them all against one's own hand


class Actions:
    """A method for each action that is queued. It gives the reply, or the search that will."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.tables = Tables(limits)

    def query_version(self, request: Request, job: Job) -> Message:
        return {
            "version": __version__,
            "protocol": PROTOCOL,
            "games": {game: decks(game) for game in games()},
            "limits": asdict(self.limits) | {"bytes": MAX_REQUEST_BYTES},
        }

    def analyze(self, request: Request, job: Job) -> Later:
        return self._search(thinking.analyze, request, job)

    def solve(self, request: Request, job: Job) -> Later:
        return self._search(thinking.solve, request, job)

    def legal_moves(self, request: Request, job: Job) -> Message:
        if "secret" in request.fields:
            table, seat = self._seat(request)
            return {"moves": table.progress.legal_moves(seat)}
        position = _read_position(request)
        legal = describe_legal(position._snapshot.match, position._snapshot.record)
        return {"moves": [legal[move] for move in position.legal_moves]}

    def bot_move(self, request: Request, job: Job) -> Later:
        position = self._decision(request)
        seat = self._seat(request) if "secret" in request.fields else None

        def work() -> Message:
            bots = thinking.Bots(job, self.limits)
            chosen = bots.choose(position, request.fields["level"], request.fields.get("seed"))
            if seat and _play_on(seat.table, seat.table.progress.after(chosen["move"]), bots, job):
                return chosen | _view(seat, request)
            return NO_RESULTS if job.stopped else chosen

        return Later(work, changes_game=True)

    def new_game(self, request: Request, job: Job) -> Message | Later:
        self.tables.require_room()
        state = _deal(request)
        seats = state._match.seats
        bots = request.fields.get("bots", [None] * seats)
        if len(bots) != seats or all(bots):
            raise Refusal(f'"bots" must have an entry for each of the {seats} seats, and one at least null.', "bots")
        if any(bots) and "seed" in request.fields:
            raise Refusal('a "seed" would give away the cards of the "bots". Leave out one of the two.', "seed")
        table = Table(Progress(state), bots)

        def reply() -> Message:
            self.tables.open(table)
            return {"secrets": table.secrets}

        return self._move_on(table, table.progress, job, reply)

    def view(self, request: Request, job: Job) -> Message:
        return _view(self._seat(request), request)

    def play(self, request: Request, job: Job) -> Message | Later:
        seat = self._seat(request)
        seat.require_turn()
        with blaming("move"):
            progress = seat.table.progress.after(request.fields["move"])
        return self._move_on(seat.table, progress, job, lambda: _view(seat, request))

    def record(self, request: Request, job: Job) -> Message:
        state = self._seat(request).table.progress.state
        if not state.is_over:
            raise Refusal("the game is not over, and its record would show hidden cards.", "secret", "conflict")
        return {"record": state._document()}

    def close(self, request: Request, job: Job) -> Message:
        self.tables.close(self._seat(request).table)
        return {"closed": True}

    def _seat(self, request: Request) -> Seat:
        return self.tables.seat(request.fields["secret"])

    def _decision(self, request: Request) -> Position:
        """The request's position, in which its player has a move."""
        if "secret" in request.fields:
            seat = self._seat(request)
            seat.require_turn()
            return seat.table.progress.state.view(seat.number)
        position = _read_position(request)
        with blaming("position"):
            require_decision(position)
        return position

    def _search(self, think: Callable[[Position, Message, Job, Limits], Message], request: Request, job: Job) -> Later:
        position = self._decision(request)
        return Later(lambda: think(position, request.fields, job, self.limits))

    def _move_on(self, table: Table, progress: Progress, job: Job, reply: Callable[[], Message]) -> Message | Later:
        if not table.bot_to_move(progress):
            table.progress = progress
            return reply()
        return Later(
            lambda: reply() if _play_on(table, progress, thinking.Bots(job, self.limits), job) else NO_RESULTS,
            changes_game=True,
        )


def _play_on(table: Table, progress: Progress, bots: thinking.Bots, job: Job) -> bool:
    """Play the bots' moves and keep the result, unless the job is stopped.

    No client ever sees a bot's decision waiting, as that alone would show that it has a card to play.
    """
    while not job.stopped and (level := table.bot_to_move(progress)):
        position = progress.state.view(progress.state.to_move or 0)
        progress = progress.after(bots.choose(position, level)["move"])
    if job.stopped:
        return False
    table.progress = progress
    return True


def _view(seat: Seat, request: Request) -> Message:
    return {"view": seat.table.progress.view(seat.number, request.fields.get("since", 0))}


def _read_position(request: Request) -> Position:
    with blaming("position"):
        return read_position(request.node("position"), Path())


def _deal(request: Request) -> State:
    with blaming("game"):
        rules = rules_of(request.fields["game"])
    with blaming("cards"):
        catalogue = Catalogue.including(rules, request.node("cards"), Path())
    with blaming("decks"):
        chosen = _read_decks(request.node("decks"), catalogue)
        match = rules.new_match(chosen, rules.read_options(request.node("options")))
        return State((match, chosen), request.fields.get("seed", secrets.randbits(SEED_BITS)))


def _read_decks(node: Node, catalogue: Catalogue) -> list[Deck]:
    rules = catalogue.rules
    if node.value is None:
        return choose_decks(None, catalogue)
    named = []
    for seat in node.items():
        led = rules.team_led_by(seat.text()) if seat.is_text else None
        team = [Node(name, seat.source, 0) for name in led] if led else seat.items()
        if len(team) != rules.decks_per_seat:
            seat.fail(f"each seat of {rules.id} takes {counted(rules.decks_per_seat, 'deck')}.")
        named += team
    require_seats(len(named), rules, node)
    return [load_deck(name, catalogue) for name in named]
