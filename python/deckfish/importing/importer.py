"""From the rows of databases to card files."""

import contextlib
import importlib
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from deckfish.cards.card import UNKNOWN
from deckfish.cards.codes import CODE
from deckfish.errors import DeckfishError, printable, quoted, shortened
from deckfish.files.names import fold
from deckfish.files.node import LONGEST_TEXT, Node
from deckfish.files.text import source_name
from deckfish.importing import parsing
from deckfish.importing.database import read_database
from deckfish.importing.draft import Draft, Rejected, Translator
from deckfish.importing.drafting import drafts
from deckfish.importing.headings import ID, Headings, Printing
from deckfish.importing.reprints import MOST_NAMESAKES, Reading, add_printing
from deckfish.importing.storing import Notes, Store
from deckfish.importing.wording import is_blank, plain
from deckfish.registry import card_games, rules_of
from deckfish.rules import Rules

Progress = Callable[[int, int], None]  # takes the rows done, and all the rows


@dataclass
class Outcome:
    """Each distinct card counts once, however often it was printed."""

    folder: Path
    notes: Notes
    complete: int = 0
    partial: int = 0
    rejected: int = 0
    warnings: list[str] = field(default_factory=list)  # each with its place

    def counts(self) -> dict[str, int]:
        counts = {"complete": self.complete, "partial": self.partial, "rejected": self.rejected}
        return {"cards": sum(counts.values()), **counts}


def translator_of(rules: Rules) -> type[Translator]:
    if not rules.translator:
        games = " and ".join(game for game in card_games() if rules_of(game).translator)
        raise DeckfishError(f"{rules.id} has no printed cards to import; {games} have. Write yours in a card file.")
    translator: type[Translator] = importlib.import_module(rules.translator).TRANSLATOR
    return translator


def import_cards(rules: Rules, paths: Sequence[str], progress: Progress = lambda done, total: None) -> Outcome:
    """Every database is read before any card is written."""
    kind, by_name, warnings = translator_of(rules), dict[str, list[Printing]](), []
    for path in paths:
        headings = Headings(kind.columns, (*kind.needed, "text"))
        for printing in read_database(path, headings):
            by_name.setdefault(fold(_name(printing)) or printing.place, []).append(printing)
        if absent := [column for column in kind.numbers if column in headings.absent]:
            warnings.append(f"{source_name(path)}: no column holds {' or '.join(absent)}. Head one so if it does.")
    store = Store(rules, kind.numbers)
    outcome = Outcome(store.imported.folder, store.notes, warnings=warnings)
    printings = [each for namesakes in by_name.values() for each in namesakes]
    names, done = frozenset(filter(None, map(_name, printings))), 0
    try:
        with contextlib.closing(drafts(kind, names, [each.row for each in printings])) as translated:
            for namesakes in by_name.values():
                _import_name(list(zip(namesakes, translated, strict=False)), store, outcome)
                progress(done := done + len(namesakes), len(printings))
    finally:
        store.imported.save_index()
    return outcome


def import_ids(rules: Rules, paths: Sequence[str]) -> int:
    """Remember only the names that a simulator's ids stand for. Returns how many."""
    headings = Headings({"name": translator_of(rules).columns["name"]}, ("name", ID))
    rows = [each for path in paths for each in read_database(path, headings) if _name(each) and not each.fault]
    store = Store(rules, ())
    for printing in rows:
        store.remember(_name(printing), [], _ids(printing))
    store.imported.save_index()
    return len(rows)


def _import_name(printings: list[tuple[Printing, Draft | Rejected]], store: Store, outcome: Outcome) -> None:
    namesakes: list[Reading] = []
    for printing, draft in printings:
        subject = f"{printing.place}: {quoted(_name(printing)) if _name(printing) else 'this row'}"
        try:
            reading = _reading(printing, draft, store.rules)
            if not add_printing(namesakes, reading, store.numbers):
                raise Rejected(f"the limit of {MOST_NAMESAKES} different cards have this name already")
        except Rejected as cause:
            outcome.warnings.append(f"{subject} is rejected: {str(cause).rstrip('.')}.")
            if not printing.fault:  # a deck that has it is then refused by its name
                store.remember(_name(printing), [], _ids(printing))
            continue
        outcome.warnings += [f"{subject}: {repair.rstrip('.')}." for repair in reading.draft.repairs]
    if namesakes:
        store.add(namesakes)
    outcome.rejected += not namesakes
    outcome.partial += sum(bool(each.card.partial) for each in namesakes)
    outcome.complete += sum(not each.card.partial for each in namesakes)


def _reading(printing: Printing, draft: Draft | Rejected, rules: Rules) -> Reading:
    if printing.fault or not _name(printing):
        raise Rejected(printing.fault or "it has no name")
    if isinstance(draft, Rejected):
        raise draft
    unread = [shortened(printable(" ".join(words.split())), LONGEST_TEXT - 3) or "?" for words in draft.unread]
    try:
        card = rules.read_card(Node.wrap(draft.definition | ({"partial": unread} if unread else {}), "card"))
    except DeckfishError as error:
        raise Rejected(str(error).removeprefix("card: ")) from None
    if fold(card.name) == UNKNOWN or card.name.isdecimal():
        raise Rejected("in a position that name means cards not seen")
    text = plain(shortened(printing.row.get("text", ""), 2 * parsing.LONGEST_TEXT))
    codes = [plain(printing.row.get(column, "")[:100]) for column in ("code", ID)]
    codes = [code for code in codes if re.fullmatch(CODE, code, re.IGNORECASE)]
    return Reading(draft, card, "" if is_blank(text) else text, codes, _ids(printing))


def _name(printing: Printing) -> str:
    return " ".join(plain(printing.row.get("name", "")[:LONGEST_TEXT]).split())


def _ids(printing: Printing) -> list[tuple[str, str]]:
    number = fold(printing.row.get(ID, "")[:100]).removesuffix(".0")
    return [(Path(printing.source).name, number)] if number else []
