"""Snakes and ladders in the boj format."""
import sys

ladders, snakes, *ends = map(int, sys.stdin.read().split())
leads_to = dict(zip(ends[::2], ends[1::2]))
seen, frontier, rolls = {1}, {1}, 0
while 100 not in frontier:
    landings = {square + roll for square in frontier for roll in range(1, 7)}
    frontier = {leads_to.get(square, square) for square in landings if square <= 100} - seen
    seen |= frontier
    rolls += 1
print(rolls)
