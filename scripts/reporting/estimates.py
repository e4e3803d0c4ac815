"""Medians and ratios with their intervals. The command works them out: bench/summary/server.h."""

import json
import os
import subprocess
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

from .failure import Refusal

Samples = NDArray[np.float64]

THRESHOLD = 0.02


@dataclass(frozen=True, order=True)
class Estimate:
    """A median and its 95% interval."""

    median: float
    low: float
    high: float
    digits: int = field(compare=False)  # that the interval supports

    @property
    def is_clear_gain(self) -> bool:
        return self.low > 1 + THRESHOLD

    @property
    def is_clear_loss(self) -> bool:
        return self.high < 1 / (1 + THRESHOLD)


@lru_cache(maxsize=None)
def server_of(_process: int) -> tuple[IO[str], IO[str]]:
    """The pipes to and from `joust summary-server`. The process id is the cache's key, so that
    each worker process starts its own server."""
    command = [os.environ.get("JOUST", "joust"), "summary-server"]
    server = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    assert server.stdin and server.stdout
    return server.stdin, server.stdout


def ask(*words: object) -> Any:
    requests, replies = server_of(os.getpid())
    print(*words, file=requests, flush=True)
    if not (reply := replies.readline()):
        raise Refusal("the command that works out the medians ended early")
    return json.loads(reply)


def sample_words(rounds: Iterable[float], seconds: Samples) -> list[object]:
    pairs = zip(map(int, rounds), seconds.tolist())
    return [len(seconds), *(word for pair in pairs for word in pair)]


def estimate_from(reply: Any) -> Estimate:
    median, low, high = (float(reply[key]) for key in ("median", "low", "high"))
    return Estimate(median, low, high, reply["digits"])


def estimate(samples: Samples) -> Estimate:
    return estimate_from(ask("time", *sample_words(range(len(samples)), samples)))


def paired_ratio(first: tuple[Samples, Samples], second: tuple[Samples, Samples]) -> Estimate:
    """The ratio of the first solver's time to the second's. Each argument holds the round
    numbers and the seconds of one solver's samples."""
    return estimate_from(ask("ratio", *sample_words(*first), *sample_words(*second)))
