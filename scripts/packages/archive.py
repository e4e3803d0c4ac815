"""Unpacking a zip file that may be damaged, or far larger than it looks."""

import lzma
import os
import stat
import zipfile
import zlib
from pathlib import Path

from .settings import Fault

MOST_BYTES, MOST_FILES = 1 << 30, 100_000


def unpack(archive: Path, folder: Path) -> None:
    """Links are made last, so that nothing is written through one."""
    try:
        with zipfile.ZipFile(archive) as opened:
            entries = opened.infolist()
            if sum(each.file_size for each in entries) > MOST_BYTES or len(entries) > MOST_FILES:
                raise Fault(
                    f"{archive} unpacks to more than the limit of 1 GB or {MOST_FILES:,} files; "
                    "if that is meant, unpack it and give the folder"
                )
            paths = [Path(opened.extract(each, folder)) for each in entries]
    except (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, ValueError) as error:
        raise Fault(f"{archive} is damaged: {error}") from None
    except (OSError, RuntimeError) as error:  # the second for a password, or an unknown method
        raise Fault(f"{archive} cannot be unpacked: {error}") from None
    links = {
        path: os.fsdecode(path.read_bytes())
        for path, entry in zip(paths, entries)
        if stat.S_ISLNK(entry.external_attr >> 16)
    }
    for path, target in links.items():
        path.unlink()
        path.symlink_to(target)
    for path, target in links.items():
        if not Path(os.path.realpath(path)).is_relative_to(folder.resolve()) or not path.exists():
            name = path.relative_to(folder)
            raise Fault(f"in {archive}, {name} is a link to {target}, which is not in the archive")
