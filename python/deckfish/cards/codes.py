"""Set codes, such as `G-BT01/001EN`, which name one printing of a card."""

import re

from deckfish.files.names import fold

CODE = r"[a-z][a-z0-9]{0,7}(?:-[a-z][a-z0-9]{0,7}){0,4}(?:/[a-z]{0,4}-?|(?<=\d)-[a-z]{0,4}|(?<=pr)-)\d{1,4}[a-z]{0,3}"

_AROUND_A_NAME = (
    re.compile(rf"[(\[]?(?P<code>{CODE})[)\]]?(?:\s*[-:|]?\s+(?P<name>.+))?", re.IGNORECASE),
    re.compile(rf"(?P<name>.+?)(?:\s*[-:|,])?\s+[(\[]?(?P<code>{CODE})[)\]]?", re.IGNORECASE),
)


def code_key(code: str) -> str:
    """The same text for a printing in any language, and with any padding or punctuation."""
    parts = re.findall(r"[a-z]+|\d{1,9}", re.sub(r"^(?:bfe|vge)-|en$", "", fold(code)))
    return " ".join(part.lstrip("0") or "0" for part in parts)


def split_code(text: str) -> tuple[str, str]:
    """The name and the code, either of which may be empty."""
    match = next((match for pattern in _AROUND_A_NAME if (match := pattern.fullmatch(text))), None)
    return (match["name"] or "", match["code"]) if match else (text, "")
