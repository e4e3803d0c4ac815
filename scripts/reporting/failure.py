"""How the scripts end: one line and exit status 2 for a bad call or bad input."""

import signal
import sys
from collections.abc import Callable
from typing import NoReturn


class Refusal(Exception):
    """A message for the user."""


def printable(text: str) -> str:
    """Text from a results folder, made safe for a terminal."""
    return "".join(character if character.isprintable() else "?" for character in text)


def warn(message: str) -> None:
    print(f"joust: warning: {printable(message)}", file=sys.stderr)


def run_main(main: Callable[[], int]) -> NoReturn:
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    try:
        status = main()
        sys.stdout.flush()
    except (Refusal, OSError) as error:
        print(f"joust: {printable(str(error))}", file=sys.stderr)
        status = 2
    sys.exit(status)
