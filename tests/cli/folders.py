"""A small problem folder, for tests to vary: the sum of up to 50 numbers."""
from pathlib import Path

SPEC = "n in 1..50\na[n] in 1..100\n"
READ = "n = int(input())\na = list(map(int, input().split()))\n"
SUM = "input()\nprint(sum(map(int, input().split())))\n"
GEN = """import random, sys
random.seed(sys.argv[1])
n = random.randint(1, int(sys.argv[2]))
print(n)
print(*(random.randint(1, 100) for _ in range(n)))
"""

# A failure ends the run, so these are ceilings. Only a timed search learns as it goes.
PATIENT = ("--cases", 10**7)
LEARNING = ("--seconds", 60)


def folder(**files):
    """A folder `sum`, in which `brute_py` is brute.py. None leaves a usual file out."""
    Path("sum/tests").mkdir(parents=True)
    for name, text in {"input_spec": SPEC, "brute_py": SUM, "mine_py": SUM, **files}.items():
        if text is not None:
            Path("sum", ".".join(name.rsplit("_", 1))).write_bytes(text.encode())
    return "sum"


def wrong_if(condition):
    return f"{READ}print(sum(a) + bool({condition}))\n"
