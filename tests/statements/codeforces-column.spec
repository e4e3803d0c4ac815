n in 1..99
repeat n: b in 1..9
s[n] in {1, 2}
