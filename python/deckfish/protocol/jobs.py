"""Requests under way, and the threads that carry them out."""

import threading
import traceback
from collections.abc import Callable
from typing import NamedTuple

from deckfish.errors import DeckfishError
from deckfish.files.text import PATHS_ALLOWED
from deckfish.protocol.limits import Limits
from deckfish.protocol.messages import Message, Refusal

NO_RESULTS: Message = {"noResults": True, "isDuringSearch": False}


class Later(NamedTuple):
    """The part of a request that searches, and so waits its turn."""

    work: Callable[[], Message]
    changes_game: bool = False


class Job:
    """One request. It calls `send` with each partial report, and then once with its final reply."""

    def __init__(self, work: Callable[["Job"], Message | Later], game: object, send: Callable[[Message], None]) -> None:
        self.work = work
        self.game = game  # jobs with the same one take turns, in the order that they came
        self.send = send
        self.searches = False
        self.stopped = False
        self._interrupt: Callable[[], None] | None = None

    def stop(self) -> None:
        self.stopped = True
        if interrupt := self._interrupt:
            interrupt()

    def on_stop(self, interrupt: Callable[[], None]) -> None:
        self._interrupt = interrupt
        if self.stopped:
            interrupt()

    def finish(self, reply: Message) -> None:
        # The work refers back to the job. Cut the cycle, or a search's memory would wait for the garbage collector.
        del self.work
        self._interrupt = None
        self.send(reply)


class Scheduler:
    """One thread reads every request and answers those that need no search, so they never wait behind one."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._changed = threading.Condition()
        self._waiting: list[Job] = []
        self._running: set[Job] = set()
        self._closed = False
        lanes = [False, *[True] * limits.searches]
        self._threads = [threading.Thread(target=self._serve, args=(lane,), daemon=True) for lane in lanes]
        for thread in self._threads:
            thread.start()

    def add(self, job: Job) -> None:
        with self._changed:
            self._require_room(searches=False)
            self._waiting.append(job)
            self._changed.notify_all()

    def stop(self, job: Job) -> None:
        """A job that is still waiting ends at once."""
        with self._changed:
            job.stop()
            if job not in self._waiting:
                return
            self._waiting.remove(job)
            self._changed.notify_all()
        job.finish(NO_RESULTS)

    def stop_all(self) -> None:
        with self._changed:
            jobs = [*self._waiting, *self._running]
        for job in jobs:
            self.stop(job)

    def wait(self, seconds: float) -> bool:
        """Whether every job had sent its final reply in that time."""
        with self._changed:
            return self._changed.wait_for(lambda: not self._waiting and not self._running, seconds)

    def close(self) -> None:
        """Drop the waiting jobs, stop the others, and end the threads."""
        with self._changed:
            self._closed = True
            self._waiting.clear()
            for job in self._running:
                job.stop()
            self._changed.notify_all()
        for thread in self._threads:
            thread.join(timeout=1)  # it may be writing to a client that does not read

    def _require_room(self, *, searches: bool) -> None:
        if sum(job.searches == searches for job in self._waiting) >= self._limits.queue:
            raise Refusal(f"the queue is at its limit of {self._limits.queue:,}. Try again later.", code="busy")

    def _serve(self, searches: bool) -> None:
        PATHS_ALLOWED.set(False)
        while job := self._take(searches):
            reply = self._advance(job)
            if reply is not None:
                job.finish(reply)
                with self._changed:
                    self._running.remove(job)
                    self._changed.notify_all()

    def _take(self, searches: bool) -> Job | None:
        with self._changed:
            while not self._closed:
                busy = {job.game for job in self._running}
                for job in self._waiting:
                    if job.searches == searches and (job.game is None or job.game not in busy):
                        self._waiting.remove(job)
                        self._running.add(job)
                        return job
                    busy.add(job.game)
                self._changed.wait()
            return None

    def _advance(self, job: Job) -> Message | None:
        """The job's final reply, or None if it has gone back to wait for a search."""
        try:
            outcome = job.work(job)
            if not isinstance(outcome, Later):
                return outcome
            return None if self._postpone(job, outcome) else NO_RESULTS
        except Refusal as refusal:
            return refusal.reply()
        except DeckfishError as error:
            return Refusal(str(error)).reply()
        except Exception:  # a fault must cost one request, not the engine
            traceback.print_exc()
            return Refusal("the engine failed on this request. Its log has the details.", code="internal").reply()

    def _postpone(self, job: Job, later: Later) -> bool:
        with self._changed:
            if job.stopped:
                return False
            self._require_room(searches=True)
            job.work, job.searches = lambda _: later.work(), True
            job.game = job.game if later.changes_game else None
            self._running.remove(job)
            # It goes behind the searches that came first, and ahead of later requests about its game.
            later_ones = (index for index, other in enumerate(self._waiting) if not other.searches)
            self._waiting.insert(next(later_ones, len(self._waiting)), job)
            self._changed.notify_all()
            return True
