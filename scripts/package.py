"""Reads a Kattis (ICPC) problem package for the command, and prints a fact on each line."""

import argparse
import sys
from pathlib import Path

from packages.archive import unpack
from packages.facts import facts_of
from packages.settings import Fault


def root_of(package: Path, work: Path) -> Path:
    """In a zip file, problem.yaml may be at the top, or in the one folder there."""
    if not package.is_dir():
        unpack(package, work)
    for name in "problem.yaml", "problem.xml":
        for found in (
            [package / name] if package.is_dir() else [*work.glob(name), *work.glob(f"*/{name}")]
        ):
            if found.exists() and name == "problem.yaml":
                return found.parent
            if found.exists():
                raise Fault(
                    f"{package} is a Polygon package, which joust does not read; polygon2domjudge "
                    "(the command p2d) turns a full one into a Kattis package"
                )
    raise Fault(f"{package} has no problem.yaml")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("package", type=Path)
    parser.add_argument("work", type=Path, help="a folder for what has to be copied")
    call = parser.parse_args()
    try:
        root = root_of(call.package, call.work / "zip")
        for fact in facts_of(root, call.work):
            line = "\t".join(" ".join(str(field).splitlines()).replace("\t", " ") for field in fact)
            sys.stdout.buffer.write(line.encode(errors="surrogateescape") + b"\n")
    except (Fault, OSError) as error:
        sys.exit(f"joust: {error}")


if __name__ == "__main__":
    main()
