g in 1..50
repeat g:
    n in 1..9
    h[n] in -1..99 where h != 0
