"""Long work tells its progress, stops when asked, and reports a failure in words."""

from threading import Event

import pytest

from rulesdsl.common.errors import CannotRun
from rulesdsl.studio.jobs import Job


def test_a_stopped_run_keeps_the_last_result():
    job, begun = Job(), Event()
    job.start(lambda progress: "first")
    job.close()

    def endless(progress):
        while True:
            progress(0.5, "Halfway")
            begun.set()

    job.start(endless)
    begun.wait()
    assert job.as_json() == {"status": "running", "share": 0.5, "doing": "Halfway", "finished": 1}
    with pytest.raises(CannotRun, match="already running"):
        job.start(endless)
    job.close()
    assert (job.as_json()["status"], job.result) == ("stopped", "first")


def test_a_failure_is_told():
    def failing(progress):
        raise CannotRun("the board won't fit")

    job = Job()
    job.start(failing)
    job.close()
    assert job.as_json() == {"status": "failed", "share": 0, "doing": "the board won't fit", "finished": 0}
