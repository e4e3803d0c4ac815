"""How often the report names the true law: times programs of known cost, in C++ and Python.

usage, from the top of the source tree after `make`: python3 scripts/measure/growth_laws.py [FOLDER]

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

ARRAY = "n in 1..%s\na[n] in 1..1e9\n"
QUERIES = "n q in 1..%s\na[n] in 1..1e9\nb[q] in 1..1e9\n"
CPP = """#include <bits/stdc++.h>
using namespace std; using L = long long;
vector<L> row(L n) { vector<L> a(n); for (L &x : a) scanf("%%lld", &x); return a; }
int main() { L n, q = 0; unsigned long long s = 0; scanf("%%lld", &n); %s; printf("%%llu", s); }
"""
PYTHON = "n, *v = map(int, open(0).read().split())\ns = 0\n%s\nprint(s)\n"
A, AB = "auto a = row(n);", 'scanf("%lld", &q); auto a = row(n), b = row(q);'
PY_AB = "q, a, b = v[0], v[1 : n + 1], v[n + 1 :]\n"
PAIRS = "for (L x : a) for (L y : a)"

# The law, the description, and the body of the program.
PROGRAMS = [
    ("n", ARRAY % "1e6", CPP % f"{A} for (L x : a) s += x"),
    ("n log n", ARRAY % "1e6", CPP % f"{A} sort(a.begin(), a.end()); s = a[n / 2]"),
    ("n log n", ARRAY % "2e5", CPP % f"{A} s = set<L>(a.begin(), a.end()).size()"),
    (
        "n sqrt n",
        ARRAY % "2e5",
        CPP % f"{A} for (L x : a) for (L d = 1; d * d <= n; d++) s += x % d",
    ),
    ("n^2", ARRAY % "2e4", CPP % f"{A} {PAIRS} s += (x ^ y) * x"),
    (
        "n^2 log n",
        ARRAY % "2000",
        CPP % f"{A} vector<L> c; {PAIRS} c.push_back(x + y);" "sort(c.begin(), c.end()); s = c[n]",
    ),
    ("n^3", ARRAY % "500", CPP % f"{A} {PAIRS} for (L z : a) s += (x ^ y) * z >> 3"),
    (
        "2^n",
        ARRAY % "26",
        CPP % f"{A} for (L m = 1; m < 1 << n; m++) s ^= s * 3 + a[__builtin_ctz(m)]",
    ),
    ("sqrt n", "n in 1..1e16\n", CPP % "for (L d = 1; d * d <= n; d++) s += n % d == 0"),
    ("n q", QUERIES % "2e4", CPP % f"{AB} for (L y : b) for (L x : a) s += (x ^ y) * x"),
    ("n + q", QUERIES % "3e5", CPP % f"{AB} s = a[0] + b[0]"),
    (
        "n + q sqrt n",
        QUERIES % "1e5",
        CPP % f"{AB} for (L y : b) for (L d = 1; d * d <= n; d++)" "s += y % d",
    ),
    ("n", ARRAY % "2e5", PYTHON % "for x in v: s += x"),
    ("n", "n in 1..1e6\n", PYTHON % "for x in range(n): s += x * x"),
    ("n log n", ARRAY % "1e5", PYTHON % "for x in v:\n k = n\n while k: k //= 2; s += x"),
    ("n sqrt n", ARRAY % "2e4", PYTHON % "for x in v:\n for d in range(int(n**0.5)): s += d"),
    ("n^2", ARRAY % "2000", PYTHON % "for x in v:\n for y in v: s += x < y"),
    ("n^3", ARRAY % "200", PYTHON % "for x in v:\n for y in v: s += sum(z < y for z in v)"),
    ("2^n", ARRAY % "22", PYTHON % "for m in range(1 << n): s ^= m"),
    ("sqrt n", "n in 1..1e13\n", PYTHON % "for d in range(1, int(n**0.5) + 1): s += n % d == 0"),
    ("n q", QUERIES % "2000", PYTHON % f"{PY_AB}for y in b:\n for x in a: s += x < y"),
    ("n + q", QUERIES % "1e5", PYTHON % f"{PY_AB}for x in a + b: s += x"),
]


def measured(folder: Path, description: str, source: str) -> list[str]:
    if not (folder / "run").exists():
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "input.spec").write_text(description)
        (folder / ("brute.cpp" if "#include" in source else "brute.py")).write_text(source)
        call = [JOUST, "bench", folder, "--quick", "--family", "uniform", "--out", folder / "run"]
        subprocess.run(list(map(str, call)), capture_output=True, check=True)
    run = results.load_run(folder / "run")
    fit = growth.growths(run, run.problems[0])[0].time
    return [str(law) for law in fit.laws[:2]] if fit else []


def main(folder: Path) -> None:
    named = sure_and_wrong = 0
    for number, (law, description, source) in enumerate(PROGRAMS):
        found = measured(folder / str(number), description, source)
        named += law in found
        sure_and_wrong += len(found) == 1 and law not in found
        language = "C++" if "#include" in source else "Python"
        missed = "  <- missed" * (law not in found)
        print(f"{language:7}{law:14}{' or '.join(found) or 'none'}{missed}")
    print(f"named for {named} of {len(PROGRAMS)}; a single wrong law for {sure_and_wrong}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1] if sys.argv[1:] else scratch))
