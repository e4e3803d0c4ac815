"""Help, mistyped names, terminals and pipes."""
import os
import pty
import re
import shlex
import subprocess
from pathlib import Path

import pytest
from conftest import JOUST, PROBLEMS, ROOT, joust, refusal

COMMANDS = re.findall(r"^  ([a-z]+) ", joust("--help").stdout, re.MULTILINE)


def test_version():
    assert re.fullmatch(r"joust \d+\.\d+\.\d+\n", joust("--version").stdout)


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_an_example_and_the_manual_has_every_option(command):
    text = joust(command, "--help").stdout
    assert f"joust {command}" in text.partition("Example:")[2]
    manual = (ROOT / "docs/commands.md").read_text().split(f"\n## {command}\n")[1].split("\n## ")[0]
    options = set(re.findall(r"^  (?:-., )?(--[a-z-]+)", text, re.MULTILINE)) - {"--help"}
    assert options and {option for option in options if option not in manual} == set()


@pytest.mark.parametrize(
    "call, valid",
    [
        ("sovle", "solve"),
        ("solve dual", "camelot"),
        ("solve duel --variant fast", "closure"),
        ("solve duel --format ioi", "spoj"),
        ("solve duel --isa sse", "portable"),
        ("solve duel --varaint naive", "--variant"),
        ("gen duel --family hard", "strengths"),
        ("gen camelot --set kings=2", "knights"),
        ("stress --variant naive,nave", "bitset"),
        ("bench snakes --family strengths", "detour"),
        ("bench duel --baseline floyd", "naive"),
    ],
)
def test_a_mistyped_name_lists_the_valid_ones(call, valid):
    assert valid in joust(*call.split(), status=2).stderr


@pytest.mark.parametrize(
    "call",
    [
        "gen duel --size 0",
        "gen duel --size 5x",
        "gen duel --seed -1",
        "gen duel --size 10001",
        "stress --shard 3/2",
        "stress --seconds nan",
        "stress --cases 1 --seconds 1",
        "check duel",
        "check duel --files a,../b -- true",
    ],
)
def test_a_bad_value_is_refused(call):
    assert refusal(*call.split()).startswith("joust: ")


def test_an_instruction_set_that_the_cpu_lacks_is_refused():
    lacking = "avx2" if "neon" in joust("list").stdout.splitlines()[-1] else "neon"
    assert lacking in refusal("solve", "camelot", "--isa", lacking, stdin="D4")


def test_every_problem_has_an_oracle_and_families_with_reasons():
    for problem in PROBLEMS.values():
        assert [each["kind"] for each in problem["variants"]].count("oracle") == 1
        assert len(problem["families"]) >= 6 and all(f["reason"] for f in problem["families"])


def test_a_closed_pipe_ends_gen_quietly():
    line = f"{shlex.quote(str(JOUST))} gen duel --size 900 --cases 1000000 | head -n 1"
    done = subprocess.run(line, shell=True, capture_output=True, text=True, timeout=60)
    assert (done.stdout, done.stderr) == ("1000000\n", "")


def on_a_terminal(**env):
    ours, theirs = pty.openpty()
    plain = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
    call = [JOUST, "stress", "snakes", "--cases", "5"]
    subprocess.run(call, stdout=theirs, env={**plain, "TERM": "xterm", **env}, check=True)
    text = os.read(ours, 9999)
    os.close(ours)
    os.close(theirs)
    return text


def test_colour_and_progress_only_on_a_terminal():
    assert b"\x1b[" in on_a_terminal()
    assert b"\x1b[" not in on_a_terminal(NO_COLOR="1")
    piped = joust("stress", "snakes", "--seconds", 0.5)
    assert not {"\x1b", "\r"} & set(piped.stdout + piped.stderr)


@pytest.mark.parametrize(
    "typed, offered",
    [
        ("st", "stress"),
        ("solve cam", "camelot"),
        ("solve duel --variant bi", "bitset"),
        ("gen snakes --family de", "detour"),
        ("check duel --time", "--time-limit"),
    ],
)
def test_completion(typed, offered):
    script = """source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
        _joust "$1" "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[@]}" """
    call = ["bash", "-c", script, Path(ROOT, "scripts/completion.bash"), JOUST, *typed.split()]
    assert subprocess.check_output(call, text=True).split() == [offered]


def test_the_manual_links_to_files_that_exist():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    links = [
        page.parent / to
        for page in pages
        for to in re.findall(r"\]\((?!https:)([^)#]+)", page.read_text())
    ]
    assert links and [link for link in links if not link.exists()] == []
