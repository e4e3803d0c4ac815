"""Functions for writing the text of input.spec, shared by inference.py and checktestdata/."""

from collections.abc import Iterable
from itertools import groupby


def quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def alphabet_of(characters: Iterable[str]) -> str:
    """Return the characters as a quoted alphabet, with ranges such as a-z. A description allows
    only printable ASCII, so other characters are dropped."""
    plain = sorted({each for each in characters if " " <= each <= "~"} - {"-"})
    runs = [
        "".join(each for _, each in run)
        for _, run in groupby(enumerate(plain), lambda pair: ord(pair[1]) - pair[0])
    ]
    text = "".join(f"{run[0]}-{run[-1]}" if len(run) > 3 else run for run in runs)
    return quoted(text + "-" * ("-" in characters))


def indented(lines: Iterable[str]) -> list[str]:
    return [f"    {line}" for line in lines]
