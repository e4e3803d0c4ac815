"""Signs of a mistake that need no answer, and so show past the reference's reach."""
import re
from pathlib import Path
from textwrap import indent

import pytest
from conftest import joust, joust_json, needs, quick_for
from folders import NO_TIME, PATIENT, READ, SPEC, folder

FEW = ("--cases", 100)
GIVES_UP = f"{READ}if n > 30: raise MemoryError\nprint(sum(a))\n"

IN_A_THREAD = {
    "mine.py": f"""import threading
{READ}def solve():
    print([sum(a)][n > 40])
threading.Thread(target=solve).start()
""",
    "Mine.java": """public class Mine { public static void main(String[] words) { new Thread(() -> {
    java.util.Scanner in = new java.util.Scanner(System.in);
    int n = in.nextInt(), sum = 0, a[] = new int[40];
    for (int i = 0; i < n; i++) sum += a[i] = in.nextInt();
    System.out.println(sum);
}).start(); } }""",
}


@pytest.mark.parametrize("name", quick_for(["mine.py"], IN_A_THREAD))
def test_an_exception_in_a_thread_is_a_crash(name):
    if name.endswith(".java"):
        needs("javac")
    Path(name).write_text(IN_A_THREAD[name])
    found = joust_json("check", folder(brute_py=GIVES_UP, mine_py=None), name, *FEW, status=1)
    assert found["verdict"] == "RE" and found["input"].startswith("41\n")
    assert "Index" in found["errors"]


def test_a_long_java_stack_trace_is_shown_from_the_name_of_its_exception():
    needs("javac")
    Path("Deep.java").write_text(
        """public class Deep {
            static int down(int n) { return n == 0 ? 1 / n : 1 + down(n - 1); }
            public static void main(String[] args) { System.out.println(down(2000)); }
        }"""
    )
    said = joust("check", folder(), "Deep.java", *FEW, status=1).stdout
    assert "ArithmeticException" in said and "Deep.down" in said


def test_a_stack_trace_in_place_of_an_answer_is_a_crash():
    caught = f"{READ}import traceback\ntry: print([sum(a)][n > 40])\nexcept: traceback.print_exc()"
    sums = folder(brute_py=GIVES_UP, mine_py=caught)
    assert joust_json("check", sums, "mine.py", *FEW, status=1)["verdict"] == "RE"


def test_a_reference_with_an_exception_in_its_thread_gives_no_answer():
    said = joust("check", folder(brute_py=IN_A_THREAD["mine.py"]), "mine.py", *FEW).stdout
    assert "The reference, sum/brute.py, crashed" in said and "IndexError" in said


def test_a_judge_goes_by_the_output_after_an_exception_in_a_thread():
    late = IN_A_THREAD["mine.py"].replace("[n > 40])", "[0]), 1 / 0")
    sums = folder(mine_py=late, **{"tests/1_in": "1\n3\n", "tests/1_ans": "3\n"})
    assert "1/1" in joust("check", sums, "mine.py", "--tests-only").stdout
    assert joust("check", sums, "mine.py", status=1).stdout.startswith("RE")


@pytest.mark.parametrize("silent_if, verdict", [("False", "DISPUTED"), ("n == 2", "AC")])
def test_an_empty_output_is_doubted_unless_some_answer_is_empty(silent_if, verdict):
    reference = GIVES_UP.replace("print", f"if not {silent_if}: print")
    mine = f"{READ}if n <= 40 and not {silent_if}: print(sum(a))"
    sums = folder(brute_py=reference, mine_py=mine)
    assert joust_json("check", sums, "mine.py", *FEW, status=None)["verdict"] == verdict


WRAPS = f"{READ}print((sum(a) + 2**31) % 2**32 - 2**31)\n"
LARGE_SUMS = "n in 1..60\na[n] in 4e7..5e7\n"


def test_a_negative_number_past_the_reference_is_doubted_and_its_input_shows_it_again():
    sums = folder(input_spec=LARGE_SUMS, brute_py=GIVES_UP, mine_py=WRAPS)
    found = joust_json("check", sums, "mine.py", *FEW, status=1)
    assert found["verdict"] == "DISPUTED" and "looks wrong" in found["reason"]
    assert int(found["input"].split()[0]) < 55
    again = joust("check", sums, "mine.py", "--input", found["file"], status=1).stdout
    assert again.startswith("DISPUTED") and f"It prints {found['got'].strip()}." in again
    assert "copy the input to sum/tests/large.in" in again
    Path(sums, "tests/large.in").write_text(found["input"])
    Path(sums, "tests/large.ans").write_text(found["got"])
    for options in FEW, ("--input", found["file"]):
        assert joust_json("check", sums, "mine.py", *options)["verdict"] == "AC"


@pytest.mark.parametrize(
    "bound, verdict",
    quick_for(
        ["10**17", "10**18"],
        [("10**17", "DISPUTED"), ("10**17 + step", "DISPUTED"), ("10**18", "AC")],
    ),
)
def test_a_constant_in_the_output_is_doubted_unless_it_is_the_largest_answer(bound, verdict):
    read = "step = 1\na, b = map(int, input().split())\n"
    brute = f"{read}if a > 9999: raise MemoryError\nprint(a * b)"
    mine = f"{read}print(min(a * b, {bound}))"
    place = folder(input_spec="a b in 1..1e9\n", brute_py=brute, mine_py=mine)
    Path("top.in").write_text(f"{10**9} {10**9}\n")
    for options in FEW, ("--input", "top.in"):
        said = joust("check", place, "mine.py", *options, status=None).stdout
        assert said.startswith(verdict) and ("own constants" in said) == (verdict != "AC")


CASES = "for _ in range(int(input())):\n"
GIVING_UP = {
    "one list": (SPEC, f"{READ}if n > LIMIT: exit()\nprint(sum(a))\n"),
    "one value": ("n in 1..999\n", "n = int(input())\nif n > 5 * LIMIT: exit()\nprint(n)\n"),
    "a skipped case": (
        f"t in 2..5\nrepeat t:\n{indent(SPEC, '    ')}",
        CASES + indent(f"{READ}if n > LIMIT: continue\nprint(sum(a))\n", "    "),
    ),
}


@pytest.mark.parametrize("name", quick_for(["one value"], GIVING_UP))
def test_a_reference_that_exits_early_blames_no_program(name):
    spec, source = GIVING_UP[name]
    brute, mine = source.replace("LIMIT", "6"), source.replace("LIMIT", "999")
    place = folder(input_spec=spec, brute_py=brute, mine_py=mine)
    found = joust_json("check", place, "mine.py", *FEW, status=1)
    assert found["verdict"] == "DISPUTED" and "may have given up" in found["reason"]


GUARDS = {
    "a fixed value": "if n > 20:\n    print(-1)\n    exit()\nprint(max(a))\nprint(sum(a))",
    "half an answer": "print(max(a))\nif n >= 21: exit()\nprint(sum(a))",
    "a product": "if n * n > 400: exit(print(1))\nprint(max(a), sum(a))",
    "large values": "if max(a) > 10 * 9: exit()\nprint(max(a))\nprint(sum(a))",
    "a named limit": "TOP_2 = 999; TOP = 4 * 5\nif n > TOP: exit(print(0))\nprint(max(a), sum(a))",
}


@pytest.mark.parametrize("name", quick_for(["a named limit"], GUARDS))
def test_the_line_at_which_a_reference_gives_up_is_named(name):
    right = f"{READ}print(max(a), sum(a))"
    wrong = f"{READ}print(max(a), sum(a) + (n == 12))"
    place = folder(brute_py=READ + GUARDS[name], mine_py=right, wrong_py=wrong)
    Path("large.in").write_text("21\n" + "91 " * 20 + "91\n")
    said = joust("check", place, "mine.py", "--input", "large.in", status=1).stdout
    line = 4 if name in ("half an answer", "a named limit") else 3
    assert said.startswith("DISPUTED") and f"Line {line} of the reference" in said
    Path("small.in").write_text("12\n" + "80 " * 11 + "80\n")
    found = joust_json("check", place, "wrong.py", "--input", "small.in", status=1)
    assert found["verdict"] == "WA"


UNREADABLE_GUARDS = {
    "else": "if n <= 20:\n    print(sum(a))\nelse:\n    print(-1)",
    "a square": "print(sum(a) if n * n < 401 else 'too big')",
}


@pytest.mark.parametrize("name", UNREADABLE_GUARDS)
def test_a_fixed_value_that_answers_no_tiny_input_is_taken_for_giving_up(name):
    place = folder(brute_py=READ + UNREADABLE_GUARDS[name])
    Path("large.in").write_text("21\n" + "91 " * 20 + "91\n")
    said = joust("check", place, "mine.py", "--input", "large.in", status=1).stdout
    assert said.startswith("DISPUTED") and "seems to skip large inputs" in said


def test_giving_up_is_seen_although_the_reference_cannot_answer_every_tiny_input():
    brute = f"{READ}if n == 3: raise MemoryError\nif n <= 20: print(sum(a))"
    Path("large.in").write_text("21\n" + "91 " * 20 + "91\n")
    said = joust("check", folder(brute_py=brute), "mine.py", "--input", "large.in", status=1).stdout
    assert said.startswith("DISPUTED") and "size it prints nothing" in said


COMPLETE_REFERENCES = {
    "a filter": "for x in a:\n    if x > 50: continue\n    print(x)",
    "an answer that is mostly empty": "print(*(x for x in a if a.count(x) == n > 1))",
    "a real answer of -1": "print(-1 if sum(a) % 2 or n == 50 else 1)",
}


@pytest.mark.parametrize("name", COMPLETE_REFERENCES)
def test_a_reference_that_answers_every_input_is_trusted(name):
    place = folder(brute_py=READ + COMPLETE_REFERENCES[name])
    Path("short.in").write_text("1\n91\n")
    assert joust_json("check", place, "mine.py", "--input", "short.in", status=1)["verdict"] == "WA"


def test_a_limit_that_both_sources_have_is_a_part_of_the_problem():
    brute = f"{READ}if sum(a) > 300: exit(print(-1))\nprint(sum(a))"
    place = folder(brute_py=brute, mine_py=f"{READ}print(-1 if sum(a[1:]) > 300 else sum(a))")
    Path("close.in").write_text("4\n99 99 99 99\n")
    assert joust_json("check", place, "mine.py", "--input", "close.in", status=1)["verdict"] == "WA"


@pytest.mark.parametrize("is_empty", ["n == 9", "n != 2"], ids=["one size", "tiny inputs too"])
def test_an_empty_answer_is_trusted_where_the_reference_has_not_given_up(is_empty):
    sums = folder(brute_py=f"{READ}if not {is_empty}: print(sum(a))")
    said = joust("check", sums, "mine.py", *PATIENT, status=1).stdout
    assert said.startswith("WA") and "Expected:\n    (nothing)" in said


def test_a_reference_that_prints_nothing_for_an_example_is_asked_about_an_early_exit():
    sums = folder(brute_py="", **{"tests/1_in": "1\n3\n", "tests/1_ans": "3\n"})
    said = joust("check", sums, "mine.py", status=2).stderr
    assert "exits early" in said and "checker" not in said


def test_a_copy_of_an_example_is_held_to_the_answer_of_that_example():
    files = {"tests/1_in": "40\n" + "1 " * 39 + "1\n", "tests/1_ans": "40\n"}
    sums = folder(brute_py=GIVES_UP, mine_py=f"{READ}print(min(sum(a), 39))", **files)
    Path("copy.in").write_text(files["tests/1_in"])
    assert joust_json("check", sums, "mine.py", "--input", "copy.in", status=1)["verdict"] == "WA"


def test_a_reference_that_answers_only_some_large_inputs_is_not_said_to_reach_that_far():
    stops_early = f"{READ}assert n < 10 or min(a) == 100\nprint(sum(a))"
    said = joust("check", folder(brute_py=stops_early), "mine.py", "--cases", 600).stdout
    smallest = re.search(r"Some answers .* up to size 50,.* smallest had size (\d+)", said)
    assert 10 <= int(smallest[1]) < 25 and "If its assertion only keeps large inputs out" in said


def test_an_acceptance_of_a_program_with_random_numbers_says_that_luck_was_hardly_tested():
    sums = folder(lucky_py=f"import random\n{READ}print(sum(random.sample(a, n)))")
    assert "bad luck" in joust("check", sums, "lucky.py", "--cases", 5).stdout
    assert "bad luck" not in joust("check", sums, "mine.py", "--cases", 5).stdout


@pytest.mark.parametrize(
    "files",
    [
        {"brute_py": GIVES_UP.replace("sum(a)", "sum(a) if n > 1 else -5")},
        {"checker_py": "import sys\nexit(not open(sys.argv[2]).read().strip()[-1:].isdigit())"},
    ],
    ids=["a known answer has one", "a checker"],
)
def test_a_negative_number_is_not_doubted_where_it_may_be_right(files):
    mine = WRAPS.replace("print(", "print(-5 if n == 1 else ")
    sums = folder(**{"input_spec": LARGE_SUMS, "brute_py": GIVES_UP, "mine_py": mine, **files})
    said = joust("check", sums, "mine.py", *FEW).stdout
    assert "only a crash, an empty output, " in said and "negative" not in said


@pytest.mark.full
@pytest.mark.parametrize("answer, verdict", [("sum(a)", "WA"), ("sum(a) - 2**32 * (n > 42)", "AC")])
def test_a_slow_reference_settles_whether_a_negative_number_is_right(answer, verdict):
    slow = f"import time\n{READ}assert n < 46\nwhile n > 30 and time.process_time() < 1.5: pass\n"
    mine = f"{READ}print(sum(a) - 2**32 * (n > 42))"
    sums = folder(input_spec=LARGE_SUMS, brute_py=f"{slow}print({answer})", mine_py=mine)
    found = joust_json("check", sums, "mine.py", "--cases", 40, "--family", "highest", status=None)
    assert found["verdict"] == verdict


@pytest.mark.parametrize(
    "given, answer",
    [("in1.txt", "ans1.txt"), ("a_input0.txt", "a_output0.txt"), ("Input-3", "Output-3")],
)
def test_samples_that_other_tools_save_are_run_and_other_files_are_named(given, answer):
    sums = folder(brute_py=None)
    for name, text in (given, "1\n3\n"), (answer, "4\n"), ("kept-in-mind.txt", ""):
        Path(sums, "tests", name).write_text(text)
    done = joust("check", sums, "mine.py", status=1)
    assert done.stdout.startswith("WA") and f"fails on sum/tests/{given}" in done.stdout
    assert "not run" in done.stderr and ": sum/tests/kept-in-mind.txt. " in done.stderr


RUST = """fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let a: Vec<i32> = text.split_whitespace().skip(1).map(|word| word.parse().unwrap()).collect();
    let mut total = 0;
    ADDING
    println!("{}", total);
}"""


@pytest.mark.full
@pytest.mark.parametrize(
    "adding, verdict",
    [
        ("for x in &a { total += x; }", "UB"),
        ("total = a.iter().sum::<i32>();", "UB"),
        ("let mut h = 7; for x in &a { h = h * 99991 + x; total += *x as i64; } dbg!(h);", "AC"),
    ],
    ids=["a sum", "in the library", "a hash"],
)
def test_an_overflow_in_rust_is_treated_as_one_in_c(adding, verdict):
    needs("rustc")
    spec = "n in 1..50\na[n] in 1..6e7\n"
    source = RUST.replace("ADDING", adding)
    sums = folder(input_spec=spec, brute_py=GIVES_UP, mine_py=None, mine_rs=source)
    found = joust_json("check", sums, "mine.rs", "--cases", 300, status=None)
    assert found["verdict"] == verdict and "mine.rs:5: attempt to" in found["warning"]


ACCUMULATES = """#include <iostream>
#include <iterator>
#include <numeric>
int main() {
    std::istream_iterator<long long> values(std::cin), end;
    std::cout << std::accumulate(++values, end, 0);
}"""


@pytest.mark.full
def test_the_line_that_narrows_is_named_as_the_cause_of_a_negative_number():
    needs("clang++")
    needs("addr2line")
    sums = folder(input_spec=LARGE_SUMS, brute_py=GIVES_UP, mine_py=None, mine_cpp=ACCUMULATES)
    found = joust_json("check", sums, "mine.cpp", *FEW, status=1)
    assert found["verdict"] == "DISPUTED" and "mine.cpp:6: a value does not fit" in found["warning"]
    assert found["warning_file"] is None


@pytest.mark.full
def test_a_sum_that_narrows_inside_the_library_is_traced_to_the_line_that_calls_it():
    needs("clang++")
    needs("addr2line")
    hides_sign = ACCUMULATES.replace("<< std::", "<< (unsigned)std::")
    sums = folder(input_spec=LARGE_SUMS, brute_py=GIVES_UP, mine_py=None, mine_cpp=hides_sign)
    said = joust("check", sums, "mine.cpp", *FEW).stdout
    assert "sum/mine.cpp:6: a value does not fit into 'int', in library code" in said
    assert "but it may be wrong on large inputs" in said.splitlines()[0] and "thin evidence" in said
    saved = said.split("on the input saved as ")[1].split()[0]
    again = joust("check", sums, "mine.cpp", "--input", saved).stdout
    assert "-warning-" in saved and "it may be wrong" in again.splitlines()[0]
    assert "mine.cpp:6: a value does not fit" in again and "Use a wider type" in again


@pytest.mark.full
def test_a_slow_reference_is_waited_for_on_the_smallest_input_that_narrows():
    needs("clang++")
    needs("addr2line")
    slow = f"import time\n{READ}assert n < 46\nwhile n > 30 and time.process_time() < 1.5: pass\n"
    sums = folder(
        input_spec=LARGE_SUMS, brute_py=f"{slow}print(sum(a))", mine_py=None, mine_cpp=ACCUMULATES
    )
    found = joust_json("check", sums, "mine.cpp", *NO_TIME, status=1)
    assert found["verdict"] == "WA" and "mine.cpp:6: a value does not fit" in found["warning"]
    assert 43 <= int(found["input"].split()[0]) <= 45


@pytest.mark.full
def test_narrowing_is_looked_for_where_only_one_count_of_the_checked_inputs_was_large():
    needs("clang++")
    brute = "n, q, *rest = map(int, open(0).read().split())\nassert q < 30\n"
    brute += "print(n * q * 10**6 + sum(rest))"
    source = """#include <iostream>
int main() {
    long long n, q, x, sum = 0;
    std::cin >> n >> q;
    int total = n * q * 1000000;
    while (std::cin >> x) sum += x;
    std::cout << (unsigned)total + sum;
}"""
    sums = folder(
        input_spec="n q in 1..60\na[n] in 1..9\nb[q] in 1..9\n",
        brute_py=brute,
        mine_py=None,
        mine_cpp=source,
    )
    Path(sums, "gen.py").write_text("print(60, 29); print(*[1] * 60); print(*[1] * 29)")
    found = joust_json("check", sums, "mine.cpp", "--cases", 300)
    assert found["answered_size"] == 60 and "mine.cpp:5: a value does not fit" in found["warning"]


def test_the_cause_of_a_crash_is_given_in_plain_words():
    source = """#include <stdio.h>
int *volatile nowhere;
int main(void) {
    int n, x, sum = 0;
    for (scanf("%d", &n); scanf("%d", &x) == 1;) sum += n > 1 ? *nowhere : x;
    printf("%d", sum);
}"""
    said = joust("check", folder(mine_py=None, mine_c=source), "mine.c", *FEW, status=1).stdout
    assert said.startswith("RE") and "on the same input, and it may be the cause" in said
    assert "mine.c:5: a read or a write through a null or invalid pointer" in said


def test_a_run_that_mostly_waited_is_shown_with_its_cpu_time():
    Path("one.in").write_text("1\n3\n")
    sleeps = f"import time\ntime.sleep(0.5)\n{READ}print(sum(a))"
    said = joust("check", folder(mine_py=sleeps), "mine.py", "--input", "one.in").stdout
    assert "by the clock (only " in said and "of it was CPU time" in said
