n in 1..50, q in 0..50
repeat q:
    either:
        "1", x in 1..n
        "2", x in 0..999
        "3"
