n in 1..1e5, w in 1..1e9
repeat n: c in 1..w
