"""The difference between two views of one seat, in sentences. It reads nothing else, so it can tell no secret."""

from collections import Counter, defaultdict
from typing import NamedTuple

from deckfish.cards.card import UNKNOWN
from deckfish.coaching.words import DECK, DREW, HAND, SHOWN, Document, Side, Words
from deckfish.errors import counted

_PLAYED = "played"  # a place for the card that a move takes from the hand, so that a draw cannot cancel it out

Cards = Counter[tuple[str, str]]


class Change(NamedTuple):
    text: str
    drawn_by: str = ""


def changes(words: Words, before: Document, after: Document, mover: str, move: str) -> list[Change]:
    """`move` is the one that led to them, as the viewer saw it. What it says itself is not said again."""
    players = sorted(after.get("players", ()), key=lambda player: player != before.get("active", before["to_move"]))
    return [
        change for player in players for change in _of_player(words, before, after, player, move * (player == mover))
    ]


def _of_player(words: Words, before: Document, after: Document, player: str, move: str) -> list[Change]:
    old, new = words.side(before, player), words.side(after, player)
    who, whose = ("you", "your") if player == after["to_move"] else (player, f"{player}'s")
    sentences: dict[str, Counter[str]] = defaultdict(Counter)
    for source, place, name in _journeys(words, old, new, move):
        if old.era == new.era or place in words.lasting:
            sentences[words.arrival(source, place, before).replace("{place}", place.replace("_", " "))][name] += 1
    told = []
    for sentence, names in sentences.items():
        cards = _listed(names)
        owned = f"{whose} {cards}" if UNKNOWN not in names else f"{cards} of {'yours' if who == 'you' else whose}"
        told.append(
            Change(sentence.format(who=who, whose=whose, cards=cards, owned=owned), player * (sentence == DREW))
        )
    for label, number in new.numbers.items():
        if (was := old.numbers.get(label, number)) != number:
            told.append(Change(f"{whose} {label} {'rose' if number > was else 'fell'} from {was} to {number}"))
    news = [*sorted(new.news - old.news), new.era * (old.era != new.era)]
    told += [Change(sentence.format(who=who, whose=whose)) for sentence in news]
    return [change for change in told if change.text]


def _journeys(words: Words, old: Side, new: Side, move: str) -> list[tuple[str, str, str]]:
    """For each card that has moved: from where, to where, and its name."""
    if move.startswith(words.from_hand) and not move.endswith(")"):  # any other place is named in brackets
        _set_aside(old.cards, new.cards, move)
    lost, gained = old.cards - new.cards, new.cards - old.cards
    steps = []
    for likeness in (_turned_in_place, _same_card, _turned_over):
        for place, name in sorted(gained.elements(), key=lambda card: card[0] not in words.graves):
            if origin := next((each for each in +lost if likeness(each, (place, name))), None):
                lost[origin] -= 1
                gained[place, name] -= 1
                steps.append((origin[0], place, origin[1] if name == UNKNOWN else name))
    steps += [(DECK, place, name) for place, name in gained.elements()]
    steps += [(source, DECK, name) for source, name in lost.elements()]
    return [step for step in steps if step[0] != _PLAYED and not _is_said(words, move, *step)]


def _is_said(words: Words, move: str, source: str, place: str, name: str) -> bool:
    """A move that names a card says where it goes, unless the card is lost from the table or is a drawn copy."""
    lost = place in words.graves and source not in (HAND, SHOWN)
    return name in move and not lost and source != DECK and place not in (HAND, SHOWN)


def _set_aside(old: Cards, new: Cards, move: str) -> None:
    named = max((name for _, name in old + new if name in move), key=len, default=UNKNOWN)
    for held in ((SHOWN, named), (HAND, named), (HAND, UNKNOWN)):
        came = any(name == named and place != HAND for place, name in new - old)
        moved = any(name == named and place not in (HAND, SHOWN) for place, name in old - new)
        if old[held] and came and not moved and (held[0] == HAND or new[held] < old[held]):
            old[held] -= 1
            old[_PLAYED, named] += 1
            return


def _turned_in_place(lost: tuple[str, str], gained: tuple[str, str]) -> bool:
    return lost[0].split()[-1] == gained[0].split()[-1] != HAND and _turned_over(lost, gained)


def _same_card(lost: tuple[str, str], gained: tuple[str, str]) -> bool:
    return lost[1] == gained[1] and (lost[0], gained[0]) != (_PLAYED, HAND)


def _turned_over(lost: tuple[str, str], gained: tuple[str, str]) -> bool:
    return UNKNOWN in (lost[1], gained[1])


def _listed(names: Counter[str]) -> str:
    parts = [name if count == 1 else f"{count} {name}" for name, count in sorted(names.items()) if name != UNKNOWN]
    if unknown := names[UNKNOWN]:
        parts.append("a card" if unknown == 1 else counted(unknown, "card"))
    separator = "; " if any("," in part for part in parts) else ", "
    return " and ".join(filter(None, (separator.join(parts[:-1]), parts[-1])))
