n in 1..60, k in 1..60
s[n] of "CD"
