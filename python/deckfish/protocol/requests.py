"""The requests and their fields. The checks and the OpenAPI description both come from these tables."""

from typing import Any, NamedTuple

from deckfish.errors import quoted, unknown
from deckfish.files.node import Node
from deckfish.protocol.limits import LONGEST_ID, Limits
from deckfish.protocol.messages import Message, Refusal, as_node, check_values
from deckfish.registry import games
from deckfish.strategies import LEVELS

Schema = dict[str, Any]  # JSON Schema

LARGEST_SEED = 2**53 - 1  # what every JSON reader holds exactly
MOST_WARNINGS = 10

ID: Schema = {
    "type": ["string", "integer"],
    "maxLength": LONGEST_ID,
    "description": "Any name for the request. Its replies echo it.",
}
LEVEL_NAMES = [*LEVELS, "random", "greedy"]

_POSITION = {
    "game": "buddyfight",
    "turn": 3,
    "phase": "main",
    "to_move": "me",
    "players": {"me": {"life": 8, "gauge": 3, "hand": ["Extreme Sword Dragon"]}, "rival": {"life": 2, "hand": 4}},
}

_TYPES: dict[str, tuple[tuple[type, ...], str]] = {
    "string": ((str,), "text"),
    "integer": ((int,), "a whole number"),
    "number": ((int, float), "a number"),
    "boolean": ((bool,), "true or false"),
    "object": ((dict,), "an object"),
    "array": ((list,), "a list"),
}


class Action(NamedTuple):
    summary: str
    required: tuple[str, ...] = ()
    optional: tuple[str, ...] = ()
    either: tuple[str, ...] = ()  # exactly one of these is given

    @property
    def fields(self) -> tuple[str, ...]:
        return (*self.either, *self.required, *self.optional)


_WHERE = ("position", "secret")

ACTIONS = {
    "query_version": Action("The version, the games with their decks, and the limits."),
    "analyze": Action(
        "Rank the moves of a position.",
        optional=("time", "iterations", "threads", "memory", "seed", "plain", "reportDuringSearchEvery"),
        either=_WHERE,
    ),
    "solve": Action("Bound the chance to win this turn.", optional=("time", "memory"), either=_WHERE),
    "terminate": Action("Stop a request, which then gives its own final reply.", ("terminateId",)),
    "legal_moves": Action("List the legal moves.", either=_WHERE),
    "bot_move": Action(
        "Have a bot choose a move. In an open game, also play it.", ("level",), ("seed", "since"), _WHERE
    ),
    "new_game": Action("Open a game.", ("game",), ("decks", "cards", "options", "bots", "seed")),
    "view": Action("What a seat knows of its game.", ("secret",), ("since",)),
    "play": Action("Play a seat's move, and then the bots' moves.", ("secret", "move"), ("since",)),
    "record": Action("The record of a finished game.", ("secret",)),
    "close": Action("Close a game, for all its seats.", ("secret",)),
}


def field_schemas(limits: Limits) -> dict[str, Schema]:
    def field(kind: str | list[str], description: str, **rules: Any) -> Schema:
        return {"type": kind, **rules, "description": description}

    return {
        "position": field("object", "A position, as in a position file. It cannot name a file.", examples=[_POSITION]),
        "secret": field("string", "A seat's secret, from `new_game`."),
        "time": field("number", "Seconds of search, at most.", exclusiveMinimum=0, maximum=limits.time),
        "iterations": field("integer", "Iterations of search, at most.", minimum=1, maximum=limits.iterations),
        "threads": field("integer", "Threads to search on; 1 if not given.", minimum=1, maximum=limits.threads),
        "memory": field("integer", "Megabytes for the search.", minimum=1, maximum=limits.memory),
        "seed": field("integer", "Makes the result repeat.", minimum=0, maximum=LARGEST_SEED),
        "plain": field("boolean", "The tree search alone, with random playouts."),
        "reportDuringSearchEvery": field("number", "Seconds between partial reports.", exclusiveMinimum=0),
        "terminateId": ID | {"description": "The id of the request to stop."},
        "level": {"enum": LEVEL_NAMES, "description": "The bot's level."},
        "game": field("string", "A game's id.", examples=games()),
        "decks": field("array", "For each seat, a bundled name or a deck as in a record; in relay, a list of three."),
        "cards": field("array", "More cards, as in a card file."),
        "options": field("object", "The game's options."),
        "bots": field("array", "For each seat, a bot's level or null.", items={"enum": [*LEVEL_NAMES, None]}),
        "since": field("integer", "How many entries to leave off the start of the view's log.", minimum=0),
        "move": field("string", "A legal move, in words."),
    }


class Request(NamedTuple):
    action: str
    fields: Message  # checked; those that were null are left out
    warnings: list[Message]

    def node(self, name: str) -> Node:
        return as_node(self.fields.get(name), name, name)


def read_id(message: Message) -> str | int | None:
    request_id: str | int | None = None if message.get("id") is None else _checked(message["id"], ID, "id")
    return request_id


def read_request(message: Message, schemas: dict[str, Schema]) -> Request:
    check_values(message)
    given = {name: value for name, value in message.items() if value is not None and name != "id"}
    name = _checked(given.pop("action", "analyze"), {"type": "string"}, "action")
    if name not in ACTIONS:
        raise Refusal(unknown("action", name, ACTIONS), "action")
    action = ACTIONS[name]
    fields = {key: _checked(given[key], schemas[key], key) for key in action.fields if key in given}
    for key in action.required:
        if key not in fields:
            raise Refusal(f"{name} needs {quoted(key)}. Add it.", key)
    if action.either and sum(key in fields for key in action.either) != 1:
        raise Refusal(f"{name} needs either {' or '.join(map(quoted, action.either))}. Give one.", action.either[0])
    strangers = [key for key in given if key not in fields][:MOST_WARNINGS]
    warnings = [
        {"warning": f"{unknown('field', key, action.fields)} It is ignored.", "field": key} for key in strangers
    ]
    return Request(name, fields, warnings)


def _checked(value: Any, schema: Schema, field: str) -> Any:
    """The value, if it obeys the schema. Only the keywords used above are known."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)  # JSON has one kind of number
    if "enum" in schema:
        if isinstance(value, bool) or value not in schema["enum"]:
            choices = ", ".join(quoted(each) if isinstance(each, str) else str(each) for each in schema["enum"] if each)
            raise Refusal(f"{quoted(field)} must be one of: {choices}.", field)
        return value
    kinds = [_TYPES[kind] for kind in ([schema["type"]] if isinstance(schema["type"], str) else schema["type"])]
    if all(type(value) not in types for types, _ in kinds):
        raise Refusal(f"{quoted(field)} must be {' or '.join(words for _, words in kinds)}.", field)
    if isinstance(value, str) and len(value) > schema.get("maxLength", len(value)):
        raise Refusal(f"{quoted(field)} is over the limit of {schema['maxLength']} characters.", field)
    if "maximum" in schema and value > schema["maximum"]:
        raise Refusal(f"{quoted(field)} is over the limit of {schema['maximum']:,}.", field)
    if "minimum" in schema and value < schema["minimum"]:
        raise Refusal(f"{quoted(field)} must be at least {schema['minimum']}.", field)
    if "exclusiveMinimum" in schema and value <= schema["exclusiveMinimum"]:
        raise Refusal(f"{quoted(field)} must be above {schema['exclusiveMinimum']}.", field)
    if "items" in schema:
        return [_checked(item, schema["items"], f"{field}[{index}]") for index, item in enumerate(value)]
    return value
