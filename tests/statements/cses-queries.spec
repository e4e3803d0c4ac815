n in 1..2e5, q in 1..2e5
x[n] in 1..1e9
repeat q:
    either:
        "1", k in 1..n, u in 1..1e9
        "2", a b in 1..n sorted
