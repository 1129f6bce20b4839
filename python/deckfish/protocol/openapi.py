"""The OpenAPI description of the HTTP server."""

from deckfish import __version__
from deckfish.protocol.limits import Limits
from deckfish.protocol.messages import CODES, Message
from deckfish.protocol.replies import COMPONENTS, REPLIES, reference
from deckfish.protocol.requests import ACTIONS, ID, Action, Schema, field_schemas

JSON = "application/json"
JSON_LINES = "application/x-ndjson"
CLIENT_HEADER = "Deckfish-Client"

_CLIENT = {
    "name": CLIENT_HEADER,
    "in": "header",
    "schema": {"type": "string"},
    "description": "A random name. Requests with the same one share their ids, so one can terminate another.",
}
_ERRORS = {
    **{
        str(status): {"description": code.replace("_", " "), "content": {JSON: {"schema": reference("Error")}}}
        for code, status in CODES.items()
    },
    "503": {"description": "too many connections", "content": {"text/plain": {"schema": {"type": "string"}}}},
}


def describe_api(limits: Limits, *, with_token: bool) -> Message:
    fields = field_schemas(limits)
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Deckfish",
            "version": __version__,
            "description": "Best moves, winning chances and forced wins for card games. A request that fits its schema"
            " is still checked against its game's rules and the limits on size. Replies may gain fields.",
        },
        "paths": {f"/v1/{name}": {"post": _operation(name, action, fields)} for name, action in ACTIONS.items()},
        "components": {"schemas": COMPONENTS, "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}}},
        "security": [{"token": []}] if with_token else [],
    }


def _operation(name: str, action: Action, fields: dict[str, Schema]) -> Message:
    reply = REPLIES[name] if name == "terminate" else {"anyOf": [REPLIES[name], reference("NoResults")]}
    content = {JSON: {"schema": reply}}
    if "reportDuringSearchEvery" in action.fields:
        lines = {"type": "string", "description": "Partial reports and then the final reply, one to a line."}
        content[JSON_LINES] = {"schema": lines}
    return {
        "operationId": name,
        "summary": action.summary,
        "parameters": [_CLIENT],
        "requestBody": {"required": True, "content": {JSON: {"schema": _body(name, action, fields)}}},
        "responses": {"200": {"description": "the reply", "content": content}, **_ERRORS},
    }


def _body(name: str, action: Action, fields: dict[str, Schema]) -> Schema:
    properties = {"id": _or_null(ID), "action": {"const": name}}
    properties |= {key: fields[key] if key in action.required else _or_null(fields[key]) for key in action.fields}
    body: Schema = {"type": "object", "properties": properties, "required": list(action.required)}
    if action.either:
        body["oneOf"] = [{"required": [key], "properties": {key: fields[key]}} for key in action.either]
    return body


def _or_null(schema: Schema) -> Schema:
    """A null is the same as leaving the field out."""
    return {"anyOf": [schema, {"type": "null"}]}
