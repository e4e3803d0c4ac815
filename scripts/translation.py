"""`joust new DIR --from FILE.ctd`: a Checktestdata file as DIR/input.spec."""

import argparse
import sys
from pathlib import Path

from packages.checktestdata.syntax import NotUnderstood
from packages.descriptions import translation_of
from packages.facts import tests_in
from packages.programs import text_of
from packages.settings import Fault, Problem, read_yaml


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("rules", type=Path)
    call = parser.parse_args()
    try:
        problem = Problem(call.folder, read_yaml(call.folder / "problem.yaml"))
        lines = translation_of(problem, call.rules, map(text_of, tests_in(call.folder / "data")))
        call.folder.mkdir(parents=True, exist_ok=True)
        with open(call.folder / "input.spec", "x", encoding="utf-8") as file:
            print(*lines, sep="\n", file=file)
    except (Fault, OSError, NotUnderstood) as error:
        print(f"joust: {call.rules} is not translated: {error}", file=sys.stderr)
        sys.exit(2)
    print(f"{call.folder}/input.spec", *lines, sep="\n    ")


if __name__ == "__main__":
    main()
