"""checker INPUT OUTPUT ANSWER: exits 0 to accept the output, and 1, with a reason, to reject it."""
import sys

given, output, answer = (open(path).read().split() for path in sys.argv[1:4])
n, x, *values = map(int, given)
if "IMPOSSIBLE" in output + answer:
    sys.exit(0 if output == answer else f"the answer is like: {' '.join(answer)}")
places = {int(word) for word in output if word.isdigit() and 1 <= int(word) <= n}
if len(output) != 2 or len(places) != 2:
    sys.exit("expected two different positions")
if sum(values[place - 1] for place in places) != x:
    sys.exit(f"those values do not add up to {x}")
