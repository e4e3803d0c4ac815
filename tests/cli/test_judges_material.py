"""A class on fixed tests, options.txt, and programs that were written for testlib."""
import json
from pathlib import Path

import pytest
from conftest import joust, refusal
from folders import GEN, READ, SUM, folder, wrong_if


def test_a_class_is_marked_on_the_tests_and_on_nothing_else():
    place = folder(input_spec=None, brute_py=None)
    for n in (1, 2, 3):
        Path(place, f"tests/t{n}.in").write_text(f"{n}\n{'1 ' * n}\n")
        Path(place, f"tests/t{n}.ans").write_text(f"{n}\n")
    Path("ann.py").write_text(wrong_if("n > 3"))
    Path("bob.py").write_text(wrong_if("n == 2"))
    call = ("check", place, "ann.py", "bob.py", "--tests-only", "--csv", "marks.csv")
    ann, bob = joust(*call, status=1).stdout.splitlines()[-2:]
    assert "3/3" in ann and "2/3" in bob and "t2" in bob
    rows = Path("marks.csv").read_text().splitlines()
    assert rows[0].endswith("t1,t2,t3") and rows[2].endswith("AC,WA,AC")
    assert "tests/t2.in" in joust("check", place, "bob.py", status=1).stdout


def test_an_option_in_options_txt_goes_only_to_the_commands_that_it_is_meant_for():
    place = folder(options_txt="--cases 50 --family uniform,sorted")
    assert joust("gen", place, "--size", 3).stdout.startswith("3\n")
    assert "A larger --cases" in joust("check", place, "mine.py").stdout


@pytest.mark.full
def test_seconds_in_options_txt_do_not_shorten_a_benchmark():
    place = folder(options_txt="--seconds 0.001")
    joust("bench", place, "--size", 3, "--family", "uniform", "--out", "out")
    assert json.loads(Path("out/run.json").read_text())["quick"] is False


@pytest.mark.full
def test_a_generator_of_any_name_is_swept():
    Path("mountains.py").write_text(GEN)
    joust("bench", folder(), "--generator", "mountains.py", "--quick", "--out", "out")
    rows = json.loads(Path("out/run.json").read_text())["inputs"]
    assert len({row["size"] for row in rows if row["family"] == "mountains"}) > 1


def test_options_txt_applies_and_the_command_line_wins():
    place = folder(mine_py=READ + "print(sum(a) + 0.001)", options_txt="--tolerance 0.01\r\n")
    joust("check", place, "sum/mine.py", "--cases", 9)
    joust("check", place, "sum/mine.py", "--cases", 9, "--tolerance", 1e-9, status=1)
    Path(place, "options.txt").write_text("\n--tolerence 1")
    assert "line 2" in refusal("check", place, "sum/mine.py")


def test_a_script_gives_a_generator_its_own_arguments():
    generator = (
        "import sys\nassert sys.argv[1] == '-n'\nn = int(sys.argv[2])\nprint(n)\nprint(*[1] * n)"
    )
    script = "gen -n 2 > 1\ngen -n 77 > $\n"
    place = folder(input_spec=None, gen_py=generator, script_txt=script, bad_py=wrong_if("n > 70"))
    joust("check", place, "sum/mine.py", "--cases", 9)
    assert "77" in joust("check", place, "sum/bad.py", status=1).stdout


def test_a_checker_s_points_count_as_right_only_at_full_marks():
    checker = (
        "import sys\ngot, answer = (open(path).read() for path in sys.argv[2:4])\n"
        "print('points', 10 if got == answer else 4, file=sys.stderr)\nsys.exit(7)"
    )
    place = folder(checker_py=checker, mine_py=SUM, bad_py=wrong_if("n > 1"))
    joust("check", place, "sum/mine.py", "--cases", 9)
    assert "points 4" in joust("check", place, "sum/bad.py", status=1).stdout


def test_a_strict_validator_sees_the_file_untidied():
    strict = "import sys\nsys.exit('spacing' if b'  ' in sys.stdin.buffer.read() else 0)"
    assert (
        "spacing"
        in joust("validate", folder(validator_py=strict), stdin="2\n1  2\n", status=1).stdout
    )
