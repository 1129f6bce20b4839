"""Reads the sentences that are about the card itself: keywords, costs, restrictions and limits."""

from typing import Any

from rapidfuzz.distance import OSA

from deckfish.files.names import fold
from deckfish.importing.buddyfight.clauses import MOMENTS, TESTS, Clause, clauses_of
from deckfish.importing.buddyfight.flow import Flow
from deckfish.importing.buddyfight.nouns import NOUNS, Nouns
from deckfish.importing.buddyfight.outcomes import spare_self, verb_of
from deckfish.importing.buddyfight.parser import Phrase, numbers, part, parts, quoted, said
from deckfish.importing.buddyfight.scope import AREAS, Keys, Scope, as_list
from deckfish.importing.buddyfight.tidying import condense, walk
from deckfish.importing.parsing import Unread

_FLAG_RULES = ("allows", "initials")
_CROSSNIZE = {"target": 1, "side": "me", "attribute": "Neodragon", "other": True, "as": "holder"}
SLIPS_IN_A_NAME = 2
SHORTEST_ENDING = 7  # letters
FREE_IF = "free_if"  # not a card's key: the translator folds it into the cost


class Headings:
    def __init__(self, scope: Scope) -> None:
        self.scope, self.card = scope, scope.card
        self.title = ""  # the ability's own name
        self.limit = ""
        self.limits_card = False  # the limit names the card, and so is on playing it
        self.has_cost = False
        self.restrictions: list[Clause] = []  # on using an Act
        self.periods: list[Any] = []  # conditions, under each of which the limit counts anew

    def read(self, phrase: Phrase) -> None:
        if (phrase.data in _FLAG_RULES) != (self.scope.card_type == "flag"):
            raise Unread("not for this type of card")
        getattr(self, f"_{phrase.data}")(phrase)

    def _extend(self, key: str, *values: object) -> None:
        self.card[key] = [*self.card.get(key, ()), *values]

    def _is_own_name(self, phrase: Phrase, own: str) -> bool:
        """Databases have slips in names, and lose their beginnings."""
        name, own = fold(quoted(phrase)[0]), fold(own)
        return OSA.distance(name, own) <= SLIPS_IN_A_NAME or (len(name) >= SHORTEST_ENDING and own.endswith(name))

    def _keywords(self, phrase: Phrase) -> None:
        for keyword in parts(phrase):
            if keyword.data == "crossnize":
                effects = [{"choose": dict(_CROSSNIZE)}, {"to_soul": {"card": "self", "zone": "field"}, "of": "holder"}]
                self._extend("abilities", {"when": "act", "do": effects})
            elif said(keyword) in ("transform", "ride"):
                self._mount(said(keyword), None)
            else:
                self._extend("keywords", said(keyword).title())

    def _mount(self, word: str, cost: list[Keys] | None) -> None:
        self._extend("keywords", word.title())
        paid = {"cost": cost} if cost else {}
        self._extend("abilities", {"when": "act", "from": ["hand", *AREAS], **paid, "do": [{"transform": "self"}]})

    def _cost(self, phrase: Phrase) -> None:
        for keywords in parts(phrase, "keywords"):
            self._keywords(keywords)
        kind, scope = said(part(phrase, "cost_kind")), self.scope
        mounts = kind in ("transform", "ride")
        clauses = clauses_of(parts(phrase, "clauses")[0])
        self.has_cost = scope.in_cost = True
        if not mounts and clauses[0].kind == "supposing" and clauses[0].phrase.children[0] == "when":
            self._extend("if", *as_list(Flow(scope).test(clauses.pop(0))))
        surcharge = clauses[-2:] if [each.kind for each in clauses[-2:]] == ["supposing", "action"] else []
        clauses = clauses[: len(clauses) - len(surcharge)]
        if any(each.kind != "action" or each.link == "or" or part(each.phrase, "until", "instead") for each in clauses):
            raise Unread("a cost with a condition")
        costs = [effect for clause in clauses for effect in self._part_of_cost(Flow(scope), clause.phrase)]
        for keys in walk(costs):
            if keys.get("side", "me") != "me" or keys.get("card") == "self" or "player" in keys:
                raise Unread("a cost that is not your own")
        if surcharge:
            self._add_surcharge(costs, *surcharge)
        if mounts and ("on_top_of" in self.card or any(verb_of(each).endswith("to_soul") for each in costs)):
            raise Unread("a soul for a card that is not being played")
        condense({"cost": costs})
        spare_self(costs, mounts)
        if mounts:
            self._mount(kind, costs)
        elif costs:
            self._extend("cost", *costs)

    def _add_surcharge(self, costs: list[Keys], condition: Clause, action: Clause) -> None:
        """Gauge or life that is due only under a condition."""
        flow = Flow(self.scope)
        if [each.data for each in parts(action.phrase)] != ["pay"] or "or" in (condition.link, action.link):
            raise Unread("a cost with a condition")
        due = {"whether": flow.test(condition)}
        for verb, number in (each for payment in flow.effects.read(action.effect) for each in payment.items()):
            extra = {"product": [number, due]}
            if usual := next((each for each in costs if verb in each), None):
                usual[verb] = {"sum": [usual[verb], extra]}
            else:
                costs.append({verb: extra})

    def _part_of_cost(self, flow: Flow, action: Phrase) -> list[Keys]:
        effect = parts(action)[-1]
        if effect.data in MOMENTS:
            raise Unread("a delayed cost")
        effects = flow.effects.read(effect)
        if part(action, "optional"):
            selector = effects[0][verb_of(effects[0])] if len(effects) == 1 else None
            if not isinstance(selector, dict) or selector.get("pick") not in (1, "all"):
                raise Unread("an optional cost")
            selector["up_to"] = True
        return effects

    def _release(self, phrase: Phrase) -> None:
        for keywords in parts(phrase, "keywords"):
            self._keywords(keywords)
        self.scope.in_cost = True
        for condition in parts(phrase, "condition"):
            self._extend("if", *as_list(Flow(self.scope).condition(parts(condition))))

    def _restriction(self, phrase: Phrase) -> None:
        clauses = clauses_of(parts(phrase)[0])
        if any(clause.kind not in TESTS or clause.link in ("or", "then") for clause in clauses):
            raise Unread("an unclear restriction")
        flow = Flow(Scope(self.scope.card_type, self.scope.name, False, in_cost=True), timed=True)
        for clause in clauses:
            self._extend("if", *as_list(flow.test(clause)))
        for each in flow.scope.referents:
            if each.selector().get("zone") == ["attacking"] and len(flow.scope.referents) == 1:
                flow.scope.mention(each.selector() | {"pick": 1}, {}, "field", "timed")
        self.scope.occasion += [
            each for each in flow.scope.referents if each.how == "timed" or each.selector().get("zone") == ["attacked"]
        ]

    def _act_restriction(self, phrase: Phrase) -> None:
        clauses = clauses_of(parts(phrase)[0])
        if any(clause.kind not in TESTS or clause.link in ("or", "then") for clause in clauses):
            raise Unread("an unclear restriction")
        self.restrictions += [clause._replace(link=",", opens=False) for clause in clauses]

    def _not_during(self, phrase: Phrase) -> None:
        self._extend("if", {"not": Flow(self.scope).events.conditions.period(parts(phrase)[0])})

    def _limit(self, phrase: Phrase) -> None:
        self.limit = "once a turn"

    def _prohibition(self, phrase: Phrase) -> None:
        flow = Flow(Scope(self.scope.card_type, self.scope.name, False, in_cost=True))
        self._extend("if", {"not": flow.condition(parts(parts(phrase)[0]))})

    def _limit_card(self, phrase: Phrase) -> None:
        self.limit, self.limits_card = "once a turn by name", True

    def _limit_by_phase(self, phrase: Phrase) -> None:
        self.limit = "once a turn"
        self.periods = [Flow(self.scope).events.conditions.period(period) for period in parts(phrase)]

    def _shared_copies(self, phrase: Phrase) -> None:
        if numbers(phrase) != [4] or not self._is_own_name(phrase, self.scope.name):
            raise Unread("another rule of deck building")
        self.card["shares_copies_with"] = quoted(phrase)[1]

    def _free_play(self, phrase: Phrase) -> None:
        flow = Flow(Scope(self.scope.card_type, self.scope.name, False, in_cost=True))
        self.card[FREE_IF] = flow.condition(parts(parts(phrase)[0]))

    def _limit_by_name(self, phrase: Phrase) -> None:
        self.limits_card = not (self.title and self._is_own_name(phrase, self.title))
        if (self.limits_card and not self._is_own_name(phrase, self.scope.name)) or numbers(phrase) not in ([], [1]):
            raise Unread("a limit on another card")
        self.limit = "once a turn by name"

    def _one_set(self, phrase: Phrase) -> None:
        if (
            numbers(phrase) != [1]
            or not self._is_own_name(phrase, self.scope.name)
            or self.scope.card_type == "monster"
        ):
            raise Unread("a limit on another card")
        self._extend("if", {"not": {"exists": {"side": "me", "name": "self"}}})

    def _multi_cast(self, phrase: Phrase) -> None:
        if not self._is_own_name(phrase, self.scope.name):
            raise Unread("a rule for another card")
        self._extend("keywords", "Multi Cast")

    def _stand_in(self, phrase: Phrase) -> None:
        self._extend("keywords", "Stand In")

    def _stand_in_limit(self, phrase: Phrase) -> None:
        if numbers(phrase) != [4, 1] or not self._is_own_name(phrase, self.scope.name):
            raise Unread("another rule of deck building")
        self._extend("keywords", "Stand In")

    def _any_flag(self, phrase: Phrase) -> None:
        self.card["any_flag"] = True

    def _shuffled(self, phrase: Phrase) -> None:
        """A search shuffles by itself."""

    def _allows(self, phrase: Phrase) -> None:
        for allowed in parts(phrase):
            noun = Nouns(self.scope).one(parts(allowed, *NOUNS)[0])
            if noun.quantity or noun.zones or noun.side or not noun.keys:
                raise Unread("an unclear permission")
            if list(noun.keys) == ["world"]:
                self._extend("allows", *noun.keys["world"])
            elif list(noun.keys) == ["attribute"]:  # the name of a world that is new to us
                self._extend("allows", *noun.keys["attribute"])
            else:
                self._extend("allows_cards", noun.keys)

    def _initials(self, phrase: Phrase) -> None:
        for initial in parts(phrase):
            self.card[said(initial).split()[2]] = numbers(initial)[0]
