"""As people write them: it pays the size no heed."""
import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(2, 12)
print(n)
print(*(random.randint(1, 10) for _ in range(n)))
