"""A source file's ending may be in any letter case, as files from Windows often have it."""
from pathlib import Path

import pytest
from conftest import joust, needs
from folders import SUM, folder

CPP = '#include <cstdio>\nint main() { std::puts("1"); }'
FULL = pytest.mark.full


@pytest.mark.parametrize(
    "name, tool, source",
    [
        ("SOL.PY", "python3", "print(1)"),
        ("SOL.Cpp", "c++", CPP),
        pytest.param("SOL.C", "c++", CPP, marks=FULL),
        pytest.param("SOL.CPP", "c++", CPP, marks=FULL),
        pytest.param("SOL.CC", "c++", CPP, marks=FULL),
        pytest.param("SOL.CXX", "c++", CPP, marks=FULL),
        pytest.param("SOL.JS", "node", "require('fs').writeSync(1, '1')", marks=FULL),
        pytest.param("SOL.CJS", "node", "require('fs').writeSync(1, '1')", marks=FULL),
        pytest.param("SOL.MJS", "node", "import fs from 'fs'; fs.writeSync(1, '1')", marks=FULL),
        pytest.param("SOL.RS", "rustc", 'fn main() { println!("1"); }', marks=FULL),
        pytest.param("SOL.PAS", "fpc", "begin writeln(1) end.", marks=FULL),
        pytest.param(
            "SOL.GO", "go", 'package main\nimport "fmt"\nfunc main() { fmt.Println(1) }', marks=FULL
        ),
        pytest.param(
            "SOL.JAVA",
            "javac",
            "public class SOL { public static void main(String[] a) { System.out.println(1); } }",
            marks=FULL,
        ),
    ],
)
def test_a_program_gets_its_marks_whatever_the_case_of_its_ending(name, tool, source):
    needs(tool)
    Path("one/tests").mkdir(parents=True)
    for path in "one/tests/a.in", "one/tests/a.ans":
        Path(path).write_text("1\n")
    Path("ann.py").write_text("print(1)")
    Path(name).write_text(source)
    joust("check", "one", "ann.py", name, "--tests-only", "--csv", "marks.csv")
    row = Path("marks.csv").read_text().splitlines()[-1]
    assert "SOL" in row and row.endswith("AC")


def test_an_exported_solution_has_the_ending_that_a_judge_knows():
    joust("export", folder(other_PY=SUM), "--out", "out", "--tests", 4, "--cases", 5)
    assert Path("out/submissions/accepted/other.py").exists()
