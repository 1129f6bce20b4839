"""Writing imported cards to the user's data folder."""

from dataclasses import dataclass, field

from deckfish.cards.card import HOW_TO_FINISH, LONGEST_NAME, Card
from deckfish.cards.catalogue import Catalogue
from deckfish.cards.codes import code_key
from deckfish.cards.imported import ImportedCards, is_edited, sealed
from deckfish.errors import DeckfishError, printable
from deckfish.files.document import to_yaml
from deckfish.files.names import fold
from deckfish.files.text import read_text, write_atomically
from deckfish.importing.reprints import Reading, may_be_same
from deckfish.rules import Rules


@dataclass
class Notes:
    """What a user should know of the cards that were not simply written under their names."""

    edited: list[str] = field(default_factory=list)
    bundled: list[str] = field(default_factory=list)
    renamed: list[str] = field(default_factory=list)


class Store:
    def __init__(self, rules: Rules, numbers: tuple[str, ...]) -> None:
        self.rules = rules
        self.numbers = numbers
        self.imported = ImportedCards(rules.card_game)
        self.notes = Notes()
        self._bundled = Catalogue(rules, with_user_cards=False)
        self._codes_of: dict[str, set[str]] = {}  # of the cards that earlier imports left
        for code, name in self.imported.index.codes.items():
            self._codes_of.setdefault(fold(name), set()).add(code)
        try:
            self.imported.folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise DeckfishError(
                f"{self.imported.folder}: cannot be made: {error.strerror}. Set DECKFISH_HOME to another folder."
            ) from None

    def add(self, namesakes: list[Reading]) -> None:
        """The card that is known by the name keeps it. The others get their set code added."""
        plain = namesakes[0].card.name
        owner = next((each for each in namesakes if self._may_keep_name(each)), None)
        taken = {fold(plain)}
        for reading in namesakes:
            name = plain if reading is owner else _distinct_name(plain, reading, taken)
            if reading is not owner:
                self.notes.renamed.append(name)
            self._write(name, plain, reading)
            self.remember(name, reading.codes, reading.ids)

    def remember(self, name: str, codes: list[str], ids: list[tuple[str, str]]) -> None:
        index = self.imported.index
        index.codes |= dict.fromkeys(map(code_key, codes), name)
        for database, number in ids:
            index.ids.setdefault(database, {})[number] = name

    def _may_keep_name(self, reading: Reading) -> bool:
        known = self._bundled.find(reading.card.name) or self._of_another_set(reading)
        return not known or may_be_same(known, reading.card, self.numbers)

    def _of_another_set(self, reading: Reading) -> Card | None:
        """The card that an earlier import left under this name, unless this is a new reading of the same printing."""
        earlier = self._codes_of.get(fold(reading.card.name))
        if not earlier or not reading.codes or not earlier.isdisjoint(map(code_key, reading.codes)):
            return None
        try:
            stored = self.imported.open(reading.card.name)
            return (
                self.rules.read_card(stored.file.node(fold(reading.card.name)))
                if stored and not stored.edited
                else None
            )
        except DeckfishError:
            return None

    def _write(self, name: str, plain: str, reading: Reading) -> None:
        path, text = self.imported.path_of(name), _file_text(name, plain, reading)
        self.imported.index.names[fold(name)] = name
        try:
            old = read_text(path) if path.exists() else ""
        except DeckfishError:
            old = "what a user saved there"
        if is_edited(old):
            self.notes.edited.append(name)
            return
        if self._bundled.knows(name):
            self.notes.bundled.append(name)
        if old != text:
            write_atomically(path, text.encode(), durably=False)


def _distinct_name(plain: str, reading: Reading, taken: set[str]) -> str:
    marks = [printable(code)[:24] for code in reading.codes[:1]] + [f"version {n}" for n in range(2, len(taken) + 3)]
    names = (f"{plain[: LONGEST_NAME - len(mark) - 3]} ({mark})" for mark in marks)
    name = next(name for name in names if fold(name) not in taken)
    taken.add(fold(name))
    return name


def _file_text(name: str, plain: str, reading: Reading) -> str:
    notes = [
        *(f"Printed: {line}" for line in reading.text.split("\n") if line),
        *(f"Note on the source: {repair}" for repair in reading.draft.repairs),
        *([HOW_TO_FINISH] if reading.card.partial else []),
    ]
    definition = {"name": name, **({"counts_as": plain} if name != plain else {})}
    definition |= {key: value for key, value in reading.card.definition.items() if key != "name"}
    return sealed("".join(f"# {printable(note)}\n" for note in notes) + to_yaml([definition]))
