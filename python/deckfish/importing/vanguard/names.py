"""The names of cards, as other cards' texts give them."""

import unicodedata
from collections.abc import Collection, Iterator

SHORTEST_CORRECTED = 12  # letters


def squashed(text: str) -> str:
    """Only the letters and digits, without case or accents."""
    letters = unicodedata.normalize("NFKD", text.casefold()).replace("\u044f", "r")
    return "".join(filter(str.isalnum, letters))


def _shortened(key: str) -> Iterator[str]:
    return (key[:place] + key[place + 1 :] for place in range(len(key)))


class Names:
    """Finds a name that has lost its punctuation, or has one letter added, dropped or swapped with the next.

    A changed letter is not taken for a slip: cards of one family can differ by just that.
    """

    def __init__(self, names: Collection[str]) -> None:
        self._exact = frozenset(names)
        self._by_key: dict[str, list[str]] = {}
        self._by_shortened: dict[str, set[str]] = {}
        for name in sorted(self._exact):
            key = squashed(name)
            self._by_key.setdefault(key, []).append(name)
            for shorter in _shortened(key):
                self._by_shortened.setdefault(shorter, set()).add(key)

    def knows(self, text: str) -> bool:
        return squashed(text) in self._by_key

    def spellings(self, text: str) -> list[str]:
        """What the database calls that card. A name that it lacks stays as it is."""
        key = squashed(text)
        if key in self._by_key or len(key) < SHORTEST_CORRECTED:
            return [text] if text in self._exact else self._by_key.get(key, [text])
        swapped = (key[:at] + key[at + 1] + key[at] + key[at + 2 :] for at in range(len(key) - 1))
        near = {*self._by_shortened.get(key, ()), *(self._by_key.keys() & {*swapped, *_shortened(key)})}
        # A mark at the end, as in "II", makes another card.
        near = {other for other in near if not (other.startswith(key) or key.startswith(other))}
        return self._by_key[near.pop()] if len(near) == 1 else [text]
