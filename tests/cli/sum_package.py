"""A small problem package, for tests to vary."""
from pathlib import Path

from conftest import joust_json
from folders import SUM

VALIDATOR = """import re, sys
text = sys.stdin.read()
n, *a = map(int, text.split())
is_strict = re.fullmatch(r"\\d+\\n\\d+( \\d+)*\\n", text)
sys.exit(42 if is_strict and n == len(a) and 1 <= min(a) <= max(a) < 99 else 43)
"""
TESTS = {"sample/1": [1, 2], "secret/small": [5], "secret/group/large": [9, 8, 7, 30]}
SOME = ("--cases", 12)


def package(settings="", **files):
    """A package `sum`, in which `a__b_py` is a/b.py."""
    usual = {
        "problem.yaml": f"name: Sum\n{settings}",
        "input_validators/valid.py": VALIDATOR,
        "submissions/accepted/right.py": SUM,
    }
    for name, a in TESTS.items():
        usual[f"data/{name}.in"] = f"{len(a)}\n{' '.join(map(str, a))}\n"
        usual[f"data/{name}.ans"] = f"{sum(a)}\n"
    named = {".".join(name.replace("__", "/").rsplit("_", 1)): text for name, text in files.items()}
    for name, text in {**usual, **named}.items():
        if text is not None:
            Path("sum", name).parent.mkdir(parents=True, exist_ok=True)
            Path("sum", name).write_text(text)
    return "sum"


def verdicts(path, status=0):
    return joust_json("stress", path, *SOME, status=status)["verdicts"]
