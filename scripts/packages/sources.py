"""Prepares programs for an exported package, so that they need neither joust nor their old
folder."""

import json
import re
import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from .programs import C_FAMILY, ending_of

RUNTIME = Path(__file__).parents[1] / "runtime"
INCLUDE = re.compile(rb'(?m)^[ \t]*#[ \t]*(?:include[ \t]*(["<])([^">\n]+)[">]|pragma once).*\n?')
# In the manifest's commands, this word stands for the folder that holds the exported program.
HERE = "JOUST-HERE"

Files = dict[str, bytes]


def with_headers(path: Path, folders: list[Path], included: set[Path]) -> bytes:
    """Return the source with each #include replaced by the header's text, if the header is beside
    the source or in one of `folders`. Headers already in `included` are not added again."""
    included.add(path.resolve())

    def content(found: re.Match[bytes]) -> bytes:
        if not found[2]:
            return b""
        places = [path.parent] * (found[1] == b'"') + folders
        for header in (place / found[2].decode("latin-1") for place in places):
            if header.is_file():
                return (
                    b"" if header.resolve() in included else with_headers(header, folders, included)
                )
        return found[0]

    return INCLUDE.sub(content, as_text(path.read_bytes()))


def as_text(source: bytes) -> bytes:
    """Return the source as the judges' tools want it: with no byte order mark, with Unix line ends,
    and with a final newline."""
    text = source.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n")
    return text if text.endswith(b"\n") or not text else text + b"\n"


def whole_source(program: dict[str, Any]) -> bytes:
    path, flags = Path(program["source"]), shlex.split(program["cflags"] or "")
    if ending_of(path) not in C_FAMILY:
        return as_text(path.read_bytes())
    folders = [
        Path(flag[2:] or after) if flag.startswith("-I") else Path(after)
        for flag, after in zip(flags, [*flags[1:], ""])
        if flag.startswith("-I") or flag in ("-isystem", "-iquote")
    ]
    return with_headers(path, folders, set())


def modules_beside(path: Path) -> Iterator[Path]:
    names = re.findall(r"(?m)^\s*(?:from|import)\s+(\w+)", path.read_text("latin-1"))
    return (
        each
        for name in names
        if ending_of(path) == ".py" and (each := path.with_name(f"{name}.py")).is_file()
    )


def file_name(path: Path) -> str:
    """Return a safe name for the file, with its ending in the usual case. A judge recognises a
    language only by the usual spelling of the ending."""
    return re.sub(r"[^\w.-]|^[_.-]", "x", path.stem, flags=re.ASCII) + ending_of(path)


def standing_alone(program: dict[str, Any]) -> Files:
    """Return a program's files, keyed by their paths within the folder for that kind of program. A
    program that is a folder is copied unchanged, apart from hidden and .pyc files."""
    origin = Path(program["origin"] or program["source"])
    if origin.is_dir():
        files = (
            each
            for each in sorted(origin.rglob("*"))
            if each.is_file() and each.name[0] != "." and each.suffix != ".pyc"
        )
        return {f"{origin.name}/{each.relative_to(origin)}": each.read_bytes() for each in files}
    return {
        file_name(origin): as_text(origin.read_bytes())
        if ending_of(origin) == ".ctd"
        else whole_source(program)
    }


def command_line(words: list[str]) -> str:
    parts = ([shlex.quote(each) if each else "" for each in word.split(HERE)] for word in words)
    return " ".join('"$here"'.join(each) for each in parts)


def wrapped(programs: list[dict[str, Any]], exception_signs: dict[str, str]) -> Files:
    """Return the files of programs that follow testlib's conventions, with the scripts that build
    and call them. There are no subfolders, since DOMjudge would flatten them."""
    top = '#!/bin/sh\nhere=$(cd "$(dirname "$0")" && pwd)\n'
    run = (RUNTIME / "wrapped_run.sh").read_text()
    for name, pattern in exception_signs.items():
        run = run.replace(f"'{{{name}}}'", shlex.quote(pattern))
    build, files = [top + "set -e"], {"run": run.encode()}
    for program in programs:
        job, source = program["job"], Path(program["source"])
        files |= {each.name: as_text(each.read_bytes()) for each in modules_beside(source)}
        files[job + source.suffix] = whole_source(program)
        files[f"{job}.sh"] = f'{top}exec {command_line(program["run"])} "$@"\n'.encode()
        build.append(command_line(["mkdir", "-p", f"{HERE}/{job}.d"]))
        if program["build"]:
            build.append(
                command_line(["cp", f"{HERE}/{job}{source.suffix}", program["built_from"]])
            )
            build.append(command_line(program["build"]))
    return files | {"build": "\n".join([*build, ""]).encode()}


def validator_of_description(description: Path, root: Path) -> bytes:
    """Return the C source of a validator for the description. The source contains joust's own
    reader of descriptions, so that the validator and joust cannot disagree."""
    lines = description.read_bytes().decode("utf-8-sig", "replace").splitlines()
    literals = (json.dumps(line + "\n", ensure_ascii=False).replace("?", "\\?") for line in lines)
    head = (
        "/* Exits 42 for a strictly spaced input that obeys this description, and else 43.\n"
        " * The rest of the file is joust's reader of descriptions. */\n"
        "const char input_description[] =\n"
        + "".join(f"    {each}\n" for each in literals)
        + ";\n\n#define _DEFAULT_SOURCE\n"
    )
    sources = [RUNTIME / "validator.c", *sorted(root.glob("generators/description/syntax/*.c"))]
    sources += sorted(root.glob("generators/description/read/*.c"))
    sources += [root / f"solvers/common/{name}.c" for name in ("hash", "memory", "text")]
    included: set[Path] = set()
    return head.encode() + b"".join(with_headers(each, [root], included) for each in sources)
