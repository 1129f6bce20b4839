"""What an ability has done so far, and which cards its words can refer back to."""

from dataclasses import dataclass, field
from typing import Any

from deckfish.importing.parsing import Unread
from deckfish.importing.vanguard.names import Names

Data = dict[str, Any]
Step = str | Data

UNIT_ZONES = (
    *("field", "vanguard", "rear_guard", "front_row", "front_rear_guard", "back_row", "back_center", "guardian"),
    *("attacking", "attacked", "boosting", "boosted", "same_column"),
)
_PICK_NAMES = ("chosen", "second", "third")


def one_or_list(items: list[Any]) -> Any:
    return items[0] if len(items) == 1 else items


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


@dataclass(eq=False)
class Cards:
    """Cards that a text speaks of.

    The first effect on them states their selector. Only if a later one needs them are they given a name.
    """

    selector: Data
    where: list[str]  # their zones, as far as the text has moved them
    name: str = ""
    is_fixed: bool = False  # the selector finds the same cards every time
    is_stated: bool = False
    is_shown: bool = False
    is_cost: bool = False
    is_surplus: bool = False  # the "or more" of a choice, picked once the others have left
    count: int = 0  # of cards taken off the deck, or else 0
    taken_from: "Cards | None" = None  # the cards lying off the deck that these are, once an effect moves them
    deeds: list[str] = field(default_factory=list)  # the verbs that have acted on them

    @property
    def is_single(self) -> bool:
        return self.count == 1 or (not self.count and (self.is_fixed or self.selector.get("pick") == 1))

    @property
    def are_units(self) -> bool:
        return all(zone in UNIT_ZONES for zone in self.where)


def in_role(role: str) -> Cards:
    return Cards({"zone": role}, [role], is_fixed=True)


class Scope:
    def __init__(self, names: Names, home: list[str], *, continuous: bool = False, strides: bool = False) -> None:
        self.names, self.continuous = names, continuous
        self.strides = strides  # the card is a G unit, and so leaves with the turn
        self.is_brief = strides  # the ability does not outlast the turn
        self.steps: list[Step] = []  # of the block that is being written
        self.this = Cards({}, home, "self", is_fixed=True)
        self.it: list[Cards] = []
        self.that: list[Cards] = []  # like `it`, but never this card
        self.before_look: list[Cards] = []  # what `that` was until cards were taken off the deck
        self.subject: Cards | None = None
        self.event_deed = ""  # what the event did to its subject
        self.has_cause: bool | None = None  # what "if this unit was placed due to ..." is taken to be
        self.strider: Cards | None = None
        self.mentioned: list[Cards] = []
        self.unstated: list[Cards] = []  # chosen, with no effect on them yet
        self.lying: Cards | None = None  # taken off the deck, and not yet put anywhere
        self.labels: list[str] = []  # the keywords that its effects use
        self.is_uncertain = False  # the block may not be reached
        self.looks_back = False  # later words ask what an effect has done
        self.counts_charges = False  # or what a soul charge has brought
        self.speaks_of_cost = False  # or what the cost has taken
        self.factor: Any = None  # of a "for each", until the action's object takes it
        self.counted: Any = None  # the amount of the last condition, for "if it is seven or more"
        self.outside: list[Cards] | None = None  # in a delayed effect, the cards that were known before it
        self.about: Cards | None = None  # those of them that it acts on, and calls `self`

    def mention(self, *cards: Cards) -> None:
        self.it = list(cards)
        if self.this not in cards:
            self.that = list(cards)
        self.mentioned += [each for each in cards if each not in self.mentioned and not each.is_fixed]

    def lay_out(self, selector: Data, count: int) -> Cards:
        """Cards have been taken off the deck."""
        self.lying, self.before_look = Cards(selector, [selector["zone"]], is_fixed=True, count=count), self.that
        self.mention(self.lying)
        return self.lying

    @property
    def may_still_lie(self) -> bool:
        """Whether "it" is a card off the deck that has been moved only under a condition."""
        return self.lying is not None and any(cards.taken_from is self.lying for cards in self.it)

    def emit(self, step: Step) -> None:
        self.settle()
        self.steps.append(step)

    def settle(self) -> None:
        """Make the choices that no effect has made on the way."""
        while self.unstated:
            cards = self.unstated.pop(0)
            if cards.is_surplus:
                raise Unread("so many or more, which stay where they are")
            cards.is_stated = True
            self.steps.append({"choose": cards.selector})

    def acted_on(self, cards: Cards) -> str | Data:
        """The selector for an effect that is emitted next."""
        if cards.is_fixed or cards.is_stated:
            return self.refer(cards)
        if cards in self.unstated:
            self.unstated.remove(cards)
        cards.is_stated = not self.continuous
        return cards.selector

    def refer(self, cards: Cards) -> str | Data:
        """The selector that finds these cards again."""
        if self.outside is not None and (cards.is_fixed or cards in self.outside):
            if self.about not in (None, cards):
                raise Unread("a delayed effect on two sets of cards")
            self.about = cards
            return "self"
        if cards.is_fixed or self.continuous:
            return cards.name or dict(cards.selector)
        if not cards.is_stated and cards not in self.unstated:
            self.unstated.append(cards)
        self.settle()
        if not cards.name:
            taken = sum(bool(each.name) for each in self.mentioned)
            if taken >= len(_PICK_NAMES):
                raise Unread("too many sets of cards")
            cards.name = cards.selector["as"] = _PICK_NAMES[taken]
        return cards.name

    def narrowed(self, cards: Cards, tests: Data) -> Data:
        """The selector of those among the cards that pass the tests."""
        found = self.refer(cards)
        selector = {"card": found} if isinstance(found, str) else found
        if selector.keys() & tests.keys():
            raise Unread("two tests of one thing")
        return selector | tests
