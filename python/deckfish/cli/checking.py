"""`deck check`."""

from typing import Any

import click

from deckfish.cards.card import HOW_TO_FINISH, Card, left_out
from deckfish.cards.catalogue import Catalogue
from deckfish.cards.deck import Deck
from deckfish.cli.common import cards_option, echo_json, example, game_options, json_option, settings_option, warn
from deckfish.cli.dealing import candidate_catalogues, read_any_deck
from deckfish.errors import DeckfishError, printable
from deckfish.rules import Rules


@click.group(epilog=example("deck check my-deck.txt"))
def deck() -> None:
    """Work with deck lists."""


@deck.command(epilog=example("deck check my-deck.txt --json"))
@click.argument("file")
@click.option("--game", metavar="GAME", help="The game.  [default: told from the cards]")
@settings_option
@cards_option
@json_option
def check(file: str, game: str | None, settings: tuple[str, ...], card_file: str | None, as_json: bool) -> None:
    """Check that a deck is legal, and which of its cards are complete. If it is illegal, say why and exit with 2.

    FILE is a deck list, the name of a bundled deck, or - for standard input.
    """
    checked, catalogue = read_any_deck(file, candidate_catalogues(game, card_file))
    problems = _problems(checked, catalogue.rules, settings)
    cards = checked.all_cards()
    partial = {card.name: _unfinished(card, catalogue) for card in cards if card.partial}
    warn([*checked.notes, *(left_out(cards) if as_json else [])])
    if as_json:
        verdict = {"game": catalogue.rules.card_game, "legal": not problems}
        states = {"complete": [card.name for card in cards if not card.partial], "partial": partial}
        echo_json({**verdict, **checked.document(), "size": checked.cards.total(), "problems": problems, **states})
    else:
        legal = [] if problems else [f"A legal {catalogue.rules.card_game} deck: {checked.summary()}"]
        click.echo("\n".join(map(printable, [*legal, *_completeness(cards, partial)])))
    if problems:
        raise DeckfishError(" ".join(problems))


def _problems(checked: Deck, rules: Rules, settings: tuple[str, ...]) -> list[str]:
    if not settings:
        return rules.deck_problems(checked)
    options = game_options(rules, settings)
    try:
        if not (problems := rules.lasting_problems(checked)) and rules.decks_per_seat == 1:
            rules.new_match([checked] * rules.seat_counts[0], options)
    except DeckfishError as error:
        return [str(error)]
    return problems


def _unfinished(card: Card, catalogue: Catalogue) -> dict[str, Any]:
    return {"unread": card.partial, "file": catalogue.place_of(card.name)}


def _completeness(cards: list[Card], partial: dict[str, dict[str, Any]]) -> list[str]:
    if not partial:
        return [f"All its {len(cards)} different cards are complete."]
    lines = [f"Complete, {len(cards) - len(partial)} of {len(cards)}:"]
    lines += [f"  {card.name}" for card in cards if not card.partial]
    lines.append(f"Partial, {len(partial)} of {len(cards)}:")
    for name, gaps in partial.items():
        lines += [f"  {name}", *(f"    without: {words}" for words in gaps["unread"]), f"    in: {gaps['file']}"]
    return [*lines, HOW_TO_FINISH]
