"""Writes finished files, without harming what was there."""

import re
import tempfile
from pathlib import Path

from .failure import Refusal

SIGNATURE = "Made by joust report"
PAGES = ("README.md", "report.html")


def require_replaceable(folder: Path) -> None:
    for page in (folder / name for name in PAGES):
        if page.exists() and SIGNATURE.encode() not in page.read_bytes():
            raise Refusal(
                f"{page} was not written by joust, and would be replaced;"
                " move it, or choose another --out"
            )


def replace_file(path: Path, content: bytes) -> None:
    try:
        with tempfile.TemporaryDirectory(prefix=".joust-", dir=path.parent) as staging:
            staged = Path(staging) / "new"
            staged.write_bytes(content)
            staged.replace(path)
    except OSError as error:
        raise Refusal(f"cannot write {path}: {error.strerror}") from None


def earlier_plots(folder: Path) -> set[str]:
    readme = folder / "README.md"
    text = readme.read_text(encoding="utf-8", errors="replace") if readme.exists() else ""
    names = re.findall(r"\]\((plots/[\w-]+)\.png\)", text)
    return {f"{name}.{kind}" for name in names for kind in ("svg", "png")}


def publish(folder: Path, files: dict[str, bytes], is_whole: bool) -> None:
    """A whole report also removes the plots of the last one that this run has no data for."""
    outdated = earlier_plots(folder) - set(files) if is_whole else set()
    (folder / "plots").mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        replace_file(folder / name, content)
    for name in outdated:
        (folder / name).unlink(missing_ok=True)
