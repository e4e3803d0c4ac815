"""joust draw: a picture of the solved case that arrives as JSON on standard input."""

import argparse
import json
import sys
from pathlib import Path

from reporting import publishing, style
from reporting.failure import Refusal, run_main

from pictures import PICTURES


def main() -> int:
    parser = argparse.ArgumentParser(prog="joust draw")
    parser.add_argument("problem")
    parser.add_argument("--output", type=Path, required=True)
    options, _used_by_the_command = parser.parse_known_args()

    kind = options.output.suffix.lower().lstrip(".")
    if kind not in ("svg", "png"):
        raise Refusal(f"the picture's name must end in .svg or .png, not '{options.output}'")
    if options.problem not in PICTURES:
        raise Refusal(f"there is no picture for {options.problem}")
    style.apply(None)
    figure = PICTURES[options.problem](json.load(sys.stdin))
    publishing.replace_file(options.output, style.render(figure, kind))
    return 0


if __name__ == "__main__":
    run_main(main)
