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

# These are for searches that end by themselves: with a failure, or once every input has been sent.
# They are ceilings, far above what a slow machine needs. Only a timed search learns as it goes.
PATIENT = ("--cases", 10**7)
LEARNING = ("--seconds", 600)

# No machine does anything in this time, so a search sends only the inputs that it must always send.
NO_TIME = ("--seconds", 1e-9)


def folder(**files):
    """A folder `sum`, in which `brute_py` is brute.py. None leaves a usual file out."""
    Path("sum/tests").mkdir(parents=True)
    for name, text in {"input_spec": SPEC, "brute_py": SUM, "mine_py": SUM, **files}.items():
        if text is not None:
            Path("sum", ".".join(name.rsplit("_", 1))).write_bytes(text.encode())
    return "sum"


def wrong_if(condition):
    return f"{READ}print(sum(a) + bool({condition}))\n"
