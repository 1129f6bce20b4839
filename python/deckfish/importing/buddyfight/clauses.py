"""Cuts a sentence into clauses, and finds how far a condition reaches among them."""

from typing import NamedTuple

from deckfish.importing.buddyfight.parser import Phrase, part, parts, said, spelled

TESTS = ("supposing", "during")
MOMENTS = ("start_of", "end_of", "battle_of", "battle_as_attacker", "battle_as_target", "battle_as_linked")
_ACTION_WORDS = ("until", "either", "optional", "instead")
_REFERRING = ("as_many", "is_not", "is_a", "is_named", "is_sized", "is_measured", "is_able", "did_handle", "among")


class Clause(NamedTuple):
    phrase: Phrase
    link: str  # the word before it
    opens: bool  # a sentence

    @property
    def kind(self) -> str:
        return str(self.phrase.data)

    @property
    def effect(self) -> Phrase:
        return next(each for each in parts(self.phrase) if each.data not in _ACTION_WORDS)


def clauses_of(sentence: Phrase) -> list[Clause]:
    clauses: list[Clause] = []
    link = ""
    for each in parts(sentence):
        if each.data == "link":
            link = said(each)
        elif link == "or" and clauses and each.data == "supposing" == clauses[-1].kind and len(parts(each)) == 1:
            tests = [*parts(parts(clauses[-1].phrase)[0]), spelled("conjunction", "or"), *parts(parts(each)[0])]
            clauses[-1] = clauses[-1]._replace(phrase=Phrase("supposing", [Phrase("condition", [*tests])]))
        else:
            clauses.append(Clause(each, link, not clauses))
            clauses += [Clause(time, ",", False) for time in parts(each, "during")]
    if [each.kind for each in clauses[-2:]] == ["action", "counting"]:  # a count that a comma has cut off
        first, count = clauses[-2:]
        clauses[-2:] = [first._replace(phrase=count.phrase), count._replace(phrase=first.phrase)]
    moment = part(clauses[0].phrase, *MOMENTS) if len(clauses) == 1 and clauses[0].kind == "action" else None
    if moment:  # "Destroy this card at the end of turn" is a whole ability
        action = Phrase("action", [each for each in parts(clauses[0].phrase) if each is not moment])
        return [Clause(Phrase("at", [moment]), clauses[0].link, True), Clause(action, ",", False)]
    return clauses


def reach(clauses: list[Clause], start: int, leading: bool) -> int:
    """Where the clauses end that a condition governs."""
    for place in range(start + 1, len(clauses)):
        clause = clauses[place]
        if clause.kind == "did":
            return len(clauses)
        if clause.kind == "otherwise" and not leading:
            return place
        sibling = clause.kind in TESTS and "then" not in clause.link
        refers = any(each.data in _REFERRING for each in clause.phrase.iter_subtrees())
        replaces = place + 1 < len(clauses) and part(clauses[place + 1].phrase, "instead")
        if (clause.opens and not leading) or (sibling and not refers and not replaces):
            return place
        if (
            sibling
            and not leading
            and not clause.opens
            and not any(each.data == "among" for each in clause.phrase.iter_subtrees())
        ):
            return place
    return len(clauses)
