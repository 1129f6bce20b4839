"""The clans and the races, and their spellings."""

import re
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from deckfish.importing.vanguard.names import squashed

CLANS = (
    *("Angel Feather", "Aqua Force", "Bermuda Triangle", "Cray Elemental", "Dark Irregulars", "Dimension Police"),
    *("Etranger", "Gear Chronicle", "Genesis", "Gold Paladin", "Granblue", "Great Nature", "Kagero", "Link Joker"),
    *("Megacolony", "Murakumo", "Narukami", "Neo Nectar", "Nova Grappler", "Nubatama", "Oracle Think Tank"),
    *("Pale Moon", "Royal Paladin", "Shadow Paladin", "Spike Brothers", "Tachikaze", "Touken Ranbu"),
)
_DRAGONS = ("Abyss", "Cosmo", "Cyber", "Flame", "Forest", "Gear", "Shadow", "Tear", "Thunder", "Wild", "Winged")
RACES = (
    *(f"{kind} Dragon" for kind in _DRAGONS),
    *("Alien", "Angel", "Aquaroid", "Battleroid", "Bioroid", "Chimera", "Cyber Beast", "Cyber Fairy", "Cyber Golem"),
    *("Cyberoid", "Demon", "Dinodragon", "Dragonman", "Dryad", "Elemental", "Elf", "Gear Beast", "Gear Colossus"),
    *("Gearoid", "Ghost", "Giant", "Gillman", "Gnome", "Goblin", "Golem", "High Beast", "Human", "Insect", "Mermaid"),
    *("Messiah", "Noble", "Ogre", "Royal Beast", "Salamander", "Skeleton", "Succubus", "Sylph", "Vampire", "Warbeast"),
    *("Workeroid", "Zodiac Time Beast", "Zombie"),
)
SHORTEST_CORRECTED = 6  # letters

_SHORT_FORMS = {"bermuda": "Bermuda Triangle", "kager": "Kagero", "kagerou": "Kagero", "ott": "Oracle Think Tank"}
_CLANS = {squashed(clan): clan for clan in CLANS} | _SHORT_FORMS
_RACES = {squashed(race): race for race in RACES}


class Group(NamedTuple):
    key: str  # `clan` or `race`
    name: str


def _spelled(text: str, known: dict[str, str]) -> str | None:
    key = squashed(text)
    if key in known or len(key) < SHORTEST_CORRECTED:
        return known.get(key)
    near = process.extract(key, list(known), scorer=OSA.distance, score_cutoff=1, limit=None)
    names = {known[spelling] for spelling, _, _ in near}
    return names.pop() if len(names) == 1 else None


def clan_named(text: str) -> str | None:
    return _spelled(text, _CLANS)


def race_named(text: str) -> str | None:
    return _spelled(text, _RACES)


class Groups:
    """The groups that one card's text may name: the game's, and the card's own."""

    def __init__(self, clans: list[str], races: list[str]) -> None:
        self._own = {squashed(race): Group("race", race) for race in races}
        self._own |= {squashed(clan): Group("clan", clan) for clan in clans}
        strange = [re.escape(clan.lower()) for clan in clans if clan not in CLANS]
        usual = [r"\s?".join(clan.lower().removesuffix("s").split()) + "s?" for clan in CLANS]
        # Some tables have lost the brackets, or kept only the letters of their HTML names.
        self.bare_clan = re.compile(
            rf"(?:<|\blt|\b)({'|'.join([*usual, *strange, 'bermuda', 'kager[oō]?'])})(?:>|gt\b|\b)"
        )

    def find(self, text: str) -> Group | None:
        if clan := clan_named(text):
            return Group("clan", clan)
        race = race_named(text)
        return self._own.get(squashed(text)) or (Group("race", race) if race else None)
