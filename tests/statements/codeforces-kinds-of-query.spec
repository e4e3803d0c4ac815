n in 1..1e5, q in 1..1e5
repeat q:
    either:
        "1", p in 1..n, x in 0..50
        "2", l r in 1..n sorted
