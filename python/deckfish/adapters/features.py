"""Numbers for a learner, read from a position's document. That has names and counts, and no trace of a hidden card."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from deckfish.cards.card import UNKNOWN
from deckfish.match import Match

Amounts = Iterator[tuple[int, float]]


class Feature(NamedTuple):
    """A run of columns. `read` takes a value of the document, and gives what to add to which of them."""

    labels: list[str]
    read: Callable[[Any], Amounts]


def number(unit: int = 1) -> Feature:
    """A count or a flag. A list counts as its length."""
    return Feature([""], lambda value: iter([(0, (len(value) if isinstance(value, list) else value) / unit)]))


POWER = number(10_000)
PRESENT = Feature([""], lambda _: iter([(0, 1)]))  # whatever the value is


def numbers(*keys: str) -> dict[str, Feature]:
    return {key: number() for key in keys}


def words(choices: Iterable[str]) -> Feature:
    """A column for each choice, set by one word or a list of them."""
    columns = {word: index for index, word in enumerate(choices)}

    def read(value: str | list[str]) -> Amounts:
        return ((columns[word], 1) for word in ([value] if isinstance(value, str) else value) if word in columns)

    return Feature(list(columns), read)


def joined(parts: Sequence[tuple[str, Feature]], split: Callable[[Any], Iterable[Any]]) -> Feature:
    """The parts side by side. `split` gives each one's share of the value, or None."""
    labels: list[str] = []
    starts = []
    for name, part in parts:
        starts.append(len(labels))
        labels += [".".join(filter(None, (name, label))) for label in part.labels]

    def read(value: Any) -> Amounts:
        for start, (_, part), share in zip(starts, parts, split(value), strict=False):
            if share is not None:
                yield from ((start + column, amount) for column, amount in part.read(share))

    return Feature(labels, read)


def mapping(parts: Mapping[str, Feature]) -> Feature:
    """A card in play may be written as its name alone."""
    return joined(
        list(parts.items()), lambda value: map(({"card": value} if isinstance(value, str) else value).get, parts)
    )


def first(count: int, part: Feature) -> Feature:
    """The first items of a list."""
    return joined([(str(place + 1), part) for place in range(count)], iter)


class Parts:
    """The features that depend on a match's cards and seats."""

    def __init__(self, match: Match, players: Sequence[str]) -> None:
        self._enums = match.rules.layout.enums
        self._players = players
        names = dict.fromkeys([*match.names, UNKNOWN])
        self._columns = {name: index for index, name in enumerate(names)}
        self._columns |= {card.name: self._columns[card.printed_name] for card in match.cards if card}
        self.seats = words(players)
        self.card = Feature(list(names), lambda name: iter([(self._columns[name], 1)]))

    def enum(self, name: str) -> Feature:
        return words(self._enums[name])

    def unit(self, facts: Mapping[str, Feature] | None = None) -> Feature:
        """A place for one card."""
        return mapping({"card": self.card, **(facts or {})})

    def zone(self, *extra_names: str) -> Feature:
        """How many there are of each card."""
        columns = self._columns | {name: len(self.card.labels) + index for index, name in enumerate(extra_names)}

        def read(entries: list[Any] | dict[str, int]) -> Amounts:
            counts = entries.items() if isinstance(entries, dict) else map(_counted, entries)
            return ((columns[name], count) for name, count in counts)

        return Feature([*self.card.labels, *extra_names], read)

    def zones(self, *keys: str) -> dict[str, Feature]:
        return dict.fromkeys(keys, self.zone())

    def units(self, facts: Mapping[str, Feature]) -> Feature:
        """Cards in play that have no fixed places: for each name, its count and the sum of its facts."""
        each = mapping({"card": PRESENT, **facts})

        def read(entries: list[dict[str, Any]]) -> Amounts:
            for entry in entries:
                start = self._columns[entry["card"]] * len(each.labels)
                yield from ((start + column, amount) for column, amount in each.read(entry))

        return Feature([f"{name}.{label}" for name in self.card.labels for label in each.labels], read)

    def position(self, side: Mapping[str, Feature], table: Mapping[str, Feature]) -> Feature:
        """The whole document, from one player's keys and the game's own. It adds the keys of the effect machine."""
        source = Feature(self.card.labels, lambda reference: self.card.read(reference[2]))
        paying = Feature(["cost"], lambda label: iter([(0, label.startswith("cost"))]))
        cause = mapping({"card": source, "ability": number(), "player": self.seats, "at": paying})
        step = mapping({"step": self.enum("Step"), "player": self.seats, "card": source})
        common = {
            "turn": number(10),
            "players": mapping(dict.fromkeys(self._players, mapping(side))),
            "winners": self.seats,
            "pending": first(1, step),
            "resolving": joined([("", cause)], lambda frames: frames[-1:]),
            "waiting": number(),
        }
        return mapping({**common, **table})


def _counted(entry: str | dict[str, Any]) -> tuple[str, int]:
    if isinstance(entry, dict):
        return entry["card"], 1
    count, name = entry.split(" ", 1)
    return name, int(count)
