"""Works out which clauses a condition, a "may", a duration or a delay governs."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from deckfish.importing.parsing import Unread
from deckfish.importing.vanguard.actions import perform
from deckfish.importing.vanguard.blocks import Blocks
from deckfish.importing.vanguard.conditions import period_tests, read_condition
from deckfish.importing.vanguard.costs import read_cost
from deckfish.importing.vanguard.describing import count_of
from deckfish.importing.vanguard.grammar import Phrase, Word
from deckfish.importing.vanguard.lasting import LASTING, GiftReader, Lasting
from deckfish.importing.vanguard.references import BACK_REFERENCES
from deckfish.importing.vanguard.scope import Scope, Step, one_or_list

_DURATIONS = ("for_turn", "for_battle")
_DELAYS = ("at_turn_end", "at_my_turn_end", "at_battle_end")
_LOOKING_BACK = ("affected", "were_affected", "you_did", "done", "is")
_NOTHING = Phrase("")


@dataclass
class Sentence:
    """What holds from a clause to the end of its sentence."""

    until: str = ""
    factor: Any = None  # of a "for each" that came first, and has yet to be used
    used_factor: Any = None  # and once it has been
    opponent_acts: bool = False
    offered: bool = False  # a "may" has been read, and no "if you do" yet


def _asks_of_charge(phrase: Phrase) -> bool:
    return phrase.rule in _LOOKING_BACK and bool(phrase.find("soul_charge"))


class Flow:
    def __init__(self, scope: Scope, read_gift: GiftReader, cost: Sequence[Word] = ()) -> None:
        """`cost` is what "you may pay the cost" pays."""
        self.scope, self.read_gift, self.cost = scope, read_gift, cost
        self.blocks, self.sentence = Blocks(scope), Sentence()
        self.clauses: list[Phrase] = []  # the rest of the sentence
        self.first_rule = ""  # of the ability's first clause
        self.paid_into_deck = any(cards.where == ["deck"] for cards in (scope.this, *scope.mentioned))
        self.once_a_turn = False

    def read(self, sentences: Sequence[Sequence[Phrase]]) -> list[Step]:
        for number, clauses in enumerate(sentences):
            later = [clause for sentence in sentences[number:] for clause in sentence]
            self.scope.looks_back = any(clause.mentions(*_LOOKING_BACK) for clause in later[1:])
            self.scope.counts_charges = any(_asks_of_charge(part) for clause in later for part in clause.walk())
            self.scope.speaks_of_cost = any(clause.mentions("this_cost") for clause in clauses)
            self.clauses, self.sentence = list(clauses), Sentence()
            if number:
                self._begin_sentence()
            else:
                self.first_rule = self._next.rule
            while self.clauses:
                self._clause(self.clauses.pop(0))
            if self.sentence.factor is not None:
                raise Unread('nothing is done "for each"')
        if self.cost:
            raise Unread("a cost that is never paid")
        return self.blocks.finish()

    @property
    def _next(self) -> Phrase:
        return self.clauses[0] if self.clauses else _NOTHING

    def _begin_sentence(self) -> None:
        """A full stop ends every block, but for a paid cost and, where the words lean on it, the first condition."""
        blocks, first = self.blocks, self._next
        if first.rule in ("if_done", "if_not_done", "if_sent", "otherwise", "once_a_turn"):
            return
        only_shuffles = all(clause.mentions("shuffle") for clause in self.clauses)
        is_sibling = self.scope.continuous and first.rule == self.first_rule == "if"
        blocks.close_inner(opening_too=is_sibling or (only_shuffles and self.paid_into_deck))
        leans = any(
            clause.mentions(*BACK_REFERENCES, *_LOOKING_BACK[:3], "you_rode", "you_called")
            for clause in self.clauses[:2]
        )
        if blocks.has_opening and first.rule != "then" and not (leans or only_shuffles):
            if first.rule != "if":
                raise Unread("a sentence that the first condition may or may not govern")
            blocks.expects_sibling = True

    def _clause(self, clause: Phrase) -> None:
        scope, sentence, rule = self.scope, self.sentence, clause.rule
        if rule in ("if", "and_if", "period", "in_battle"):
            self._condition(clause)
        elif rule in _DURATIONS:
            sentence.until = rule.removeprefix("for_")
        elif rule == "per":
            sentence.factor = self._factor(clause)
        elif rule in LASTING:
            self._lasting(clause)
        elif rule in ("joint", "then"):
            return
        elif scope.continuous:
            raise Unread("an action in a continuous ability")
        elif rule == "act":
            self._act(clause)
        elif rule in _DELAYS:
            self._require_no_offer()
            self._delay(rule)
        elif rule == "if_sent":
            self.blocks.follow_card(clause.parts[0].rule)
        elif rule == "pay":
            if not self.cost:
                raise Unread("no cost to pay")
            self.blocks.offer(read_cost(self.cost, scope))
            self.cost, sentence.offered = (), True
        elif rule == "once_a_turn":
            self.once_a_turn = True
        else:
            sentence.offered = False
            self.blocks.follow(rule)
            if self._next.rule == "and_if":
                self.clauses[0] = self._next._replace(rule="if")

    def _delay(self, rule: str) -> None:
        """A delayed effect is about one set of cards, so one on two sets is two."""
        action = self._next.parts[-1] if len(self.clauses) == 1 and self._next.rule == "act" else _NOTHING
        if not (pair := action.find("pair")) or len(self._next.parts) > 1:
            self.blocks.delay(rule)
            return
        clause = self.clauses.pop()
        for cards in pair.parts:
            self.blocks.delay(rule)
            parts = tuple(cards if part is pair else part for part in action.parts)
            self._act(clause._replace(parts=(action._replace(parts=parts),)))
            self.blocks.close()

    def _require_no_offer(self) -> None:
        if self.sentence.offered:
            raise Unread('a clause that "may" may or may not govern')

    def _condition(self, clause: Phrase) -> None:
        """Conditions in a row are one."""
        if clause.rule == "and_if" and not self.blocks.is_at_start:
            raise Unread("a statement among effects")
        self._require_no_offer()
        self.sentence.used_factor = None
        tests: list[Any] = []
        while True:
            is_period = clause.rule in ("period", "in_battle")
            found = period_tests(clause, self.scope) if is_period else read_condition(clause.parts[0], self.scope)
            tests += found if isinstance(found, list) else [found]
            if self._next.rule == "joint" and self.clauses[1:2] and self.clauses[1].rule == "if":
                self.clauses.pop(0)
            if self._next.rule not in ("if", "and_if"):
                break
            clause = self.clauses.pop(0)
        self.blocks.branch(one_or_list(tests))

    def _factor(self, per: Phrase) -> Any:
        count = count_of(per.parts[0], self.scope)
        return count if per.values in ((), (1,)) else {"quotient": [count, per.values[0]]}

    def _trailing(self, *, timed: bool) -> tuple[str, Any]:
        """The duration and the "for each" of the clause just read: its own, or else the sentence's."""
        until, factor = self.sentence.until, self.sentence.factor
        if factor is not None:
            self.sentence.factor, self.sentence.used_factor = None, factor
        for _ in range(2):
            if self._next.rule == "per" and factor is None:
                factor = self._factor(self.clauses.pop(0))
            elif timed and self._next.rule in _DURATIONS:
                own = self.clauses.pop(0).rule.removeprefix("for_")
                if until not in ("", own) and self._next.rule in LASTING:
                    raise Unread("a duration between two effects")
                until, timed = own, False
        return until, factor

    def _require_clear_factor(self, clause: Phrase) -> None:
        """After an opening "for each", a second effect that does not go on with the first may be repeated or not."""
        goes_on = clause.mentions(*BACK_REFERENCES, "shuffle") or self._next.rule == "per"
        if self.sentence.used_factor is not None and self.sentence.factor is None and not goes_on:
            raise Unread('an effect that "for each" may or may not govern')

    def _lasting(self, clause: Phrase) -> None:
        if clause.rule != "have_get":
            self._require_no_offer()
        self._require_clear_factor(clause)
        until, factor = self._trailing(timed=True)
        if not until:  # one duration may close several effects
            after = next((each for each in self.clauses if each.rule not in (*LASTING, "joint", "per")), _NOTHING)
            is_last = after is not _NOTHING and self.clauses[self.clauses.index(after) - 1].rule != "joint"
            until = after.rule.removeprefix("for_") if after.rule in _DURATIONS and is_last else ""
        self.blocks.before_effect()
        Lasting(self.scope, self.read_gift, until, factor).read(clause)

    def _act(self, clause: Phrase) -> None:
        sentence, actor, action = self.sentence, clause.parts[0].rule, clause.parts[-1]
        if actor == "same_actor" and not sentence.opponent_acts:
            raise Unread("who acts")
        by_opponent = actor in ("opponent", "same_actor")
        sentence.opponent_acts |= by_opponent
        self.blocks.before_effect()
        if clause.find("may"):
            self._require_no_offer()
            if by_opponent:
                self.blocks.offer_to_opponent(action)
            else:
                self.blocks.offer()
            sentence.offered = True
        elif not action.mentions(*BACK_REFERENCES, "shuffle"):
            self._require_no_offer()
        if action.rule == "have_get":
            self._lasting(action)
            return
        self._require_clear_factor(action)
        perform(action, self.scope, by_opponent=by_opponent, factor=self._trailing(timed=False)[1])
        if by_opponent and clause.find("may"):
            self.scope.that[0].selector["up_to"] = True
