"""Laws from counted steps: on made-up counts whose truth is known, and on real programs."""
import csv
import json
import random
import subprocess
import sys
from math import comb, factorial, log2, sqrt
from pathlib import Path

import numpy as np
import pytest
from conftest import ROOT, joust, needs, needs_plain_build
from folders import folder
from reporting import counts, growth, predictions, shapes

DOUBLING = [148 << step for step in range(8)]
SMALL = range(2, 18, 2)


def digits_up_to(n):
    return sum(len(str(value)) + 1 for value in range(n))


def grown(sizes, *blocks, noise=0, is_python=False, numbers=()):
    """Each block is a function of the counts. Beside them, the program reads n numbers up to n."""
    names = list(sizes)
    middle = {name: each[4] for name, each in sizes.items()}
    inputs = [(name, {**middle, name: value}) for name in names for value in sizes[name]]
    if len(names) > 1:
        inputs += [("", {name: each[at] for name, each in sizes.items()}) for at in range(1, 8)]
    luck = random.Random(1)
    visits = [
        [round(block(**at) * luck.gauss(1, noise)) for _, at in inputs] for block in blocks
    ] + [[digits_up_to(at["n"]) for _, at in inputs]]
    entry = {"variant": "made", "isa": "", "family": "uniform", "bounds": []}
    entry.update(lines=[], lines_are_timed=is_python)
    entry["greatest"] = {name: sizes[name][-1] for name in numbers}
    entry["blocks"] = [[5, *each] for each in visits]
    entry["inputs"] = [
        {"swept": swept, "counts": at, "steps": 5 * sum(each[index] for each in visits)}
        | {"read": [visits[-1][index], 2 * at["n"]], "written": [2, 2]}
        for index, (swept, at) in enumerate(inputs)
    ]
    return growth.counted_growth("made", "uniform", counts.read_counted(entry))


@pytest.mark.parametrize(
    "name, sizes, block",
    [
        ("n", DOUBLING, lambda n: 3 * n + 7),
        ("n log n", DOUBLING, lambda n: n * log2(n / 16)),
        ("n log^2 n", DOUBLING, lambda n: n * log2(n) * (log2(n) + 1) / 2),
        ("n sqrt n", DOUBLING, lambda n: n * int(sqrt(n))),
        ("n^2", DOUBLING, lambda n: comb(n, 2)),
        ("n^3", range(10, 90, 10), lambda n: comb(n, 3)),
        ("n^3", [side**2 for side in range(8, 24, 2)], lambda n: n * n * (n // 8)),
        ("n^4", range(10, 90, 10), lambda n: comb(n, 4)),
        ("2^n", SMALL, lambda n: 2**n - 1),
        ("n 2^n", SMALL, lambda n: n * 2**n),
        ("3^n", SMALL, lambda n: 3**n - 2**n),
        ("1.62^n", range(12, 36, 3), lambda n: 1.618**n),
        ("n!", range(3, 11), lambda n: factorial(n)),
    ],
)
def test_one_law_is_named(name, sizes, block):
    assert grown({"n": list(sizes)}, block).name == name


def test_the_luck_of_a_quicksort_is_no_second_logarithm():
    assert grown({"n": DOUBLING}, lambda n: n * log2(n / 10), noise=0.04).name == "n log n"


@pytest.mark.parametrize(
    "name, blocks",
    [
        ("n W", [lambda n, W: n * (W - 50)]),
        ("n + W", [lambda n, W: n + W]),
        ("n log n + W log n", [lambda n, W: (n + W) * log2(n)]),
        ("n^2 + W", [lambda n, W: n * n / 1000, lambda n, W: W]),
    ],
)
def test_two_numbers_are_told_apart(name, blocks):
    assert grown({"n": DOUBLING, "W": DOUBLING}, *blocks).name == name


def test_a_logarithm_in_small_lucky_blocks_is_not_passed_over():
    luck = random.Random(2)
    blocks = [lambda n, q: 40 * (n + q), lambda n, q: 0.4 * q * log2(n) * luck.gauss(1, 0.03)]
    assert grown({"n": DOUBLING, "q": DOUBLING}, *blocks).name in ("", "q log n + n")


def test_a_branch_inside_the_laws_own_loop_leaves_it_standing():
    blocks = [lambda n, W: n * W, lambda n, W: 0.4 * n * W * min(1, n * W / 3e8) ** 0.4]
    assert grown({"n": DOUBLING, "W": DOUBLING}, *blocks).name == "n W"


def past_small_integers(n):
    """The part of the numbers up to n for which CPython has to make an object."""
    return max(1 - 256 / n, 0)


def test_a_count_that_is_only_settling_is_given_no_logarithm():
    sizes = [size // 8 for size in DOUBLING]
    blocks = [lambda n: 20 * n, lambda n: 5 * n * (3 + past_small_integers(n))]
    assert grown({"n": sizes}, *blocks).name == "n"


def test_large_integers_and_their_digits_together_are_no_logarithm_in_python():
    # These counts are of CPython 3.11's allocator, in a search of a tree with n vertices.
    sizes = [19, 37, 74, 148, 296, 592, 1184, 2368, 4736]
    allocations = dict(zip(sizes, [372, 665, 1274, 2534, 5263, 11820, 25242, 53782, 110821]))
    blocks = [lambda n: 300 * n, lambda n: allocations[n]]
    assert grown({"n": sizes}, *blocks, is_python=True).name == "n"
    assert grown({"n": sizes}, *blocks, lambda n: 9 * n * log2(n), is_python=True).name == "n log n"


def test_a_number_that_only_moves_work_from_one_loop_to_another_is_not_named():
    sizes = {"n": [8 * size for size in DOUBLING], "k": [size // 64 for size in DOUBLING]}
    blocks = [lambda n, k: 30 * k, lambda n, k: 60 * (n - k)]
    assert grown(sizes, *blocks, numbers=["k"]).name == "n"


def test_a_few_steps_are_no_pass_over_a_huge_number():
    sizes = {"n": DOUBLING, "k": [size * 50000 for size in DOUBLING]}
    assert grown(sizes, lambda n, k: 60 * n, lambda n, k: k / 1e5, numbers=["k"]).name == "n"


def test_steps_that_may_hide_a_logarithm_leave_no_plain_law():
    # These are a sort's comparisons for each value, where the values depend on the input's luck.
    uneven = dict(zip(DOUBLING, [11.8, 13.7, 15.6, 17.4, 18.6, 18.1, 19.2, 20.2]))
    assert grown({"n": DOUBLING}, lambda n: 200 * n, lambda n: n * uneven[n]).name != "n"


def test_blocks_that_mix_a_sieve_with_other_work_are_not_taken_for_n_log_n():
    """These are the counts of three of CPython's blocks, as it factorises every number up to n."""
    sizes = [67, 131, 271, 541, 1087, 2161, 4357, 8713, 17419]
    visits = [
        [982, 2000, 4364, 9170, 19233, 39723, 82954, 171073, 351607],
        [461, 995, 2224, 4719, 9933, 20539, 42882, 88368, 181461],
        [391, 758, 1667, 4169, 9582, 20813, 44763, 93854, 194690],
    ]
    blocks = [lambda n, each=each: each[sizes.index(n)] for each in visits]
    assert grown({"n": sizes}, *blocks).name == "n log log n"


def test_a_few_steps_that_gain_slowly_are_no_sieve():
    assert grown({"n": DOUBLING}, lambda n: 90 * n, lambda n: n * log2(log2(n))).name == "n"


def test_a_term_that_does_not_show_as_all_the_numbers_grow_is_not_believed():
    blocks = [lambda n, m: 30 * (n + m), lambda n, m: m * (3 + log2(1 + m / n))]
    assert grown({"n": DOUBLING, "m": DOUBLING}, *blocks).name == "n + m"


def test_steps_that_depend_on_how_the_numbers_compare_leave_a_sum_standing():
    """Such are those that print one line for each part of a graph."""
    blocks = [lambda n, m: n + 9 * m, lambda n, m: 40 * max(n - m / 2, 0) + 1]
    assert grown({"n": DOUBLING, "m": DOUBLING}, *blocks).name == "n + m"


def test_a_logarithm_is_found_in_steps_that_follow_no_formula():
    """Each of q buyers searches a tree of n goods, until those are sold out."""
    blocks = [lambda n, q: 30 * (n + q), lambda n, q: 2 * min(q, 3 * n) * log2(n)]
    assert grown({"n": DOUBLING, "q": DOUBLING}, *blocks).name == "q log n + n"


@pytest.mark.parametrize("steps_for_each", [1, 8])
def test_a_cheap_pass_over_the_input_is_named_too(steps_for_each):
    blocks = [lambda n, m: 100 * m * log2(n), lambda n, m: steps_for_each * n]
    assert grown({"n": DOUBLING, "m": DOUBLING}, *blocks).name == "m log n + n"


def test_a_capacity_that_starts_below_the_weights_leaves_a_product():
    blocks = [lambda n, W: n * sum(max(W - weight, 0) for weight in range(0, 400, 4)) / 100]
    assert grown({"n": DOUBLING, "W": DOUBLING}, *blocks).name == "n W"


def test_a_power_between_two_laws_gets_its_exponent_and_no_name():
    found = grown({"n": DOUBLING}, lambda n: 9 * n**1.7)
    assert found.name == "" and found.text == "no law, but exponent 1.7 in n"
    assert found.why == "no formula that joust knows fits all of its steps"


def test_without_a_law_each_number_gets_its_exponent():
    found = grown({"n": DOUBLING, "m": DOUBLING}, lambda n, m: n**1.7 * m**1.3)
    assert found.text == "no law, but exponent 1.7 in n and exponent 1.3 in m"


def test_a_count_that_is_settling_hides_no_logarithm():
    """Such are CPython's steps for making the integers past 256."""
    blocks = [lambda n: 30 * n, lambda n: n * (1 + 8 * max(1 - 256 / n, 0)) + 900 * (n < 99)]
    sizes = [37 << step for step in range(9)]
    assert grown({"n": sizes}, *blocks).name == "n"


@pytest.mark.parametrize(
    "block",
    [
        lambda n: n * n if n < 10000 else 15 * n * log2(n),
        lambda n: 40 * n if n < 10000 else n * n,
    ],
    ids=["it turns gentler", "it turns steeper"],
)
def test_a_law_that_misses_the_largest_input_is_not_named(block):
    assert grown({"n": DOUBLING}, block).name == ""


def test_a_small_term_is_not_named_while_other_steps_outgrow_it():
    blocks = [lambda n: 0.3 * n * log2(n), lambda n: 30 * n * (1 + 0.5 * (n > 10000))]
    assert grown({"n": DOUBLING}, *blocks).name == ""


@pytest.mark.parametrize(
    "seconds, contradicted",
    [
        (lambda n: 1e-9 * n * n, False),
        (lambda n: 1e-9 * n * n * (1 + 4 * (n > 5000)), False),
        (lambda n: 1e-9 * n * n if n < 10000 else 1e-6 * n, True),
        (lambda n: 1e-13 * n**3.5, True),
    ],
)
def test_times_contradict_a_law_only_where_caches_cannot_explain_them(seconds, contradicted):
    sizes = np.array([100.0, 300, 1000, 3000, 10000, 30000, 100000])
    times = 1e-3 + np.array([seconds(n) for n in sizes])
    found = predictions.times_contradict(5 * sizes**2, 0, times - 1e-3, times > 1.4e-3)
    assert found == contradicted


def test_lower_terms_that_fade_are_no_contradiction():
    sizes = np.array([20.0, 50, 200, 500])
    seconds = 1e-10 * (0.01 * sizes**2 + 400 * sizes)
    assert not predictions.times_contradict(0.01 * sizes**2, 400 * 1184, seconds, sizes > 20)


def laws_of(path, family="uniform", **options):
    joust("bench", path, "--seconds", 0.1, "--family", family, "--out", "out", **options)
    said = joust("report", "out").stdout
    return list(csv.DictReader(Path("out/laws.csv").read_text().splitlines())), said


def test_a_lines_time_is_never_negative():
    """Two threads can read the clock in one order and use the readings in the other. A clock that
    runs backwards stands in for that."""
    Path("input-0").write_text("")
    backwards = "import itertools, time\ntime.perf_counter = itertools.count(0, -1).__next__\n"
    mine = Path("mine.py").absolute()
    mine.write_text(backwards + "print(1)\n")
    call = [sys.executable, ROOT / "scripts/runtime/python_steps.py", mine, "in", ".", "1"]
    rows = subprocess.check_output([*call, "--lines"], text=True).splitlines()
    assert rows and all(float(row.split()[-1]) >= 0 for row in rows)


STRLEN = """#include <stdio.h>
#include <string.h>
char s[9000];
int main(void) {
    int n, changed = 0;
    scanf("%d %s", &n, s);
    for (size_t i = 1; i < strlen(s); i++)
        if (s[i] == s[i - 1]) s[i] = '?', changed++;
    printf("%d", changed);
}
"""
WORDS = {"input_spec": 'n in 1..8000\ns[n] of "a-c"\n', "brute_py": None, "mine_py": None}


@needs_plain_build
def test_work_inside_libc_is_counted_at_the_line_that_asks_for_it():
    needs("valgrind")
    (row,), said = laws_of(folder(**WORDS, brute_c=STRLEN))
    assert (row["law"], row["basis"]) == ("n^2", "counted")
    assert row["place"] in ("brute.c:7", "brute.c:8") and f"steps are at {row['place']}" in said
    record = json.loads(Path("out/run.json").read_text())["problems"][0]["variants"][0]
    assert record["flags"] == "-O2 -DONLINE_JUDGE" and record["tool"]


@pytest.mark.full
@needs_plain_build
def test_a_number_that_is_no_length_is_swept_in_python_too():
    needs("valgrind")
    source = "n, W = map(int, input().split())\nfor _ in range(n):\n    -1 in [0] * W\nprint(n)\n"
    spec = "n in 1..30, W in 1..2000\na[n] in 1..9\n"
    (row,), _ = laws_of(folder(input_spec=spec, brute_py=source, mine_py=None))
    assert (row["law"], row["basis"], row["place"]) == ("n W", "counted", "brute.py:3")


@needs_plain_build
def test_the_steps_of_a_built_in_variant_are_counted():
    needs("valgrind")
    joust("bench", "snakes", "--quick", "--variant", "bfs", "--out", "out")
    counted = json.loads(Path("out/run.json").read_text())["counted"]
    assert counted and all(each["inputs"] and each["lines"] for each in counted)
    joust("report", "out")
    rows = list(csv.DictReader(Path("out/steps.csv").read_text().splitlines()))
    (timed,) = [row for row in rows if row["input"] == "timed"]
    # The search looks at each of the 400 squares, and all that it needs fits in the cache.
    assert timed["size"] == "20" and 400 * 6 < int(timed["instructions"]) < 400 * 500
    assert int(timed["cache_misses"]) < 400 and int(timed["mispredictions"]) > 0 and len(rows) > 8


def inputs_counted(spec, **programs):
    path = folder(input_spec=spec, **{"brute_py": None, "mine_py": None, **programs})
    joust("bench", path, "--quick", "--seconds", 0.1, "--family", "uniform", "--out", "out")
    (counted,) = json.loads(Path("out/run.json").read_text())["counted"]
    return counted["inputs"]


def growing_together(spec, source="int main(void) {}"):
    return [each["counts"] for each in inputs_counted(spec, brute_c=source) if not each["swept"]]


COLLECTS = """import gc
gc.made_once = getattr(gc, "made_once", None) or [bytes(600) for _ in range(30000)]
collections = []
gc.callbacks[:] = [lambda *_: collections.append(1)]
rows = [[i] for i in range(int(input()))]
print("x" * len(collections))
"""


@pytest.mark.full
@needs_plain_build
def test_python_is_counted_without_its_start_up_and_its_collector():
    needs("valgrind")
    inputs = inputs_counted("n in 1..3000\n", brute_py=COLLECTS)
    assert inputs[0]["steps"] < inputs[1]["steps"]
    assert {each["written"][0] for each in inputs} == {1}


@pytest.mark.full
@needs_plain_build
def test_a_graph_is_counted_with_enough_edges_for_its_vertices():
    needs("valgrind")
    together = growing_together("n in 2..1e5, m in 1..900\nrepeat m: a b in 1..n graph\n")
    assert len(together) >= 6 and together[-2]["n"] <= together[-2]["m"] / 2


@pytest.mark.full
@needs_plain_build
def test_tied_numbers_keep_their_proportions_on_the_input_that_tests_the_law():
    needs("valgrind")
    spec = "n in 2..1e6, m in n..4*n\na[n] in 1..9\nb[m] in 1..9\n"
    *_, top, above = growing_together(spec)
    assert above["m"] / above["n"] == pytest.approx(top["m"] / top["n"], rel=0.01)


STUMBLES = """#include <stdio.h>
int main(void) {
    int n, m;
    scanf("%d %d", &n, &m);
    return n == 22 && m > 999 && m < 99999;
}
"""


@pytest.mark.full
@needs_plain_build
def test_a_window_stays_well_below_the_size():
    inputs = inputs_counted("n in 1..2e5, k in 1..n\na[n] in 1..9\n", brute_c="int main(void) {}")
    assert inputs and all(4 * each["counts"]["k"] < each["counts"]["n"] for each in inputs)


@pytest.mark.full
@needs_plain_build
def test_a_number_as_large_as_a_count_does_not_outgrow_it():
    inputs = inputs_counted("n m in 1..2e5\na[m] in 1..n\n", brute_c="int main(void) {}")
    assert inputs[-1]["counts"]["n"] <= inputs[-1]["counts"]["m"]


@pytest.mark.full
@needs_plain_build
def test_numbers_that_must_differ_do_not_keep_the_counts_from_being_swept():
    spec = "n in 2..2e5, x y in 1..n distinct\na[n] in 1..9\n"
    counted = inputs_counted(spec, brute_c="int main(void) {}")
    assert len({each["counts"]["n"] for each in counted}) > 5


@pytest.mark.full
@needs_plain_build
def test_a_count_that_was_left_behind_catches_up():
    """The program fails on the way up, which stops n as a disturbed run or a costly m would."""
    needs("valgrind")
    together = growing_together("n in 1..500, m in 1..1e9\na[n] in 1..9\n", STUMBLES)
    assert together[-2]["n"] > 22


@pytest.mark.full
@needs_plain_build
def test_a_size_past_the_limit_of_n_is_not_taken_for_n():
    needs("valgrind")
    source = '#include <stdio.h>\nint main(void) { volatile int n; scanf("%d", &n); while (n--); }'
    inputs_counted("n in 1..20000, k in 1..1e9\n", brute_c=source)
    (entry,) = json.loads(Path("out/run.json").read_text())["counted"]
    law = {(("n", shapes.LINEAR),): 1.0}
    steps = predictions.steps_by_law(counts.read_counted(entry), law, {"n": np.array([2e4, 1e9])})
    assert steps[0] == steps[1]


def lines_counted():
    """The share of each line on the largest input."""
    (counted,) = json.loads(Path("out/run.json").read_text())["counted"]
    steps = [each["steps"] for each in counted["inputs"]]
    top = steps.index(max(steps))
    return {line["place"]: line["costs"][top] / steps[top] for line in counted["lines"]}


CALLS_BACK = """#include <cstdio>
#include <functional>
static int sieve[300001];
int main() {
    for (int i = 1; i <= 300000; i++) for (int j = i; j <= 300000; j += i) sieve[j]++;
    std::function<long(int)> even, odd;
    even = [&](int n) { return n ? odd(n - 1) + sieve[n] : 0; };
    odd = [&](int n) { return n ? even(n - 1) ^ sieve[n] : 1; };
    int n;
    scanf("%d", &n);
    printf("%ld", even(n));
}
"""


@pytest.mark.full
@needs_plain_build
def test_each_step_belongs_to_one_line_and_a_line_that_does_not_grow_is_named_too():
    needs("valgrind")
    made = folder(input_spec="n in 1..20000\n", brute_py=None, mine_py=None, brute_cpp=CALLS_BACK)
    path = Path(made).rename("B1 (easy)")
    _, said = laws_of(path, env={"VALGRIND_OPTS": "--leak-check=full"})
    shares = lines_counted()
    assert 0.95 < sum(shares.values()) <= 1 and max(shares, key=shares.get) == "brute.cpp:5"
    assert "steps are at brute.cpp:5, in main" in said and "Function_handler" not in said


@pytest.mark.full
@needs_plain_build
def test_the_line_is_found_inside_a_python_thread():
    """The thread begins late, as it does on a busy machine."""
    needs("valgrind")
    source = "import threading\ndef main(n):\n    print(sum(i < j for i in n for j in n))\n"
    source += "threading.Timer(0.05, main, [range(int(input()))]).start()\n"
    (row,), _ = laws_of(folder(input_spec="n in 1..200\n", brute_py=source, mine_py=None))
    assert row["place"] == "brute.py:3"


@needs_plain_build
def test_steps_on_one_case_are_not_given_as_those_of_many_cases():
    needs("valgrind")
    spec = "t in 1..50\nrepeat t:\n    n in 1..50\n    require sum(n) <= 100\n    a[n] in 1..9\n"
    path = folder(input_spec=spec, brute_py=None, mine_py=None, brute_c="int main(void) {}")
    joust("bench", path, "--seconds", 0.1, "--family", "many-cases", "--out", "out")
    (counted,) = json.loads(Path("out/run.json").read_text())["counted"]
    assert "many cases" in counted["not_counted"]


def test_without_valgrind_the_times_are_fitted_and_the_report_says_so(path_without):
    rows, _ = laws_of(folder(**WORDS, brute_c=STRLEN), env={"PATH": path_without("valgrind")})
    assert [(row["basis"], row["place"]) for row in rows] == [("timed", "")]
    counted = json.loads(Path("out/run.json").read_text())["counted"]
    assert counted[0]["not_counted"] == "valgrind is not installed"


def test_too_high_a_power_that_lower_terms_bent_onto_the_counts_is_not_named():
    """These are the counts of snakes' `frontier` in version 1.3, which called them V^3."""
    inputs = [("V", side**2, 22) for side in range(10, 32, 3)]
    inputs += [("J", 484, jumps) for jumps in range(10, 32, 3)]
    inputs += [("", side**2, side) for side in (25, 28, 31)]
    visits = [82336, 265628, 628530, 1340127, 2419950, 4082881, 6502306, 9898406, 1138567, 1465654]
    visits += [1790236, 2103940, 2419950, 2725004, 3035941, 3347139, 4599185, 8161508, 13727309]
    entry = {"variant": "made", "isa": "", "family": "long", "bounds": [], "blocks": [[1, *visits]]}
    entry.update(lines=[], lines_are_timed=False)
    entry["inputs"] = [
        {"swept": swept, "counts": {"V": v, "J": j}, "steps": n, "read": [0, 0], "written": [0, 0]}
        for (swept, v, j), n in zip(inputs, visits)
    ]
    assert growth.counted_growth("made", "long", counts.read_counted(entry)).name in ("", "V^2 J")
