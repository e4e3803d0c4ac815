repeat 1..10:
    n in 1..99
    x[n] in 1..500
"0"
