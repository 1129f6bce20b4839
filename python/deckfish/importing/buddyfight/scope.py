"""What one ability has said so far, which its later words refer back to."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from deckfish.importing.parsing import Unread

Keys = dict[str, Any]  # a selector, a condition or an effect, as a card file has it

AREAS = ["left", "center", "right"]
SLOTS = [*AREAS, "item"]
ON_FIELD = frozenset(["field", *SLOTS, "set", "battle", "attacking", "attacked", "host"])
SHOWN = "shown"  # marks a `choose` that must stay, since the verb after it would keep the cards hidden
IN_SOUL = frozenset(["soul", "own_soul"])


@dataclass
class Referent:
    """Cards that `it` or `that card` can mean."""

    selector: Callable[[], Keys]  # a pick is given a name only if it is asked for
    traits: Keys  # what the text has said of them
    zone: str  # where they are by now
    how: str = ""  # the participle that also names them, such as `discarded`
    members: tuple["Referent", ...] = ()  # if it stands for several groups of cards
    has_left: bool = False  # the field, and with it whatever changed their numbers


@dataclass
class Scope:
    card_type: str
    name: str
    stays: bool  # the card lives on the field
    home: list[str] = field(default_factory=list)  # where the card must be for this ability, once that is said
    here: list[str] = field(default_factory=list)  # where the card is by now
    referents: list[Referent] = field(default_factory=list)
    occasion: list[Referent] = field(default_factory=list)  # of casting the card; its paragraphs share the list
    counted: Keys | None = None  # the last amount that a condition compared
    tested: Keys | None = None  # the last `that card is ...`
    until: str = ""
    in_cost: bool = False  # of playing the card
    continuous: bool = False
    is_act: bool = False
    replacing: bool = False  # the next effect may say `instead`
    depth: int = 0  # how many conditions govern the clause
    tests: list[Any] = field(default_factory=list)  # those of them that are plain conditions
    interrupts: bool = False  # the ability replaces its event
    declared: str = ""  # a type of card
    has_amount: bool = False  # its event has one
    saw_opposing: bool = False  # a condition has asked for an opposing card, which `it` might mean
    tossed: bool = False
    gains: list[Keys] = field(default_factory=list)  # of life
    damages: list[Keys] = field(default_factory=list)
    shuffles: bool = False
    card: Keys = field(default_factory=dict)  # keys that it adds to the card itself
    modes: list[Callable[[], list[Keys]]] = field(default_factory=list)
    counter_modes: list[bool] = field(default_factory=list)
    _names: int = 0

    def mention(self, selector: Keys, traits: Keys, zone: str, how: str = "") -> None:
        self.referents.append(Referent(lambda: dict(selector), traits, zone, how))

    def mention_pick(self, holder: Keys, traits: Keys, zone: str, how: str, has_left: bool = False) -> None:
        """`holder` is the selector or the effect that gets `as`."""
        self.referents.append(Referent(lambda: {"card": self.name_for(holder, how)}, traits, zone, how, (), has_left))

    def forget(self, what: str, members: tuple[Referent, ...] = ()) -> None:
        """After this, `it` means something that has no one name, though it may be `members` one by one."""

        def refuse() -> Keys:
            raise Unread(f"refers to {what}")

        self.referents += [Referent(refuse, {}, each.zone, each.how, members) for each in self.referents[-1:]]

    def name_for(self, holder: Keys, word: str) -> str:
        if "as" not in holder:
            self._names += 1
            holder["as"] = word + (f"_{self._names}" if self._names > 1 else "")
        return str(holder["as"])

    def recall(self, traits: Keys, how: str = "", zones: Iterable[str] = (), other: bool = False) -> Referent:
        """The latest cards that fit. Those called by the same words come first, and with `other`, this card last."""
        zones = set(zones)
        fitting = [
            each
            for each in reversed(self.referents)
            if (not how or each.how == how)
            and (not zones or each.zone in zones)
            and all(_agree(each.traits.get(key), value) for key, value in traits.items())
        ]
        fitting = [each for each in fitting if not other or each.how != "self"] or fitting
        named = [each for each in fitting if all(key in each.traits for key in traits)]
        if not fitting:
            raise Unread("refers to no card")
        return (named or fitting)[0]

    def settle(self, zones: list[str]) -> None:
        """The first place that the text gives this card is where the ability works."""
        if not self.home:
            self.home = list(dict.fromkeys("field" if zone in ON_FIELD else zone for zone in zones))
            self.here = self.here or list(self.home)

    def whereabouts(self) -> list[str]:
        self.settle(["field" if self.stays and not self.in_cost else "in_use"])
        return self.here


def _agree(known: Any, asked: Any) -> bool:
    return known is None or bool(set(as_list(known)) & set(as_list(asked)))


def as_list(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list) else [value]


def all_of(conditions: list[Any]) -> Any:
    flat = [each for condition in conditions for each in as_list(condition)]
    return flat[0] if len(flat) == 1 else flat


def add(keys: Keys, key: str, value: Any) -> None:
    """A second, different value for a key would silently replace the first."""
    if keys.setdefault(key, value) != value:
        raise Unread(f"two values for {key}")
