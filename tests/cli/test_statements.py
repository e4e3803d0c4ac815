"""`joust new --from`, and `check` in a folder that has no brute force. All statements are ours."""
import json
import os
import re
import resource
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import JOUST, ROOT, contents, joust, limit, refusal, stand_in
from folders import READ, SUM, folder, wrong_if
from statement import write_folder


def drawn(constraints, drawing, sample, story="Do something.", output="Print it."):
    rules = "\n".join(f"- {each}" for each in constraints.split("; "))
    rows = "\n> \n".join(f"> {row}" for row in drawing.split(" / "))
    return (
        f"Time Limit: 2 sec / Memory Limit: 1024 MiB\n## Problem Statement\n{story}\n"
        f"## Constraints\n{rules}\n## Input\nThe input is given in the following format:\n\n"
        f"{rows}\n## Output\n{output}\n```input1\n{sample}\n```\n\n```output1\n3\n```\nA remark.\n"
    )


def told(sentences, constraints, sample):
    return (
        f"# Input\n{sentences}\n# Output\nPrint it.\n# Constraints\n{constraints}\n"
        f"# Example\nInput:\n```\n{sample}\n```\nOutput:\n```\n3\n```\n"
    )


def draft(statement):
    """Calls the reader in this process, which spares each test the start of another Python."""
    given = statement.encode() if isinstance(statement, str) else statement
    said = write_folder(Path("p"), given)
    return said, Path("p/input.spec").read_text()


ARRAY = drawn(
    r"$1 \le K \le N \le 2 \times 10^5$; $1 \le A_i \le 10^9$; All $A_i$ are distinct.",
    r"$N$ $K$ / $A_1$ $A_2$ $\ldots$ $A_N$",
    "2 1\n1 2",
)
ARRAY_SPEC = "n in 1..2e5, k in 1..n\na[n] in 1..1e9 distinct\n"

DRAFTS = {
    "graph": (
        drawn(
            r"$2 \le N \le 9$; $N-1 \le M \le \min(20, \frac{N(N-1)}{2})$; $1 \le u_i < v_i \le N$;"
            r" $|w_i| \le 5$; The given graph is simple and connected.",
            r"$N$ $M$ / $u_1$ $v_1$ $w_1$ / $\vdots$ / $u_M$ $v_M$ $w_M$",
            "2 1\n1 2 -5",
        ),
        "n in 2..9, m in n-1..min(20, n*(n-1)/2)\n"
        "repeat m: u v in 1..n graph simple connected sorted, w in -5..5\n",
    ),
    "grid": (
        drawn(
            r"$2 \le H, W \le 9$; $C_{i,j}$ is `S`, `.`, `#`, or a lowercase English letter.;"
            " There is exactly one $(i, j)$ such that $C_{i,j} =$ `S`.",
            r"$H$ $W$ / $C_{11}\ldots C_{1W}$ / $\vdots$ / $C_{H1}\ldots C_{HW}$",
            "2 2\nS.\n#a",
        ),
        'h in 2..9, w in 2..9\nc[h][w] of ".#a-z" with "S" 1\n',
    ),
    "cases": (
        drawn(
            r"$1 \le T \le 99$; $1 \le N \le 500$; $P$ is a permutation of $(1,2,\dots,N)$.;"
            " The sum of $N$ over all test cases is at most $500$.",
            r"$T$ / $\mathrm{case}_1$ / $\vdots$ / $\mathrm{case}_T$ / Each case has this format:"
            r" / $N$ / $P_1$ $\dots$ $P_N$",
            "1\n2\n2 1",
        ),
        "t in 1..99\nrepeat t:\n    n in 1..500\n    require sum(n) <= 500\n"
        "    p[n] in 1..n distinct\n",
    ),
    "queries": (
        drawn(
            r"$1 \le Q \le 9$; For type $1$ queries, $1 \le x \le 9$.;"
            r" In queries of the second type, $5 \le x \le 99$.",
            r"$Q$ / $query_1$ / $\vdots$ / $query_Q$ / Each has one of these formats: / $1$ $x$"
            " / $2$ $x$",
            "2\n1 1\n2 99",
        ),
        'q in 1..9\nrepeat q:\n    either:\n        "1", x in 1..9\n        "2", x in 5..99\n',
    ),
    "rising": (
        drawn(
            r"$1 \le N \le 9$; $0 < X_1 < \cdots < X_N \le 1{,}000$;"
            " $S$ is a string of length between $1$ and $9$ (inclusive) consisting of `o` and `x`.",
            r"$N$ / $X_1$ $\dots$ $X_N$ / $S$",
            "1\n5\nox",
        ),
        'n in 1..9\nx[n] in 1..1000 distinct sorted\ns[1..9] of "ox"\n',
    ),
    "prose": (
        told(
            "The first line has two integers $n$ and $q$: the number of towns and queries.\n"
            "Then there are $n-1$ lines describing the roads. Each line has two integers $a$ and "
            '$b$.\nFinally, there are $q$ lines. Each line is either "1 $a$" or "2 $k$".',
            "* $2 \\le n, q \\le 10^5$\n* $1 \\le a,b \\le n$\n* $0 \\le k < 2^{40}$",
            "2 2\n1 2\n1 1\n2 0",
        ),
        "n in 2..1e5, q in 2..1e5\nrepeat n-1: a b in 1..n tree\nrepeat q:\n    either:\n"
        '        "1", a in 1..n\n        "2", k in 0..2^40-1\n',
    ),
    "unnamed string": (
        told(
            "The only line has a string of length $n$ that consists of characters A–Z.",
            "* $1 \\le n \\le 10^6$",
            "AZ",
        ),
        's[1..1e6] of "A-Z"\n',
    ),
    "pasted prose": (
        "Input\nThe first line contains the number of test cases t\n (1≤t≤104\n).\n\n"
        "The first line of each test case contains one integer n\n (2≤n≤2⋅105\n) — the size.\n\n"
        "The second line contains n\n distinct integers a1,a2,…,an\n (1≤ai≤109\n).\n\n"
        "Each of the next n−1\n lines contains two integers ui\n and vi\n (1≤ui,vi≤n\n). "
        "It is guaranteed that the given edges form a tree.\n\n"
        "It is guaranteed that the sum of n\n over all test cases does not exceed 2⋅105\n.\n\n"
        "Output\nPrint it.\n\nExample\nInputCopy\n1\n2\n5 6\n1 2\nOutputCopy\n3\nNote\nSo.\n",
        "# Assumed: the copy has lost its superscripts, so it reads 104 as 10^4, 105 as 10^5, 109 "
        "as 10^9\nt in 1..1e4\nrepeat t:\n    n in 2..2e5\n    require sum(n) <= 2e5\n"
        "    a[n] in 1..1e9 distinct\n    repeat n-1: u v in 1..n tree\n",
    ),
}


@pytest.mark.parametrize("name", DRAFTS)
def test_a_statement_becomes_its_description(name):
    statement, expected = DRAFTS[name]
    said, spec = draft(statement)
    assert spec == expected and "1 sample; it obeys" in said


TWO_ARRAYS = (r"$N$ / $P_1$ $\dots$ $P_N$ / $Q_1$ $\dots$ $Q_N$", "2\n1 2\n1 2")
RANGES = r"$1 \le P_i, Q_i \le 9$; "
PERMUTATIONS = ("1..n distinct", "1..n distinct")
SENTENCES = {
    r"$(P_1,P_2,\dots,P_N)$ is a permutation of $(1,2,\dots,N)$.; $1 \le Q_i \le 9$": (
        "1..n distinct",
        "1..9",
    ),
    r"Each of $P$ and $Q$ is a permutation of $(1,2,\dots,N)$.": PERMUTATIONS,
    r"$P_1,\dots,P_N$ and $Q_1,\dots,Q_N$ are each permutations of $1,\dots,N$.": PERMUTATIONS,
    r"$(P_1,\dots,P_N)$ contains $1,2,\dots,N$ exactly once each.; $1 \le Q_i \le 9$": (
        "1..n distinct",
        "1..9",
    ),
    RANGES + "The sequences $P$ and $Q$ are non-decreasing.": ("1..9 sorted",) * 2,
    RANGES + "$Q$ is strictly increasing.": ("1..9", "1..9 distinct sorted"),
    RANGES + "$P_i$ is not a multiple of $3$.": ("1..9 where p%3 != 0", "1..9"),
    RANGES + r"$P_i \neq P_j$ for all $i \neq j$": ("1..9 distinct", "1..9"),
    RANGES + "All numerical values in the input are integers.": ("1..9",) * 2,
}


@pytest.mark.parametrize("sentence", SENTENCES)
def test_a_usual_sentence_is_understood(sentence):
    spec = draft(drawn(rf"$1 \le N \le 5$; {sentence}", *TWO_ARRAYS))[1]
    assert spec == "n in 1..5\np[n] in {}\nq[n] in {}\n".format(*SENTENCES[sentence])


def test_counting_what_satisfies_a_rule_needs_no_checker():
    output = "Find the number of pairs that satisfy the rule."
    assert "checker" not in draft(drawn(r"$1 \le N \le 9$", "$N$", "7", output=output))[0]


SPELLINGS = {
    "markdown": ARRAY.encode(),
    "windows": b"\xef\xbb\xbf" + ARRAY.replace("\n", "\r\n").encode(),
    "spaces": ARRAY.replace("- ", "-\xa0").replace("\n", "  \n").encode(),
    "windows-1252": ARRAY.replace(r"\times", "×").encode("windows-1252"),
    "utf-16": ARRAY.encode("utf-16"),
    "pasted": (
        "Time Limit: 2 sec / Memory Limit: 1024 MB\nConstraints\n1≤K≤N≤2×10 \n5\n \n1 ≤ Aᵢ ≤ 10⁹\n"
        "All A \ni\n\u200b\n  are distinct.\nInput\nIt has the following format:\n\nN\xa0K\n"
        "A \n1\n\u200b\n  … A \nN\n\u200b\n \nOutput\nPrint it.\n\nSample Input 1\nCopy\n2 1\n1 2\n"
        "Sample Output 1\nCopy\n3\n\nA remark.\n"
    ).encode(),
    "html": (
        b"<html><head><title>Input</title></head><p>Time Limit: 2 sec / Memory Limit: 1024 MB</p>"
        b"<h3>Constraints</h3><ul><li>1 &le; K &le; N &le; 2 &times; 10<sup>5</sup></li>"
        b"<li><var>1 \\le A_i \\le 10^9</var></li><li>All A<sub>i</sub> are distinct.</li></ul>"
        b"<h3>Input</h3><p>It has the following format:</p><pre><var>N</var> <var>K</var>\n"
        b"<var>A_1</var> <var>\\ldots</var> <var>A_N</var></pre><h3>Output</h3><p>Print it.</p>"
        b"<h3>Sample Input 1 <span class=btn>Copy</span></h3><pre>2 1<br>1 2</pre>"
        b"<h3>Sample Output 1</h3><pre>3\n</pre><script>alert(1)</script></html>"
    ),
}


@pytest.mark.parametrize("name", SPELLINGS)
def test_every_way_of_saving_a_statement_gives_the_same_folder(name):
    said = joust("new", "p", "--from", "-", stdin=SPELLINGS[name]).stdout
    assert "1 sample; it obeys" in said
    assert contents("p") == {
        "input.spec": ARRAY_SPEC.encode(),
        "options.txt": b"--time-limit 2 --memory-limit 1024\n",
        "tests/sample-1.in": b"2 1\n1 2\n",
        "tests/sample-1.ans": b"3\n",
    }


def test_only_a_web_page_needs_beautiful_soup():
    stand_in("python", f'exec {sys.executable} -S "$@"')  # with -S, it finds no installed module
    env = {"PYTHON": "./python"}
    said = joust("new", "p", "--from", "-", stdin=SPELLINGS["html"], env=env, status=2).stderr
    assert "Beautiful Soup" in said and "To install it" in said and not Path("p").exists()
    joust("new", "p", "--from", "-", stdin=SPELLINGS["pasted"], env=env)
    assert Path("p/input.spec").read_text() == ARRAY_SPEC


def test_spaces_at_line_ends_change_nothing_in_a_pasted_text():
    statement, expected = DRAFTS["pasted prose"]
    assert draft(statement.replace("\n", " \n"))[1] == expected


WITH_FORMULAS = (
    "Input\nThe first line contains an integer $t$ ($1≤t≤104$) — the number of test cases.\n\n"
    "The first line of each test case contains two integers $n$ and $h$ ($2≤n≤2⋅105$, "
    "$1≤h≤⌊n2⌋$).\n\nThe second line contains $n$ integers "
    "$c1,c2,…,cn$ ($1≤ci≤109$, $ci<ci+1$) — the $x$-coordinates.\n\n"
    "Output\nThe absolute error must not exceed $10−6$.\n\n"
    "Example\nInputCopy\n1\n2 1\n5 6\nOutputCopy\n3\n"
)


def italic(formula):
    letters = {each: 0x1D44E + each - ord("a") for each in range(ord("a"), ord("z") + 1)}
    return formula.translate(letters | {ord("h"): "ℎ"})


BROWSERS = {
    "line breaks": lambda formula: formula + "\n",
    "italic letters": lambda formula: italic(formula) + "\n",
    "a line for each part": lambda formula: "\n" + re.sub("(?<=10|1≤)(?=.)", "\n", formula) + "\n",
    "twice": lambda formula: formula + formula,
    "twice, once in italics": lambda formula: italic(formula) + formula,
    "twice, once in a column": lambda formula: "\n".join(["", formula, *italic(formula), ""]),
}


@pytest.mark.parametrize("browser", BROWSERS)
def test_every_way_that_browsers_copy_formulas_gives_the_same_folder(browser):
    _, spec = draft(re.sub(r"\$(.*?)\$", lambda each: BROWSERS[browser](each[1]), WITH_FORMULAS))
    assert spec.partition("\n")[2] == (
        "t in 1..1e4\nrepeat t:\n    n in 2..2e5, h in 1..n/2\n    c[n] in 1..1e9 distinct sorted\n"
    )
    assert Path("p/options.txt").read_text() == "--tolerance 1e-6\n"


def test_a_doubled_formula_may_hold_a_name_and_its_bounds():
    line = "The only line has an integer n(1≤n≤99)n(1≤n≤99). It is guaranteed that nn is odd."
    assert draft(told(line, "", "7"))[1] == "n in 1..99 where n%2 == 1\n"


def test_a_string_that_is_named_last_keeps_what_was_said_of_it():
    lines = "The first line has an integer $n$. The next has a string of $n$ digits — string $A$."
    assert draft(told(lines, r"$1 \le n \le 9$", "2\n07"))[1] == 'n in 1..9\ns[n] of "0-9"\n'


@pytest.mark.parametrize(
    "letters, expected",
    [("from `a` to `j`", 's[1..9] of "a-j"\n'), ("except `q`", "Not understood")],
)
def test_a_part_of_the_alphabet_is_not_taken_for_the_whole(letters, expected):
    line = f"The only line has a string $s$ consisting of lowercase Latin letters {letters}."
    assert expected in draft(told(line, r"$1 \le |s| \le 9$", "abc"))[1]


def test_a_paragraph_that_an_editor_wrapped_is_read_whole():
    start = "The only line of the input contains an integer $n$, which is\nodd."
    assert draft(told(start, r"$1 \le n \le 9$", "7"))[1] == "n in 1..9 where n%2 == 1\n"


@pytest.mark.parametrize("part", ["story", "input", "output"])
@pytest.mark.parametrize(
    "sentence, is_listed",
    [
        ("The tests are such that an answer exists.", True),
        ("The input is generated in such a way that a path exists.", True),
        ("It is guaranteed that the answer is below 100.", True),
        ("You may assume that there is always a solution.", True),
        ("The data ensure that it is an integer.", True),
        ("It can be shown that an answer always exists.", False),
        ("It is not guaranteed that an answer exists.", False),
        ("You may assume that the last tower is the tallest one.", True),
        ("It is known that the last tower is the tallest one.", True),
        ("It can be assumed that the last tower is the tallest one.", True),
        ("Assume that the last tower is the tallest one.", True),
        ("There is always at least one tall tower.", True),
    ],
)
def test_a_promise_is_listed_in_any_words_and_any_part(sentence, is_listed, part):
    own = {part: sentence}
    _, spec = draft(
        f"Find it. {own.get('story', '')}\nInput\n"
        f"The only line contains one integer $n$ ($1 \\le n \\le 9$). {own.get('input', '')}\n"
        f"Output\nPrint it. {own.get('output', '')}\nExamples\nInput\n1\nOutput\n1\n"
    )
    assert ("# Not understood" in spec) == (sentence in spec) == is_listed
    assert spec.endswith("n in 1..9\n")


def told_of_an_array(story="Find it.", output="Print it.", answer="1"):
    return draft(
        f"{story}\nInput\nThe first line contains one integer $n$ ($1 \\le n \\le 9$).\n"
        "The second line contains $n$ integers $a_1, \\ldots, a_n$ ($1 \\le a_i \\le 9$).\n"
        f"Output\n{output}\nExamples\nInput\n2\n1 2\nOutput\n{answer}\n"
    )


@pytest.mark.parametrize(
    "sentence",
    [
        "All the numbers are distinct.",
        "No two of them are equal.",
        "The array is sorted.",
        "Exactly one of them is even.",
        "Every number appears exactly twice.",
    ],
)
def test_what_a_story_says_outright_of_an_array_is_listed(sentence):
    assert f'# Not understood: "{sentence}"' in told_of_an_array(f"{sentence} Find it.")[1]


def test_a_rule_that_is_noted_after_the_format_is_listed():
    assert "distinct" in told_of_an_array(output="Print it. Note that all $a_i$ are distinct.")[1]


def test_a_story_that_asks_for_any_answer_needs_a_checker():
    assert "# To add" in told_of_an_array("Construct any permutation with no fixed point.")[1]


def test_a_sum_that_always_exists_needs_no_checker():
    assert "# To add" not in told_of_an_array(output="Print the sum. The answer always exists.")[1]


def test_a_tolerance_in_the_story_is_read():
    story = "Your answer is accepted if its absolute or relative error is at most $10^{-6}$."
    said, spec = told_of_an_array(story, answer="1.5")
    assert "--tolerance 1e-6" in said and "# To add" not in spec


def test_an_assumption_about_the_storys_world_is_no_promise():
    story = "You may assume that both players play optimally."
    assert draft(drawn(r"$1 \le N \le 9$", "$N$", "7", story=story))[1] == "n in 1..9\n"


@pytest.mark.parametrize(
    "values, sample, described",
    [
        ("The second line contains $m$ integers $c_1, \\ldots, c_m$", "1 3", "c_[m] in 1..c"),
        ("Each of the next $m$ lines contains one integer $c_i$", "1\n3", "repeat m: c_ in 1..c"),
    ],
)
def test_a_count_and_an_array_may_share_a_letter(values, sample, described):
    _, spec = draft(
        "Count.\nInput\nThe first line contains integers $c$ and $m$ ($1 \\le c, m \\le 50$)."
        f"\n\n{values} ($1 \\le c_i \\le c$).\nOutput\nPrint it.\n"
        f"Examples\nInput\n3 2\n{sample}\nOutput\n1\n"
    )
    assert spec == f"c in 1..50, m in 1..50\n{described}\n"


def test_the_number_of_strings_is_not_taken_for_their_length_if_their_total_is_limited():
    _, spec = draft(
        "Count.\nInput\nThe first line contains an integer $n$ ($1 \\le n \\le 50$).\n\n"
        "Each of the next $n$ lines contains a non-empty string $s_i$ of lowercase English letters."
        " The sum of lengths of all strings is at most $900$.\nOutput\nPrint it.\n"
        "Examples\nInput\n2\nab\ncd\nOutput\n1\n"
    )
    assert 's[1..900] of "a-z"' in spec


def test_a_rule_that_is_not_understood_is_listed_and_comes_back_in_a_rejection():
    rule = "It is guaranteed that an answer exists."
    said, spec = draft(ARRAY.replace("## Input", f"- {rule}\n## Input"))
    assert f'"{rule}"' in said and spec == f'# Not understood: "{rule}"\n{ARRAY_SPEC}'
    Path("p/mine.py").write_text("assert input() == '2 1'\nprint(3)")
    rejection = joust("check", "mine.py", cwd="p", status=1).stdout
    assert rejection.startswith("DISPUTED") and rule in rejection


def test_a_promise_is_never_taken_for_an_explanation():
    rule = "Additional constraint on the input: n is made as described above."
    assert (
        rule in draft(told(f"The only line has an integer $n$. {rule}", r"$1 \le n \le 9$", "7"))[0]
    )


def test_a_value_that_does_not_occur_is_no_upper_bound():
    _, spec = draft(drawn(r"$1 \le N \le 9$; $N$ will not be $8$.", "$N$", "7"))
    assert "Not understood" in spec and spec.endswith("n in 1..9\n")


def test_a_rule_in_the_story_is_used():
    _, spec = draft(drawn(r"$1 \le N \le 9$", "$N$", "7", story="It is assumed that $N$ is odd."))
    assert spec == "n in 1..9 where n%2 == 1\n"


def test_a_rule_that_the_samples_break_is_left_out_and_listed():
    said, spec = draft(ARRAY.replace("\n1 2\n", "\n2 2\n"))
    assert spec.endswith("a[n] in 1..1e9\n") and "are distinct" in said


ARRAY_IN_PROSE = "The first line has integers $n$ and $k$. The next line has $n$ integers $a_i$."


def test_lines_break_where_the_samples_break_them_and_that_is_said():
    _, spec = draft(told(ARRAY_IN_PROSE, r"$1 \le n, k, a_i \le 9$", "2 5\n5\n7"))
    assert spec.startswith("# Assumed: the line breaks")
    assert spec.endswith("repeat n: a in 1..9\n")


@pytest.mark.parametrize("sample", ["3 3\n5 7 9", "2 5\n1 2 3\n4\n5 6\n7 8 9 1"])
def test_a_format_that_the_samples_refuse_and_do_not_settle_is_no_description(sample):
    sentences = ARRAY_IN_PROSE.replace("$n$ integers", "integers")
    said, _ = draft(told(sentences, r"$1 \le n, k, a_i \le 9$", sample))
    assert "to fill in, since its reading of the format fails" in said


def test_a_length_that_two_numbers_could_give_is_left_to_fill_in():
    sentences = "The first line has integers $n$ and $k$. The next line has a binary string $s$."
    assert 's[1..?] of "01"' in draft(told(sentences, r"$1 \le n, k \le 9$", "2 2\n01"))[1]


POINTS = "The first line has an integer $n$. Each of the next $n$ lines has integers $x$ and $y$."


@pytest.mark.parametrize(
    "sentence",
    [
        "All the points are distinct.",
        "No three of them lie on one line.",
        "One can travel from any town to any other town.",
    ],
)
def test_a_rule_that_the_story_states_outright_is_listed(sentence):
    statement = told(POINTS, r"$1 \le n \le 9$, $1 \le x, y \le n$", "2\n1 2\n2 1")
    assert f'Not understood: "{sentence}"' in draft(f"{statement}# Problem\n{sentence}")[1]


def test_a_bound_that_holds_only_under_a_condition_is_listed():
    sentences = POINTS + r" If $x = 1$, then $y$ ($1 \le y \le 5$) is a weight."
    assert "Not understood" in draft(told(sentences, r"$1 \le n, x, y \le 9$", "1\n1 2"))[1]


def test_a_sum_of_something_else_is_not_taken_for_that_of_a_count():
    rule = "The sum of the fees over all test cases does not exceed $9$."
    cases = "The first line has the number of test cases $t$. " + POINTS.replace(
        "first line", "first line of each test case"
    )
    said, spec = draft(told(f"{cases} {rule}", r"$1 \le t, n, x, y \le 9$", "1\n1\n1 2"))
    assert "Not understood" in said and "repeat t:" in spec and "require" not in spec


def test_how_often_a_character_occurs_is_not_taken_for_a_length():
    rule = "The string contains at least three 1s."
    line = f"The only line has a binary string $s$. {rule}"
    assert rule in draft(told(line, r"$1 \le |s| \le 9$", "1011"))[1]


@pytest.mark.parametrize(
    "sentence",
    [
        "The first character of the grid is `#`.",
        "Each line is a palindrome.",
        "The walls form a closed fence.",
        "There is at most one road between any two cells.",
    ],
)
def test_a_rule_among_the_sentences_of_the_format_is_listed(sentence):
    grid = "The first line has an integer $n$. Each of the next $n$ lines has $n$ characters `#` or"
    sentences = f"{grid} `.`. {sentence} The last line has an integer $k$."
    said, spec = draft(told(sentences, r"$1 \le n, k \le 9$", "1\n#\n1"))
    assert spec.startswith(f'# Not understood: "{sentence}"') and spec.endswith("k in 1..9\n")


NUMBERS = (r"The only line has integers $a_1, \dots, a_4$", r"$1 \le a_i \le 9$", "1 2 3 4")
LETTERS = ("The only line has a string $s$ of lowercase Latin letters", r"$|s| \le 9$", "abc")


@pytest.mark.parametrize(
    "values, ending",
    [
        (NUMBERS, ", all different."),
        (NUMBERS, " without repetitions."),
        (NUMBERS, " that add up to ten."),
        (NUMBERS, " (no repeats)."),
        (NUMBERS, " — the heights, lowest first."),
        (NUMBERS, " — a row, which has as many odd as even ones."),
        (NUMBERS, ". They are listed from smallest to largest."),
        (LETTERS, " and spaces."),
        (LETTERS, ", hyphens and apostrophes."),
        (LETTERS, " and, possibly, question marks."),
        (LETTERS, " (possibly empty)."),
        (LETTERS, ". It may contain spaces."),
    ],
)
def test_what_says_more_of_values_than_their_meaning_is_listed(values, ending):
    assert "Not understood" in draft(told(values[0] + ending, *values[1:]))[1]


@pytest.mark.parametrize(
    "ending",
    [
        " — the heights.",
        ", the heights of the trees.",
        " denoting the heights.",
        ", which are the heights.",
        " (the heights).",
        ", not necessarily distinct.",
        ". They may coincide.",
    ],
)
def test_what_only_explains_values_is_not_listed(ending):
    assert draft(told(NUMBERS[0] + ending, *NUMBERS[1:]))[1] == "a[4] in 1..9\n"


def test_the_order_within_a_pair_does_not_account_for_the_order_of_lines():
    rule = "The guests are given in non-decreasing order of their age."
    bounds = r"$1 \le n \le 9$, $1 \le x \le y \le 9$"
    assert rule in draft(told(f"{POINTS} {rule}", bounds, "2\n1 2\n2 3"))[1]


def test_an_earlier_array_does_not_account_for_a_later_rule():
    lines = "The first line has an integer $n$. The next has $n$ distinct integers $a_i$. "
    rule = "The fares that they stand for are distinct."
    lines += f"The next has $n$ integers $b_i$. {rule}"
    assert rule in draft(told(lines, r"$1 \le n, a_i, b_i \le 9$", "2\n1 2\n3 3"))[1]


def test_a_graph_may_be_called_connected_after_a_later_line():
    lines = (
        "The first line has integers $n$ and $m$. Each of the next $m$ lines has integers $u$ and "
        "$v$ — a tunnel. The last line has an integer $k$. The tunnel system is connected."
    )
    spec = draft(told(lines, r"$2 \le n, m, k \le 9$, $1 \le u, v \le n$", "3 2\n1 2\n2 3\n2"))[1]
    assert "connected" in spec and "Not understood" not in spec


def test_a_flattened_power_is_read_alike_on_both_sides_of_a_range():
    paste = "Input\nThe only line has an integer x\n (−231≤x≤231−1\n).\nOutput\nPrint it.\n"
    spec = draft(paste + "Example\nInput\n5\nOutput\n3\n")[1]
    assert spec.endswith("x in -2147483648..2^31-1\n")


def test_a_missing_bound_is_marked_and_must_be_filled_in():
    said, spec = draft(drawn(r"$1 \le N$", "$N$", "7"))
    assert spec.endswith("n in 1..?\n") and "To fill in" in said
    assert "still to be filled in" in refusal("gen", "p")


def test_with_no_format_the_samples_and_the_limits_are_still_of_use():
    tests = [{"input": "1\n", "output": "2\n"}]
    said, spec = draft(json.dumps({"tests": tests, "timeLimit": 1500, "memoryLimit": 64}))
    assert "to fill in" in said and all(line[0] == "#" for line in spec.splitlines())
    assert Path("p/options.txt").read_text() == "--time-limit 1.5 --memory-limit 64\n"
    Path("mine.py").write_text("print(1)")
    done = joust("check", "p", "mine.py", status=1)
    assert "sample-1" in done.stdout and "still to be filled in" in done.stderr


@pytest.mark.parametrize(
    "output, file, expected",
    [
        ("If there are several answers, print any.", "input.spec", "needs a checker"),
        ("If there is one, print such an $M$.", "input.spec", "needs a checker"),
        ("Find a pair of numbers that satisfies the rule.", "input.spec", "needs a checker"),
        ("Any output that satisfies the rule is right.", "input.spec", "needs a checker"),
        ("If there are several ways to cut it, any one will do.", "input.spec", "needs a checker"),
        ("Print a route; whichever you like.", "input.spec", "needs a checker"),
        ("There is no need to minimize the number of moves.", "input.spec", "needs a checker"),
        (r"Print $k$ ($0 \le k \le 99$), and then $k$ moves.", "input.spec", "needs a checker"),
        ("If there is no solution, print -1. Otherwise print the rows.", "input.spec", "a checker"),
        ("Print the length of your sequence, and its terms.", "input.spec", "needs a checker"),
        ("Print an order that minimizes the cost.", "input.spec", "needs a checker"),
        ("Each letter may be either upper- or lowercase.", "options.txt", "--ignore-case"),
        ("If there is a pair that fits, print it.", "input.spec", "needs a checker"),
        ("Print the least cost. On the next line print the route.", "input.spec", "a checker"),
        ("If it is possible, print $n$ integers.", "input.spec", "needs a checker"),
        ("Print two numbers. They must not exceed $99$.", "input.spec", "needs a checker"),
        ("The words can be output in any case.", "options.txt", "--ignore-case"),
        ("You may write the word in lower case or in upper case.", "options.txt", "--ignore-case"),
        ("You can print it in an arbitrary case.", "options.txt", "--ignore-case"),
        ("Print it in any (upper or lower) case.", "options.txt", "--ignore-case"),
        ("Print it with at least 4 digits after the decimal point.", "options.txt", "ance 1e-4"),
        ("Print the table. A solution always exists.", "input.spec", "needs a checker"),
        ("The reverse is also accepted.", "input.spec", "needs a checker"),
        ("The answer is not necessarily unique.", "input.spec", "needs a checker"),
        ("All valid pairs are accepted.", "input.spec", "needs a checker"),
        ("The order is up to you.", "input.spec", "needs a checker"),
        ("Print a route of your choice.", "input.spec", "needs a checker"),
        ("Your table may differ from the sample.", "input.spec", "needs a checker"),
        ("If there are two or more routes, print one.", "input.spec", "needs a checker"),
        ("The error may be $10^{-6}$. The answer is not unique.", "input.spec", "a checker"),
        ("The error may be $10^{-6}$. The order does not matter.", "input.spec", "a checker"),
        ("The error may be $10^{-6}$. The reverse is also accepted.", "input.spec", "a checker"),
        ("The case of letters does not matter.", "options.txt", "--ignore-case"),
        ("This is an interactive problem.", "input.spec", "needs an interactor"),
        ("The absolute or relative error must be at most $10^{ - 6}$.", "options.txt", "ance 1e-6"),
    ],
)
def test_how_answers_are_judged_is_recognised(output, file, expected):
    said, _ = draft(drawn(r"$1 \le N \le 9$", "$N$", "7", output=output))
    assert expected in said and expected in Path("p", file).read_text()


@pytest.mark.parametrize(
    "output",
    [
        "If there are several ways, print the smallest.",
        r"Print the number of pairs such that $1 \le l \le r \le n$.",
        "If there is no solution, print -1. Otherwise print the minimum cost.",
        "Print their number. On the next line print them in increasing order.",
        "The words can be output in any case.",
        r"Output such an integer $x$ that $0 \le x < M$ and $xq = p$.",
        "You can choose the case of each letter.",
        "The case of letters does not matter.",
        "Print YES in any case. For example, `yEs` is also accepted.",
        "Print the maximum number of elements that you can select.",
        "The error must not exceed $10^{-6}$. The checker will accept such an answer.",
        "Print how many of them become any power of two.",
        "Print YES if there is any way, and the count for any two of them.",
    ],
)
def test_one_right_answer_needs_no_checker(output):
    assert "checker" not in draft(drawn(r"$1 \le N \le 9$", "$N$", "7", output=output))[0]


def test_the_story_sets_no_limit_and_no_way_of_comparing():
    story = "The race has a time limit 9 seconds long, and an absolute error of 0.5. Print any."
    said, _ = draft(
        told("The only line has an integer $n$.", "$1 \\le n \\le 9$", "7") + "# Problem\n" + story
    )
    assert "checker" not in said and not Path("p/options.txt").exists()


@pytest.mark.parametrize(
    "header, options",
    [
        ("Time Limit: 1000MS\t\tMemory Limit: 65536K", "--time-limit 1 --memory-limit 64"),
        ("Time Limit: 2000/1000 MS (Java/Others)", "--time-limit 1"),
        ("time limit per test.5 seconds", "--time-limit 0.5"),
        (
            "* **Time limit:** 1.00 s\n* **Memory limit:** 1 GB",
            "--time-limit 1 --memory-limit 1024",
        ),
    ],
)
def test_limits_are_read_as_judges_write_them(header, options):
    draft(header + "\n" + told("The only line has an integer $n$.", "$1 \\le n \\le 9$", "7"))
    assert Path("p/options.txt").read_text() == options + "\n"


def test_samples_keep_their_blank_lines_and_lose_their_no_break_spaces():
    draft("Sample Input\n2\n\n1\xa02\nSample Output\n5\n\n8\n\nThe first is five.\n")
    assert Path("p/tests/sample-1.in").read_text() == "2\n\n1 2\n"
    assert Path("p/tests/sample-1.ans").read_text() == "5\n\n8\n"


def test_a_second_output_of_one_sample_is_not_taken_for_the_next_one():
    blocks = ("input1\n1", "output1\n2", "output2\nwhy", "input2\n3", "output2\n4")
    draft("".join(f"```{block}\n```\n" for block in blocks))
    assert Path("p/tests/sample-2.ans").read_text() == "4\n"


CORPUS = sorted(ROOT.glob("tests/statements/*.spec"))


@pytest.mark.parametrize("expected", CORPUS, ids=lambda path: path.stem)
def test_every_statement_of_the_corpus_gives_its_description(expected):
    spec = draft(expected.with_suffix(".txt").read_bytes())[1]
    lines = [line for line in spec.splitlines() if not line.startswith(("# Assumed", "# To add"))]
    assert lines == expected.read_text().splitlines()


@pytest.mark.full
def test_the_script_that_scores_statements_finds_the_corpus_right():
    script = ROOT / "scripts/measure/score_statements.py"
    command = [sys.executable, script, ROOT / "tests/statements"]
    said = subprocess.run([*command, "--joust", JOUST], capture_output=True, text=True)
    count = len(CORPUS)
    assert count > 15 and f"right: {count} of {count}" in said.stdout, said.stdout + said.stderr


def test_the_story_too_may_say_that_several_answers_are_right():
    story = "If there are multiple answers, print any of them."
    assert "checker" in draft(drawn(r"$1 \le N \le 9$", "$N$", "7", story=story))[0]


def test_a_rejection_says_that_a_checker_is_still_wanted():
    draft(drawn(r"$1 \le N \le 9$", "$N$", "7", output="Print any of them."))
    Path("mine.py").write_text("print(4)")
    assert "may be right" in joust("check", "p", "mine.py", status=1).stdout


@pytest.mark.parametrize("length", [30, 600])
def test_a_sentence_with_endless_readings_is_listed(length):
    said, _ = draft(drawn("1<N, " * length + "!", "$N$", "7"))
    assert "Not understood" in said and Path("p/tests/sample-1.in").exists()


def test_a_format_of_endless_items_is_no_description():
    lines = " ".join(f"The next line has an integer $x_{{{each}}}$." for each in range(400))
    assert "over 50 items" in draft(told(lines, "$1 \\le x_i \\le 9$", "1"))[0]


@pytest.mark.parametrize("own_files", [{}, {"mine.py": b"pass"}])
def test_a_folder_that_cannot_be_written_whole_is_left_as_it_was(own_files):
    for name, content in own_files.items():
        Path("p").mkdir()
        Path("p", name).write_bytes(content)
    long_answer = ARRAY.replace("```output1\n3", "```output1\n" + "3" * 9000)
    full_disk = limit(resource.RLIMIT_FSIZE, 5000)
    assert "large" in refusal("new", "p", "--from", "-", stdin=long_answer, preexec_fn=full_disk)
    assert os.listdir() == ["p"] * len(own_files)
    assert not own_files or os.listdir("p") == list(own_files)


def test_no_file_is_overwritten():
    Path("p").mkdir()
    Path("p/options.txt").write_text("mine")
    assert "there already" in refusal("new", "p", "--from", "-", stdin=ARRAY)
    assert contents("p") == {"options.txt": b"mine"}


@pytest.mark.parametrize(
    "text, cause",
    [
        (b"", "no part"),
        (b"\0\1\2" * 9, "not text"),
        (b"x" * 2**21, "over"),
        (b'{"a": 1}', "JSON"),
    ],
    ids=["empty", "binary", "large", "json"],
)
def test_a_file_that_is_no_statement_is_refused(text, cause):
    Path("given").write_bytes(text)
    assert cause in refusal("new", "p", "--from", "given") and not Path("p").exists()


# ---- With no brute force

FEW = ("--cases", 50)
CASES = "t in 1..9\nrepeat t: x in 1..9\n"


def test_with_no_reference_check_says_that_answers_were_not_compared():
    said = joust("check", "mine.py", "--cases", 50, cwd=folder(brute_py=None)).stdout
    assert "not compared" in said and "brute.py" in said


def test_output_that_changes_from_run_to_run_is_found():
    mine = "import os\nprint(int.from_bytes(os.urandom(8), 'big'))"
    done = joust("check", "mine.py", *FEW, cwd=folder(brute_py=None, mine_py=mine), status=1)
    assert "run to run" in done.stdout


def test_a_case_that_depends_on_the_one_before_is_found():
    mine = "total = 0\nfor _ in range(int(input())):\n    total += int(input())\n    print(total)"
    place = folder(brute_py=None, mine_py=mine, input_spec=CASES)
    said = joust("check", "mine.py", *FEW, cwd=place, status=1).stdout
    assert "alone" in said and "Input:\n    2\n    1\n    1\n" in said


def test_two_solutions_are_held_to_each_other():
    place = folder(brute_py=None, other_py=wrong_if("n == 2"))
    assert "DISPUTED" in joust("check", "mine.py", "other.py", *FEW, cwd=place, status=1).stdout


def test_a_checker_alone_judges():
    checker = (
        "import sys\ngiven, got = (open(path).read().split() for path in sys.argv[1:3])\n"
        "sys.exit(0 if sum(map(int, given[1:])) == int(got[0]) else 'not the sum')"
    )
    place = folder(brute_py=None, checker_py=checker, bad_py=wrong_if("n == 2"))
    joust("check", "mine.py", "--cases", 30, cwd=place)
    assert "not the sum" in joust("check", "bad.py", cwd=place, status=1).stdout


def test_the_input_on_which_a_checker_rejects_the_reference_is_saved():
    place = folder(checker_py="import sys\nsys.exit('no')")
    assert "saved as" in joust("check", "mine.py", "--save", ".", cwd=place, status=2).stderr
    assert list(Path(place).glob("*counterexample*.in"))


def test_a_downloaded_test_folder_works_as_it_is():
    Path("test").mkdir()
    Path("test/sample-1.in").write_text("2\n1 2\n")
    Path("test/sample-1.out").write_text("3\n")
    Path("mine.py").write_text(SUM)
    Path("bad.py").write_text(READ + "print(n)")
    joust("check", "mine.py")
    assert "sample-1" in joust("check", "bad.py", status=1).stdout
