"""interactor INPUT OUTPUT: talks to the solution. Exits 0 to accept, and 1, with a reason, if not.

It sends n. The solution has 30 guesses, and each is answered with higher, lower or correct.
"""
import sys

n, hidden = map(int, open(sys.argv[1]).read().split())
print(n, flush=True)
for _ in range(30):
    guess = sys.stdin.readline().strip()
    if not guess.isdecimal() or not 1 <= int(guess) <= n:
        sys.exit(f"expected a guess from 1 to {n}, and got {guess!r}")
    if int(guess) == hidden:
        print("correct", flush=True)
        sys.exit(0)
    print("higher" if int(guess) < hidden else "lower", flush=True)
sys.exit("30 guesses were not enough")
