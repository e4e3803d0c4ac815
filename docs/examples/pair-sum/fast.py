"""Looks each value's partner up among the values before it."""
n, x = map(int, input().split())
place_of: dict[int, int] = {}
for place, value in enumerate(map(int, input().split()), 1):
    if x - value in place_of:
        print(place, place_of[x - value])
        break
    place_of[value] = place
else:
    print("IMPOSSIBLE")
