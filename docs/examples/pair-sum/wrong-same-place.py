"""fast.py with a common mistake: a value can be its own partner."""
n, x = map(int, input().split())
place_of = {value: place for place, value in enumerate(map(int, input().split()), 1)}
found = [value for value in place_of if x - value in place_of]
print(f"{place_of[found[0]]} {place_of[x - found[0]]}" if found else "IMPOSSIBLE")
