# Set a value, or print the sum of a range.
n in 1..2e5, q in 1..2e5
a[n] in -1e9..1e9
repeat q:
    either:
        "1", k in 1..n, x in -1e9..1e9
        "2", l r in 1..n sorted
