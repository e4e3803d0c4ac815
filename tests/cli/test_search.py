"""What `check` sends, in what order, and what an AC says of it."""
import re
from pathlib import Path

import pytest
from conftest import PROGRAMS, joust, joust_json, longer_until, needs, refusal
from folders import LEARNING, NO_TIME, READ, SUM, folder, wrong_if


def spy(name):
    """A right program that keeps each input that it is sent, on a line."""
    log = Path(name).absolute()
    Path(f"{name}.py").write_text(f"{READ}open('{log}', 'a').write(f'{{a}}\\n')\nprint(sum(a))")
    return f"{name}.py"


def seen(name):
    return set(Path(name).read_text().splitlines())


def test_counted_cases_are_the_same_with_any_jobs_and_shards_share_them_out():
    call = ("check", folder(), "--cases", 200)
    assert joust_json(*call, spy("one"), "--jobs", 1)["cases"] == 200
    joust(*call, spy("five"), "--jobs", 5)
    counts = [joust_json(*call, spy("shards"), "--shard", f"{i}/3")["cases"] for i in (1, 2, 3)]
    joust(*call, spy("other"), "--seed", 2)
    assert seen("one") == seen("five") == seen("shards") != seen("other")
    assert sum(counts) == 200 <= len(seen("one")) and max(counts) - min(counts) == 1


def test_a_class_gets_the_same_counted_cases():
    joust("check", folder(), spy("ann"), spy("bob"), "--cases", 100)
    assert seen("ann") == seen("bob")


def test_distinct_inputs_are_counted_and_not_runs():
    sums = folder(input_spec="n in 1..1\na[n] in 1..7\n")
    for how_long in (("--cases", 100), LEARNING):
        found = joust_json("check", sums, "mine.py", *how_long)
        assert (found["cases"], found["thin"]) == (7, False)


def test_a_family_can_be_named():
    sums = folder(mine_py=wrong_if("len(set(a)) > 1"))
    joust("check", sums, "mine.py", "--family", "equal,lowest", "--cases", 40)
    joust("check", sums, "mine.py", "--family", "sorted", "--cases", 40, status=1)
    assert "equal" in refusal("check", sums, "mine.py", "--family", "eqal")


def test_every_input_that_is_named_is_run():
    Path("more").mkdir()
    for name, text in {"a.in": "1 5", "b.in": "2 5 5", "more/c.in": "3 5 5 5"}.items():
        Path(name).write_text(text)
    call = ("check", folder(mine_py=wrong_if("n == 3")), "mine.py", "--input", "a.in", "--input")
    assert joust_json(*call, "b.in")["cases"] == 2
    assert joust_json(*call, "more", status=1)["first_failed"] == "more/c.in"


@pytest.mark.full
def test_a_reference_that_hangs_on_large_inputs_is_stopped_and_not_asked_again():
    tally = f"print(file=open({str(Path.cwd() / 'hung')!r}, 'a'), flush=True)"
    hangs = f"{READ}if n > 39: {tally}\nwhile n > 39: pass\n"
    found = joust_json("check", folder(brute_py=hangs + "print(sum(a))"), "mine.py", "--cases", 300)
    assert found["answered_size"] < 40 and 1 <= len(Path("hung").read_text()) < 20


@pytest.mark.full
@pytest.mark.parametrize("jobs", [1, 2])
def test_slow_inputs_do_not_hold_up_a_wrong_answer_on_a_small_one(jobs):
    mine = f"{READ}while n > 20: pass\nprint(sum(a) + (a == [2, 3, 1]))"
    sums = folder(mine_py=mine, input_spec="n in 1..50\na[n] in 1..3")
    found = joust_json(
        "check", sums, "mine.py", *LEARNING, "--time-limit", 3, "--jobs", jobs, status=1
    )
    assert (found["verdict"], found["input"]) == ("WA", "3\n2 3 1\n")


@pytest.mark.full
def test_a_reference_that_is_as_slow_as_the_program_is_waited_for():
    slow = "import time\nn = int(input())\nwhile n == 2 and time.process_time() < 0.6: pass\n"
    files = {"brute_py": slow + "print(n)", "mine_py": slow + "print(n + (n == 2))"}
    sums = folder(input_spec="n in 1..999\n", **files)
    found = joust_json("check", sums, "mine.py", "--cases", 40, status=1)
    assert (found["verdict"], found["input"]) == ("WA", "2\n")


@pytest.mark.full
def test_a_postponed_input_is_run_to_its_end():
    sums = folder(mine_py=f"{READ}while n > 20: pass\nprint(sum(a))")
    call = ("check", sums, "mine.py", "--seconds", 2, "--time-limit", 0.5, "--jobs", 1)
    assert joust_json(*call, status=1)["verdict"] == "TLE"


@pytest.mark.full
def test_a_validator_that_refuses_some_large_inputs_is_named_for_it():
    sums = folder(
        validator_c='int main() { int n, x; __builtin_scanf("%d%d", &n, &x); return x > 99; }'
    )
    said = joust("check", sums, "mine.py", "--cases", 3000).stdout
    assert "the validator refused them" in said and "time" not in said.splitlines()[-1]


def test_an_acceptance_is_a_few_lines():
    lines = joust("check", folder(), "mine.py", "--cases", 400).stdout.splitlines()
    assert lines[0] == "AC: accepted, 400 cases"
    assert re.fullmatch(
        r"Each of those cases had its answer checked, up to size 50\. "
        r"\d+ of the checked inputs had a size above 25\.",
        lines[1],
    )
    assert len(lines) <= 4


def test_an_acceptance_says_how_many_inputs_were_large():
    log = Path("log").absolute()
    counting = f"{READ}if n > 25: print(a, file=open({str(log)!r}, 'a'))\nprint(sum(a))"
    said = joust("check", folder(brute_py=counting), "mine.py", "--cases", 100).stdout
    large = len(set(log.read_text().splitlines()))
    assert f" {large} of the checked inputs had a size above 25." in said


def test_families_that_were_not_run_at_the_largest_size_are_named_as_an_option():
    said = joust("check", folder(), "mine.py", *NO_TIME).stdout
    [families] = re.findall(r"--family ([\w,-]+) sends some of them", " ".join(said.split()))
    assert "uniform" not in families.split(",")
    joust("check", "sum", "mine.py", "--family", families, "--cases", 20)


SLOW_ON_THE_LARGEST = """#include <stdio.h>
#include <time.h>
#include <unistd.h>
#ifdef __has_feature
#if __has_feature(address_sanitizer)
#define __SANITIZE_ADDRESS__
#endif
#endif
int main(void) {
    int n, a, sum = 0;
    for (int i = scanf("%d", &n); i <= n && scanf("%d", &a) == 1; i++) sum += a;
    while (n == 50 && clock() < CLOCKS_PER_SEC / 5) {}
#ifdef __SANITIZE_ADDRESS__
    if (n == 50) { sleep(2); fopen("MARK", "w"); }
#endif
    printf("%d\\n", sum);
}
"""


@pytest.mark.full
def test_a_slow_run_with_a_right_answer_is_traced_only_briefly():
    mark = Path("traced-to-the-end").absolute()
    Path("slow.c").write_text(SLOW_ON_THE_LARGEST.replace("MARK", str(mark)))
    joust("check", folder(), "slow.c", *NO_TIME)
    assert not mark.exists()
    joust("check", "sum", "slow.c", "--cases", 1, "--family", "uniform")
    assert mark.exists()


def test_it_says_when_every_answer_was_the_same():
    sums = folder(brute_py="print('No')", mine_py="print('No')")
    assert "Every answer was the same: No." in joust("check", sums, "mine.py", "--cases", 9).stdout


@pytest.mark.parametrize(
    "name, source",
    [
        ("mine_py", f"{READ}if n > 50:\n    a = []\nprint(sum(a))"),
        pytest.param(
            "mine_c",
            '#include <stdio.h>\nint main(void) { int n, x, s = 0; scanf("%d", &n);\nif (n > 50)\n'
            'puts("many");\nwhile (scanf("%d", &x) > 0) s += x;\nprintf("%d", s); }',
        ),
    ],
)
def test_lines_that_no_input_reached_are_named(name, source):
    sums = folder(**{"mine_py": None, name: source})
    found = longer_until(
        lambda found: found["unreached_lines"],
        lambda seconds: joust_json("check", sums, name.replace("_", "."), "--seconds", seconds),
    )
    assert found["unreached_lines"] == "4"


def test_an_earlier_counterexample_is_tried_first():
    sums = folder(mine_py=wrong_if("sum(a) == 4242 % 3 + 1001 + 2 * 13 and a[0] == 93"))
    Path("hard.in").write_text("11\n93 " + "93 " * 9 + "97\n")
    joust("check", sums, "mine.py", "--cases", 100)
    joust("check", sums, "mine.py", "--input", "hard.in", status=1)
    assert joust_json("check", sums, "mine.py", *LEARNING, status=1)["cases"] == 1


def test_an_earlier_counterexample_gets_the_lines_of_the_description_as_it_is_now():
    sums = folder(input_spec="n in 7..7, a[n] in 9..9\n", brute_py="print(1)")
    joust("check", sums, "mine.py", status=1)
    Path("sum/input.spec").write_text("n in 7..7\na[n] in 9..9\n")
    Path("sum/brute.py").write_text("print(63)")
    assert joust_json("check", sums, "mine.py", *LEARNING)["cases"] == 1


def test_a_failed_assertion_on_a_sample_is_shown_in_the_programs_own_format():
    source = (PROGRAMS / "snakes.c").read_text()
    source = "#include <assert.h>\n" + re.sub(r"\breturn 0;\s*}\s*$", "}", source)
    Path("a.c").write_text(source.replace("printf(", 'assert(!"written"), printf('))
    said = joust("check", "snakes", "a.c", status=1).stdout
    assert said.startswith("RE") and "written" in said and "leetcode format" not in said


@pytest.mark.parametrize("number", ["718281828459", "718281828459045235", "7 * 10**17 + 12345"])
def test_a_number_in_the_source_is_sent(number):
    sums = folder(input_spec="n in 1..9\na[n] in 1..1e18", mine_py=wrong_if(f"a[0] == {number}"))
    found = joust_json("check", sums, "mine.py", *LEARNING, status=1)
    assert found["input"] == f"1\n{eval(number)}\n"


NARROW = """#include <stdio.h>
int main(void) {
    int n, total = 0;
    unsigned hash = 0;
    scanf("%%d", &n);
    for (long long x; scanf("%%lld", &x) > 0; hash = (hash + x) * 2654435761u)
        total += %s;
    printf("%%d", total + (hash == 1 && n < 0));
}"""


@pytest.mark.parametrize("term, is_narrowed", [("x", True), ("0 * x", False)])
def test_narrowing_past_the_reference_is_reported_but_a_hash_is_not(term, is_narrowed):
    needs("clang")
    brute = f"{READ}if n > 200: raise MemoryError\nprint(sum({term} for x in a))"
    spec = "n in 1..1e4\na[n] in 1..1e6"
    sums = folder(input_spec=spec, brute_py=brute, mine_py=None, mine_c=NARROW % term)
    found = joust_json("check", sums, "mine.c", "--cases", 600, status=int(is_narrowed))
    warning = found["warning"]
    assert "mine.c:7:" in warning if is_narrowed else warning is None


def test_inside_a_folder_its_name_may_be_left_out():
    folder(**{"tests/1_in": "1\n5\n", "tests/1_out": "5\n", "mine_py": SUM})
    Path("sum/tests").rename("sum/test")
    Path("sum/wrong.py").write_text("print(0)")
    found = joust_json("check", "wrong.py", "--save", "../saved", cwd="sum", status=1)
    assert found["first_failed"] == "./test/1.in"


def test_a_python_program_is_not_traced_on_inputs_that_take_it_long():
    log = Path("traced.txt").absolute()
    mine = f"""import sys, time
n, start = int(input()), time.process_time()
if sys.gettrace(): print(n, file=open({str(log)!r}, "a"), flush=True)
while n == 2 and time.process_time() < start + 0.2: pass
print(n)
"""
    files = {"tests/1_in": "1\n", "tests/1_ans": "1\n", "tests/2_in": "2\n", "tests/2_ans": "2\n"}
    ones = folder(input_spec="n in 1..3\n", brute_py="print(input())", mine_py=mine, **files)
    joust("check", ones, "mine.py", *LEARNING)
    assert "1" in seen(log) and "2" not in seen(log)


@pytest.mark.full
def test_a_largest_input_that_was_put_off_is_not_run_again_for_the_sanitizers_sake():
    log = Path("long-runs.txt").absolute()
    mine = f"""#include <stdio.h>
#include <time.h>
int main(void) {{
    int n, x, total = 0;
    unsigned digits = 0;
    scanf("%d", &n);
    while (n > 500 && clock() < CLOCKS_PER_SEC * 2.8) {{}}
    if (n > 500) return fclose(fopen("{log}", "w"));
    while (scanf("%d", &x) > 0) total += x, digits = 4 * digits + x;
    printf("%d", total + (digits == 953));
}}"""
    sums = folder(input_spec="n in 1..999\na[n] in 1..3", mine_py=None, mine_c=mine)
    found = joust_json("check", sums, "mine.c", *LEARNING, "--jobs", 1, status=1)
    assert found["verdict"] == "WA" and not log.exists()


def test_a_mistake_that_shows_only_where_the_answer_changes_is_found():
    right = "a, b = map(int, input().split())\nprint(a * 7919 // 10007 + 10**11 < b - b // 13)\n"
    wrong = right.replace("<", "<=")
    place = folder(input_spec="a b in 1e9..1e18\n", brute_py=right, mine_py=wrong)
    assert joust_json("check", place, "mine.py", *LEARNING, status=1)["verdict"] == "WA"


def test_a_number_in_the_source_is_tried_as_a_size():
    right = f"{READ}print(sum(a) + (n == 7182) * 0)"
    spec = "n in 1..60000\na[n] in 1..9\n"
    place = folder(input_spec=spec, brute_py=right, mine_py=wrong_if("n == 7182"))
    found = joust_json("check", place, "mine.py", "--cases", 600, status=1)
    assert Path(found["file"]).read_text().split()[0] == "7182"


def test_the_largest_size_is_tried_with_many_seeds():
    """The reference counts the largest inputs whose values look random."""
    log = Path("log").absolute()
    log.touch()
    note = f"print(hash(tuple(a)), file=open({str(log)!r}, 'a'))"
    counting = f"{READ}if len(set(a)) == 3000: {note}\n"
    spec = "n in 1..3000\na[n] in 1..1e18\n"
    place = folder(input_spec=spec, brute_py=counting + "print(sum(a))")
    assert joust_json("check", place, "mine.py", "--cases", 1500)["verdict"] == "AC"
    assert len(set(log.read_text().split())) > 30
