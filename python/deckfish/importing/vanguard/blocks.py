"""The nested blocks of an ability's effects, as they are opened and closed."""

from dataclasses import dataclass
from typing import Any

from deckfish.importing.parsing import Unread
from deckfish.importing.vanguard.conditions import negated
from deckfish.importing.vanguard.grammar import Phrase
from deckfish.importing.vanguard.moving import require_whole_deck
from deckfish.importing.vanguard.scope import Cards, Data, Scope, Step, as_list

_DELAYS: dict[str, Data] = {
    "at_turn_end": {"when": "turn_ends", "of": "any"},
    "at_my_turn_end": {"when": "turn_ends"},
    "at_battle_end": {"when": "battle_ends", "of": "any"},
}
_RESULTS = {"call": "rear_guard", "ride": "vanguard", "to_guardian": "guardian"}
_SURE = ("soul_charge", "draw", "mill", "top_to_damage")  # they fail only with the game
_PAYABLE = (
    *("counter_blast", "soul_blast", "discard", "retire", "to_soul", "to_hand", "to_deck", "to_deck_top"),
    *("to_deck_bottom", "bind", "drop", "to_damage", "rest", "lock", "turn_face_up", "choose", "dismiss"),
)


@dataclass
class Block:
    kind: str  # `if`, `else`, `may`, `paid` or `later`
    step: Data
    parent: list[Step]
    is_opening: bool = False  # it is the ability's first condition


def _verbs(steps: list[Step]) -> list[str]:
    return [next(iter(step)) if isinstance(step, dict) else step for step in steps]


def _topics(condition: Any) -> set[str]:
    """What a condition is about. Two about one thing are alternatives, and neither governs the other."""
    topics = set()
    for test in as_list(condition):
        for key, value in test.items() if isinstance(test, dict) else [(test, None)]:
            if key in ("not", "any"):
                topics |= _topics(value)
            elif isinstance(value, dict) and key in ("exists", "count"):
                is_one_card = "card" in value or value.get("zone") in ("looked", "revealed")
                aspects = [] if is_one_card else sorted({part.removesuffix("_has") for part in value})
                topics.add(str([*(value.get(part) for part in ("card", "zone", "side")), aspects]))
            elif key != "is":
                topics.add(key)
    return topics


class Blocks:
    def __init__(self, scope: Scope) -> None:
        self.scope, self.top = scope, scope.steps
        self.open: list[Block] = []
        self.before_delay: list[tuple[Cards, list[str], int]] = []  # each set's zones, and how many deeds it had
        self.expects_sibling = False  # the next condition must be an alternative to the first

    @property
    def has_opening(self) -> bool:
        return bool(self.open) and self.open[-1].is_opening

    @property
    def is_at_start(self) -> bool:
        return not self.top and not self.scope.unstated

    def _enter(self, kind: str, step: Data, steps: list[Step]) -> None:
        is_opening = kind == "if" and self.is_at_start
        self.scope.emit(step)
        self.open.append(Block(kind, step, self.scope.steps, is_opening))
        self.scope.steps = steps
        self.scope.is_uncertain = self._is_uncertain()

    def _is_uncertain(self) -> bool:
        return any(block.kind != "paid" and not block.is_opening for block in self.open)

    def close(self) -> Block:
        scope = self.scope
        scope.settle()
        if not scope.steps:
            raise Unread("a condition or a choice with no effect")
        block = self.open.pop()
        if scope.lying and scope.may_still_lie:
            scope.mention(scope.lying)
        if block.kind == "later":
            self._finish_delay(block.step)
        scope.steps, scope.is_uncertain = block.parent, self._is_uncertain()
        return block

    def close_inner(self, *, opening_too: bool = False) -> None:
        while self.open and self.open[-1].kind != "paid" and (opening_too or not self.open[-1].is_opening):
            self.close()

    def finish(self) -> list[Step]:
        self.close_inner()
        require_whole_deck(self.scope)
        while self.open:
            self.close()
        self.scope.settle()
        return self.top

    def before_effect(self) -> None:
        if self.expects_sibling:
            raise Unread("a sentence that the first condition may or may not govern")

    def branch(self, condition: Any) -> None:
        last = self.open[-1] if self.open else None
        if last and last.kind == "if" and _topics(last.step["if"]) == _topics(condition):
            self.close()
            self.expects_sibling = False
        self.before_effect()
        step = {"if": condition, "then": []}
        self._enter("if", step, step["then"])

    def offer(self, cost: list[Step] | None = None) -> None:
        """A choice that is still open is only made if the offer is taken."""
        unstated, self.scope.unstated = self.scope.unstated, []
        step: Data = {"may": [], **({"cost": cost} if cost else {})}
        self._enter("paid" if cost else "may", step, step["may"])
        self.scope.unstated = unstated

    def offer_to_opponent(self, action: Phrase) -> None:
        """The opponent declines by choosing no card, so the offer must be of just one."""
        if action.rule != "choose" or not any(part.rule == "one" or part.values == (1,) for part in action.walk()):
            raise Unread("an offer to the opponent")

    def follow(self, rule: str) -> None:
        """Go on after "if you do", "if you do not" or "otherwise"."""
        last = self.open[-1] if self.open else None
        if rule == "otherwise":
            if not last or last.kind != "if":
                raise Unread("no condition to deny")
            self.close()
            last.step["else"] = self.scope.steps = []
            self.open.append(Block("else", last.step, last.parent))
            self.scope.is_uncertain = True
        elif last and last.kind == "paid" and not self.scope.steps and rule == "if_done":
            return
        elif last and last.kind == "may":
            if rule == "if_done":
                self._after_offer(last)
            else:
                self._after_refusal(last)
        else:
            done = self._was_done()
            self.branch(done if rule == "if_done" else negated(done))

    def follow_card(self, end: str) -> None:
        """Go on in one branch of the choice, just made, between the top and the bottom of the deck."""
        if self.open and self.open[-1].kind == "else" and "one_of" in self.open[-1].step:
            self.close()
        choice = self.scope.steps[-1] if self.scope.steps else ""
        branches = choice.get("one_of", ()) if isinstance(choice, dict) else ()
        steps = next((each for each in branches if _verbs(each) == [f"to_deck_{end.removeprefix('on_')}"]), None)
        if steps is None or not isinstance(choice, dict):
            raise Unread("no choice of an end of the deck")
        self.open.append(Block("else", choice, self.scope.steps))
        self.scope.steps, self.scope.is_uncertain = steps, True

    def _after_offer(self, offer: Block) -> None:
        """What follows needs the offered effect to have happened, so that becomes its cost if it can fail."""
        self.scope.settle()
        steps = self.scope.steps
        verbs = _verbs(steps)
        picks_freely = any(isinstance(step, dict) and "'up_to'" in str(step) for step in steps)
        if verbs and all(verb in _PAYABLE for verb in verbs) and not picks_freely and "looked" not in str(steps):
            offer.step["cost"] = steps[:]
            steps.clear()
        elif not all(verb in _SURE for verb in verbs):
            self.branch(self._was_done())

    def _after_refusal(self, offer: Block) -> None:
        """An offer that cannot fail, with an effect for declining it, is a choice of two."""
        self.close()
        if not all(verb in _SURE for verb in _verbs(offer.step["may"])):
            raise Unread("a declined offer")
        offer.step["one_of"] = [offer.step.pop("may"), []]
        self.open.append(Block("else", offer.step, offer.parent))
        self.scope.steps, self.scope.is_uncertain = offer.step["one_of"][1], True

    def _was_done(self) -> Data:
        scope = self.scope
        if len(scope.it) != 1 or not (scope.it[0].deeds or scope.it[0] in scope.unstated):
            raise Unread("nothing was done")
        cards = scope.it[0]
        if cards.selector.get("pick", 1) != 1 and not cards.selector.get("up_to") and cards.deeds != ["modify"]:
            return {"count": scope.refer(cards), "is": cards.selector["pick"]}
        result = _RESULTS.get(cards.deeds[-1]) if cards.deeds else None
        if cards.is_fixed and not result and cards.deeds != ["modify"]:
            raise Unread("whether it was done is not kept")
        return {"exists": scope.narrowed(cards, {"zone": result}) if result else scope.refer(cards)}

    def delay(self, rule: str) -> None:
        scope = self.scope
        if scope.outside is not None:
            raise Unread("a delay within a delay")
        require_whole_deck(scope)
        step: Data = {"later": {**_DELAYS[rule], "do": []}}
        self._enter("later", step, step["later"]["do"])
        scope.outside, scope.about = list(scope.mentioned), None
        self.before_delay = [(cards, cards.where, len(cards.deeds)) for cards in (scope.this, *scope.mentioned)]

    def _finish_delay(self, step: Data) -> None:
        """The delayed ability waits once for each card that it is about, and for none it is dropped."""
        scope, about = self.scope, self.scope.about
        scope.mentioned, scope.outside = scope.outside or [], None
        for cards, where, deeds in self.before_delay:  # for the words that follow, it has yet to happen
            cards.where, cards.deeds = where, cards.deeds[:deeds]
        if not about:
            return
        others = [each for each in step["later"]["do"] if each != "shuffle" and "'self'" not in str(each)]
        if not about.is_single and (others or any("if" in each for each in step["later"]["do"])):
            raise Unread("a delayed effect on several cards and on more")
        step["about"] = self._still_there(about)
        step |= {"anyway": True} if others else {}

    def _still_there(self, cards: Cards) -> str | Data:
        """A later effect of the ability may have moved some of them on."""
        if cards.is_fixed or not cards.deeds or cards.where not in (["rear_guard"], ["bind"], ["soul"], ["drop"]):
            return self.scope.refer(cards)
        return self.scope.narrowed(cards, {"zone": cards.where[0]})
