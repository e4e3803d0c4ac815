"""Finds the main source file of a package's program, or the reason why the program cannot be run. A
program is either one file or a folder."""

import re
import shlex
import shutil
import tempfile
from pathlib import Path
from typing import NamedTuple, Optional

from .python_version import is_python_2
from .settings import Problem

C_FAMILY = (".c", ".cc", ".cpp", ".cxx", ".c++", ".C")
# The endings of source files, in the order in which solutions are preferred as the reference.
ENDINGS = (*C_FAMILY, ".rs", ".go", ".pas", ".java", ".js", ".py")
LANGUAGES = {".viva": "VIVA"}
NOT_PROGRAMS = re.compile(r"(?i)(readme|licen[sc]e|makefile)(\.rst)?|.*\.(h|hpp|md|txt|yaml)")


class CannotRun(Exception):
    pass


class Program(NamedTuple):
    source: Path
    flags: str  # for the compiler
    origin: Path  # the file or the folder that the package has


def entries_of(folder: Path) -> list[Path]:
    """List the folder, without __pycache__ and without names that begin with "." or "-". The
    package format says that such names are ignored."""
    found = sorted(folder.iterdir()) if folder.is_dir() else []
    return [path for path in found if path.name[0] not in ".-" and path.name != "__pycache__"]


def programs_in(folder: Path) -> list[Path]:
    return [path for path in entries_of(folder) if not NOT_PROGRAMS.fullmatch(path.name)]


def new_folder(work: Path) -> Path:
    work.mkdir(parents=True, exist_ok=True)
    return Path(tempfile.mkdtemp(dir=work))


def text_of(path: Path) -> str:
    return path.read_text("latin-1")


def ending_of(path: Path) -> str:
    """Return the file's ending in lower case. The ending .C is kept, since it means C++."""
    return path.suffix if path.suffix == ".C" else path.suffix.lower()


def flags_to_compile(path: Path) -> list[str]:
    """Return the compiler's arguments for one source file. The compiler has to be told the language
    of a file with an unusual ending, such as a.Cpp."""
    name = str(path.resolve())
    return [name] if path.suffix in C_FAMILY else ["-x", "c++", name, "-x", "none"]


def starts_here(path: Path) -> bool:
    """Whether the source file looks like the entry point of its program."""
    if ending_of(path) in (".py", ".js"):
        return path.stem in ("main", "__main__")
    return bool(re.search(r"\bmain\s*\(", text_of(path)))


def with_constants(problem: Problem, path: Path, work: Path) -> Path:
    """Return the path of a copy of the program with the package's constants filled in, or the
    original path if the program uses no constants."""
    files = [each for each in [path, *path.rglob("*")] if each.is_file()]
    if all(problem.with_constants(text_of(each)) == text_of(each) for each in files):
        return path
    copy = new_folder(work) / path.name
    if path.is_dir():
        shutil.copytree(path, copy, copy_function=shutil.copyfile)
    for each in files:
        own = copy / each.relative_to(path) if path.is_dir() else copy
        own.write_text(problem.with_constants(text_of(each)), "latin-1")
    return copy


def program_at(problem: Problem, path: Path, work: Path, start: Optional[str] = None) -> Program:
    path = with_constants(problem, path, work)
    files = entries_of(path) if path.is_dir() else [path]
    for script in (each for each in files if each.name in ("build", "run") and path.is_dir()):
        return Program(script, "", path)
    if len(files) == 1 and files[0].is_dir():
        return program_at(problem, files[0], work, start)
    sources = [each for each in files if ending_of(each) in ENDINGS and each.is_file()]
    if not sources:
        ending = ending_of(files[0]) if files else ""
        raise CannotRun(f"joust does not run {LANGUAGES.get(ending, ending or 'such')} files")
    mains = sources if len(sources) == 1 else [each for each in sources if starts_here(each)]
    mains = [each for each in mains if each.stem.lower() == "main"] or mains
    mains = [each for each in sources if start in (each.name, each.stem)] or mains
    if len(mains) != 1 or (len(sources) > 1 and ending_of(mains[0]) in (".go", ".js")):
        raise CannotRun("joust cannot tell how to build its files together")
    if ending_of(mains[0]) == ".py" and is_python_2(mains[0]):
        raise CannotRun("it is not Python 3")
    others = [each for each in sources if each != mains[0] and ending_of(each) in C_FAMILY]
    flags = [word for each in others for word in flags_to_compile(each)]
    return Program(mains[0], shlex.join(flags), path)
