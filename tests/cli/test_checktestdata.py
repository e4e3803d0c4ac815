"""Checktestdata: running a script as a validator, and translating it into a description."""
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import joust
from packages.checktestdata import patterns, syntax, validator

COUNT = "INT(1,5,n) NEWLINE "

# A script, an input that it accepts, and one that it does not.
READINGS = [
    ('REGEX("(N|NE|NEE)") NEWLINE', "NEE\n", "NEEE\n"),
    ('REGEX("(a|ab)(c|bcd)?", s) ASSERT(s == "abcd")', "abcd", "abc"),
    ('REGEX("[[:punct:][:xdigit:]]{3}")', "]f!", "]g!"),
    ('REGEX("[[:upper:]][[:space:]][^[:alpha:]]")', "A\t\n", "A\ta"),
    (r'REGEX("[\d]+")', "d\\", "1"),
    ('REGEX("[]a-]+[^]]")', "]-ab", "]-a]"),
    ('REGEX("a+?")', "aaa", "b"),
    ('REGEX("a{2}{2,}")', "aaaaaa", "aaaaa"),
    ('SPACE REGEX("^a$")', " a", " aa"),
    ('REGEX("a.b") REGEX("c*")', "a\nb", "ab"),
    (r'STRING("\f\101\q")', "\fA\\q", "\\fA\\q"),
    ("INT(-9,9)", "0", "-0"),
    ('INT(0,9) REGEX("[0-9]*")', "0", "01"),
    ("FLOAT(0,9)", "0.50", "00.5"),
    ("FLOAT(0,99)", "1e+1", "1e+01"),
    ('FLOAT(0,9) REGEX("[.]?")', "1.5.", "1."),
    ("FLOAT(0,1)", "1e-99999", "1e99999999999"),
    ('FLOAT(0,9,x,FIXED) STRING("e1")', "1e1", "1"),
    ("FLOAT(0,9,x,SCIENTIFIC)", "5E0", "5"),
    ("FLOATP(0,99,1,2)", "1.25e1", "12.5e0"),
    ("FLOATP(0,99,0,2)", "5", "5e0"),
    ("FLOATP(0,99,1,2)", "0.5", "0.5e1"),
    ("INT(1,9,n) ASSERT(n / 2. == 1.5)", "3", "2"),
    ("INT(-9,9,n) ASSERT(n / 2 == -3 && n % 2 == -1 && 7 / -2 == -3)", "-7", "-5"),
    ("INT(0,99,n) ASSERT(n == 2^3^2 && -2^2 == -4)", "64", "8"),
    ("INT(1,9,n) ASSERT(n == 1 || n == 2 && n > 1)", "2", "1"),
    ("INT(1,9,n) ASSERT(!n == 1 || n == 2)", "3", "2"),
    ("INT(1,9,n) ASSERT(!(n == 1) && n < 3)", "5", "1"),
    ("INT(1,9,n) IF(n > 1) UNSET(n) END ASSERT(n > 0)", "1", "2"),
    ("INT(1,9,x) SET(a = 3) ASSERT(INARRAY(x, a))", "3", "4"),
    ("INT(1,9,x) SET(a[0] = 1, a[0] = 2) ASSERT(INARRAY(x, a))", "1", "3"),
    ("INT(1,9,x) SET(a[0] = 1) UNSET(a) SET(a[1] = 2) ASSERT(INARRAY(x, a))", "2", "1"),
    ("INT(0,1,n) REPI(i,n) SET(a[i] = 1) END ASSERT(UNIQUE(a))", "1", "0"),
    ("INT(1,2,a[0]) SET(a[1] = 1) IF(UNIQUE(a)) END", "2", "1"),
    ("INT(-1,1,n) REP(n) END", "0", "-1"),
    ("INT(1,3,n) REPI(n,n) SPACE END", "2", "2  "),
    ("INT(-1,1,n) ASSERT(2^n > 0)", "0", "-1"),
    ('INT(0,1,n) IF(n == 1) ASSERT(n != "1") END', "0", "1"),
    ('INT(0,1,n) IF(n == 1) SET(s = "a" + "b") END', "0", "1"),
    ("INT(0,1,n) IF(n == 1) SET(a[1.0] = 1) END", "0", "1"),
    ('WHILEI(i, MATCH("ab,"), STRING(",")) REGEX("[ab]") END ASSERT(i == 2)', "a,b", "a"),
    ("SPACENEWLINE EOF", " \n", " \n\n"),
]

# The second line of each is at fault.
MISTAKES = [
    "INT(1)",
    "INT(1,2,3)",
    "INT(1,2,max_n)",
    "INT(1,010)",
    "INT(1,2<3)",
    "ASSERT(1)",
    "ASSERT(1<2<3)",
    "ASSERT(MATCH(n))",
    "FLOAT(1,2,x,ROUND)",
    "REP(2) ELSE END",
    "REP(2, EOF) END",
    "REP(2)",
    "END",
    'STRING("a)',
    r'STRING("\777")',
    r'REGEX("\d+")',
    'REGEX("[z-a]")',
    'REGEX("(a")',
    'REGEX("a{,2}")',
    'REGEX("[[:letter:]]")',
    pytest.param("REP(1) " * 30 + "END " * 30, id="many loops"),
    pytest.param("INT(1," + "(" * 500 + "1" + ")" * 501, id="many brackets"),
]

# A script that is stated exactly, an input that it accepts, and one that it does not.
EXACT = [
    ("INT(1,9,a) SPACE INT(1,9,b) NEWLINE ASSERT((!a > b) && a != 5)", "2 2\n", "5 6\n"),
    (COUNT + "REPI(i,n,SPACE) INT(1,n,p[i]) END NEWLINE ASSERT(UNIQUE(p))", "2\n2 1\n", "2\n1 1\n"),
    (
        COUNT + "REPI(i,n) INT(0,i) SPACE FLOATP(0,1,1,3,x,FIXED) NEWLINE END",
        "1\n0 0.5\n",
        "1\n1 0.5\n",
    ),
    (COUNT + "REPI(i,n,SPACE) INT(2^i,99) END NEWLINE", "2\n1 2\n", "2\n1 1\n"),
    (COUNT + 'REP(n) REP(n) REGEX("[.#]") END NEWLINE END', "2\n.#\n##\n", "2\n.#\n#\n"),
    (COUNT + "SET(x=0) REP(n,SPACE) INT(x+1,99,x) END NEWLINE", "2\n1 2\n", "2\n2 2\n"),
    (COUNT + "SET(x=9) REP(n,SPACE) INT(0,x,x) END NEWLINE", "2\n2 2\n", "2\n1 2\n"),
    (COUNT + "SET(p=0) REP(n) INT(p+1,99,x) NEWLINE SET(p=x) END", "2\n1\n2\n", "2\n2\n1\n"),
    (COUNT + "REP(n,NEWLINE) INT(1,9) END NEWLINE", "2\n1\n2\n", "2\n1\n"),
    (COUNT + "REPI(i,n) INT(1,9) NEWLINE END INT(i,i) NEWLINE", "1\n5\n1\n", "1\n5\n0\n"),
    (COUNT + 'REGEX("[a-c]+",s) NEWLINE ASSERT(STRLEN(s) == n)', "2\nab\n", "2\nabc\n"),
    ('REGEX("[a-c]{2,4}",s) NEWLINE ASSERT(STRLEN(s) < 9 && STRLEN(s) > 0)', "abc\n", "a\n"),
    (r'REGEX("[\\\"]{3}") NEWLINE', '\\"\\\n', "aaa\n"),
    ('REGEX("[[:digit:]]{2}") SPACE REGEX("(N|S)(E|W)?") NEWLINE', "07 NE\n", "07 E\n"),
    ("INT(-9,9,a) SPACE INT(a/2,a/2) SPACE INT(a%2,a%2) NEWLINE", "-7 -3 -1\n", "-7 -4 1\n"),
    ("INT(-7/2,0) NEWLINE", "-3\n", "-4\n"),
    ("SET(top = 10^30) INT(-top,top) NEWLINE", f"{10**30}\n", f"{10**30 + 1}\n"),
    ("INT(1,9,a[0]) SPACE INT(a[0],9,a[1]) NEWLINE ASSERT(a[0] != a[1])", "1 2\n", "2 2\n"),
    (
        COUNT + 'REP(n) REGEX("add|ask",k) IF(k == "add") SPACE INT(1,9) END NEWLINE END',
        "2\nadd 4\nask\n",
        "1\nask 4\n",
    ),
]

# The second line of each cannot be stated exactly.
INEXACT = [
    "FLOAT(0,1) NEWLINE",
    "FLOATP(0,1,1,3) NEWLINE",
    'REGEX("[a-z]+") NEWLINE',
    r'REGEX("[^\n]{1,9}") NEWLINE',
    'REGEX("[a-z]{1,9}[0-9]") NEWLINE',
    "WHILE(!ISEOF) INT(1,9) NEWLINE END",
    "REP(n) INT(1,9) SPACE END NEWLINE",
    "INT(1,9)",
    "NEWLINE INT(1,9) NEWLINE",
    "INT(1,9) SPACE REP(n-1,SPACE) INT(1,9) END NEWLINE",
    "REPI(i,n,SPACE) INT(1,9,a[i]) END NEWLINE IF(n > 3) ASSERT(UNIQUE(a)) END",
    "REPI(i,n,SPACE) INT(1,9,a[i/2]) END NEWLINE ASSERT(UNIQUE(a))",
    "REP(2) INT(1,3,m) NEWLINE REPI(i,m) INT(1,9,a[i]) NEWLINE END ASSERT(UNIQUE(a)) END",
    "SET(p=0) REP(n) INT(1,9,x) NEWLINE ASSERT(x > p) SET(p=x) END",
    "SET(k=1) IF(n > 2) SET(k=5) ASSERT(k > n) END",
    "INT(-9,9,a) NEWLINE ASSERT(n / a == 0)",
    "INT(1,10^30,a) NEWLINE ASSERT(a > n)",
    "EOF INT(1,9) NEWLINE",
]
UNSTATED = [
    "SET(x=0) REP(n,SPACE) INT(x+2,99,x) END NEWLINE",
    "SET(p=0) REP(n) INT(p,99,x) NEWLINE SET(p=x+5) END",
    "REP(n) INT(1,9) SPACE INT(1,9) END NEWLINE",
    "UNSET(n) INT(1,n) NEWLINE",
    "INT(1,1e3) NEWLINE",
    "FLOAT(0,1e100) NEWLINE",
    "FLOAT(0,1,x,SCIENTIFIC) NEWLINE",
    'REGEX(".*") NEWLINE',
    "INT(1,2,k) NEWLINE IF(k == 1) INT(1,9) NEWLINE END",
]


def run(rules, text):
    program = validator.program_for(syntax.parse(rules))
    return subprocess.run([sys.executable, "-c", program], input=text.encode(), capture_output=True)


def translate(rules, status=0):
    Path("rules.ctd").write_text(rules)
    return joust("new", "p", "--from", "rules.ctd", status=status)


@pytest.mark.parametrize("rules, valid, invalid", READINGS)
def test_a_script_is_read_as_checktestdata_reads_it(rules, valid, invalid):
    refusal = run(rules, invalid)
    assert run(rules, valid).returncode == 42 and refusal.returncode != 42
    assert b"Traceback" not in refusal.stderr


@pytest.mark.parametrize("mistake", MISTAKES)
def test_a_script_that_cannot_be_read_is_refused_with_its_line(mistake):
    with pytest.raises(syntax.NotUnderstood, match="^line 2: "):
        validator.program_for(syntax.parse(f"{COUNT}\n{mistake}\n"))


def test_a_mistake_that_shows_only_when_it_runs_is_named_with_its_line():
    said = run("INT(1,9,n)\nASSERT(a[n] > 0)", "3").stderr
    assert said == b"line 2 of the rules has a mistake: a[3] has no value\n"


def test_a_long_count_in_a_plain_pattern_needs_no_state_for_each_character():
    matcher = patterns.Matcher("[1-9][0-9]{0,9999}")
    assert matcher.end_of_match("7" * 20000, 0) == 10000 and not matcher.states


def test_inarray_does_not_compare_a_value_with_every_element():
    rules = "SET(a[-1] = 0) REPI(i,300) ASSERT(!INARRAY(i + 0.5, a)) SET(a[i] = i + 0.5) END"
    counting = (
        "import atexit, fractions\ncalls, equal = [], fractions.Fraction.__eq__\n"
        "fractions.Fraction.__eq__ = lambda a, b: calls.append(1) or equal(a, b)\n"
        "atexit.register(lambda: print(len(calls)))\n"
    )
    program = counting + validator.program_for(syntax.parse(rules))
    done = subprocess.run([sys.executable, "-c", program], input=b"", capture_output=True)
    assert done.returncode == 42 and int(done.stdout) < 3000


@pytest.mark.parametrize("rules, valid, invalid", EXACT)
def test_an_exact_translation_allows_what_the_script_does(rules, valid, invalid):
    assert (run(rules, valid).returncode, run(rules, invalid).returncode) == (42, 43)
    assert "Not understood" not in translate(rules).stdout
    joust("validate", "p", stdin=valid)
    joust("validate", "p", stdin=invalid, status=1)
    for family in "uniform", "ends":
        assert run(rules, joust("gen", "p", "--family", family).stdout).returncode == 42


@pytest.mark.parametrize("rule", INEXACT)
def test_a_rule_that_is_not_stated_exactly_is_listed(rule):
    translate(f"{COUNT}\n{rule}\n")
    assert (
        Path("p/input.spec").read_text().startswith(f"# Not understood: rules.ctd, line 2: {rule}")
    )
    joust("gen", "p")


@pytest.mark.parametrize("rule", UNSTATED)
def test_a_layout_that_cannot_be_stated_is_refused_with_its_line(rule):
    assert "is not translated: line 2: " in translate(f"{COUNT}\n{rule}\n", status=2).stderr
