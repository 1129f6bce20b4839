"""`arena`."""

import math
from typing import Any

import click

from deckfish.arena.bots import read_bot
from deckfish.arena.duel import Duel, duel
from deckfish.arena.running import Venue
from deckfish.arena.statistics import LARGEST_ELO, LLR_BOUND, Sprt, Tally, elo_of
from deckfish.arena.teams import load_team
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
from deckfish.errors import DeckfishError, counted, printable
from deckfish.registry import rules_of

GAMES = 400
SPRT_GAMES = 100_000


@click.command(
    epilog=example(
        "arena buddyfight engine greedy --games 100",
        "arena eca engine:time=0.01 plain:time=0.01 --sprt 0 20 --results test.jsonl",
    )
)
@click.argument("game")
@click.argument("bots", nargs=2, metavar="BOT BOT")
@click.option("--games", type=int, metavar="N", help=f"[default: {GAMES}; with --sprt, at most {SPRT_GAMES}]")
@click.option("--decks", nargs=2, metavar="DECK DECK", help="Play these two.  [default: all bundled decks]")
@click.option("--sprt", "elos", nargs=2, type=float, metavar="ELO0 ELO1", help="Stop once one lead is accepted.")
@contest_options
def arena(
    game: str,
    bots: tuple[str, str],
    games: int | None,
    decks: tuple[str, str] | None,
    elos: tuple[float, float] | None,
    settings: tuple[str, ...],
    card_file: str | None,
    seed: int | None,
    results: str | None,
    workers: int | None,
    scheduler: str | None,
    as_json: bool,
) -> None:
    """Play one bot against another, each deal twice with the seats swapped.

    A BOT is random, greedy, a level from 1 to 8, engine or plain. The last two take limits, as in
    engine:time=0.01,threads=2 or plain:iterations=2000.
    """
    rules = rules_of(game)
    catalogue = catalogue_of(rules, card_file)
    if elos and not -LARGEST_ELO <= elos[0] < elos[1] <= LARGEST_ELO:
        raise DeckfishError(f"--sprt takes a lower and a higher Elo within {LARGEST_ELO} of 0, as in --sprt 0 20.")
    sprt = Sprt(*elos) if elos else None
    games = (SPRT_GAMES if sprt else GAMES) if games is None else games
    teams = [load_team(name, catalogue) for name in decks or ()]
    warn_of_partial_cards(deck for team in teams for deck in team.decks)
    latest, interrupted = Duel(Tally(), 0), False

    def report(so_far: Duel) -> None:
        nonlocal latest
        latest, tally = so_far, so_far.tally
        show(tally.games, f"score {tally.score:.1%}" + (f", LLR {sprt.llr(tally):+.2f}" if sprt else ""))

    try:
        with progress_bar(games) as show:
            duel(
                rules.id,
                read_bot(bots[0]),
                read_bot(bots[1]),
                games=games,
                seed=seed,
                decks=teams,
                options=game_options(rules, settings),
                sprt=sprt,
                venue=Venue(workers, scheduler, results),
                report=report,
            )
    except KeyboardInterrupt:
        interrupted = True
    if latest.tally.games and as_json:
        echo_json({"game": rules.id, "bots": bots, "seed": latest.seed, **_figures(latest.tally, sprt)})
    elif latest.tally.games:
        click.echo(printable(f"{bots[0]} against {bots[1]} in {rules.id}, seed {latest.seed}"))
        click.echo("\n".join(_lines(latest.tally, sprt)))
    if interrupted:
        exit_interrupted(results)


def _figures(tally: Tally, sprt: Sprt | None) -> dict[str, Any]:
    elo, *interval = (elo if math.isfinite(elo) else None for elo in map(elo_of, (tally.score, *tally.interval)))
    test = sprt and {**sprt._asdict(), "llr": sprt.llr(tally), "accepted": sprt.verdict(tally)}
    rating = {"elo": elo, "elo_interval": interval, "elo_biased": sprt is not None}
    return {**tally.document(), "pairs": tally.pairs, **rating, "sprt": test}


def _lines(tally: Tally, sprt: Sprt | None) -> list[str]:
    elo, low, high = (f"{elo_of(score):+.0f}" for score in (tally.score, *tally.interval))
    counts = counted(tally.wins, "win"), counted(tally.draws, "draw"), counted(tally.losses, "loss", "losses")
    rows: list[tuple[str, ...]] = [
        ("Games", ", ".join(counts)),
        ("Score", str(tally)),
        ("Elo", f"{elo} (95% interval {low} to {high})"),
    ]
    if sprt is None:
        return columns(rows)
    verdict = {
        "H1": f"H1 accepted: the lead is {sprt.elo1:g} Elo rather than {sprt.elo0:g}",
        "H0": f"H0 accepted: the lead is {sprt.elo0:g} Elo rather than {sprt.elo1:g}",
        None: "undecided",
    }[sprt.verdict(tally)]
    rows.append(("SPRT", f"{verdict} (LLR {sprt.llr(tally):+.2f}, bounds +/-{LLR_BOUND:.2f})"))
    return [*columns(rows), "A test that can stop early biases the score and Elo. For a figure, run without --sprt."]
