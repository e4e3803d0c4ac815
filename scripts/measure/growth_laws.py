"""How often the report names the true law of a program of known cost, from `bench --quick`.

usage, from the top of the source tree after `make`:

    sh scripts/python.sh scripts/measure/growth_laws.py scripts/measure/laws/held_out.txt [FOLDER]

With a FOLDER the runs are kept there, and those that are there already are only fitted again.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
JOUST = os.environ.setdefault("JOUST", str(ROOT / "build/joust"))
sys.path.insert(0, str(ROOT / "scripts"))

from reporting import growth, results  # noqa: E402

CPP = """#include <bits/stdc++.h>
using namespace std; using L = long long;
vector<L> row(L n) { vector<L> a(n); for (L &x : a) scanf("%%lld", &x); return a; }
int main() { L n, q = 0; unsigned long long s = 0; scanf("%%lld", &n); %s
%s
printf("%%llu", s); }
"""


def whole_program(name: str, description: str, body: str) -> str:
    if name.endswith(".py") and "stdin" not in body:
        reading = "a = list(map(int, input().split()))\n" * ("a[n]" in description)
        return f"n = int(input())\n{reading}{body}"
    if "main(" in body or name.endswith(".py"):
        return body
    if "b[q]" in description:
        return CPP % ('scanf("%lld", &q); auto a = row(n), b = row(q);', body)
    return CPP % ("auto a = row(n);" * ("a[n]" in description), body)


def measured(folder: Path, name: str, description: str, body: str) -> growth.Growth:
    if description.startswith("ARRAY"):
        description = f"n in 1..{description.split()[1]}; a[n] in 1..1e9"
    if not (folder / "run/run.json").exists():
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "input.spec").write_text(description.replace("; ", "\n") + "\n")
        source = folder / f"brute{Path(name).suffix}"
        source.write_text(whole_program(name, description, body))
        call = [JOUST, "bench", folder, "--quick", "--family", "uniform", "--out", folder / "run"]
        subprocess.run(list(map(str, call)), capture_output=True, check=True)
    run = results.load_run(folder / "run")
    return growth.growths(run, run.problems[0])[0]


def main(programs: Path, folder: Path) -> None:
    marks = []
    for number, entry in enumerate(programs.read_text().split("\n== ")[1:]):
        heading, _, body = entry.partition("\n")
        law, name, description = heading.split(" | ")
        found = measured(folder / str(number), name, description, body)
        is_right = set(found.name.split(" + ")) == set(law.split(" + "))
        marks.append("right" if is_right else "WRONG" if found.name else "unnamed")
        print(f"{number:2} {marks[-1]:8}{name:6}{law:18}{found.text}", flush=True)
    print(*(f"{marks.count(mark)} {mark.lower()}" for mark in ("right", "unnamed", "WRONG")))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]), Path(sys.argv[2] if sys.argv[2:] else scratch))
