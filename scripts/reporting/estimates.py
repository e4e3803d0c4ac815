"""Medians and ratios with their intervals. The command works them out: bench/timing/estimates.c."""

import os
import subprocess
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import IO

import numpy as np
from numpy.typing import NDArray

from .failure import Refusal

Samples = NDArray[np.float64]

THRESHOLD = 0.02


def round_to(value: float, digits: int) -> float:
    return float(f"{value:.{digits}g}")


@dataclass(frozen=True, order=True)
class Estimate:
    """A median and its 95% interval."""

    median: float
    low: float
    high: float
    count: int
    digits: int = field(compare=False)  # that the interval supports

    @property
    def rounded(self) -> float:
        return round_to(self.median, self.digits)

    @property
    def is_clear_gain(self) -> bool:
        return self.low > 1 + THRESHOLD


@lru_cache(maxsize=None)
def server_of(_process: int) -> tuple[IO[str], IO[str]]:
    """Each process that draws has its own."""
    command = [os.environ.get("JOUST", "joust"), "estimates-server"]
    server = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    assert server.stdin and server.stdout
    return server.stdin, server.stdout


def ask(request: str, count: int, *lists: Iterable[Iterable[float]]) -> Estimate:
    requests, replies = server_of(os.getpid())
    words = [request]
    for rows in (list(each) for each in lists):
        words += [str(len(rows)), *(repr(float(value)) for row in rows for value in row)]
    print(*words, file=requests, flush=True)
    if not (reply := replies.readline().split()):
        raise Refusal("the command that works out the medians ended early")
    return Estimate(float(reply[0]), float(reply[1]), float(reply[2]), count, int(reply[3]))


def estimate(samples: Samples) -> Estimate:
    return ask("time", len(samples), enumerate(samples))


def paired_ratio(first: tuple[Samples, Samples], second: tuple[Samples, Samples]) -> Estimate:
    """Each is its rounds and its seconds."""
    return ask("ratio", min(len(first[0]), len(second[0])), zip(*first), zip(*second))


def typical(estimates: Iterable[Estimate]) -> Estimate:
    """That of the middle family, or the geometric mean of the two in the middle."""
    ordered = sorted(estimates)
    count = min(each.count for each in ordered[(len(ordered) - 1) // 2 : len(ordered) // 2 + 1])
    return ask("typical", count, ((each.median, each.low, each.high) for each in ordered))
