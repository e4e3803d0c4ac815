"""What the comments joust:start and joust:stop become in a copy of a Python program.

bench/judging/marked_copy.h has the protocol.
"""

import os
from time import perf_counter

saved = os.open("joust.marks", os.O_WRONLY | os.O_CREAT)
starts = stops = 0
is_out_of_turn = False
began = seconds = 0.0


def save() -> None:
    global is_out_of_turn
    is_out_of_turn |= not stops <= starts <= stops + 1
    os.pwrite(saved, f"{starts} {stops} {is_out_of_turn:d} {seconds:.9f}\n".encode(), 0)


def start() -> None:
    global starts, began
    starts += 1
    save()
    os.getpgrp()
    began = perf_counter()


def stop() -> None:
    global stops, seconds
    seconds += perf_counter() - began
    os.getppid()
    stops += 1
    save()
