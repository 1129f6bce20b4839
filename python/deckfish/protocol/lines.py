"""The engine on two streams, with one JSON object to a line."""

import os
import select
import threading
from collections.abc import Iterator
from typing import BinaryIO

from deckfish.protocol.engine import Engine
from deckfish.protocol.limits import MAX_REQUEST_BYTES
from deckfish.protocol.messages import Message, encode

LOOK_EVERY = 0.05  # seconds between looks at whether the client is still there


def serve_lines(engine: Engine, requests: BinaryIO, output: int) -> None:
    """Answer until `requests` ends and its work is done, or until nobody reads the file descriptor `output`."""
    writer = _Writer(output)
    try:
        for line in _lines(requests):
            if writer.failure:
                break
            engine.submit(line, writer.send)
        while writer.is_read() and not engine.wait(LOOK_EVERY):
            pass
    finally:
        engine.close()
    if writer.failure and not isinstance(writer.failure, BrokenPipeError):  # a client may leave at any time
        raise writer.failure


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Each line that is not blank. Of one over the limit, only enough is kept to show that."""
    while line := stream.readline(MAX_REQUEST_BYTES + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(MAX_REQUEST_BYTES)
        if not line.isspace() or len(line) > MAX_REQUEST_BYTES:
            yield line.removesuffix(b"\n")


class _Writer:
    def __init__(self, output: int) -> None:
        self._output = output
        self._lock = threading.Lock()
        self.failure: OSError | None = None

    def send(self, reply: Message) -> None:
        data = encode(reply)
        with self._lock:
            try:
                while data and not self.failure:
                    data = data[os.write(self._output, data) :]
            except OSError as error:
                self.failure = error

    def is_read(self) -> bool:
        watch = select.poll()
        watch.register(self._output, 0)  # only errors and hang-ups
        return not self.failure and not any(event & (select.POLLERR | select.POLLHUP) for _, event in watch.poll(0))
