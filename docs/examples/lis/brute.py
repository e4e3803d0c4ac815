"""The trusted solution: plain, and as slow as it likes."""
input()
values = [int(word) for word in input().split()]
longest: list[int] = []  # that ends at each value
for value in values:
    shorter = (length for before, length in zip(values, longest) if before < value)
    longest.append(1 + max(shorter, default=0))
print(max(longest))
