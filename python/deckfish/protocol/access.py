"""Who may use the HTTP server."""

import hmac
import ipaddress
import re
from collections.abc import Mapping
from typing import NamedTuple

from deckfish.errors import DeckfishError, quoted
from deckfish.protocol.messages import Refusal

SHORTEST_TOKEN = 16

_TOKEN = re.compile(f"[!-~]{{{SHORTEST_TOKEN},}}")
_ORIGIN = re.compile(r"[a-z][a-z0-9+.-]*://(\[[0-9a-f:]+\]|[a-z0-9._-]+)(:\d+)?")
_HOST = re.compile(r"(?:\[([^\]]+)\]|([^:]+))(?::\d+)?")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


class Access(NamedTuple):
    token: str | None = None
    origins: tuple[str, ...] = ()

    @classmethod
    def checked(cls, host: str, token: str | None, origins: tuple[str, ...]) -> "Access":
        if token is None and not is_loopback(host):
            raise DeckfishError(
                f"other machines could reach {quoted(host)}, so it needs a token. Set DECKFISH_TOKEN, or give --token."
            )
        if token is not None and not _TOKEN.fullmatch(token):
            raise DeckfishError(f"a token must have at least {SHORTEST_TOKEN} ASCII characters, and no spaces.")
        origins = tuple(origin.lower().removesuffix("/") for origin in origins)
        for origin in origins:
            if not _ORIGIN.fullmatch(origin):
                raise DeckfishError(f"{quoted(origin)} is not an origin. Write one such as http://localhost:3000.")
        return cls(token, origins)

    def check_sender(self, headers: Mapping[str, str]) -> None:
        """Keep out other sites' pages. A browser names their origin, or their host if they point its name at us."""
        host = _HOST.fullmatch(headers.get("host", ""))
        if self.token is None and not (host and is_loopback(host[1] or host[2])):
            raise Refusal("without a token, the server answers only as localhost.", "Host", "forbidden")
        if "origin" in headers and headers["origin"] not in self.origins:
            raise Refusal("pages of this origin are not allowed. See --allow-origin.", "Origin", "forbidden")

    def check_token(self, headers: Mapping[str, str]) -> None:
        scheme, _, given = headers.get("authorization", "").partition(" ")
        if self.token and not (scheme.lower() == "bearer" and hmac.compare_digest(given.encode(), self.token.encode())):
            raise Refusal('send the token, as "Authorization: Bearer TOKEN".', "Authorization", "unauthorized")
