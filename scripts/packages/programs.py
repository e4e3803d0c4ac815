"""A package's program, which is a file or a folder: where it starts, or why it cannot be run."""

import ast
import re
import shlex
import shutil
import tempfile
import warnings
from pathlib import Path
from typing import NamedTuple, Optional

from .settings import Problem

C_FAMILY = (".c", ".cc", ".cpp", ".cxx", ".c++", ".C")
# In the order in which a solution is preferred as the reference.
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
    """The format has names that begin so passed over."""
    found = sorted(folder.iterdir()) if folder.is_dir() else []
    return [path for path in found if path.name[0] not in ".-" and path.name != "__pycache__"]


def programs_in(folder: Path) -> list[Path]:
    return [path for path in entries_of(folder) if not NOT_PROGRAMS.fullmatch(path.name)]


def new_folder(work: Path) -> Path:
    work.mkdir(parents=True, exist_ok=True)
    return Path(tempfile.mkdtemp(dir=work))


def text_of(path: Path) -> str:
    return path.read_text("latin-1")


def is_python_2(path: Path) -> bool:
    text = text_of(path)
    if shebang := re.match(r"#!.*(?:python|pypy)([23])", text):
        return shebang[1] == "2"
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            tree = ast.parse(path.read_bytes())
    except (SyntaxError, ValueError):
        return True
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    bound = {node.id for node in names if isinstance(node.ctx, ast.Store)}
    return bool({node.id for node in names} & {"raw_input", "xrange", "long", "unicode"} - bound)


def starts_here(path: Path) -> bool:
    if path.suffix in (".py", ".js"):
        return path.stem in ("main", "__main__")
    return bool(re.search(r"\bmain\s*\(", text_of(path)))


def with_constants(problem: Problem, path: Path, work: Path) -> Path:
    """A copy with the package's constants filled in, if it uses any."""
    files = [each for each in [path, *entries_of(path)] if each.is_file()]
    if all(problem.with_constants(text_of(each)) == text_of(each) for each in files):
        return path
    copy = new_folder(work) / path.name
    if path.is_dir():
        shutil.copytree(path, copy, copy_function=shutil.copyfile)
    for each in files:
        own = copy / each.name if path.is_dir() else copy
        own.write_text(problem.with_constants(text_of(each)), "latin-1")
    return copy


def program_at(problem: Problem, path: Path, work: Path, start: Optional[str] = None) -> Program:
    path = with_constants(problem, path, work)
    files = entries_of(path) if path.is_dir() else [path]
    for script in (each for each in files if each.name in ("build", "run") and path.is_dir()):
        return Program(script, "", path)
    if len(files) == 1 and files[0].is_dir():
        return program_at(problem, files[0], work, start)
    sources = [each for each in files if each.suffix in ENDINGS and each.is_file()]
    if not sources:
        ending = files[0].suffix if files else ""
        raise CannotRun(f"joust does not run {LANGUAGES.get(ending, ending or 'such')} files")
    mains = sources if len(sources) == 1 else [each for each in sources if starts_here(each)]
    mains = [each for each in mains if each.stem.lower() == "main"] or mains
    mains = [each for each in sources if start in (each.name, each.stem)] or mains
    if len(mains) != 1 or (len(sources) > 1 and mains[0].suffix in (".go", ".js")):
        raise CannotRun("joust cannot tell how to build its files together")
    if mains[0].suffix == ".py" and is_python_2(mains[0]):
        raise CannotRun("it is not Python 3")
    others = [each for each in sources if each != mains[0] and each.suffix in C_FAMILY]
    return Program(mains[0], shlex.join(str(each.resolve()) for each in others), path)
