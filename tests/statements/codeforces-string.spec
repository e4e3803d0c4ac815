q in 1..500
repeat q:
    n in 2..40 where n%2 == 0
    s[n] of "a-z"
