"""The shapes of the replies, as JSON Schema. `docs/protocol.md` explains the fields."""

from deckfish.protocol.messages import CODES
from deckfish.protocol.requests import ID, Schema

_TEXT: Schema = {"type": "string"}
_COUNT: Schema = {"type": "integer", "minimum": 0}
_NUMBER: Schema = {"type": "number"}
_FLAG: Schema = {"type": "boolean"}
_DOCUMENT: Schema = {"type": "object"}


def reference(name: str) -> Schema:
    return {"$ref": f"#/components/schemas/{name}"}


def _list(item: Schema) -> Schema:
    return {"type": "array", "items": item}


def _or_null(schema: Schema) -> Schema:
    return schema | {"type": [schema["type"], "null"]}


def _object(optional: dict[str, Schema] | None = None, **required: Schema) -> Schema:
    return {"type": "object", "properties": required | (optional or {}), "required": list(required)}


def _reply(optional: dict[str, Schema] | None = None, **required: Schema) -> Schema:
    warnings = _list(_object(warning=_TEXT, field=_TEXT))
    return _object({"id": ID, "warnings": warnings, **(optional or {})}, **required)


def _move(**more: Schema) -> Schema:
    return _object(None, move=_TEXT, parts=reference("Parts"), **more)


_WORDS = _list(_TEXT)

COMPONENTS = {
    "Error": _reply({"field": _TEXT}, error=_TEXT, code={"enum": list(CODES)}),
    "NoResults": _reply(noResults={"const": True}, isDuringSearch={"const": False}),
    "Parts": _object(
        dict.fromkeys(("detail", "card", "place", "to", "target"), _TEXT)
        | dict.fromkeys(("copy", "target_copy", "player", "number"), _COUNT)
        | {"opposing": _FLAG, "attackers": _WORDS},
        action=_TEXT,
    ),
    "Move": _move(),
    "View": _object(
        seat=_COUNT,
        turn=_COUNT,
        to_move=_or_null(_COUNT),
        scores=_or_null(_list(_NUMBER)),
        position=_DOCUMENT,
        board=_TEXT,
        moves=_list(reference("Move")),
        log=_list(_move(seat=_COUNT)),
    ),
}

REPLIES = {
    "query_version": _reply(
        version=_TEXT,
        protocol=_COUNT,
        games=_DOCUMENT | {"additionalProperties": _WORDS},
        limits=_DOCUMENT | {"additionalProperties": _NUMBER},
    ),
    "analyze": _reply(
        game=_TEXT,
        to_move=_TEXT,
        best=_TEXT,
        moves=_list(
            _move(
                win=_NUMBER,
                visits=_COUNT,
                proven={"enum": ["win", "loss", "draw", None]},
                line=_WORDS,
                line_players=_WORDS,
                mix=_or_null(_NUMBER),
            )
        ),
        assumptions=_WORDS,
        iterations=_COUNT,
        steps=_COUNT,
        seconds=_NUMBER,
        seed=_COUNT,
        threads=_COUNT,
        isDuringSearch=_FLAG,
    ),
    "solve": _reply(
        game=_TEXT,
        to_move=_TEXT,
        low=_NUMBER,
        high=_NUMBER,
        exact=_FLAG,
        best=_TEXT,
        parts=reference("Parts"),
        line=_WORDS,
        line_players=_WORDS,
        plan=_WORDS,
        estimate=_or_null(_NUMBER),
        deals=_COUNT,
        sampled=_FLAG,
        survival=_list(_move(low=_NUMBER, high=_NUMBER, estimate=_or_null(_NUMBER))),
        assumptions=_WORDS,
        steps=_COUNT,
        seconds=_NUMBER,
    ),
    "terminate": _reply(terminateId=ID),
    "legal_moves": _reply(moves=_list(reference("Move"))),
    "bot_move": _reply({"view": reference("View")}, move=_TEXT, parts=reference("Parts")),
    "new_game": _reply(secrets=_list(_or_null(_TEXT))),
    "view": _reply(view=reference("View")),
    "play": _reply(view=reference("View")),
    "record": _reply(record=_DOCUMENT),
    "close": _reply(closed={"const": True}),
}
