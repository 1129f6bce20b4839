"""Finding a card by name: first those given with the request, then the user's, then the bundled."""

from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from deckfish.cards.card import Card
from deckfish.cards.cardfile import CardFile, open_card_file
from deckfish.errors import DeckfishError, unknown
from deckfish.files.folders import data_folder
from deckfish.files.names import fold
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
        self._files = [*(extra or []), *user, *self._bundled]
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
        folded = fold(name)
        for file in self._files:
            if folded in file.index:
                return _compile(self.rules, file, folded, file in self._bundled)
        return None

    def knows(self, name: str) -> bool:
        return any(fold(name) in file.index for file in self._files)

    def names(self) -> list[str]:
        return sorted({key: name for file in reversed(self._files) for key, (name, _) in file.index.items()}.values())

    def not_found(self, name: str) -> str:
        return unknown("card", name, self.names(), "`deckfish cards list` shows the cards; `cards:` adds your own.")

    def card(self, node: Node) -> Card:
        return self.find(node.text()) or node.fail(self.not_found(node.text()))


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
