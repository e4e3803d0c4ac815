"""Packs a folder into a zip file, or unpacks one, for `joust export`."""

import argparse
import shutil
import sys
from pathlib import Path

from packages.archive import unpack
from packages.settings import Fault


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=["pack", "unpack"])
    parser.add_argument("archive", type=Path)
    parser.add_argument("folder", type=Path)
    call = parser.parse_args()
    try:
        if call.job == "pack":
            Path(shutil.make_archive(str(call.folder), "zip", call.folder)).replace(call.archive)
        else:
            unpack(call.archive, call.folder)
    except (Fault, OSError) as error:
        sys.exit(f"joust: {error}")


if __name__ == "__main__":
    main()
