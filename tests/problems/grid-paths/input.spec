# The paths that go right and down between opposite corners, modulo 10^9 + 7.
r in 1..1000, c in 1..1000
g[r][c] of ".#"
