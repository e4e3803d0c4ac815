"""Bad input, limits and failed writes: exit 2, one line, and nothing lost."""
import os
import resource
import sys
from pathlib import Path

import pytest
from conftest import joust, limit, needs_plain_build, refusal
from folders import folder


@pytest.mark.parametrize(
    "problem, text, message",
    [
        ("duel", "", "line 1: the input is cut short"),
        ("duel", "2\n1\n0\n2\n0 1\n0", "line 6, case 2: the input is cut short"),
        ("duel", "1\n1\n0\n\n7\n", "line 5, case 1: expected no text left over"),
        (
            "duel",
            "1\r2\r0 1\r1 0\r",
            "line 4, case 1: contradictory pair: fighters 1 and 2 both win",
        ),
        (
            "duel",
            "1\r\n2\r\n0 0\r\n0 0",
            "line 4, case 1: contradictory pair: fighters 1 and 2 both lose",
        ),
        ("duel", "1\n2\n0 2\n0 0\n", "line 3, case 1: expected 0 or 1 for row 1, column 2"),
        ("duel", "1\n3\n0 11\n0 0 1\n0 0 0\n", "line 3, case 1: row 1 has a run of 2 digits"),
        ("duel", "1\n40\n0\u0451" + "0" * 40, 'row 1, column 2, found "\\xd1\\x91'),
        ("duel", "3\n011\n001\n000\n", "the file does fit --format poi"),
        ("camelot", "D4A3\nH8\n", "line 2, case 1: a second line"),
        ("camelot", "D4A9", "square A9 is off the board"),
        ("camelot", "8 8\nD 4\nI 1", "line 3, case 1: square I1 is off the board"),
        ("camelot", "8 8\nD 4\nA", "cut short"),
        ("camelot", "8 -8 A1", 'found "-8 A1"'),
        ("camelot", "8 8 A1 \x1b[2J", 'found "\\x1b[2J"'),
        ("camelot", "8 8 A1\n\x1aB2", "line 2, case 1: a Ctrl-Z"),
        ("snakes", "1\n3 1 0\n10 2", "line 3, case 1: square 10 is off the board"),
        ("snakes", "1\n3 0 1\n1 5", "a jump starts on the first square"),
        ("snakes", "1\n3 1 0\n9 5", "a jump starts on the last square"),
        ("snakes", "1\n3 1 1\n5 2\n5 8", "line 4, case 1: two different jumps start on square 5"),
        ("snakes", "1\n18446744073709551620 0 0", "too large"),
        ("snakes", "1\n2.5 0 0", 'found "2.5 0 0"'),
        ("snakes", "2 1\n3 50\n22 98\n52 20\n", "the file does fit --format boj"),
    ],
)
def test_the_message_names_file_line_case_and_cause(problem, text, message):
    Path("bad.in").write_bytes(text.encode())
    said = refusal("solve", problem, "bad.in")
    assert "bad.in" in said and message in said


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be"])
def test_utf_16_is_named(encoding):
    assert "UTF-16" in refusal("solve", "camelot", stdin="D4A3".encode(encoding))


@pytest.mark.parametrize("path, cause", [("absent", "No such file"), (".", "Is a directory")])
def test_a_file_that_cannot_be_read(path, cause):
    assert cause in refusal("solve", "duel", path)


def test_a_variant_beyond_its_limit_names_one_that_can():
    said = refusal("solve", "camelot", "--variant", "floyd", stdin="500 500 A1 B2")
    assert "too large for floyd" in said and "--variant table" in said


def capped(megabytes):
    if sys.platform != "linux":
        pytest.skip("only Linux applies a limit on address space")
    return {"preexec_fn": limit(resource.RLIMIT_AS, megabytes << 20)}


@needs_plain_build
@pytest.mark.parametrize(
    "problem, text",
    [
        ("duel", "1 10001"),
        ("duel", "10000001 1 0"),
        ("camelot", "5001 5000 A1"),
        ("camelot", "9 9 A1" + " B2" * 10001),
        ("snakes", "1 1000000001 0 0"),
        ("snakes", "1 9999 1000000 1"),
    ],
    ids=lambda text: text[:18],
)
def test_a_claim_past_the_limit_is_refused_before_anything_is_allocated(problem, text):
    assert "the limit is" in refusal("solve", problem, stdin=text, **capped(12))


@needs_plain_build
@pytest.mark.parametrize(
    "problem, text",
    [("duel", "1 10000"), ("camelot", "5000 5000 A1 B2 Z9"), ("snakes", "1 9999 1000000 0")],
)
def test_running_out_of_memory_is_a_message(problem, text):
    assert "out of memory" in refusal("solve", problem, stdin=text, **capped(12))


@needs_plain_build
@pytest.mark.parametrize(
    "problem, shape, megabytes",
    [
        ("duel", "--family waves --size 5000", 256),
        ("duel", "--family chase --size 10000 --format spoj", 256),
        ("camelot", "--size 5000 --set knights=10000", 300),
        ("snakes", "--family long --size 1000000000 --set jumps=1000000", 256),
    ],
)
def test_the_largest_inputs_fit(problem, shape, megabytes):
    with open("large.in", "wb") as file:
        joust("gen", problem, *shape.split(), stdout=file)
    assert int(joust("solve", problem, "large.in", **capped(megabytes)).stdout) > 0
    os.remove("large.in")


@pytest.mark.parametrize(
    "text, options",
    [("2 1 0 1", {}), ("9" + " 1 0" * 9, {"preexec_fn": limit(resource.RLIMIT_FSIZE, 4)})],
    ids=["bad input", "failed write"],
)
def test_a_failed_run_leaves_the_earlier_output(text, options):
    Path("answers").write_text("earlier")
    refusal("solve", "duel", "-o", "answers", stdin=text, **options)
    assert os.listdir() == ["answers"] and Path("answers").read_text() == "earlier"


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="this system has no /dev/full")
@pytest.mark.parametrize("call", ["solve camelot", "gen duel", "list", "--help"])
def test_a_full_disk_is_an_error(call):
    with open("/dev/full", "wb") as full:
        assert "cannot write" in refusal(*call.split(), stdin="D4", stdout=full)


def test_a_new_folder_that_cannot_be_written_whole_is_not_left():
    assert "cannot write" in refusal("new", "lis", preexec_fn=limit(resource.RLIMIT_FSIZE, 300))
    assert os.listdir() == []


def test_a_reference_that_fails_on_an_example_too_casts_no_doubt_on_the_description():
    files = {"tests/1_in": "2\n3 4\n", "tests/1_ans": "7\n", "brute_py": "import not_installed"}
    said = joust("check", folder(**files), "mine.py", status=2).stderr
    assert "not_installed" in said and "lacks a rule" not in said
