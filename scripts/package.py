"""Reads a Kattis (ICPC) problem package for the command, and prints a fact on each line."""

import argparse
import sys
import zipfile
from pathlib import Path

from packages.facts import facts_of
from packages.settings import Fault


def unpack(archive: Path, folder: Path) -> Path:
    """problem.yaml may be at the top, or in the one folder there."""
    with zipfile.ZipFile(archive) as opened:
        opened.extractall(folder)
    for settings in [*folder.glob("problem.yaml"), *folder.glob("*/problem.yaml")]:
        return settings.parent
    raise Fault(f"{archive} has no problem.yaml")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("package", type=Path)
    parser.add_argument("work", type=Path, help="a folder for what has to be copied")
    call = parser.parse_args()
    try:
        root = call.package if call.package.is_dir() else unpack(call.package, call.work / "zip")
        for fact in facts_of(root, call.work):
            line = "\t".join(" ".join(str(field).splitlines()).replace("\t", " ") for field in fact)
            sys.stdout.buffer.write(line.encode(errors="surrogateescape") + b"\n")
    except (Fault, OSError) as error:
        sys.exit(f"joust: {error}")
    except zipfile.BadZipFile as error:
        sys.exit(f"joust: {call.package} is damaged: {error}")


if __name__ == "__main__":
    main()
