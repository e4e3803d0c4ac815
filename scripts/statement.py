"""`joust new DIR --from FILE`: a problem folder from a statement."""

import argparse
import json
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from statements.draft import draft_of
from statements.sections import NoStatement, Statement, read_statement
from statements.trials import Draft

MOST_BYTES = 1 << 20
MOST_TOKENS = 20_000  # in the parts that are parsed

SKELETON = """\
# Describe the input here, a line for each of its lines, as in:
#   n in 1..2e5, k in 1..n
#   a[n] in 1..1e9 distinct
#   repeat n-1: u v in 1..n tree
"""


def text_of(given: bytes) -> str:
    if len(given) > MOST_BYTES:
        raise NoStatement(f"it is over {MOST_BYTES >> 20} MB")
    try:
        text = given.decode(json.detect_encoding(given))  # UTF-8, UTF-16 or UTF-32
    except UnicodeDecodeError:
        text = given.decode("windows-1252", "replace")
    if "\0" in text:
        raise NoStatement("it is not text")
    return text


def remarks_on(statement: Statement, draft: Draft) -> list[tuple[str, str]]:
    """The remarks for input.spec, each as a kind and a text. bench/problems/folder/files.c
    searches that file for the kinds "Not understood" and "To add"."""
    remarks = [("Not understood", f'"{sentence}"') for sentence in draft.not_understood]
    remarks += [("Assumed", each) for each in draft.assumed]
    if draft.lacks_bounds and not draft.trouble:
        remarks.append(
            ("To fill in", "each ? is a bound, or a set of letters, that joust could not find")
        )
    if statement.is_interactive:
        remarks.append(("To add", "the problem is interactive, so it needs an interactor.*"))
    elif statement.has_several_answers:
        remarks.append(("To add", "several answers may be right, so it needs a checker.*"))
    return [
        (kind, "".join(char if char.isprintable() else " " for char in text)[:900])
        for kind, text in remarks
    ]


def files_of(statement: Statement, draft: Draft) -> dict[str, str]:
    lines = [f"# {kind}: {text}" for kind, text in remarks_on(statement, draft)]
    if draft.trouble:
        lines += [f"# No description: {draft.trouble}", *SKELETON.splitlines()]
        if draft.lines:
            lines.append("# Its attempt:")
    lines += ["#   " * bool(draft.trouble) + line for line in draft.lines]
    files = {"input.spec": "\n".join(lines) + "\n"}
    for number, (given, answer) in enumerate(statement.samples, 1):
        files |= {f"tests/sample-{number}.in": given, f"tests/sample-{number}.ans": answer}
    return files | (
        {"options.txt": " ".join(statement.options) + "\n"} if statement.options else {}
    )


def summary_of(folder: Path, statement: Statement, draft: Draft) -> str:
    count = len(statement.samples)
    samples = f"{count} sample{'s' * (count != 1)}"
    samples += (
        "" if draft.trouble else f"; {'it obeys' if count == 1 else 'all obey'} the description"
    )
    described = [f"to fill in, since {draft.trouble}"] if draft.trouble else draft.lines
    rows = [("" if place else f"{folder}/input.spec", line) for place, line in enumerate(described)]
    rows.append(
        (f"{folder}/tests/", samples)
        if count
        else ("No samples:", "so nothing was checked against them")
    )
    if statement.options:
        rows.append((f"{folder}/options.txt", " ".join(statement.options)))
    rows += [(f"{kind}:", text) for kind, text in remarks_on(statement, draft)]
    width = max(len(label) for label, _ in rows) + 4
    return "\n".join(label.ljust(width) + text for label, text in rows)


def write_new(folder: Path, files: dict[str, str]) -> None:
    for name in files:
        if (folder / name).exists() or (folder / name).is_symlink():
            raise FileExistsError(f"{folder / name} is there already, so nothing is written")
    with ExitStack() as undo:
        for name, text in files.items():
            for parent in reversed((folder / name).parents):
                if not parent.is_dir():
                    parent.mkdir()
                    undo.callback(parent.rmdir)
            with open(folder / name, "x", encoding="utf-8", errors="replace") as file:
                undo.callback((folder / name).unlink)
                file.write(text)
        undo.pop_all()


def write_folder(folder: Path, given: bytes) -> str:
    """Writes the problem folder for a statement, and gives the summary that the user is shown."""
    statement = read_statement(text_of(given))
    if sum(len(statement.part(name)) for name in ("input", "constraints")) > MOST_TOKENS:
        raise NoStatement(f"its format and its constraints are over {MOST_TOKENS} words")
    if statement.is_interactive:
        statement.samples = []  # they show a dialogue, and are no inputs
    with tempfile.TemporaryDirectory() as work:
        draft = draft_of(statement, Path(work))
    write_new(folder, files_of(statement, draft))
    return summary_of(folder, statement, draft)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("statement", help="a file, or - for standard input")
    call = parser.parse_args()
    try:
        with sys.stdin.buffer if call.statement == "-" else open(call.statement, "rb") as file:
            summary = write_folder(call.folder, file.read(MOST_BYTES + 1))
    except ModuleNotFoundError:
        print(
            f"joust: a web page is read with Beautiful Soup, which {sys.executable} lacks."
            " Install it, name another Python in the variable PYTHON,"
            " or copy the statement's text from the browser and give that.",
            file=sys.stderr,
        )
        subprocess.run(["/bin/sh", Path(__file__).with_name("setup.sh"), "--advise", "bs4"])
        sys.exit(2)
    except (NoStatement, OSError, RecursionError) as error:
        name = "standard input" if call.statement == "-" else call.statement
        print(
            f"joust: {name} is not read as a statement: {error}"
            if not isinstance(error, OSError)
            else f"joust: {error}",
            file=sys.stderr,
        )
        sys.exit(2)
    sys.stdout.buffer.write(summary.encode(errors="replace") + b"\n")


if __name__ == "__main__":
    main()
