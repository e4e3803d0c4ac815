"""Scores `joust new --from` on a folder of statements.

With NAME.spec beside a statement, its draft is right if it is that description, and silently wrong
if it is another with nothing listed. Without, only how far the draft got is counted."""

import argparse
import os
import subprocess
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

MARKS = {
    "# To add: the problem is interactive": "interactive",
    "# No description": "no description",
    "# To fill in": "a bound to fill in",
    "# Not understood": "a sentence listed",
}


def outcome_of(joust: str, statement: Path) -> str:
    with tempfile.TemporaryDirectory() as work:
        command = [joust, "new", f"{work}/p", "--from", str(statement)]
        if subprocess.run(command, capture_output=True).returncode:
            return "refused"
        draft = Path(work, "p/input.spec").read_text("utf-8")
    listed = next((outcome for mark, outcome in MARKS.items() if mark in draft), "")
    expected = statement.with_suffix(".spec")
    if listed or not expected.exists():
        return listed or "nothing listed"
    lines = [line for line in draft.splitlines() if not line.startswith("#")]
    return "right" if lines == expected.read_text("utf-8").splitlines() else "silently wrong"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--joust", default="build/joust")
    call = parser.parse_args()
    paths = sorted(
        path for path in call.folder.rglob("*") if path.suffix in (".txt", ".md", ".html")
    )
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        outcomes = list(pool.map(partial(outcome_of, call.joust), paths))
    for path, outcome in zip(paths, outcomes):
        print(f"{path}: {outcome}")
    for outcome, count in Counter(outcomes).most_common():
        print(f"{outcome}: {count} of {len(paths)}")


if __name__ == "__main__":
    main()
