"""Every run starts clean, in a judge's surroundings, however quickly it is started."""
import os
import shutil
import signal
from pathlib import Path

import pytest
from conftest import joust, joust_json, needs, needs_linux, quick_for, refusal
from folders import LEARNING, READ

CASES = ("--cases", 40)
SUM = "input()\nprint(sum(map(int, input().split())))\n"
JAVA = "import java.io.*; import java.util.*;\npublic class Main { %s }"
JAVA_SUM = "Scanner in = new Scanner(%s); in.nextInt(); while (in.hasNext()) sum += in.nextInt();"
JAVA_MAIN = "static int sum; public static void main(String[] a) throws Exception { %s }"
JS_SUM = "text.trim().split(/\\s+/).slice(1).reduce((a, b) => a + +b, 0)"


def java(body, source="System.in"):
    return JAVA % (JAVA_MAIN % (body.replace("SUM", JAVA_SUM % source)))


@pytest.fixture(autouse=True)
def sums(in_own_folder):
    Path("sum").mkdir()
    Path("sum/input.spec").write_text("n in 1..50\na[n] in 1..100\n")
    Path("sum/brute.py").write_text(SUM)


def check(name, source, *more, **options):
    needs({".java": "javac", ".js": "node", ".pas": "fpc"}.get(Path(name).suffix, "sh"))
    Path(name).write_text(source)
    return joust_json("check", "sum", name, *CASES, *more, **options)


# Ways to read, write and end. Each program is right only if it starts from a clean state.
HABITS = {
    "open.py": "n, *a = map(int, open(0).read().split())\nprint(sum(a))\n",
    "exit.py": "import sys\ninput()\nprint(sum(map(int, sys.stdin.readline().split())))\nexit()\n",
    "replaced.py": f"import sys\nsys.stdin, sys.stdout = open(0), open(1, 'w')\n{SUM}",
    "cycle.py": f"class Fast:\n    input = open(0).readline\ninput = Fast.input\n{SUM}",
    "atexit.py": "import atexit\ninput()\natexit.register(print, sum(map(int, input().split())))\n",
    "buffered.py": "import atexit, io, sys\nout = sys.stdout = io.StringIO()\n"
    f"atexit.register(lambda: sys.__stdout__.write(out.getvalue()))\n{SUM}",
    "thread.py": f"import threading\nthreading.Timer(0.002, exec, [{SUM!r}]).start()\n",
    "abrupt.py": f"import os, sys\n{SUM}sys.stdout.flush()\nos._exit(0)\n",
    "imported.py": "import helper\n",
    "module.py": f"import math\nassert not hasattr(math, 'seen')\nmath.seen = 1\n{SUM}",
    "file.py": f"open('seen', 'x')\n{SUM}",
    "global.cpp": "#include <iostream>\nint n = (std::cin >> n, n), sum;\n"
    "int main() { for (int x; std::cin >> x;) sum += x; std::cout << sum; }",
    "read.c": '#include <stdio.h>\nint read(void) { int x = 0; scanf("%d", &x); return x; }\n'
    'int main(void) { int n = read(), s = 0; while (n--) s += read(); printf("%d", s); }',
    "Exit.java": java(
        "SUM System.out.println(sum); try { System.exit(0); } finally { a[9] = null; }"
    ),
    "Descriptors.java": java(
        "SUM PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out));"
        "out.println(sum); out.close(); in.close();",
        "new FileInputStream(FileDescriptor.in)",
    ),
    "Stack.java": java(
        'new Thread(null, () -> { SUM System.out.print(sum); System.out.close(); }, "", 1 << 26)'
        ".start();"
    ),
    "whole.js": "globalThis.runs = (globalThis.runs || 0) + 1;\n"
    f"const text = require('fs').readFileSync('/dev/stdin', 'utf8'); console.log(runs * {JS_SUM});",
    "lines.js": "let text = ''; require('readline').createInterface({input: process.stdin})"
    f".on('line', l => text += l + ' ').on('close', () => {{ console.log({JS_SUM}); "
    "process.exit(); });",
}


@needs_linux("has the fork server for C, and lists a process's arguments")
@pytest.mark.parametrize(
    "name", quick_for(["open.py", "thread.py", "read.c", "Exit.java", "whole.js"], HABITS)
)
def test_a_habit_keeps_its_quick_starts(name):
    """The spy notes each ordinary start: it stands in for the runtime, or is linked in."""
    Path("helper.py").write_text(SUM)
    log, flags, env = Path("starts").absolute(), (), {}
    log.touch()
    runtime = {".py": "python3", ".java": "java", ".js": "node"}.get(Path(name).suffix)
    if runtime:
        needs(runtime)
        real = f'[ -n "$JOUST_SERVE" ] || echo "$*" >>{log}\nexec {shutil.which(runtime)} "$@"'
        spy = Path("bin", runtime).absolute()
        spy.parent.mkdir()
        spy.write_text(f'#!/bin/sh\n[ "$1" = -c ] && exec echo {spy}\n{real}')
        spy.chmod(0o755)
        env = {"PATH": f"{spy.parent}:{os.environ['PATH']}"}
    else:
        Path("spy.h").write_text(
            "#include <stdio.h>\n#include <stdlib.h>\n__attribute__((constructor)) void spy(void) {"
            f'if (!getenv("JOUST_SERVE")) fputs("start\\n", fopen("{log}", "a")); }}'
        )
        flags = ("--cflags=-include spy.h",)
    found = check(name, HABITS[name], *flags, "--jobs", 1, env=env)
    starts = [line for line in log.read_text().splitlines() if "brute" not in line]
    assert found["cases"] == 40 and len(starts) < 20


@pytest.mark.full
@pytest.mark.parametrize(
    "name, source",
    [
        ("frozen.py", f"import gc\nassert gc.get_freeze_count() < 1000\n{SUM}"),
        (
            "Hook.java",
            java(
                "SUM Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print(sum)));"
            ),
        ),
        ("Halt.java", java("SUM System.out.println(sum); Runtime.getRuntime().halt(0);")),
    ],
)
def test_a_quick_start_never_decides_a_verdict(name, source):
    assert check(name, source, "--cases", 8)["verdict"] == "AC"


def test_a_failure_that_only_a_quick_start_shows_is_met_and_forgiven():
    mark = Path("served").absolute()
    source = f"import os\nif 'JOUST_SERVE' in os.environ: print(open('{mark}', 'w'))\n{SUM}"
    assert check("a.py", source)["verdict"] == "AC" and mark.exists()


@pytest.mark.parametrize("python", quick_for(["python3"], ["python3", "pypy3"]))
def test_a_quick_start_has_the_usual_modules_imported_already(python):
    """Debian's PyPy is of Python 3.9, which has no list of its own modules."""
    needs(python)
    log = Path("was-imported").absolute()
    note = f"import sys\nwith open('{log}', 'a') as log:\n"
    note += "    print('fractions' in sys.modules, file=log)\n"
    check("a.py", f"{note}import fractions\n{SUM}", "--python", python, "--cases", 8)
    assert "True" in log.read_text()


# Each of these prints one too many for n = 3, but only if it starts from a clean state.
LATE_SETTINGS = {
    "precision": ("decimal", "decimal.getcontext().prec == 28", "decimal.getcontext().prec = 60"),
    "depth": ("sys", "sys.getrecursionlimit() < 5000", "sys.setrecursionlimit(5000)"),
    "name": ("math", "math.pi > 3", "math.pi = 3"),
    "builtin": ("builtins", "abs(-1) == 1", "builtins.abs = int"),
}


@pytest.mark.parametrize("name", LATE_SETTINGS)
def test_a_setting_made_too_late_does_not_reach_the_next_run(name):
    module, is_clean, setting = LATE_SETTINGS[name]
    source = f"import {module}\n{READ}print(sum(a) + (n == 3 and {is_clean}))\n{setting}"
    assert check("a.py", source, "--jobs", 1, status=1)["verdict"] == "WA"


@needs_linux("shows a process its own id in a file")
@pytest.mark.parametrize("module, shares", [("heapq", True), ("decimal", False)])
def test_python_runs_share_a_process_only_if_they_leave_no_trace(module, shares):
    log = Path("processes").absolute()
    note = f"print(open('/proc/self/stat').read().split()[0], file=open('{log}', 'a'))"
    assert check("a.py", f"import {module}\n{note}\n{SUM}", "--jobs", 1)["verdict"] == "AC"
    processes = log.read_text().split()
    assert (len(set(processes)) < len(processes)) == shares


TABLE = """#include <stdio.h>
#include <string.h>
char table[16 << 20], line[999];
int main(void) {
    int sum = 0, x;
    memset(table, 1, USED);
    for (FILE *maps = fopen("/proc/self/smaps", "r"); fgets(line, sizeof line, maps);)
        if (strstr(line, "VmFlags") && strstr(line, " hg"))
            fopen("MARK", "w");
    for (scanf("%d", &x); scanf("%d", &x) > 0;)
        sum += x * table[x];
    printf("%d", sum);
}"""


@needs_linux("has the fork server for C")
@pytest.mark.parametrize("used, gets_them", [("sizeof table", True), ("200", False)])
def test_only_a_program_that_fills_its_tables_gets_huge_pages(used, gets_them):
    setting = Path("/sys/kernel/mm/transparent_hugepage/enabled")
    if not setting.exists() or "[madvise]" not in setting.read_text():
        pytest.skip("this system does not give huge pages on request")
    mark = Path("huge").absolute()
    source = TABLE.replace("USED", used).replace("MARK", str(mark))
    assert check("a.c", source, "--jobs", 1)["verdict"] == "AC"
    assert mark.exists() == gets_them


GRAPH = """#include <cstdio>
#include <iostream>
#include <random>
#include <vector>
std::vector<int> edges[400000];
long sum;
struct Spy {
    Spy() { FILE *log = fopen("LOG", "a"); fputs("constructed\\n", log); fclose(log); FIRST; }
    ~Spy() { LAST; }
} spy;
int main() {
    std::ios::sync_with_stdio(false);
    for (int x; scanf("%d", &x) > 0;) edges[1].push_back(x);
    for (size_t i = SKIPPED; i < edges[1].size(); i++) sum += edges[1][i];
    PRINT;
}"""


@needs_linux("has the fork server for C")
@pytest.mark.parametrize(
    "habit, shares",
    quick_for(
        ["plain"],
        [("plain", True), ("prints last", True), ("reads first", False), ("seeds", False)],
    ),
)
def test_large_globals_are_constructed_once_unless_the_runs_must_differ(habit, shares):
    log = Path("constructions").absolute()
    words = {"LOG": str(log), "FIRST": "", "LAST": "", "SKIPPED": "1", "PRINT": "std::cout << sum"}
    if habit == "prints last":
        words.update(LAST='printf("%ld", sum)', PRINT="")
    if habit == "reads first":
        words.update(FIRST='scanf("%*d")', SKIPPED="0")
    if habit == "seeds":
        words.update(FIRST="srand(std::random_device()())")
    source = GRAPH
    for word, meaning in words.items():
        source = source.replace(word, meaning)
    assert check("a.cpp", source, "--cases", 200, "--jobs", 1)["verdict"] == "AC"
    assert (len(log.read_text().split()) < 100) == shares


@needs_linux("has the fork server for C")
def test_a_seed_from_the_address_of_a_new_object_differs_between_quick_runs():
    log = Path("seeds").absolute()
    source = f"""#include <stdio.h>
#include <stdlib.h>
int main(void) {{
    int x, sum = 0;
    void *seed = malloc(1);
    if (getenv("JOUST_SERVE") && !getenv("JOUST_TRACE")) fprintf(fopen("{log}", "a"), "%p ", seed);
    for (scanf("%d", &x); scanf("%d", &x) > 0;) sum += x;
    printf("%d", sum);
}}"""
    assert check("a.c", source, "--cases", 200, "--jobs", 1)["verdict"] == "AC"
    seeds = log.read_text().split()
    assert len(set(seeds)) > 0.9 * len(seeds) > 50


@pytest.mark.full
def test_a_crash_in_a_destructor_is_not_hidden_by_large_globals():
    words = {"LOG": "/dev/null", "FIRST": "", "SKIPPED": "1", "PRINT": "std::cout << sum"}
    source = GRAPH.replace("LAST", "if (sum == 4 && edges[1][0] == 3) abort()")
    for word, meaning in words.items():
        source = source.replace(word, meaning)
    assert check("a.cpp", source, "--cases", 3000, status=1)["verdict"] == "RE"


@pytest.mark.parametrize("folder", ["./", "./data/"])
@pytest.mark.parametrize("uses_them", [True, False])
def test_a_file_name_in_the_source_may_begin_with_a_dot_folder(folder, uses_them):
    files = f'open("{folder}input.txt"), open("{folder}output.txt", "w")'
    source = f"import sys\nif {uses_them}: sys.stdin, sys.stdout = {files}\n{SUM}"
    assert check("a.py", source, "--cases", 5)["verdict"] == "AC"


def test_the_deadline_is_kept_from_outside():
    source = "import signal\nsignal.signal(signal.SIGALRM, signal.SIG_IGN)\nwhile True: pass"
    assert check("a.py", source, "--time-limit", 0.2, status=1)["verdict"] == "TLE"


@needs_linux("can end a process that left its group")
def test_a_helper_process_ends_with_its_program():
    pids = Path("pids").absolute()
    helper = "subprocess.Popen(['sleep', '999'], start_new_session=True)"
    source = f"import subprocess\nprint({helper}.pid, file=open('{pids}', 'a'))\n{SUM}"
    assert check("a.py", source)["verdict"] == "AC"
    assert [pid for pid in pids.read_text().split() if Path("/proc", pid).exists()] == []


def test_the_users_surroundings_do_not_reach_the_program():
    env = {"JAVA_TOOL_OPTIONS": "-Duser.language=ar -Duser.country=EG", "PYTHONOPTIMIZE": "1"}
    assert check("Main.java", java('SUM System.out.printf("%d", sum);'), env=env)["verdict"] == "AC"
    assert check("a.py", f"{SUM}assert False", env=env, status=1)["verdict"] == "RE"
    ignoring = {"preexec_fn": lambda: signal.signal(signal.SIGUSR1, signal.SIG_IGN)}
    source = f"{SUM}import os, signal\nos.kill(os.getpid(), signal.SIGUSR1)"
    assert check("a.py", source, status=1, **ignoring)["verdict"] == "RE"


@pytest.mark.full
@pytest.mark.parametrize(
    "name, source, part, text",
    [
        (
            "a.pas",
            "{$I extra.inc} var n, x, s: longint; begin read(n); s := extra;"
            "for n := n downto 1 do begin read(x); s := s + x end; writeln(s) end.",
            "extra.inc",
            "const extra = %d;",
        ),
        (
            "Main.java",
            java("SUM System.out.print(sum + Extra.extra());"),
            "Extra.java",
            "class Extra { static int extra() { return %d; } }",
        ),
    ],
)
def test_a_build_does_not_outlast_a_file_that_it_read(name, source, part, text):
    for extra, verdict in enumerate(["AC", "WA"]):
        Path(part).write_text(text % extra)
        assert check(name, source, status=extra)["verdict"] == verdict


@needs_linux("has a folder that not even root can write in")
def test_a_cache_that_cannot_be_written_is_no_compile_error():
    Path("cache").mkdir()
    Path("cache/joust").symlink_to("/proc/sys")
    env = {"XDG_CACHE_HOME": str(Path("cache").absolute())}
    assert check("a.c", HABITS["read.c"], env=env)["verdict"] == "AC"


def test_a_link_error_has_the_linkers_reason():
    source = "#warning a\n" * 40 + "int nowhere(void);\nint main(void) { return nowhere(); }"
    Path("a.c").write_text(source)
    assert "nowhere" in joust_json("check", "sum", "a.c", status=2)["errors"]


def test_flags_are_split_as_a_shell_would():
    Path("my headers").mkdir()
    Path("my headers/all.h").write_text(HABITS["read.c"])
    source = '#include "all.h"\n_Static_assert(sizeof TEXT == 4 && (SUM) == THREE, "");'
    flags = """-I'my headers' -DTEXT='"abc"' -DSUM="1 + 2" -DTHREE="3" """
    assert check("a.c", source, f"--cflags={flags}")
    assert "not closed" in refusal("check", "duel", "a.c", "--cflags=-DTEXT='a")


def test_a_plain_inline_function_keeps_its_sanitizer_build():
    extra = "int table[9]; inline int same(int x) { return x; }\n"
    source = extra + HABITS["read.c"].replace("while", "volatile int b = table[same(n)]; while")
    assert "a.c:4:" in check("a.c", source, "--cases", 400, status=1)["warning"]


def test_an_edited_program_is_built_on_kept_headers_and_meets_its_last_counterexample_first(
    tmp_path,
):
    env = {"XDG_CACHE_HOME": str(tmp_path / "cache")}
    source = '#include <cstdio>\nint main() {{ int n, x, s = {}; scanf("%d", &n);'
    source += ' while (scanf("%d", &x) > 0) s += x; printf("%d", s + (n > 6)); }}'
    found = []
    for start in "0", "0 * 1":
        Path("a.cpp").write_text(source.format(start))
        found.append(joust_json("check", "sum", "a.cpp", *LEARNING, env=env, status=1))
    assert found[1]["input"] == found[0]["input"] and found[1]["cases"] == 1
    assert len(list(tmp_path.glob("cache/joust/*/headers.h.gch"))) == 1


def test_a_missing_header_gets_the_option_that_finds_it():
    Path("a.cpp").write_text("#include <atcoder/all>\nint main() {}")
    assert (
        "If atcoder/all lies in the folder DIR, add --cflags -IDIR"
        in joust("check", "sum", "a.cpp", status=2).stderr
    )
