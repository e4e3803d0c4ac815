"""Limits on CPU time, which a busy machine does not use up as it would the clock's."""

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager


def cpu_seconds() -> float:
    """Of this process and its children."""
    return sum(os.times()[:4])


def end_after(seconds: float) -> None:
    """The timer lasts through an exec."""
    signal.setitimer(signal.ITIMER_PROF, seconds)


@contextmanager
def at_most(seconds: float, failure: Exception) -> Iterator[None]:
    def give_up(*_: object) -> None:
        raise failure

    signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
