"""`matchup`."""

import math
import os
from collections import Counter
from itertools import permutations
from pathlib import Path
from typing import Any

import click

from deckfish.arena.bots import read_bot
from deckfish.arena.chart import check_chart, draw_chart
from deckfish.arena.league import League, league
from deckfish.arena.running import Venue
from deckfish.arena.statistics import Tally
from deckfish.arena.teams import Team, deck_names, load_team
from deckfish.cards.catalogue import Catalogue, is_file
from deckfish.cards.deck import deck_path
from deckfish.cli.common import (
    catalogue_of,
    columns,
    echo_json,
    example,
    game_options,
    progress_bar,
    warn_of_partial_cards,
)
from deckfish.cli.contests import contest_options, exit_interrupted
from deckfish.cli.dealing import candidate_catalogues, read_any_deck
from deckfish.errors import DeckfishError, printable, quoted, unknown
from deckfish.files.text import STANDARD_INPUT
from deckfish.registry import games as all_games
from deckfish.registry import rules_of

MAX_DECKS = 24
CELL_WIDTH = len(" 100% (95-100) ")
SHADES = (167, 210, 217, 224, 255, 189, 153, 111, 69)  # of a terminal's 256 colours, from red through white to blue
SHADE_STEP = 0.07  # of the score
BLACK = 16


@click.command(
    epilog=example("matchup my-deck.txt td01-dragon td02-danger", "matchup my-deck.txt --bot 5 --heat-map decks.png")
)
@click.argument("decks", nargs=-1, required=True, metavar="DECK...")
@click.option("--game", metavar="GAME", help="The game.  [default: told from the decks]")
@click.option("--bot", default="3", show_default=True, metavar="BOT", help="Who plays the decks, as in arena.")
@click.option("--games", type=int, default=200, show_default=True, metavar="N", help="Between each two decks.")
@click.option("--heat-map", "image", metavar="FILE", help="Also draw it in this .png, .svg or .pdf file.")
@contest_options
def matchup(
    decks: tuple[str, ...],
    game: str | None,
    bot: str,
    games: int,
    image: str | None,
    settings: tuple[str, ...],
    card_file: str | None,
    seed: int | None,
    results: str | None,
    workers: int | None,
    scheduler: str | None,
    as_json: bool,
) -> None:
    """Play each deck against each other one, and show their scores.

    A DECK is a deck list or the name of a bundled deck; a relay team is three joined by +. One DECK alone is
    joined by the bundled decks.
    """
    if len(decks) > MAX_DECKS:
        raise DeckfishError(f"{len(decks)} decks is over the limit of {MAX_DECKS}.")
    catalogue = catalogue_of(rules_of(_tell_game(decks, card_file) if game is None else game), card_file)
    rules, teams = catalogue.rules, _load_teams(decks, catalogue)
    warn_of_partial_cards(deck for team in teams for deck in team.decks)
    if image is not None:
        check_chart(image)
    latest, interrupted = League([], 0), False

    def report(so_far: League) -> None:
        nonlocal latest
        latest = so_far
        show(so_far.games, "")

    try:
        with progress_bar(games * math.comb(len(teams), 2)) as show:
            options, venue = game_options(rules, settings), Venue(workers, scheduler, results)
            league(rules, teams, read_bot(bot), games=games, seed=seed, options=options, venue=venue, report=report)
    except KeyboardInterrupt:
        interrupted = True
    if latest.games and all(tally.games for tally in latest.tallies.values()):
        title = printable(f"{rules.id}, bot {bot}, {latest.games} games, seed {latest.seed}")
        if as_json:
            echo_json({"game": rules.id, "bot": bot, "seed": latest.seed, **_figures(latest)})
        else:
            click.echo("\n".join([title, "", *_ranking(latest), "", *_heat_map(latest)]))
        if image is not None:
            draw_chart(latest, f"Scores with 95% intervals\n{title}", image)
    if interrupted:
        exit_interrupted(results)


def _tell_game(teams: tuple[str, ...], card_file: str | None) -> str:
    catalogues = candidate_catalogues(None, card_file)
    names = [name for team in teams for name in deck_names(team) if not _is_stream(name)]
    found = {_card_game_of(name, catalogues): name for name in names}
    if not found:
        raise DeckfishError("the game cannot be told from a deck that is piped in. Name it with --game.")
    if len(found) > 1:
        listed = ", ".join(f"{quoted(name)} for {game}" for game, name in found.items())
        raise DeckfishError(f"these decks are for different games: {listed}.")
    in_teams = any(len(deck_names(team)) > 1 for team in teams)
    formats = [rules for rules in map(rules_of, all_games()) if rules.card_game in found]
    return next((rules for rules in formats if (rules.decks_per_seat > 1) == in_teams), formats[0]).id


def _is_stream(name: str) -> bool:
    """It can be read only once."""
    return name == STANDARD_INPUT or (is_file(Path(name)) and not Path(name).is_file())


def _card_game_of(name: str, catalogues: list[Catalogue]) -> str:
    path = next((found for each in catalogues if (found := deck_path(name, each, Path()))), None)
    if path is None:
        bundled = [deck for each in catalogues for deck in each.rules.bundled_decks()]
        raise DeckfishError(unknown("deck", name, bundled, "Give the path of a deck list, or see `deckfish decks`."))
    return read_any_deck(name, catalogues)[1].rules.card_game


def _load_teams(texts: tuple[str, ...], catalogue: Catalogue) -> list[Team]:
    for text, count in Counter(texts).items():
        if count > 1:
            raise DeckfishError(f"the deck {quoted(text)} is given twice. Keep one.")
    teams = {text: load_team(text, catalogue) for text in texts}
    if len(teams) == 1:
        bundled = {name: load_team(name, catalogue) for name in catalogue.rules.bundled_decks()}
        teams |= {name: team for name, team in bundled.items() if team != teams[texts[0]]}
    # Two files of one name are told apart by their paths.
    names = Counter(team.name for team in teams.values())
    return [team._replace(name=text) if names[team.name] > 1 else team for text, team in teams.items()]


def _figures(result: League) -> dict[str, Any]:
    names, order = result.names, result.ranking()
    return {
        "decks": [{"deck": names[deck], **result.overall(deck).document()} for deck in order],
        "matchups": [
            {"deck": names[deck], "against": names[other], **result.against(deck, other).document()}
            for deck, other in permutations(order, 2)
        ],
    }


def _ranking(result: League) -> list[str]:
    rows: list[tuple[str, ...]] = [("", "Deck", "Score", "95% interval", "Games")]
    for rank, deck in enumerate(result.ranking(), 1):
        tally = result.overall(deck)
        interval = " to ".join(f"{bound:.1%}" for bound in tally.interval)
        rows.append((str(rank), printable(result.names[deck]), f"{tally.score:.1%}", interval, str(tally.games)))
    return columns(rows, right=(0, 2, 3, 4))


def _heat_map(result: League) -> list[str]:
    order = result.ranking()
    ranks = [str(rank) for rank in range(1, len(order) + 1)]
    lines = ["Each row's score against each column", "   " + "".join(rank.center(CELL_WIDTH) for rank in ranks)]
    for rank, deck in zip(ranks, order, strict=True):
        cells = [_cell(result.against(deck, other)) if other != deck else "-".center(CELL_WIDTH) for other in order]
        lines.append(f"{rank:>2} {''.join(cells)}")
    return [line.rstrip() for line in lines]


def _cell(tally: Tally) -> str:
    """Click leaves the colour out unless it writes to a terminal."""
    text, middle = f"{tally.score:.0%} ({tally.span})".center(CELL_WIDTH), len(SHADES) // 2
    shade = SHADES[middle + max(-middle, min(middle, round((tally.score - 0.5) / SHADE_STEP)))]
    return text if os.environ.get("NO_COLOR") else click.style(text, fg=BLACK, bg=shade)
