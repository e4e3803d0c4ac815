"""What each judge may send (docs/formats.md), written apart from the generators that obey it."""
import json
import re


def take(values, count):
    assert len(values) >= count
    return [values.pop(0) for _ in range(count)]


def cases(text, most, read_case, counted=True):
    values = text.split()
    count = int(values.pop(0)) if counted else 1
    assert 1 <= count <= most
    for _ in range(count):
        read_case(values)
    assert not values


def spaced_table(values):
    n = int(values.pop(0))
    assert 2 <= n <= 500 and set(values[: n * n : n + 1]) == {"0"}
    del values[: n * n]


def joined_table(values):
    n = int(values.pop(0))
    assert 3 <= n <= 100
    assert all(len(row) == n and row[i] == "1" for i, row in enumerate(take(values, n)))


def nyoj(text):
    cases(text, 20, spaced_table)


def poi(text):
    cases(text, 1, joined_table, counted=False)


def spoj(text):
    cases(text, 20, joined_table)


def ioi(text):
    assert re.fullmatch(r"([A-H][1-8]){1,64}\n", text)
    assert len(set(re.findall("..", text))) == len(text) // 2


def usaco(text):
    rows, columns, _, _, *knights = text.split()
    assert int(rows) <= 30 and int(columns) <= 26
    assert len(set(zip(knights[::2], knights[1::2]))) == len(knights) // 2


def jumps(values, count, up, most=15):
    ends = list(map(int, take(values, 2 * int(count))))
    assert 1 <= int(count) <= most and all((a < b) == up for a, b in zip(ends[::2], ends[1::2]))
    return ends


def apart(ends, gap, highest):
    ends.sort()
    assert 1 < ends[0] and ends[-1] <= highest
    assert all(b - a >= gap for a, b in zip(ends, ends[1:]))


def anarc_board(values):
    side, snakes, ladders = map(int, take(values, 3))
    assert side <= 20
    ends = jumps(values, snakes, False, most=400) + jumps(values, ladders, True, most=400)
    apart(ends, 2, side * side - 1)


def hackerrank_board(values):
    ends = jumps(values, values.pop(0), True) + jumps(values, values.pop(0), False)
    assert 1 not in ends[::2] and 100 not in ends[::2] and len(set(ends)) == len(ends)
    assert 1 <= min(ends) and max(ends) <= 100


def boj_board(values):
    ladders, snakes = take(values, 2)
    apart(jumps(values, ladders, True) + jumps(values, snakes, False), 1, 99)


def anarc(text):
    lines = [line.split() for line in text.splitlines()[1:]]
    for (_, *counts), snakes, ladders in zip(lines[::3], lines[1::3], lines[2::3]):
        assert [len(snakes), len(ladders)] == [2 * int(count) for count in counts]
    cases(text, 20, anarc_board)


def hackerrank(text):
    cases(text, 10, hackerrank_board)


def boj(text):
    cases(text, 1, boj_board, counted=False)


def leetcode(text):
    board = json.loads(text)
    side = len(board)
    assert 2 <= side <= 20 and all(len(row) == side for row in board)
    assert all(entry == -1 or 1 <= entry <= side * side for row in board for entry in row)
    assert board[-1][0] == board[0][-1 if side % 2 else 0] == -1
