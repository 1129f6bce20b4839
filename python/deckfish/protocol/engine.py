"""The engine behind both `deckfish engine` and `deckfish serve`: requests in, replies out."""

import threading
from collections.abc import Callable, Hashable
from functools import partial

from deckfish.protocol.actions import Actions
from deckfish.protocol.jobs import Job, Scheduler
from deckfish.protocol.limits import Limits
from deckfish.protocol.messages import Message, Refusal, decode, is_final
from deckfish.protocol.requests import Request, field_schemas, read_id, read_request

Send = Callable[[Message], None]


class Engine:
    """Any thread may call it."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self._schemas = field_schemas(limits)
        self._actions = Actions(limits)
        self._scheduler = Scheduler(limits)
        self._lock = threading.Lock()
        self._jobs: dict[tuple[Hashable, str | int], Job] = {}  # by client and id

    def submit(self, data: bytes, send: Send, client: Hashable = None, action: str = "") -> Job | None:
        """Take one request, and return its job if it has one.

        `send` is called, from any thread, with the warnings, the partial reports and exactly one final reply. Each
        `client` has ids of its own. Where the transport names the `action`, the request need give neither it nor an id.
        """
        request_id = None

        def answer(reply: Message) -> None:
            send(reply if request_id is None else {"id": request_id} | reply)

        try:
            message = decode(data)
            request_id = read_id(message)
            if request_id is None and not action:
                raise Refusal('a request needs an "id", which its replies echo. Add one.', "id")
            if action and message.setdefault("action", action) != action:
                raise Refusal(f'this address is for "{action}". Leave "action" out.', "action")
            request = read_request(message, self._schemas)
            for warning in request.warnings:
                answer(warning)
            if request.action != "terminate":
                return self._start(request, None if request_id is None else (client, request_id), answer)
            self._terminate(client, request.fields["terminateId"], answer)
        except Refusal as refusal:
            answer(refusal.reply())
        return None

    def stop(self, job: Job) -> None:
        self._scheduler.stop(job)

    def stop_all(self) -> None:
        self._scheduler.stop_all()

    def wait(self, seconds: float) -> bool:
        """Whether every request had its final reply in that time."""
        return self._scheduler.wait(seconds)

    def close(self) -> None:
        self._scheduler.close()

    def _start(self, request: Request, key: tuple[Hashable, str | int] | None, answer: Send) -> Job:
        def send(reply: Message) -> None:
            if key and is_final(reply):  # first, as the client may use the id again as soon as it has the reply
                with self._lock:
                    del self._jobs[key]
            answer(reply)

        table = self._actions.tables.seat(request.fields["secret"]).table if "secret" in request.fields else None
        job = Job(partial(getattr(self._actions, request.action), request), table, send)
        with self._lock:
            if key in self._jobs:
                raise Refusal("a request with this id is still under way. Use another id.", "id", "conflict")
            self._scheduler.add(job)
            if key:
                self._jobs[key] = job
        return job

    def _terminate(self, client: Hashable, target: str | int, answer: Send) -> None:
        with self._lock:
            job = self._jobs.get((client, target))
        if job is None:
            raise Refusal("no request with this id is under way. It may have finished.", "terminateId", "not_found")
        answer({"terminateId": target})
        self.stop(job)
