"""`deck check`."""

from pathlib import Path

import click

from deckfish.cards.card import left_out
from deckfish.cards.catalogue import Catalogue
from deckfish.cards.deck import deck_path, parse_deck
from deckfish.cards.decklist import read_lines
from deckfish.cli.common import cards_option, catalogue_of, echo_json, example, json_option
from deckfish.errors import DeckfishError
from deckfish.files.text import read_text, source_name
from deckfish.registry import card_games, rules_of


@click.group(epilog=example("deck check my-deck.txt"))
def deck() -> None:
    """Work with deck lists."""


@deck.command(epilog=example("deck check my-deck.txt --json"))
@click.argument("file")
@click.option("--game", metavar="GAME", help="The game.  [default: told from the cards]")
@cards_option
@json_option
def check(file: str, game: str | None, card_file: str | None, as_json: bool) -> None:
    """Check that a deck is legal. If it is not, say why and exit with 2.

    FILE is a deck list, the name of a bundled deck, or - for standard input.
    """
    catalogues = candidate_catalogues(game, card_file)
    path = next((found for each in catalogues if (found := deck_path(file, each, Path()))), file)
    text, source = read_text(path), source_name(path)
    catalogue = max(catalogues, key=lambda each: known_lines(text, source, each))
    checked = parse_deck(text, source, catalogue)
    problems = catalogue.rules.deck_problems(checked)
    for line in left_out(checked.cards):
        click.echo(f"warning: {line}", err=True)
    if as_json:
        verdict = {"game": catalogue.rules.card_game, "legal": not problems}
        echo_json({**verdict, **checked.document(), "size": checked.cards.total(), "problems": problems})
    elif not problems:
        click.echo(f"A legal {catalogue.rules.card_game} deck: {checked.summary()}")
    if problems:
        raise DeckfishError(" ".join(problems))


def candidate_catalogues(game: str | None, card_file: str | None) -> list[Catalogue]:
    """The catalogue of each game that the deck could be for. A card file suits only its own game."""
    catalogues, errors = [], []
    for each in [game] if game else card_games():
        try:
            catalogues.append(catalogue_of(rules_of(each), card_file))
        except DeckfishError as error:
            errors.append(error)
    if not catalogues:
        raise errors[0]
    return catalogues


def known_lines(text: str, source: str, catalogue: Catalogue) -> int:
    entries = read_lines(text, source, catalogue.rules.deck_roles, catalogue.knows)
    return sum(catalogue.knows(entry.name.text()) for entry in entries)
