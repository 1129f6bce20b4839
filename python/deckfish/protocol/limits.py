"""What one engine allows its clients."""

from dataclasses import dataclass, field

from deckfish.arguments import DEFAULT_MEMORY, available_cores

MAX_REQUEST_BYTES = 2**20
MAX_REQUEST_VALUES = 50_000
LONGEST_STRING = 1000  # names are cached, so a long one would outlive its request
LONGEST_ID = 200
MAX_CONNECTIONS = 512
BODY_SECONDS = 10


@dataclass(frozen=True)
class Limits:
    """The defaults suit a shared server."""

    time: float = 30  # seconds of search in one request
    iterations: int = 100_000_000
    threads: int = field(default_factory=available_cores)  # of one search
    memory: int = DEFAULT_MEMORY  # MB, of one search
    searches: int = field(default_factory=available_cores)  # at once
    queue: int = 256  # requests that wait to be read, and again those that wait to search
    games: int = 256
    idle: float = 3600  # seconds until a game that nobody asks about is closed
