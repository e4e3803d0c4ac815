"""Writes a problem package for `joust export`, from what bench/export/manifest.c lists."""

import argparse
import json
import sys
from pathlib import Path

from packages.writing import write_package


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("manifest", type=Path)
    parser.add_argument("folder", type=Path)
    call = parser.parse_args()
    try:
        for remark in write_package(json.loads(call.manifest.read_bytes()), call.folder):
            print(remark)
    except OSError as error:
        sys.exit(f"joust: {error}")


if __name__ == "__main__":
    main()
