"""A deck, and finding one by name or path."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from deckfish.cards.card import Card, by_name
from deckfish.cards.catalogue import Catalogue, is_file
from deckfish.cards.decklist import MAX_COUNT, Entries, Entry, read_lines
from deckfish.cards.exports import read_export
from deckfish.errors import DeckfishError, quoted, shortened, unknown
from deckfish.files.names import fold, letters
from deckfish.files.node import LONGEST_TEXT, Node
from deckfish.files.text import PATHS_ALLOWED, STANDARD_INPUT, read_text, source_name


@dataclass
class Deck:
    """The cards of a deck list. It is not known to be legal until `require_legal` has passed."""

    source: str
    cards: Counter[Card] = field(default_factory=Counter)
    roles: dict[str, Card] = field(default_factory=dict)  # such as the flag
    lines: dict[Card, int] = field(default_factory=dict)  # where each card was last named
    notes: list[str] = field(default_factory=list)  # how its file was understood, where that is not plain

    @property
    def name(self) -> str:
        return Path(self.source).stem

    def place_of(self, card: Card | None = None) -> str:
        return f"{self.source}:{self.lines[card]}" if card and self.lines.get(card) else self.source

    def all_cards(self) -> list[Card]:
        return sorted({*self.cards, *self.roles.values()})

    def summary(self) -> str:
        roles = [f"{role.replace('_', ' ')} {card.name}" for role, card in self.roles.items()]
        return "; ".join([f"{self.cards.total()} cards", *roles])

    def document(self) -> dict[str, Any]:
        return {**{role: card.name for role, card in self.roles.items()}, "cards": by_name(self.cards)}


def parse_deck(text: str, source: str, catalogue: Catalogue, lines_above: int = 0) -> Deck:
    """From a typed list or a simulator's export."""
    entries = read_entries(Node(text, source, lines_above), catalogue)
    unnamed = any(entry.name.value is None for entry in entries.cards)
    deck = (_by_ids if unnamed else _by_names)(entries.cards, source, catalogue)
    deck.notes += entries.notes
    return deck


def read_entries(text: Node, catalogue: Catalogue) -> Entries:
    return read_export(text, catalogue.rules.deck_roles) or read_lines(text, catalogue)


def _by_names(entries: list[Entry], source: str, catalogue: Catalogue) -> Deck:
    deck = Deck(source)
    for entry in entries:
        card = catalogue.card(entry.name)
        deck.lines[card] = entry.name.line
        if not entry.role:
            deck.cards[card] += entry.copies
            if deck.cards[card] > MAX_COUNT:
                entry.name.fail(f"{deck.cards[card]} copies is over the limit of {MAX_COUNT}.")
        elif deck.roles.setdefault(entry.role, card) != card:
            entry.name.fail(f"a second {entry.role.replace('_', ' ')} is named here. Keep one.")
    if not deck.cards:
        raise DeckfishError(f"{source}: lists no cards. Write a line such as `4 Card Name` for each.")
    catalogue.rules.tidy_deck(deck)
    return deck


def _by_ids(entries: list[Entry], source: str, catalogue: Catalogue) -> Deck:
    """Each simulator has ids of its own. A database is its table if it has them all, and they make a legal deck."""
    decks, objections = [], []
    for database, names in catalogue.index.ids.items():
        try:
            named = [_named(entry, names) for entry in entries]
            decks.append(require_legal(_by_names(named, source, catalogue), catalogue))
            decks[-1].notes.append(f"{source}: its ids are read as those of {quoted(database)}")
        except DeckfishError as error:
            objections.append(f" By the ids of {quoted(database)}: {shortened(str(error), 200)}")
    if any(deck.document() != decks[0].document() for deck in decks):
        raise DeckfishError(f"{source}: its ids give different decks in different databases. Export it with names.")
    if not decks:
        raise DeckfishError(
            f"{source}: names its cards by a simulator's own ids. Import that simulator's card table, with `deckfish"
            f" cards import GAME FILE --ids-only`, or export the deck with names.{''.join(objections[-2:])}"
        )
    return decks[0]


def _named(entry: Entry, names: dict[str, str]) -> Entry:
    if not entry.id:
        return entry
    name = names.get(entry.id) or entry.name.fail(f"there is no id {quoted(entry.id)}.")
    if entry.name.value is not None and letters(entry.name.text()) not in letters(name):
        entry.name.fail(f"id {quoted(entry.id)} is {quoted(name)}, not {quoted(entry.name.text())}.")
    return entry._replace(name=Node(name, entry.name.source, entry.name.line))


def deck_from_document(node: Node, catalogue: Catalogue) -> Deck:
    """The reverse of `Deck.document`."""
    fields = node.fields(("cards", *catalogue.rules.deck_roles))
    deck = Deck(node.place, roles={key: catalogue.card(item) for key, item in fields.items() if key != "cards"})
    for item in fields["cards"].entries().values():
        deck.cards[catalogue.card(item.name())] += item.integer(1, MAX_COUNT)
    return require_legal(deck, catalogue)


def require_legal(deck: Deck, catalogue: Catalogue) -> Deck:
    for problem in catalogue.rules.lasting_problems(deck):
        raise DeckfishError(" ".join([problem, *(f"({note}.)" for note in deck.notes)]))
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
    """A legal deck, by bundled name or path, pasted in as lines, or written out as in a game record."""
    if name.is_mapping:
        return deck_from_document(name, catalogue)
    if "\n" in str(name.value).strip() and name.is_text:
        return require_legal(parse_deck(str(name.value), name.source, catalogue, name.line), catalogue)
    if name.is_text and len(str(name.value)) > LONGEST_TEXT:
        name.fail("to paste a deck list here, write `decklist: |` and indent its lines below.")
    name.text()
    path = deck_path(str(name.value), catalogue, folder)
    if path is None:
        decks = catalogue.rules.bundled_decks()
        other = "the path of a deck list" if PATHS_ALLOWED.get() else "the deck itself (a request cannot name a file)"
        name.fail(unknown("deck", name.text(), decks, f"Give {other}, or one of: {', '.join(decks)}."))
    return require_legal(parse_deck(read_text(path), source_name(path), catalogue), catalogue)


def bundled_decks(catalogue: Catalogue) -> list[Deck]:
    return [load_deck(Node(name, "", 0), catalogue) for name in catalogue.rules.bundled_decks()]
