"""A position file's common keys, and a position as the games hand it over."""

from pathlib import Path
from typing import Any, NamedTuple

from deckfish.cards.card import definitions
from deckfish.cards.catalogue import Catalogue
from deckfish.errors import DeckfishError, counted, quoted, unknown
from deckfish.files.document import FORMAT, check_format
from deckfish.files.names import fold
from deckfish.files.node import Fields, Node
from deckfish.layout import Struct
from deckfish.match import Match
from deckfish.registry import games, rules_of
from deckfish.rules import Rules

COMMON_KEYS = ("format", "game", "turn", "phase", "to_move", "active", "options", "cards", "players", "assumptions")
LONGEST_PLAYER_NAME = 60


class Snapshot(NamedTuple):
    """What one seat knows, as the core holds it."""

    match: Match
    record: bytes
    viewer: int
    players: tuple[str, ...]

    def state(self) -> Struct:
        return self.match.rules.layout.state(self.record)


def read_game(fields: Fields) -> Rules:
    """The rules of a position or a record."""
    check_format(fields)
    game = fields["game"].text()
    try:
        return rules_of(game)
    except DeckfishError as error:
        fields["game"].fail(str(error))


class Sheet:
    """A position file, read as far as is the same for every game."""

    def __init__(self, root: Node, folder: Path, *, with_user_cards: bool = True) -> None:
        if not root.is_mapping or "moves" in root.fields():
            root.fail("this is not a position, which has keys such as `game` and `players`. `deckfish new` writes one.")
        if "game" not in root.fields():
            root.fail(f'"game" is missing. Add a line such as `game: {games()[0]}`.')
        self.rules = read_game(root.fields())
        self.fields = root.fields((*COMMON_KEYS, *self.rules.position_keys))
        self.folder = folder  # paths in the file start here
        self.options = self.rules.read_options(self.fields.optional("options"))
        cards = self.fields.optional("cards")
        self.catalogue = Catalogue.including(self.rules, cards, folder, with_user_cards=with_user_cards)
        self.assumptions = [item.text() for item in self.fields.optional("assumptions").items()]
        self.zones = list(self.fields["players"].entries().values())
        self.players = self._names()
        self.viewer = self.seat(self.fields["to_move"])
        self.active = self.seat(self.fields["active"]) if "active" in self.fields else self.viewer

    def _names(self) -> tuple[str, ...]:
        counts = self.rules.seat_counts
        if len(self.zones) not in counts:
            wanted = str(counts[0]) if len(counts) == 1 else f"{counts[0]} to {counts[-1]}"
            self.fields["players"].fail(
                f"{self.rules.id} takes {wanted} players, not {counted(len(self.zones), 'player')}."
            )
        names: list[str] = []
        for zones in self.zones:
            name = zones.name().text()
            if fold(name) in map(fold, names) or len(name) > LONGEST_PLAYER_NAME:
                zones.fail(f"give {quoted(name)} a name of their own, of at most {LONGEST_PLAYER_NAME} characters.")
            names.append(name)
        return tuple(names)

    def seat(self, node: Node) -> int:
        names = [fold(name) for name in self.players]
        if fold(node.text()) not in names:
            node.fail(unknown("player", node.text(), self.players))
        return names.index(fold(node.text()))

    def seat_bits(self, node: Node) -> int:
        return sum({1 << self.seat(item) for item in node.items()})

    def assume(self, assumption: str) -> None:
        if assumption not in self.assumptions:
            self.assumptions.append(assumption)


def write_sheet(snapshot: Snapshot) -> dict[str, Any]:
    """The document of a position. It is the same for all positions that their viewer cannot tell apart."""
    match = snapshot.match
    document: dict[str, Any] = {"format": FORMAT, "game": match.rules.id}
    document["options"] = dict(match.options)
    document["to_move"] = snapshot.players[snapshot.viewer]
    document |= match.rules.write_position(snapshot)
    if extra := definitions(match.all_cards()):
        document["cards"] = extra
    return document


def seat_names(players: tuple[str, ...], bits: int) -> list[str]:
    return [name for seat, name in enumerate(players) if bits >> seat & 1]


def without_blanks(entries: dict[str, Any]) -> dict[str, Any]:
    """Leave out what is empty, zero or false, as a reader assumes it."""
    return {key: value for key, value in entries.items() if value}
