"""`new`, `cards` and `decks`."""

import os

import click

from deckfish.cards.catalogue import Catalogue
from deckfish.cards.deck import bundled_decks
from deckfish.cli.common import cards_option, catalogue_of, columns, echo_json, example, json_option
from deckfish.cli.importing import import_cards
from deckfish.errors import DeckfishError, unknown
from deckfish.files.document import to_yaml
from deckfish.files.names import fold
from deckfish.files.text import STANDARD_INPUT, write_atomically
from deckfish.registry import card_games, games, rules_of


@click.command(epilog=example("new buddyfight game.yaml"))
@click.argument("game")
@click.argument("file", default=STANDARD_INPUT)
def new(game: str, file: str) -> None:
    """Write a commented position to edit.

    It goes to FILE, which must not exist yet, or else to standard output.
    """
    template = (rules_of(game).data / "position.yaml").read_bytes()
    if file == STANDARD_INPUT:
        click.echo(template, nl=False)
        return
    if os.path.lexists(file):
        raise DeckfishError(f"{file}: already exists. Give another name, or delete it first.")
    write_atomically(file, template)
    click.echo(f"Wrote it. Edit it, then run: deckfish analyze {click.format_filename(file)}", err=True)


@click.group(epilog=example("cards import buddyfight cards.csv", "cards list buddyfight", 'cards show "Dragon Breath"'))
def cards() -> None:
    """List, show and import cards."""


cards.add_command(import_cards)


def _catalogues(game: str | None, card_file: str | None) -> list[Catalogue]:
    if game is None and card_file and len(card_games()) > 1:
        raise click.UsageError("--cards needs the game to be named.")
    return [catalogue_of(rules_of(each), card_file) for each in ([game] if game else card_games())]


@cards.command("list", epilog=example("cards list buddyfight"))
@click.argument("game", required=False)
@cards_option
@json_option
def list_cards(game: str | None, card_file: str | None, as_json: bool) -> None:
    """List the cards of GAME, or of every game."""
    found = [
        (catalogue.rules.card_game, card)
        for catalogue in _catalogues(game, card_file)
        for card in map(catalogue.find, catalogue.names())
        if card
    ]
    if as_json:
        echo_json([{"game": its_game, **card.definition} for its_game, card in found])
    else:
        click.echo("\n".join(columns([(card.name, its_game, card.summary()) for its_game, card in found])))


@cards.command("show", epilog=example('cards show "Dragon Breath"', "cards show buddyfight dragon breath"))
@click.argument("words", nargs=-1, required=True, metavar="[GAME] NAME")
@cards_option
@json_option
def show_card(words: tuple[str, ...], card_file: str | None, as_json: bool) -> None:
    """Show a card's numbers and abilities, as a card file has them."""
    game = words[0] if len(words) > 1 and fold(words[0]) in games() else None
    name = " ".join(words[1:] if game else words)
    catalogues = _catalogues(game, card_file)
    for catalogue in catalogues:
        if card := catalogue.find(catalogue.identify(name) or name):
            if as_json:
                echo_json({"game": catalogue.rules.card_game, **card.definition})
            else:
                click.echo(f"# {catalogue.rules.card_game}: {card.summary()}\n{to_yaml(card.definition)}", nl=False)
            return
    names = [known for catalogue in catalogues for known in catalogue.names()]
    raise DeckfishError(unknown("card", name, names, "`deckfish cards list` shows the cards."))


@click.command(epilog=example("decks buddyfight"))
@click.argument("game", required=False)
@json_option
def decks(game: str | None, as_json: bool) -> None:
    """List the bundled decks of GAME, or of every game."""
    found = [(each.rules.card_game, deck) for each in _catalogues(game, None) for deck in bundled_decks(each)]
    if as_json:
        echo_json([{"game": its_game, "name": deck.name, **deck.document()} for its_game, deck in found])
    else:
        click.echo("\n".join(columns([(deck.name, its_game, deck.summary()) for its_game, deck in found])))
