"""Long work, such as a playtest, done in a thread that the page watches and can stop."""

import logging
from collections.abc import Callable
from threading import Event, Lock, Thread
from typing import Generic, Literal, TypeAlias, TypeVar

from rulesdsl.common.errors import CannotRun
from rulesdsl.studio.model.board_json import Json

Result = TypeVar("Result")
Progress: TypeAlias = Callable[[float, str], None]  # raises once the job is to stop


class _Stopped(Exception):
    pass


class Job(Generic[Result]):
    """One run at a time. The last result stays until another run finishes."""

    def __init__(self) -> None:
        self.result: Result | None = None
        self._status: Literal["idle", "running", "stopped", "failed"] = "idle"
        self._share, self._doing = 0.0, ""
        self._finished = 0  # runs
        self._stop = Event()
        self._lock = Lock()
        self._thread: Thread | None = None

    def start(self, work: Callable[[Progress], Result]) -> None:
        with self._lock:
            if self._status == "running":
                raise CannotRun("one is already running. Stop it first")
            self._status, self._share, self._doing = "running", 0.0, "Starting"
            self._stop.clear()
            self._thread = Thread(target=self._run, args=(work,), daemon=True)
            self._thread.start()

    def stop(self) -> None:
        self._stop.set()

    def close(self) -> None:
        """Waits, so that no worker process or half-written file is left."""
        self.stop()
        if self._thread:
            self._thread.join()

    def as_json(self) -> Json:
        doing = "Stopping" if self._status == "running" and self._stop.is_set() else self._doing
        return {"status": self._status, "share": self._share, "doing": doing, "finished": self._finished}

    def _run(self, work: Callable[[Progress], Result]) -> None:
        try:
            self.result = work(self._progress)
        except (_Stopped, KeyboardInterrupt):
            self._status = "stopped"
        except (CannotRun, OSError) as error:
            self._doing, self._status = str(error), "failed"
        except Exception:
            logging.getLogger(__name__).exception("a job failed")
            self._doing, self._status = "the studio met a fault of its own. The terminal has the details", "failed"
        else:
            self._finished += 1
            self._status = "idle"

    def _progress(self, share: float, doing: str) -> None:
        if self._stop.is_set():
            raise _Stopped
        self._share, self._doing = share, doing
