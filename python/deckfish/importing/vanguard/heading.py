"""What stands before an ability's sentences: its kind, zones, limits and keyword conditions, and its cost."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from deckfish.importing.parsing import Unread
from deckfish.importing.vanguard.grammar import Word
from deckfish.importing.vanguard.scope import Data

BRAVE_HAND, ORACLE_HAND, UNITE_CALLS = 3, 5, 2

_KINDS = {"auto": "auto", "act": "act", "activate": "act", "cont": "cont", "continuous": "cont"}
_ZONES = {
    **{"vc": "vanguard", "v": "vanguard", "rc": "rear_guard", "r": "rear_guard", "gc": "guardian", "hand": "hand"},
    **{"soul": "soul", "drop zone": "drop", "damage zone": "face_up_damage", "bind zone": "face_up_bind"},
    "g zone": "g_face_up",
}
# These only name an ability, for other cards to ask for.
_LABELS = "rush|bloom|magia|burst|charge|rescue|time leap|dominate|afterimage|shadowstitch"
_CONDITIONS: dict[str, str | Data] = {
    "brave": {"my_hand_size": f"<= {BRAVE_HAND}"},
    "oracle": {"my_hand_size": f">= {ORACLE_HAND}"},
    "unite": {"my_calls": f">= {UNITE_CALLS}"},
    "darkness": "my_soul_gains",
    "dark device": {"not": {"exists": {"zone": "same_column", "side": "opponent", "standing": True}}},
}
_COUNTED = {"ritual": {"zone": "drop", "grade": 1}, "thunderstrike": {"zone": "bind", "side": "opponent"}}
_OPENING = re.compile(rf"(?:({_LABELS}) (?:\$number )?)?(?:\[ )*({'|'.join(_KINDS)}) (?:\] )?")
_PART = re.compile(
    rf"(?:\[ )*(?:(?P<zone>{'|'.join(_ZONES)}) (?!blast|charge)(?:(?:in )?(?P<row>front|back) row )?"
    r"(?P<center>in (?:center|middle) column )?"
    r"|(?P<once>onceaturn) |(?P<threshold>limit|generation) break \$number "
    rf"|(?P<condition>{'|'.join(_CONDITIONS)}) |(?P<counted>{'|'.join(_COUNTED)}) \$number "
    r"|(?P<wave>wave) \$ordinal (?:time )?(?:or \$ordinal (?:time )?)*(?:only |(?P<later>or more) )?)(?:\] )*"
)
_TRIGGER_WORDS = ("when", "during", "at")


@dataclass
class Heading:
    kind: str = ""  # `auto`, `act` or `cont`; nothing for a bare keyword
    zones: list[str] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)
    keys: Data = field(default_factory=dict)  # of the ability
    conditions: list[str | Data] = field(default_factory=list)
    cost: list[Word] = field(default_factory=list)
    body: list[Word] = field(default_factory=list)


def read_heading(words: Sequence[Word]) -> Heading:
    heading, text, at = Heading(), "".join(f"{word.text} " for word in words), 0
    if opening := _OPENING.match(text):
        heading.kind, heading.labels, at = _KINDS[opening[2]], [opening[1]] if opening[1] else [], opening.end()
        while part := _PART.match(text, at):
            inside = words[text.count(" ", 0, at) : text.count(" ", 0, part.end())]
            _note(heading, part, [word.value for word in inside if word.value is not None])
            at = part.end()
    rest = words[text.count(" ", 0, at) :]
    if heading.kind and "[ cost ] " in text:
        rest = _with_cost_first(rest, heading.kind)
    end = _cost_length([word.text for word in rest], heading.kind)
    heading.cost = [word for word in rest[:end] if word.text not in "[]."]
    heading.body = [word for word in rest[end:] if heading.kind or word.text not in "[]"]
    return heading


def _with_cost_first(words: Sequence[Word], kind: str) -> list[Word]:
    """Later printings put the cost, after `[COST]`, where it is paid."""
    texts = [word.text for word in words]
    start = next((at for at in range(len(texts)) if texts[at : at + 4] == ["[", "cost", "]", "["]), None)
    if start is None or "]" not in texts[start + 4 :] or (start and kind != "auto"):
        raise Unread("a cost among the effects")
    end = texts.index("]", start + 4) + 1
    payment = "you may pay cost . if you do" if kind == "auto" else ""
    return [*words[start + 3 : end], *words[:start], *map(Word, payment.split()), *words[end:]]


def _note(heading: Heading, part: re.Match[str], numbers: list[int]) -> None:
    if part["center"]:
        heading.conditions.append({"exists": {"card": "self", "zone": ["vanguard", "back_center"]}})
    if part["row"] and _ZONES[part["zone"]] != "rear_guard":
        raise Unread("a row of what is not a circle")
    if part["row"]:
        heading.zones.append("front_rear_guard" if part["row"] == "front" else "back_row")
    elif part["zone"]:
        heading.zones.append(_ZONES[part["zone"]])
    elif part["once"]:
        heading.keys["limit"] = "once a turn"
    elif part["threshold"]:
        heading.keys[f"{part['threshold']}_break"] = numbers[0]
        heading.labels += [f"limit break {numbers[0]}"] if part["threshold"] == "limit" else []
    else:
        heading.labels.append(part["condition"] or part["counted"] or part["wave"])
        if part["condition"]:
            heading.conditions.append(_CONDITIONS[part["condition"]])
        elif part["counted"]:
            heading.conditions.append({"count": _COUNTED[part["counted"]], "is": f">= {numbers[0]}"})
        else:
            heading.conditions += ["in_battle", nth_battle(numbers, or_later=bool(part["later"]))]


def nth_battle(numbers: Sequence[int], *, or_later: bool) -> Data:
    tests: list[Data] = [{"battles": number} for number in numbers]
    if or_later:
        tests[-1] = {"battles": f">= {numbers[-1]}"}
    return tests[0] if len(tests) == 1 else {"any": tests}


def _cost_length(texts: list[str], kind: str) -> int:
    """Brackets are often unbalanced, so a cost runs to the trigger, or else to the last bracket."""
    if kind == "auto" and (starts := [at for at, text in enumerate(texts) if text in _TRIGGER_WORDS]):
        return starts[0]
    return len(texts) - texts[::-1].index("]") if kind == "act" and "]" in texts else 0
