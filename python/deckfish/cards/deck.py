"""A deck, and finding one by name or path."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from deckfish.cards.card import Card, by_name
from deckfish.cards.catalogue import Catalogue, is_file
from deckfish.cards.decklist import MAX_COUNT, read_lines
from deckfish.errors import DeckfishError, unknown
from deckfish.files.names import fold
from deckfish.files.node import Node
from deckfish.files.text import PATHS_ALLOWED, STANDARD_INPUT, read_text, source_name


@dataclass
class Deck:
    """The cards of a deck list. It is not known to be legal until `require_legal` has passed."""

    source: str
    cards: Counter[Card] = field(default_factory=Counter)
    roles: dict[str, Card] = field(default_factory=dict)  # such as the flag
    lines: dict[Card, int] = field(default_factory=dict)  # where each card was last named

    @property
    def name(self) -> str:
        return Path(self.source).stem

    def place_of(self, card: Card | None = None) -> str:
        return f"{self.source}:{self.lines[card]}" if card and self.lines.get(card) else self.source

    def summary(self) -> str:
        roles = [f"{role.replace('_', ' ')} {card.name}" for role, card in self.roles.items()]
        return "; ".join([f"{self.cards.total()} cards", *roles])

    def document(self) -> dict[str, Any]:
        return {**{role: card.name for role, card in self.roles.items()}, "cards": by_name(self.cards)}


def parse_deck(text: str, source: str, catalogue: Catalogue) -> Deck:
    deck = Deck(source)
    for entry in read_lines(text, source, catalogue.rules.deck_roles, catalogue.knows):
        card = catalogue.card(entry.name)
        deck.lines[card] = entry.name.line
        if not entry.role:
            deck.cards[card] += entry.count
        elif deck.roles.setdefault(entry.role, card) != card:
            entry.name.fail(f"a second {entry.role.replace('_', ' ')} is named here. Keep one.")
    if not deck.cards:
        raise DeckfishError(f"{source}: lists no cards. Write a line such as `4 Card Name` for each.")
    catalogue.rules.tidy_deck(deck)
    return deck


def deck_from_document(node: Node, catalogue: Catalogue) -> Deck:
    """The reverse of `Deck.document`."""
    fields = node.fields(("cards", *catalogue.rules.deck_roles))
    deck = Deck(node.place, roles={key: catalogue.card(item) for key, item in fields.items() if key != "cards"})
    for item in fields["cards"].entries().values():
        deck.cards[catalogue.card(item.name())] += item.integer(1, MAX_COUNT)
    return require_legal(deck, catalogue)


def require_legal(deck: Deck, catalogue: Catalogue) -> Deck:
    for problem in catalogue.rules.lasting_problems(deck):
        raise DeckfishError(problem)
    return deck


def deck_path(name: str, catalogue: Catalogue, folder: Path) -> Path | str | None:
    """The file that `name` means: a bundled deck, or a path from `folder`."""
    if fold(name) in catalogue.rules.bundled_decks():
        return catalogue.rules.card_data / "decks" / f"{fold(name)}.txt"
    if not PATHS_ALLOWED.get():
        return None
    if name == STANDARD_INPUT:
        return name
    return next((path for path in (folder / name, Path(name)) if is_file(path)), None)


def load_deck(name: Node, catalogue: Catalogue, folder: Path = Path()) -> Deck:
    """A legal deck, by bundled name or path, or written out as in a game record."""
    if name.is_mapping:
        return deck_from_document(name, catalogue)
    name.text()
    path = deck_path(str(name.value), catalogue, folder)
    if path is None:
        decks = catalogue.rules.bundled_decks()
        other = "the path of a deck list" if PATHS_ALLOWED.get() else "the deck itself (a request cannot name a file)"
        name.fail(unknown("deck", name.text(), decks, f"Give {other}, or one of: {', '.join(decks)}."))
    return require_legal(parse_deck(read_text(path), source_name(path), catalogue), catalogue)


def bundled_decks(catalogue: Catalogue) -> list[Deck]:
    return [load_deck(Node(name, "", 0), catalogue) for name in catalogue.rules.bundled_decks()]
