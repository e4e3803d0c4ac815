"""Tries every pair."""
from itertools import combinations

n, x = map(int, input().split())
values = [int(word) for word in input().split()]
pairs = (f"{i + 1} {j + 1}" for i, j in combinations(range(n), 2) if values[i] + values[j] == x)
print(next(pairs, "IMPOSSIBLE"))
