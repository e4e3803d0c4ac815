"""The well-known worst cases, and the hunt for slow inputs."""
import re
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import ROOT, joust, joust_json, longer_until, needs, quick_for
from folders import LEARNING, READ, folder

# Each counts the steps of a method, and finds out whether they are too many.
QUICKSORT = """
steps, parts = 0, [(0, n - 1)]
while parts:
    low, high = parts.pop()
    i, j, pivot = low, high, {pivot}
    while i <= j:
        while a[i] < pivot: i += 1
        while a[j] > pivot: j -= 1
        if i <= j: a[i], a[j], i, j = a[j], a[i], i + 1, j - 1
    steps += high - low
    parts += [part for part in ((low, j), (i, high)) if part[0] < part[1]]
is_slow = steps > n * n / 20 + 999
"""
DICT = """
slots, steps = dict(), 0
for key in a:
    slot, rest = key % 4096, key
    while slots.setdefault(slot, key) != key:
        slot = (5 * slot + 1 + (rest >> {first_shift})) % 4096
        rest, steps = rest >> 5, steps + 1
is_slow = steps > n * n / 20 + 999
"""
WEAKNESSES = {
    "middle pivot": QUICKSORT.format(pivot="a[(low + high) // 2]"),
    "median pivot": QUICKSORT.format(pivot="sorted([a[low], a[(low + high) // 2], a[high]])[1]"),
    "dict": DICT.format(first_shift=5),
    "dict of PyPy": DICT.format(first_shift=0),
    "divisors": "is_slow = n > 998 and sum(a[0] % d == 0 for d in range(1, 30000)) >= 660\n",
    "primes": "is_slow = n > 998 and set(a) == {999999937}\n",
}


@pytest.mark.parametrize("name", quick_for(["middle pivot", "dict"], WEAKNESSES))
def test_a_hunt_finds_the_well_known_worst_cases(name):
    """The program stands for a time-out by exiting with 77, which no accident gives."""
    mine = READ + WEAKNESSES[name] + "print(sum(a))\nexit(77 if is_slow else 0)"
    sums = folder(input_spec="n in 1..1000\na[n] in 1..1e9\n", mine_py=mine)
    done = joust("hunt", sums, "mine.py", *LEARNING, status=1)
    assert "run-time error" in done.stderr
    if name == "primes":
        assert "came from large primes" in done.stderr
    for text, status in (done.stdout, 77), (joust("gen", sums).stdout, 0):
        ran = subprocess.run([sys.executable, "sum/mine.py"], input=text.encode())
        assert ran.returncode == status


NARROWED = pytest.mark.parametrize("option", [("--size", 700), ("--set", "n=700")], ids=str)


@NARROWED
def test_a_hunt_tries_the_worst_cases_at_the_size_that_is_asked_for(option):
    mine = f"{READ}assert set(a) != {{999999937}}"
    sums = folder(input_spec="n in 1..1000\na[n] in 1..1e9\n", mine_py=mine)
    done = joust("hunt", sums, "mine.py", *option, *LEARNING, status=1)
    assert done.stdout.split()[0] == "700" and "came from large primes" in done.stderr


@NARROWED
def test_a_hunt_sends_no_input_above_the_size_that_is_asked_for(option):
    mine = '#include <stdio.h>\nint main(void) { int n; return scanf("%d", &n) < 1 || n > 700; }'
    sums = folder(input_spec="n in 1..9999\na[n] in 1..9\n", mine_c=mine)
    longer_until(
        lambda done: re.search(r"of \d{3,} inputs", done.stderr),
        lambda seconds: joust("hunt", sums, "mine.c", *option, "--seconds", 1 + seconds),
    )


def test_a_hunt_reports_a_failure_of_its_slowest_input_so_far():
    """The first large input fails when it is run again beside a rival, which is slower."""
    mine = f"""{READ}import pathlib, time
first, rival = (pathlib.Path({str(Path().absolute())!r}, name) for name in ("first", "rival"))
if n == 50 and not first.exists():
    first.write_text(str(a))
elif n == 50 and first.read_text() == str(a):
    assert not rival.exists()
elif n == 50:
    rival.touch()
    while time.process_time() < 0.3: pass
print(sum(a))
"""
    sums = folder(mine_py=mine)
    done = joust("hunt", sums, "mine.py", "--family", "uniform", *LEARNING, status=1)
    assert "run-time error" in done.stderr
    assert str([*map(int, done.stdout.split()[1:])]) == Path("first").read_text()


# It burns CPU time by its own clock, so a test knows the times on any machine.
BURNING = """#include <stdio.h>
#include <time.h>
#include <unistd.h>
static void burn(double seconds) {{ while (clock() < seconds * CLOCKS_PER_SEC) continue; }}
int main(void) {{
    int n, x, last = 0, is_sorted = 1;
    for (scanf("%d", &n); scanf("%d", &x) > 0; last = x) is_sorted &= last <= x;
    if (n == 50) {{ {work} }}
    return puts("0") < 0;
}}
"""


def hunt_with(work):
    sums = folder(brute_py="print(0)", mine_c=BURNING.format(work=work))
    done = longer_until(
        lambda done: re.search(r"of \d\d+ inputs", done.stderr),
        lambda seconds: joust("hunt", sums, "mine.c", "--seconds", 1 + seconds),
    )
    ratio = re.search(r"(\S+) times its time on the first input", done.stderr)
    assert ratio or "none was clearly slower than the first" in done.stderr
    return [*map(int, done.stdout.split()[1:])], float(ratio[1]) if ratio else 1


def test_one_slow_run_on_the_first_input_does_not_mislead_a_hunt():
    mark = Path("disturbed").absolute()
    values, ratio = hunt_with(
        f'if (!is_sorted && fopen("{mark}", "wx")) burn(0.3); burn(is_sorted ? 0.03 : 0.01);'
    )
    assert values == sorted(values) and 2 < ratio < 4


def test_a_hunt_does_not_take_a_wait_for_work():
    _, ratio = hunt_with("burn(0.02); usleep(is_sorted ? 40000 : 0);")
    assert ratio < 1.5


CHAINS = """#include <stdio.h>
int main(void) {
    long long n, x, steps = 0;
    for (scanf("%lld", &n); scanf("%lld", &x) > 0;)
        for (volatile int i = x % 97 == 41 ? 300 : 0; i > 0; i--) steps++;
    return steps > 300 * n * 0.9 && n > 500;
}
"""


JAVA_CHAINS = """public class Mine { public static void main(String[] words) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    int n = in.nextInt(), steps = 0;
    while (in.hasNext()) switch (in.nextInt() % 97) {
        case 39: case 40: break;
        case 41: for (int i = 300; i > 0; i--) steps++;
    }
    System.exit(steps > 300 * n * 0.9 && n > 500 ? 1 : 0);
} }"""
SCRIPTED_CHAINS = """const [n, ...a] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/);
let steps = 0;
for (const x of a) for (let i = x % 97 == 41 ? 300 : 0; i > 0; i--) steps++;
process.exitCode = +(steps > 300 * n * 0.9 && n > 500);
"""
CLIMBED = {
    "mine.c": ("cc", CHAINS),
    "Mine.java": ("javac", JAVA_CHAINS),
    "mine.js": ("node", SCRIPTED_CHAINS),
}


@pytest.mark.parametrize("name", quick_for(["mine.c"], CLIMBED))
def test_a_shape_is_climbed_to_at_a_small_size_and_then_enlarged(name):
    needs(CLIMBED[name][0])
    sums = folder(input_spec="n in 1..5000\na[n] in 1..1e9\n", brute_py="pass")
    Path(sums, name).write_text(CLIMBED[name][1])
    values = joust("hunt", sums, name, *LEARNING, status=1).stdout.split()[1:]
    assert len(values) == 5000 and sum(int(each) % 97 == 41 for each in values) > 4500


def test_a_hunt_ends_with_the_line_where_the_steps_go():
    needs("valgrind")
    slow = CHAINS.replace("x % 97 == 41 ? 300 : 0", "9 * x").replace("return ", "return 0 && ")
    sums = folder(input_spec="n in 1..90\na[n] in 1..9999\n", brute_py="pass", mine_c=slow)
    done = longer_until(
        lambda done: sum(map(int, done.stdout.split())) > 90 * 9000,  # the first input has half
        lambda seconds: joust("hunt", sums, "mine.c", "--seconds", seconds),
    )
    assert "times its time on the first input" in done.stderr
    assert "steps are at mine.c:5" in done.stderr


# It counts how often it looks at an edge, taking the vertices from a heap or from a plain queue.
SHORTEST_PATHS = """import collections, heapq, sys
(n, m), *edges = ([*map(int, line.split())] for line in sys.stdin)
roads = collections.defaultdict(list)
for u, v, w in edges:
    roads[u] += [(v, w)]
    roads[v] += [(u, w)]
best, waiting, looks = {1: 0}, [(0, 1)], 0
while waiting:
    _, u = heapq.heappop(waiting) if sys.argv[1] == "heap" else waiting.pop(0)
    for v, w in roads[u]:
        looks += 1
        if best[u] + w < best.get(v, 1e99):
            best[v] = best[u] + w
            if sys.argv[1] == "heap":
                heapq.heappush(waiting, (best[v], v))
            elif (0, v) not in waiting:
                waiting.append((0, v))
print(looks)
"""


@pytest.mark.parametrize("family, method", [("grid", "queue"), ("fan", "queue"), ("fan", "heap")])
@pytest.mark.parametrize("options", [(), ("--size", 1000)], ids=["largest", "no spare edges"])
def test_the_usual_hacks_on_shortest_paths_are_families(family, method, options):
    def looks(family):
        place = ROOT / "tests/descriptions/weighted-graph"
        graph = joust("gen", place, "--family", family, *options).stdout
        call = [sys.executable, "-c", SHORTEST_PATHS, method]
        return int(subprocess.check_output(call, input=graph, text=True))

    assert looks(family) > 4 * looks("uniform")


@pytest.mark.parametrize(
    "rows, corners",
    [('g[h][w] of "#." with "S" 1, "G" 1', "SG"), ('repeat h: row[w] of ".#"', "..")],
)
def test_a_map_has_a_family_with_one_winding_corridor(rows, corners):
    maps = folder(input_spec=f"h w in 2..500\n{rows}\n")
    made = joust("gen", maps, "--family", "winding", "--size", 5).stdout.split()
    start, goal = corners
    assert made == ["5", "5", start + "....", "####.", ".....", ".####", "...." + goal]


def test_one_family_has_the_greatest_distance_that_a_graph_allows():
    spec = "n in 2..6, m in n-1..20\nrepeat m: u v in 1..n graph directed from 1, w in 1..9\n"
    made = joust("gen", folder(input_spec=spec), "--family", "heavy-path").stdout
    counts, *edges = (line.split() for line in made.splitlines())
    assert counts == ["6", "5"] and {weight for _, _, weight in edges} == {"9"}
    assert len({start for start, _, _ in edges}) == len({end for _, end, _ in edges}) == 5


@pytest.mark.parametrize("seed", quick_for([2], [2, 3, 6]))
def test_two_ratios_that_a_float_cannot_tell_apart_are_found(seed):
    best = "p = [[*map(int, input().split())] for _ in range(int(input()))]\n"
    best += "print(max(range(len(p)), key=lambda i: %s))"
    pairs = folder(
        input_spec="n in 2..2000\nrepeat n: a b in 1..1e9\n",
        brute_py=best % "p[i][0] * 10**40 // p[i][1]",
        mine_py=best % "p[i][0] / p[i][1]",
    )
    found = joust_json("check", pairs, "mine.py", "--cases", 2000, "--seed", seed, status=1)
    assert found["verdict"] == "WA"


def test_a_hash_that_wraps_round_is_found_out():
    windows = "n, k = map(int, input().split())\ns = input()\n"
    hashed = """seen, own, top = set(), 0, pow(131, k, 2**64)
for i, letter in enumerate(s):
    own = (own * 131 + ord(letter) - (i >= k) * top * ord(s[i - k])) % 2**64
    seen |= {own} if i >= k - 1 else set()
print(len(seen))
"""
    words = folder(
        input_spec='n in 1..5000, k in 1..n\ns[n] of "a-z"\n',
        brute_py=windows + "print(len({s[i : i + k] for i in range(n - k + 1)}))",
        mine_py=windows + hashed,
    )
    Path("word.in").write_text(joust("gen", words, "--family", "thue-morse").stdout)
    assert joust_json("check", words, "mine.py", "--input", "word.in", status=1)["verdict"] == "WA"


WORDS = 'n in 1..2e5\nrepeat n:\n    s[1..1e6] of "a-z"\n    require sum(len(s)) <= 1e6\n'


def test_so_many_short_words_fit_that_two_have_one_hash_modulo_a_prime():
    _, *words = joust("gen", folder(input_spec=WORDS), "--family", "short-words").stdout.split()
    assert len(words) == 125000 and {len(word) for word in words} == {8}
    hashes = {int.from_bytes(word.encode(), "big") % (10**9 + 7) for word in words}
    assert len(hashes) < len(set(words))


def test_parts_that_share_a_total_can_all_be_its_square_root():
    spec = "n q in 1..1e4\nrepeat q:\n    k in 1..n, v[k] in 1..n\n    require sum(k) <= 1e4\n"
    made = joust("gen", folder(input_spec=spec), "--family", "equal-parts").stdout
    counts, *parts = (line.split() for line in made.splitlines())
    assert counts == ["10000", "100"] and {part[0] for part in parts} == {"100"}


def test_a_count_that_bounds_the_parts_leaves_them_room_to_be_equal():
    spec = "n m in 1..1e4\nrepeat n:\n    k in 0..m, v[k] in 1..m\n    require sum(k) <= 1e4\n"
    made = joust("gen", folder(input_spec=spec), "--family", "equal-parts").stdout
    assert made.split()[:3] == ["100", "10000", "100"]


@pytest.mark.parametrize(
    "name, rest, rounds",
    [
        ("n", 's[1..20] of "a-z"', 5000),
        ("m", "k in 1..5000, a[k] in 1..9\n    require sum(k) <= 9000", 5000),
        ("k", "x y in 1..9", 5000),
        ("q", 's[1..20] of "a-z"', 5000),
        ("n", "c d in 1..120, a[c] in 1..1, b[d] in 1..1", 5000),
        ("n", "c in 1..5, d in 1..c, a[d] in 1..9", 5000),
        ("t", 's[1..20] of "a-z"', 1),
        ("q", "k in 1..9, a[k] in 1..9", 1),
        ("n", "k in 1..1e4, a[k] in 1..9", 1),  # Every round at its largest would not fit.
    ],
)
def test_n_words_or_lists_are_one_case_and_not_n_cases(name, rest, rounds):
    spec = f"{name} in 1..5000\nrepeat {name}:\n    {rest}\n"
    assert int(joust("gen", folder(input_spec=spec)).stdout.split()[0]) == rounds


@pytest.mark.parametrize(
    "name, is_a_guess", [("z", True), ("trees", True), ("t", False), ("cases", False)]
)
def test_the_user_is_told_which_name_is_taken_for_the_number_of_cases(name, is_a_guess):
    spec, first = f"{name} in 1..9\nrepeat {name}: x in 1..99\n", "print(input())"
    place = folder(input_spec=spec, brute_py=first, mine_py=first)
    listed = joust("list", place).stdout
    assert f"{name} in 1..9; the number of separate test cases" in listed
    for said in listed, joust("check", place, "mine.py", "--cases", 5).stdout:
        assert (f"joust took {name} for the number of separate test cases" in said) == is_a_guess


def test_the_advice_on_a_list_that_would_be_too_large_makes_it_one_case():
    spec = "n in 1..1e4\nrepeat n:\n    c in 1..2000, a[c] in 1..9\n"
    said = joust("list", folder(input_spec=spec)).stdout
    assert "over 12.5 million values" in said and "call it n" not in said
    Path("sum/input.spec").write_text(spec + re.search(r'"(require sum.*?)"', said)[1].rjust(25))
    assert "test cases" not in joust("list", "sum").stdout


def test_one_answer_for_a_list_that_was_taken_for_cases_is_not_disputed():
    spec = "t in 1..9\nrepeat t: x in 1..99\n"
    total = "print(sum(int(input()) for _ in range(int(input()))))"
    place = folder(input_spec=spec, brute_py=None, mine_py=total)
    assert joust_json("check", place, "mine.py", "--cases", 5)["verdict"] == "AC"
    Path("list.in").write_text("3\n4\n5\n6\n")
    assert joust_json("check", place, "mine.py", "--input", "list.in")["verdict"] == "AC"
    running = "s = 0\nfor _ in range(int(input())): s += int(input()); print(s)"
    Path(place, "mine.py").write_text(running)
    said = joust("check", place, "mine.py", "--cases", 5, status=1).stdout
    assert "run on each case alone" in said and "joust took t for the number" in said


@pytest.mark.parametrize(
    "name, verdict", [("z", "AC"), ("contestants", "AC"), ("num_tests", "DISPUTED")]
)
def test_cases_are_run_alone_only_if_they_are_more_than_a_guess(name, verdict):
    running = "s = 0\nfor _ in range(int(input())): s += int(input()); print(s)"
    spec = f"{name} in 1..9\nrepeat {name}: x in 1..99\n"
    place = folder(input_spec=spec, brute_py=None, mine_py=running)
    said = joust("check", place, "mine.py", "--cases", 5, status=None).stdout
    assert said.startswith(verdict) and ("call it t" in said) == (verdict == "AC")


def test_a_reference_is_not_faulted_for_reading_guessed_cases_as_one_list():
    running = "s = 0\nfor _ in range(int(input())): s += int(input()); print(s)"
    forgets = "for _ in range(int(input())): print(input())"
    spec = "z in 1..9\nrepeat z: x in 1..99\n"
    place = folder(input_spec=spec, brute_py=running, mine_py=forgets)
    assert joust_json("check", place, "mine.py", "--cases", 300, status=1)["verdict"] == "WA"


@pytest.mark.parametrize("label", ["{i}", "{i}.", "Case {i:02}:", "Game {i:03}"])
def test_a_program_that_numbers_its_cases_is_disputed_only_for_its_answers(label):
    mine = f"for i in range(1, int(input()) + 1): print(f'{label}', input())"
    place = folder(input_spec="t in 1..9\nrepeat t: x in 1..99\n", brute_py=None, mine_py=mine)
    assert "when its case is run alone" in joust("check", place, "mine.py", "--cases", 5).stdout
    Path(place, "mine.py").write_text(mine.replace("', input()", "', int(input()) + i"))
    assert joust_json("check", place, "mine.py", "--cases", 5, status=1)["verdict"] == "DISPUTED"


@pytest.mark.parametrize("label", ["#{i}", "Case {chr(65 + i)}:", "Test {i + 1} of {t}:"])
def test_labels_that_joust_cannot_renumber_are_not_disputed(label):
    mine = f"t = int(input())\nfor i in range(t): print(f'{label}', input())"
    place = folder(input_spec="t in 1..9\nrepeat t: x in 1..3\n", brute_py=None, mine_py=mine)
    said = joust("check", place, "mine.py", "--cases", 5).stdout
    assert "changes from run to run" in said and "to the next was not tested" in said
    assert "an answer that changes when" not in said


def test_the_cases_of_a_file_are_not_taken_for_parts():
    spec = "t in 1..99\nrepeat t:\n    n in 1..999\n    a[n] in 1..9\n    require sum(n) <= 999\n"
    listed = joust("list", folder(input_spec=spec)).stdout
    assert "many-cases" in listed and "equal-parts" not in listed


@pytest.mark.parametrize("spec", ['n in 1..99\nrepeat n: s[1..2000] of "a-z"\n', WORDS])
def test_two_thue_morse_words_differ_and_have_one_hash(spec):
    words = folder(input_spec=spec)
    _, first, second, *_ = joust("gen", words, "--family", "thue-morse").stdout.split()
    gap = sum((ord(a) - ord(b)) * 131**at for at, (a, b) in enumerate(zip(first, second)))
    assert first != second and gap % 2**64 == 0
