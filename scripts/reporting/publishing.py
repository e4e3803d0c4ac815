"""Writes finished files, without harming what was there."""

import re
import signal
import tempfile
from pathlib import Path

from . import trackers
from .failure import Refusal
from .spreadsheets import COLUMNS, LAW_COLUMNS, STEP_COLUMNS

SIGNATURE = "Made by joust report"
PAGES = "README.md", "details.md", "report.html"
MARKS = {
    **dict.fromkeys(PAGES, SIGNATURE),
    "summary.csv": COLUMNS,
    "steps.csv": STEP_COLUMNS,
    "laws.csv": LAW_COLUMNS,
    "benchmarks.json": trackers.MARK,
}


def require_replaceable(folder: Path) -> None:
    for name, mark in MARKS.items():
        if (page := folder / name).exists() and mark.encode() not in page.read_bytes():
            raise Refusal(
                f"{page} was not written by joust, and would be replaced;"
                " move it, or choose another --out"
            )


def replace_file(path: Path, content: bytes) -> None:
    """Replaces a file atomically. Ctrl-C is held back meanwhile, so that no staging folder is
    left behind."""
    usual = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM})
    try:
        with tempfile.TemporaryDirectory(prefix=".joust-", dir=path.parent) as staging:
            staged = Path(staging) / "new"
            staged.write_bytes(content)
            staged.replace(path)
    except OSError as error:
        raise Refusal(f"cannot write {path}: {error.strerror}") from None
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, usual)


def earlier_plots(folder: Path) -> set[str]:
    pages = (folder / name for name in PAGES if name.endswith(".md"))
    text = "".join(p.read_text(encoding="utf-8", errors="replace") for p in pages if p.exists())
    names = re.findall(r"\]\((plots/(?:slides/)?[\w-]+)\.png\)", text)
    return {f"{name}.{kind}" for name in names for kind in ("svg", "png")}


def publish(folder: Path, files: dict[str, bytes], is_whole: bool) -> None:
    """A whole report also removes the plots of the last one that this run has no data for."""
    outdated = earlier_plots(folder) - set(files) if is_whole else set()
    (folder / "plots/slides").mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        replace_file(folder / name, content)
    for name in outdated:
        (folder / name).unlink(missing_ok=True)
