n in 1..4e5
a in 1..30, b in 1..30, c in 1..30
s[n] of "GW"
