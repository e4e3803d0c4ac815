"""Pictures of solutions."""
import os
import re
from pathlib import Path

import pytest
from conftest import joust, refusal


def words_in(path):
    """matplotlib draws text as outlines, and keeps the words in comments."""
    return re.findall(r"<!-- (.*?) -->", Path(path).read_text())


@pytest.mark.parametrize(
    "problem, text, options, title",
    [
        ("duel", "1 3 010 001 100", ("--winner", 2), "3 of 3 fighters can win. How 2 does it:"),
        ("duel", "2 1 0 2 01 00", ("--case", 2), "1 of 2 fighters can win. How 1 does it:"),
        ("duel", "1 1 0", (), "1 of 1 fighter can win. How 1 does it:"),
        ("camelot", "6 5 A1 E5 C6 D4", (), "5 moves: gather on C6, pick the king up on D4"),
        ("camelot", "D4", (), "0 moves: gather on D4"),
        ("snakes", "1 3 0 0", (), "2 rolls to square 9, each shown where it lands"),
        ("snakes", "1 3 6 0 2 1 3 1 4 1 5 1 6 1 7 1", (), "Square 9 cannot be reached"),
    ],
)
def test_the_picture_states_the_solution(problem, text, options, title):
    assert joust("draw", problem, *options, "-o", "picture.svg", stdin=text).stderr == ""
    assert title in words_in("picture.svg")


@pytest.mark.full
@pytest.mark.parametrize(
    "problem, family", [("duel", "close"), ("camelot", "full"), ("snakes", "packed")]
)
def test_the_judges_largest_is_drawn(problem, family):
    joust(
        "draw", problem, "-o", "picture.png", stdin=joust("gen", problem, "--family", family).stdout
    )
    assert Path("picture.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    "problem, text, name, message",
    [
        ("camelot", "500 500 A1 B2", "picture.png", "readable up to 60"),
        ("snakes", "1 1000000000 0 0", "picture.png", "readable up to 30"),
        ("camelot", "1 3 A1 A1 C1", "picture.png", "no solution to draw"),
        ("camelot", "D4", "picture.jpg", ".svg or .png"),
        ("camelot", "D9", "picture.png", "off the board"),
    ],
)
def test_what_cannot_be_drawn_is_refused(problem, text, name, message):
    assert message in refusal("draw", problem, "-o", name, stdin=text)
    assert os.listdir() == []
