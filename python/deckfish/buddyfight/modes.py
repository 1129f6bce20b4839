"""A few words on what each choice of a `one_of` does."""

from collections.abc import Iterator, Sequence

from deckfish.buddyfight.vocabulary import CHANGES, LAYOUT, VOCABULARY, keyword_names
from deckfish.effects.program import Ability, Instruction, Selector, Term, selectors_in

_ORIGIN, _OPPONENT = LAYOUT.enums["Origin"], LAYOUT.enums["Side"]["opponent"]
_ON_PLAYERS = {
    "pay_gauge": "pay {} gauge",
    "pay_life": "pay {} life",
    "gain_gauge": "gain {} gauge",
    "gain_life": "gain {} life",
    "damage": "take {} damage",
    "take_damage": "take {} damage",
    "reduce_damage": "reduce damage by {}",
    "look": "look at {}",
    "set_life": "set life to {}",
    "deck_to_soul": "put {} from the deck into a soul",
}
_ON_CARDS = {"modify": "give {}", "attack_with": "attack with {}", "keep": "keep {}", "call": "call {}"}
_PLACES = ("hand", "deck", "drop", "soul", "own_soul", "revealed")


def describe_mode(ability: Ability, question: int, mode: int) -> str:
    """Choice `mode` of the ability's `one_of` number `question`, both counted from 0."""
    label = [step.label for step in ability.code if step.op == "mode"][question].removesuffix(": mode")
    steps = [step for step in ability.code if step.label.startswith(f"{label} mode {mode + 1} do ")]
    return ", ".join(_clauses(steps)) or "nothing"


def _clauses(steps: Sequence[Instruction]) -> Iterator[str]:
    found = ""  # the cards of the last pick
    for step, following in zip(steps, [*steps[1:], None], strict=False):
        if step.op == "pick" and step.selector:
            found = _cards(step.selector, _amount(step.arguments[0]))
        elif step.op == "bind" and step.selector:
            found = _cards(step.selector, "each")
        elif step.op == "each" and step.selector:
            phrase = _ON_CARDS.get(step.verb, VOCABULARY.verbs[step.verb].phrase)
            yield " ".join([phrase.format(found or _cards(step.selector, "each")), *_changes(step)])
            found = ""
        elif step.op == "do":
            yield _on_player(step)
        elif step.op == "unless" and following and following.op == "confirm":
            yield "if you wish"
        elif step.op == "unless":
            kinds = [word for selector in selectors_in(step.arguments[0]) for word in _kinds(selector)]
            yield f"check for {' '.join(kinds)}" if kinds else "on a condition"
        elif step.op == "mode":
            yield "choose among"


def _amount(term: Term | None) -> str:
    return str(term.value) if term and term.op == "constant" else "some"


def _on_player(step: Instruction) -> str:
    words = step.verb.replace("_", " ")
    if VOCABULARY.verbs[step.verb].main == "amount":
        words = _ON_PLAYERS.get(step.verb, words + " {}").format(_amount(step.arguments[0]))
    player = step.arguments[1] if len(step.arguments) > 1 else None
    return f"have the opponent {words}" if player and player.value == _OPPONENT else words


def _changes(step: Instruction) -> list[str]:
    if step.verb != "modify":
        return []
    *amounts, grant = step.arguments[: len(CHANGES) + 1]
    changes = [f"{stat} {_signed(term)}" for stat, term in zip(CHANGES, amounts, strict=True) if term]
    return changes + keyword_names(grant.value if grant and isinstance(grant.value, int) else 0)


def _signed(term: Term) -> str:
    return f"{term.value:+}" if term.op == "constant" else "changed"


def _kinds(selector: Selector) -> list[str]:
    named = [test for test in selector.filters if test.test in ("in", "contains")]
    return [" or ".join(map(str, test.values)) for test in sorted(named, key=lambda test: test.property == "type")]


def _cards(selector: Selector, count: str) -> str:
    if selector.origin:
        return "this card" if selector.origin == _ORIGIN["self"] else "that card"
    side = {"me": ["own"], "opponent": ["opposing"]}.get(selector.sides, [])
    places = [place.removeprefix("own_") for place in _PLACES if selector.zones & VOCABULARY.zones[place]]
    return " ".join([count, *side, *(_kinds(selector) or ["card"]), *([f"({'/'.join(places)})"] if places else [])])
