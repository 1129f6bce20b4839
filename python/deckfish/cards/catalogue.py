"""Finding a card: among those given with the request, then the user's own, the bundled, and the imported."""

from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from deckfish.cards.card import Card
from deckfish.cards.cardfile import CardFile, open_card_file
from deckfish.cards.codes import code_key, split_code
from deckfish.cards.imported import ImportedCards, Index
from deckfish.errors import DeckfishError, quoted, unknown
from deckfish.files.folders import data_folder
from deckfish.files.names import fold, letters
from deckfish.files.node import Node
from deckfish.files.text import PATHS_ALLOWED

if TYPE_CHECKING:
    from deckfish.rules import Rules

SUFFIXES = (".yaml", ".yml", ".json")


class Catalogue:
    """The cards of one game that a file may name."""

    def __init__(self, rules: "Rules", extra: list[CardFile] | None = None, *, with_user_cards: bool = True) -> None:
        self.rules = rules
        self._bundled = _bundled_files(rules)
        user = _files_in(data_folder() / "cards" / rules.card_game, rules.card_game) if with_user_cards else []
        self._own = [*(extra or []), *user]
        imported = ImportedCards(rules.card_game)
        self.imported = imported if with_user_cards and imported.folder.is_dir() else None
        # A fault in a card that came with the request is reported even if the card is not used.
        for file in extra or []:
            for folded in file.index:
                _compile(rules, file, folded, False)

    @classmethod
    def including(cls, rules: "Rules", cards: Node, folder: Path, *, with_user_cards: bool = True) -> "Catalogue":
        """With the cards of a `cards` entry: definitions, or the path of a card file."""
        if not cards.is_text:
            return cls(rules, [CardFile.of(cards, rules.card_game)], with_user_cards=with_user_cards)
        if not PATHS_ALLOWED.get():
            cards.fail("a request cannot name a file. Give the cards themselves, as a list.")
        path = folder / str(cards.value)
        if not is_file(path):
            cards.fail(f'there is no card file "{path}".')
        return cls(rules, [open_card_file(path, rules.card_game)], with_user_cards=with_user_cards)

    def find(self, name: str) -> Card | None:
        file = self._file_with(fold(name))
        return _compile(self.rules, file, fold(name), file in self._bundled) if file else None

    def knows(self, name: str) -> bool:
        return self._file_with(fold(name)) is not None

    def place_of(self, name: str) -> str:
        """The file that defines a known card."""
        file = self._file_with(fold(name))
        return file.source if file else ""

    def _file_with(self, folded: str) -> CardFile | None:
        if own := next((file for file in self._own if folded in file.index), None):
            return own
        bundled = next((file for file in self._bundled if folded in file.index), None)
        stored = self.imported and self.imported.open(folded)
        return stored.file if stored and (stored.edited or not bundled) else bundled

    def names(self) -> list[str]:
        names = {fold(name): name for name in (self.imported.names() if self.imported else ())}
        for file in reversed([*self._own, *self._bundled]):
            names |= {folded: name for folded, (name, _) in file.index.items()}
        return sorted(names.values())

    @property
    def index(self) -> Index:
        return self.imported.index if self.imported else Index()

    @cached_property
    def _by_letters(self) -> dict[str, dict[str, str]]:
        names: dict[str, dict[str, str]] = {}
        filed = [name for file in (*self._own, *self._bundled) for name, _ in file.index.values()]
        for name in (*self.index.names.values(), *filed):
            names.setdefault(letters(name), {})[fold(name)] = name
        return names

    def identify(self, typed: str) -> str | None:
        """The name that is meant, though its punctuation is off, or a set code is beside it or in its place."""
        if name := self._spelt(typed):
            return name
        words, code = split_code(typed)
        printed = self.index.codes.get(code_key(code)) if code else None
        printing = self.find(printed) if printed else None
        if printing and (not words or letters(words) == letters(printing.counts_as)):
            return printing.name
        return self._spelt(words) if code and words else None

    def _spelt(self, typed: str) -> str | None:
        if self.knows(typed):
            return typed
        alike = list(self._by_letters.get(letters(typed), {}).values()) if letters(typed) else []
        return alike[0] if len(alike) == 1 and self.knows(alike[0]) else None

    def not_found(self, name: str) -> str:
        advice = "`deckfish cards list` shows the cards; `cards:` adds your own."
        if self.rules.translator:
            advice = "`deckfish cards import GAME FILE` adds the cards of a database."
        if not split_code(name)[0]:
            return f"no imported card has the set code {quoted(name)}. {advice}"
        return unknown("card", name, self.names(), advice)

    def card(self, node: Node) -> Card:
        name = node.text()
        return self.find(name) or self.find(self.identify(name) or "") or node.fail(self.not_found(name))


def is_file(path: Path) -> bool:
    try:
        return path.exists() and not path.is_dir()
    except (OSError, ValueError):  # a name that is too long, or no name at all
        return False


def _compile(rules: "Rules", file: CardFile, folded: str, bundled: bool) -> Card:
    key = rules.id, folded, bundled
    if key not in file.compiled:
        card = rules.read_card(file.node(folded))
        card.bundled = bundled
        file.compiled[key] = card
    return file.compiled[key]


@lru_cache
def _bundled_files(rules: "Rules") -> list[CardFile]:
    return _files_in(rules.card_data / "cards", rules.card_game)


def _files_in(folder: Path, game: str) -> list[CardFile]:
    try:
        paths = sorted(path for path in folder.iterdir() if path.suffix.lower() in SUFFIXES and path.name[0] != ".")
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise DeckfishError(f"{folder}: cannot be read: {error.strerror}.") from None
    return [open_card_file(path, game) for path in paths]
